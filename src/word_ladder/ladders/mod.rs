//! Every shortest ladder between two words, held as layers of words from the start to the end.

mod build;
mod count;
mod iter;
mod walk;

use std::borrow::Cow;
use std::cell::OnceCell;
use std::fmt;

pub(super) use self::build::LaddersBuilder;
pub use self::iter::{IntoIter, Iter};
use crate::word_ladder::engine::store::Jagged;
use crate::word_ladder::limits::to_u32;

/// A word on some shortest ladder. Nodes are numbered layer by layer, from the start.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Node(u32);

impl Node {
    pub(crate) const START: Self = Self(0);

    fn new(index: usize) -> Self {
        Self(to_u32(index))
    }

    fn index(self) -> usize {
        self.0 as usize
    }
}

/// A set's row in [`SharedSets::members`].
#[derive(Clone, Copy, Default)]
struct SetId(u32);

impl SetId {
    fn new(index: usize) -> Self {
        Self(to_u32(index))
    }

    fn index(self) -> usize {
        self.0 as usize
    }
}

/// The steps through large cliques. All the words of a clique that lie in one layer step to the
/// same set of nodes, so they share it: listing it for each would be quadratic.
#[derive(Clone, Default)]
struct SharedSets {
    /// By node.
    sets: Jagged<SetId>,
    /// By set.
    members: Jagged<Node>,
}

/// Every shortest ladder between two words, from [`Dictionary::ladders`].
///
/// The ladders are held as a graph, not listed, so there may be astronomically many. The graph is
/// linear in the text of the words that lie on a ladder. Counting, indexing and choosing each take
/// one pass over it, however many ladders there are.
///
/// [`Dictionary::ladders`]: crate::word_ladder::Dictionary::ladders
///
/// ```
/// use no_frills::word_ladder::Dictionary;
///
/// // From twelve 0s to twelve 1s, the letters can change in any of 12! orders.
/// let cube = Dictionary::new((0..4096).map(|bits| format!("{bits:012b}")))?;
/// let ladders = cube.ladders("000000000000", "111111111111")?;
/// assert_eq!(ladders.count()?, 479_001_600);
/// assert_eq!(ladders.get(479_001_599).unwrap()[1], "100000000000");
/// # Ok::<(), no_frills::word_ladder::Error>(())
/// ```
#[derive(Clone, Default)]
pub struct Ladders<'d> {
    /// By node. Empty if there is no ladder.
    words: Vec<&'d str>,
    /// By node, the nodes one step on, in `str` order.
    links: Jagged<Node>,
    /// Further such nodes. Most lists have no large clique, and so none.
    shared: Option<Box<SharedSets>>,
    steps: usize,
}

impl<'d> Ladders<'d> {
    /// Whether no ladder joins the two words.
    ///
    /// ```
    /// # use no_frills::word_ladder::Dictionary;
    /// let dictionary = Dictionary::new(["cat", "cot", "dog"])?;
    /// assert!(dictionary.ladders("cat", "dog")?.is_empty());
    /// assert!(!dictionary.ladders("cat", "cot")?.is_empty());
    /// # Ok::<(), no_frills::word_ladder::Error>(())
    /// ```
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    /// The steps in each ladder, or `None` if there is no ladder.
    ///
    /// ```
    /// # use no_frills::word_ladder::Dictionary;
    /// let dictionary = Dictionary::new(["cat", "cot", "dot"])?;
    /// assert_eq!(dictionary.ladders("cat", "dot")?.steps(), Some(2));
    /// # Ok::<(), no_frills::word_ladder::Error>(())
    /// ```
    #[must_use]
    pub fn steps(&self) -> Option<usize> {
        (!self.is_empty()).then_some(self.steps)
    }

