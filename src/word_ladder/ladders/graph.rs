//! The graph of shortest ladders: how it is laid out, and traced from a search.

use std::fmt;

use ahash::AHashMap;
use smallvec::SmallVec;

use crate::word_ladder::graph::{CliqueId, Graph};
use crate::word_ladder::limits::narrow;
use crate::word_ladder::rows::Rows;
use crate::word_ladder::wave::Wave;
use crate::word_ladder::words::WordId;

/// Room for this many words saves most answers in English from growing their lists.
const USUAL_WORDS: usize = 56;

/// A word on some shortest ladder. Nodes are numbered layer by layer, from the start.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Node(u32);

impl Node {
    pub(super) const START: Self = Self(0);

    pub(super) fn new(index: usize) -> Self {
        Self(narrow(index))
    }

    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

/// A set of nodes in one layer, which one word or many can step to.
#[derive(Clone, Copy, Default)]
pub(super) struct Group(u32);

impl Group {
    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

/// Every shortest ladder between two words, from [`Dictionary::ladders`].
///
/// The ladders are held as a graph, not listed, so there may be astronomically many. In the notes
/// on time and space, *G* is the size of that graph: at most the number of letters in the words
/// that lie on a shortest ladder, times a constant.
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
    /// By node. A step goes from a word through a group to a word: all the words of a large clique
    /// share one group, where their pairs would be quadratic.
    pub(super) groups: Rows<Group>,
    /// By group, in `str` order, and never empty.
    pub(super) members: Rows<Node>,
    steps: Option<usize>,
}

impl<'d> Ladders<'d> {
    /// Whether no ladder joins the two words. Takes constant time.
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

    /// The steps in each ladder, or `None` if there is no ladder. Takes constant time.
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
    /// # Time and space
    ///
    /// O(*G*) of both, and then constant time for each step as it is asked for.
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
            self.successors(from).into_iter().map(move |to| (self.word(from), self.word(to)))
        })
    }

    /// Follows a search's guide from `start` to the end. With no guide there is no ladder.
    pub(in crate::word_ladder) fn trace(
        graph: &'d impl Graph,
        start: WordId,
        guide: Option<&Wave>,
    ) -> Self {
        guide.map_or_else(Self::default, |guide| Tracer::new(graph, guide, start).finish())
    }

    #[inline]
    pub(super) fn word(&self, node: Node) -> &'d str {
        self.words[node.index()]
    }

    /// The nodes one step on from `node`, in `str` order. Only the end has none.
    #[inline]
    pub(super) fn successors(&self, node: Node) -> SmallVec<[Node; 8]> {
        let groups = self.groups.get(node.index());
        let mut nodes = SmallVec::new();
        for group in groups {
            nodes.extend(self.members.get(group.index()).iter().copied());
        }
        if groups.len() > 1 {
            nodes.sort_by_key(|&node| self.word(node));
        }
        nodes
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

/// Builds a [`Ladders`] breadth-first from the start.
struct Tracer<'d, 'g, G> {
    graph: &'d G,
    guide: &'g Wave,
    /// By node.
    ids: Vec<WordId>,
    nodes: AHashMap<WordId, Node>,
    members: Rows<Node>,
    /// Scratch space for the words of one group.
    nearer: Vec<WordId>,
}

impl<'d, 'g, G: Graph> Tracer<'d, 'g, G> {
    fn new(graph: &'d G, guide: &'g Wave, start: WordId) -> Self {
        let mut ids = Vec::with_capacity(USUAL_WORDS);
        ids.push(start);
        let nodes = AHashMap::with_capacity(USUAL_WORDS);
        let members = Rows::with_capacity(USUAL_WORDS);
        Self { graph, guide, ids, nodes, members, nearer: Vec::new() }
    }

    fn finish(mut self) -> Ladders<'d> {
        let graph = self.graph;
        let mut groups = Rows::with_capacity(USUAL_WORDS);
        // Keyed by the distance sought, too: a clique can hold words of two layers.
        let mut shared: AHashMap<(CliqueId, u32), Option<Group>> = AHashMap::new();
        while let Some(&word) = self.ids.get(groups.len()) {
            let Some(distance @ 1..) = self.guide.distance(word) else {
                groups.push([]);
                continue;
            };
            let own = self.add_group(graph.links(word).iter().copied(), distance - 1);
            let of_cliques = graph.cliques(word).filter_map(|clique| {
                *shared
                    .entry((clique, distance))
                    .or_insert_with(|| self.add_group(graph.members(clique), distance - 1))
            });
            groups.push(own.into_iter().chain(of_cliques));
        }
        Ladders {
            words: self.ids.iter().map(|&word| graph.spell(word)).collect(),
            groups,
            members: self.members,
            steps: self.guide.distance(self.ids[0]).map(|steps| steps as usize),
        }
    }

    /// Makes a group of those `words` that are `distance` from the end, if there are any.
    fn add_group(&mut self, words: impl Iterator<Item = WordId>, distance: u32) -> Option<Group> {
        self.nearer.clear();
        self.nearer.extend(words.filter(|&word| self.guide.is_at(word, distance)));
        if self.nearer.is_empty() {
            return None;
        }
        // A graph may hold copies of a word, and they must not repeat a ladder.
        self.nearer.sort_by_key(|&word| self.graph.spell(word));
        self.nearer.dedup_by_key(|word| self.graph.spell(*word));
        let nodes = self.nearer.iter().map(|&word| {
            *self.nodes.entry(word).or_insert_with(|| {
                self.ids.push(word);
                Node::new(self.ids.len() - 1)
            })
        });
        Some(Group(narrow(self.members.push(nodes))))
    }
}
