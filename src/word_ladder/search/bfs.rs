//! One breadth-first search, a level at a time.

use super::distances::Distances;
use crate::word_ladder::graph::Graph;
use crate::word_ladder::store::{WordId, retain};

/// The state of a search. It can be restarted in constant time.
pub(crate) struct Bfs {
    distances: Distances,
    /// The last level: the words that the next one will spread from.
    frontier: Vec<WordId>,
    /// The frontier's neighbors, old and new, once they are gathered.
    gathered: Vec<WordId>,
    /// How many levels there are so far. None is empty.
    levels: u32,
    /// For each clique, the number of the last search that scanned it.
    scanned_in: Vec<u64>,
    search_number: u64,
}

impl Bfs {
    pub(crate) fn new(graph: &(impl Graph + ?Sized)) -> Self {
        Self {
            distances: Distances::new(graph.word_bound()),
            frontier: Vec::new(),
            gathered: Vec::new(),
            levels: 0,
            scanned_in: vec![0; graph.clique_count()],
            search_number: 0,
        }
    }

    /// Forgets the last search, and begins one whose only level is `source`.
    pub(crate) fn restart(&mut self, source: WordId) {
        self.distances.clear(self.levels);
        self.levels = 0;
        self.search_number += 1;
        self.gathered.clear();
        self.gathered.push(source);
        self.add_level();
    }

    /// Keeps this search out of `word`, which must not be its source.
    pub(super) fn ban(&mut self, word: WordId) {
        self.distances.ban(word);
    }

    /// Moves the frontier one step out. Returns whether it has any words.
    pub(crate) fn advance(&mut self, graph: &(impl Graph + ?Sized)) -> bool {
        self.gather(graph);
        self.add_level()
    }

    /// The first half of [`advance`](Self::advance): lists the frontier's neighbors.
    pub(super) fn gather(&mut self, graph: &(impl Graph + ?Sized)) {
        self.gathered.clear();
        graph.append_links(&self.frontier, &mut self.gathered);
        if !self.scanned_in.is_empty() {
            for &clique in self.frontier.iter().flat_map(|&word| graph.cliques(word)) {
                let scanned_in = &mut self.scanned_in[clique.index()];
                if std::mem::replace(scanned_in, self.search_number) != self.search_number {
                    self.gathered.extend_from_slice(graph.members(clique));
                }
            }
        }
    }

    /// The second half: makes a level of the gathered words that are new. Returns whether any is.
    pub(super) fn add_level(&mut self) -> bool {
        self.distances.mark_new(&mut self.gathered, self.levels);
        std::mem::swap(&mut self.frontier, &mut self.gathered);
        self.levels += u32::from(!self.frontier.is_empty());
        !self.frontier.is_empty()
    }

    /// [`add_level`](Self::add_level), of only the few words that `admit` accepts. Returns whether
    /// there are any. If not, the gathered words are still there for `add_level`.
    pub(super) fn add_level_where(&mut self, admit: impl Fn(WordId) -> bool) -> bool {
        let (gathered, mut admitted) = (&mut self.gathered[..], 0);
        for place in 0..gathered.len() {
            if admit(gathered[place]) {
                gathered[admitted] = gathered[place];
                admitted += 1;
            }
        }
        if admitted > 0 {
            self.gathered.truncate(admitted);
            self.add_level();
        }
        admitted > 0
    }

    /// Drops from the frontier the words that `keep` rejects. They stay reached.
    pub(super) fn retain_frontier(&mut self, keep: impl Fn(WordId) -> bool) {
        retain(&mut self.frontier, keep);
    }

    pub(crate) fn distances(&self) -> &Distances {
        &self.distances
    }

    pub(crate) fn frontier(&self) -> &[WordId] {
        &self.frontier
    }

    /// The distance of the last level from the source.
    pub(crate) fn radius(&self) -> u32 {
        self.levels - 1
    }
}
