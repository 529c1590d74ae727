//! The shortest ladders as layers of words, from the start to the end.

use std::borrow::Cow;
use std::fmt;

use crate::word_ladder::limits::to_u32;
use crate::word_ladder::store::Jagged;

/// A word on some shortest ladder. Nodes are numbered layer by layer, from the start.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Node(u32);

impl Node {
    pub(crate) const START: Self = Self(0);

    pub(super) fn new(index: usize) -> Self {
        Self(to_u32(index))
    }

    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

/// A set of nodes in one layer, which one word or many can step to.
#[derive(Clone, Copy, Default)]
pub(super) struct Group(u32);

impl Group {
    pub(super) fn new(index: usize) -> Self {
        Self(to_u32(index))
    }

    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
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
    pub(super) words: Vec<&'d str>,
    /// By node, the nodes one step on, in `str` order.
    pub(super) links: Jagged<Node>,
    /// By node, the groups of further such nodes. All the words of a large clique share one group,
    /// where their pairs would be quadratic. The last rows are left out if they are empty.
    pub(super) groups: Jagged<Group>,
    /// By group.
    pub(super) members: Jagged<Node>,
    pub(super) steps: Option<usize>,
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
        self.steps.is_none()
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
        self.steps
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
        if self.groups_of(node).is_empty() {
            Cow::Borrowed(self.links.get(node.index()))
        } else {
            Cow::Owned(self.links_and_members(node))
        }
    }

    /// Kept apart, so that the usual case is small enough to inline.
    #[cold]
    fn links_and_members(&self, node: Node) -> Vec<Node> {
        let links = self.links.get(node.index());
        let members = self.groups_of(node).iter().flat_map(|group| self.members.get(group.index()));
        let mut nodes: Vec<Node> = links.iter().chain(members).copied().collect();
        nodes.sort_by_key(|&node| self.word(node));
        nodes
    }

    #[inline]
    pub(super) fn groups_of(&self, node: Node) -> &[Group] {
        if node.index() < self.groups.len() { self.groups.get(node.index()) } else { &[] }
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
            .field("steps", &self.steps)
            .finish_non_exhaustive()
    }
}
