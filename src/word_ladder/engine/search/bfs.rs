//! One breadth-first search, a level at a time.

use super::distances::Distances;
use crate::word_ladder::engine::graph::{Graph, Scanned, Step};
use crate::word_ladder::engine::store::{WordId, release, retain};
use crate::word_ladder::limits::to_u32;

/// A frontier is expanded this many words at a time. In a dense list nearly all their neighbors are
/// old, and a whole level's would take many times the room of the list.
const BATCH: usize = 256;

/// The state of a search. It can be restarted in constant time.
pub(crate) struct Bfs {
    distances: Distances,
    /// The last level: the words that the next one will spread from.
    frontier: Vec<WordId>,
    /// The next level, while it is gathered.
    next: Vec<WordId>,
    /// The sought words in it, which take its place if there are any.
    found: Vec<WordId>,
    /// The size of each level that had any words, from the source's on.
    level_sizes: Vec<u32>,
    scanned: Scanned,
}

impl Bfs {
    /// A search that has no source until it is restarted.
    pub(crate) fn new(graph: &dyn Graph) -> Self {
        Self {
            distances: Distances::new(graph.id_count()),
            frontier: Vec::new(),
            next: Vec::new(),
            found: Vec::new(),
            level_sizes: Vec::new(),
            scanned: Scanned::default(),
        }
    }

    /// A search whose only level is `source`.
    pub(crate) fn starting_at(graph: &dyn Graph, source: WordId) -> Self {
        let mut search = Self::new(graph);
        search.restart(source);
        search
    }

    /// Forgets the last search, and begins one whose only level is `source`.
    pub(crate) fn restart(&mut self, source: WordId) {
        self.distances.clear();
        self.scanned.clear();
        self.level_sizes.clear();
        self.advance_to(source);
    }

    /// Reaches every word that `source` can reach, and shows each level to `visit`.
    pub(crate) fn search_all(
        &mut self,
        graph: &dyn Graph,
        source: WordId,
        mut visit: impl FnMut(&[WordId]),
    ) {
        self.restart(source);
        while !self.frontier.is_empty() {
            visit(&self.frontier);
            self.advance(graph);
        }
    }

    /// Replaces the frontier with those of its neighbors that are new.
    pub(crate) fn advance(&mut self, graph: &dyn Graph) {
        self.advance_seeking(graph, |_| false);
    }

    /// [`advance`](Self::advance), which says whether it came to any sought word. If it did, the
    /// level is cut short, and holds only such words. They must all be new.
    pub(crate) fn advance_seeking(
        &mut self,
        graph: &dyn Graph,
        is_sought: impl Fn(WordId) -> bool,
    ) -> bool {
        let distance = self.next_distance();
        let Self { distances, frontier, next, found, scanned, .. } = self;
        for batch in frontier.chunks(BATCH) {
            let (first, first_found) = (next.len(), found.len());
            graph.append_neighbors(batch, scanned, next);
            found.extend(next[first..].iter().filter(|&&word| is_sought(word)));
            if found.is_empty() {
                distances.mark_new(next, first, distance);
            } else {
                distances.mark_new(found, first_found, distance);
                next.clear();
            }
        }
        let has_found = !found.is_empty();
        next.append(found);
        self.finish_level();
        has_found
    }

    /// [`advance`](Self::advance), which also shows `visit` each link from the old frontier to the
    /// new one. It doesn't show the steps within large cliques.
    pub(super) fn advance_by_steps(&mut self, graph: &dyn Graph, mut visit: impl FnMut(Step)) {
        let distance = self.next_distance();
        let mut steps = Vec::new();
        for batch in self.frontier.chunks(BATCH) {
            let first = self.next.len();
            graph.append_steps(batch, &mut steps);
            retain(&mut steps, 0, |step| !self.distances.is_nearer(step.to, distance));
            self.next.extend(steps.iter().map(|step| step.to));
            graph.append_members(batch, &mut self.scanned, &mut self.next);
            self.distances.mark_new(&mut self.next, first, distance);
            steps.drain(..).for_each(&mut visit);
        }
        self.finish_level();
    }

    /// Makes `word`, which must be new, the whole of the next level.
    pub(crate) fn advance_to(&mut self, word: WordId) {
        let distance = self.next_distance();
        self.next.push(word);
        self.distances.mark_new(&mut self.next, 0, distance);
        self.finish_level();
    }

    fn next_distance(&self) -> u32 {
        to_u32(self.level_sizes.len())
    }

    fn finish_level(&mut self) {
        std::mem::swap(&mut self.frontier, &mut self.next);
        self.next.clear();
        if !self.frontier.is_empty() {
            self.level_sizes.push(to_u32(self.frontier.len()));
        }
    }

    /// Drops from the frontier the words that aren't wanted. They stay reached.
    pub(crate) fn retain_frontier(&mut self, is_wanted: impl Fn(WordId) -> bool) {
        retain(&mut self.frontier, 0, is_wanted);
    }

    /// Keeps this search out of `word`, which must not be its source.
    pub(crate) fn ban(&mut self, word: WordId) {
        self.distances.ban(word);
    }

    /// Gives back the room that only a wide or a deep search needs. It must then be restarted.
    pub(crate) fn release(&mut self) {
        release(&mut self.frontier);
        release(&mut self.next);
        release(&mut self.found);
        release(&mut self.level_sizes);
    }

    #[inline]
    pub(crate) fn has_reached(&self, word: WordId) -> bool {
        self.distances.get(word).is_some()
    }

    pub(crate) fn distances(&self) -> &Distances {
        &self.distances
    }

    pub(crate) fn frontier(&self) -> &[WordId] {
        &self.frontier
    }

    /// The distance from the source of the last level that had any words.
    pub(crate) fn radius(&self) -> u32 {
        self.next_distance() - 1
    }

    /// How many ids the search found at 0, 1, 2… steps from its source.
    pub(crate) fn level_sizes(&self) -> Vec<usize> {
        self.level_sizes.iter().map(|&size| size as usize).collect()
    }
}
