//! One breadth-first search, spreading from one word a level at a time.

use super::graph::{CliqueId, Graph};
use super::words::WordId;

/// The mark of a word that the wave has not reached. Being zero, it needs no filling in.
const UNREACHED: u32 = 0;

/// The state of a breadth-first search. It can be restarted at the cost of the words that it
/// reached, not of the whole list.
pub(super) struct Wave {
    /// For each word, [`UNREACHED`] or one more than its distance from the source.
    marks: Vec<u32>,
    /// `queue[..reached]` is the words reached, nearest first. One spare slot follows the last.
    queue: Vec<WordId>,
    reached: usize,
    /// `queue[frontier..reached]` is the words that the next level will spread from.
    frontier: usize,
    /// The distance of the frontier from the source.
    radius: u32,
    scanned: CliqueSet,
}

impl Wave {
    pub(super) fn new(graph: &impl Graph) -> Self {
        Self {
            marks: vec![UNREACHED; graph.word_count()],
            queue: vec![WordId(0); graph.word_count() + 1],
            reached: 0,
            frontier: 0,
            radius: 0,
            scanned: CliqueSet::new(graph.clique_bound()),
        }
    }

    /// Forgets the last search.
    pub(super) fn clear(&mut self) {
        for word in &self.queue[..self.reached] {
            self.marks[word.index()] = UNREACHED;
        }
        self.scanned.clear();
        (self.frontier, self.reached) = (0, 0);
    }

    /// Begins a new search at `source`.
    pub(super) fn restart(&mut self, source: WordId) {
        self.clear();
        self.marks[source.index()] = 1;
        self.queue[0] = source;
        (self.reached, self.radius) = (1, 0);
    }

    #[inline]
    pub(super) fn distance(&self, word: WordId) -> Option<u32> {
        self.marks[word.index()].checked_sub(1)
    }

    #[inline]
    pub(super) fn is_at(&self, word: WordId, distance: u32) -> bool {
        self.marks[word.index()] == distance + 1
    }

    pub(super) fn radius(&self) -> u32 {
        self.radius
    }

    pub(super) fn frontier(&self) -> &[WordId] {
        &self.queue[self.frontier..self.reached]
    }

    /// Every word reached, nearest first.
    pub(super) fn reached(&self) -> &[WordId] {
        &self.queue[..self.reached]
    }

    /// Reaches every word that can be reached from `source`.
    pub(super) fn flood(&mut self, graph: &impl Graph, source: WordId) {
        self.restart(source);
        while !self.frontier().is_empty() {
            self.advance(graph);
        }
    }

    /// Moves the frontier one step out.
    pub(super) fn advance(&mut self, graph: &impl Graph) {
        self.spread(graph, None, |_| true);
    }

    /// Moves the frontier one step out, but leaves the level unfinished once it holds `goal`.
    pub(super) fn advance_until(&mut self, graph: &impl Graph, goal: WordId) {
        self.spread(graph, Some(goal), |_| true);
    }

    /// Moves the frontier one step out, to the words that `admit` accepts only.
    pub(super) fn advance_where(&mut self, graph: &impl Graph, admit: impl Fn(WordId) -> bool) {
        self.spread(graph, None, admit);
    }

    /// Drops from the frontier the words that `keep` rejects. They stay reached.
    pub(super) fn narrow(&mut self, keep: impl Fn(WordId) -> bool) {
        for place in self.frontier..self.reached {
            if !keep(self.queue[place]) {
                self.queue.swap(place, self.frontier);
                self.frontier += 1;
            }
        }
    }

    fn spread(&mut self, graph: &impl Graph, goal: Option<WordId>, admit: impl Fn(WordId) -> bool) {
        let level = self.frontier..self.reached;
        self.frontier = self.reached;
        self.radius += 1;
        let new_mark = self.radius + 1;
        let (marks, queue) = (&mut self.marks[..], &mut self.queue[..]);
        let mut reached = self.reached;
        for place in level {
            let word = queue[place];
            // Whether a word is new is a coin toss, so this writes either way and never branches.
            let mut visit = |neighbor: WordId| {
                let mark = &mut marks[neighbor.index()];
                let is_new = (*mark == UNREACHED) & admit(neighbor);
                *mark |= new_mark * u32::from(is_new);
                queue[reached] = neighbor;
                reached += usize::from(is_new);
            };
            graph.links(word).iter().copied().for_each(&mut visit);
            for clique in graph.cliques(word) {
                if self.scanned.insert(clique) {
                    graph.members(clique).for_each(&mut visit);
                }
            }
            if goal.is_some_and(|goal| marks[goal.index()] != UNREACHED) {
                break;
            }
        }
        self.reached = reached;
    }
}

/// A set of cliques that is cleared at the cost of its members.
struct CliqueSet {
    bits: Vec<u64>,
    members: Vec<CliqueId>,
}

impl CliqueSet {
    fn new(bound: usize) -> Self {
        Self { bits: vec![0; bound.div_ceil(64)], members: Vec::new() }
    }

    /// Returns whether the clique is new to the set.
    #[inline]
    fn insert(&mut self, clique: CliqueId) -> bool {
        let (block, bit) = (&mut self.bits[clique.index() / 64], 1 << (clique.index() % 64));
        let is_new = *block & bit == 0;
        if is_new {
            *block |= bit;
            self.members.push(clique);
        }
        is_new
    }

    fn clear(&mut self) {
        for clique in self.members.drain(..) {
            self.bits[clique.index() / 64] = 0;
        }
    }
}