    /// Each step `(from, to)` that some ladder takes, once and in order: enough to draw them all.
    ///
    /// # Example
    ///
    /// ```
    /// # use no_frills::word_ladder::Dictionary;
    /// let dictionary = Dictionary::new(["at", "an", "it", "in"])?;
    /// let edges: Vec<_> = dictionary.ladders("at", "in")?.edges().collect();
    /// assert_eq!(edges, [("an", "in"), ("at", "an"), ("at", "it"), ("it", "in")]);
    /// # Ok::<(), no_frills::word_ladder::Error>(())
    /// ```
    pub fn edges(&self) -> impl Iterator<Item = (&'d str, &'d str)> {
        self.sorted_nodes().flat_map(move |from| {
            self.successors(from)
                .into_owned()
                .into_iter()
                .map(move |to| (self.word(from), self.word(to)))
        })
    }

    #[inline]
    pub(crate) fn word(&self, node: Node) -> &'d str {
        self.words[node.index()]
    }

    /// The nodes one step on from `node`, in `str` order. Only the end has none.
    #[inline]
    pub(crate) fn successors(&self, node: Node) -> Cow<'_, [Node]> {
        match &self.shared {
            Some(shared) if !shared.sets.get(node.index()).is_empty() => {
                Cow::Owned(self.links_and_members(shared, node))
            }
            _ => Cow::Borrowed(self.links.get(node.index())),
        }
    }

    /// Kept apart, so that the usual case is small enough to inline.
    #[cold]
    fn links_and_members(&self, shared: &SharedSets, node: Node) -> Vec<Node> {
        let sets = shared.sets.get(node.index());
        let members = sets.iter().flat_map(|set| shared.members.get(set.index()));
        let mut nodes: Vec<Node> =
            self.links.get(node.index()).iter().chain(members).copied().collect();
        nodes.sort_by_key(|&node| self.word(node));
        nodes
    }

    /// Gives each node the value `prepend(word, rest)`, where `rest` merges the values of its
    /// successors, or is `past_end` at the end. This is one pass, from the end to the start.
    fn accumulate<T: Copy>(
        &self,
        past_end: T,
        merge: impl Fn(T, T) -> T,
        mut prepend: impl FnMut(&'d str, T) -> T,
    ) -> Vec<T> {
        let mut values = vec![past_end; self.words.len()];
        // A set is merged once, however many words lead to it.
        let set_count = self.shared.as_ref().map_or(0, |shared| shared.members.len());
        let merged: Vec<OnceCell<Option<T>>> = vec![OnceCell::new(); set_count];
        for (node, word) in self.words.iter().enumerate().rev() {
            let merge_all =
                |nodes: &[Node]| nodes.iter().map(|node| values[node.index()]).reduce(&merge);
            let of_sets = self.shared.as_ref().and_then(|shared| {
                let of_set = |set: &SetId| {
                    *merged[set.index()].get_or_init(|| merge_all(shared.members.get(set.index())))
                };
                shared.sets.get(node).iter().filter_map(of_set).reduce(&merge)
            });
            let rest = of_sets.into_iter().chain(merge_all(self.links.get(node))).reduce(&merge);
            values[node] = prepend(word, rest.unwrap_or(past_end));
        }
        values
    }

    fn sorted_nodes(&self) -> impl Iterator<Item = Node> {
        let mut nodes: Vec<Node> = (0..self.words.len()).map(Node::new).collect();
        nodes.sort_unstable_by_key(|&node| self.word(node));
        nodes.into_iter()
    }
}

/// Two values are equal if they hold the same ladders.
impl PartialEq for Ladders<'_> {
    fn eq(&self, other: &Self) -> bool {
        // The start and the set of words determine every step.
        let words = self.sorted_nodes().map(|node| self.word(node));
        self.words.first() == other.words.first()
            && words.eq(other.sorted_nodes().map(|node| other.word(node)))
    }
}

impl Eq for Ladders<'_> {}

impl fmt::Debug for Ladders<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Ladders")
            .field("start", &self.words.first())
            .field("end", &self.words.last())
            .field("steps", &self.steps())
            .finish_non_exhaustive()
    }
}
