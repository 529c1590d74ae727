//! One breadth-first search, a level at a time.

use std::convert::Infallible;

use super::distances::Distances;
use crate::word_ladder::graph::{Graph, Scanned};
use crate::word_ladder::store::{WordId, release, retain};

/// A frontier is expanded this many words at a time. In a dense list nearly all their neighbors are
/// old, and a whole level's would take many times the room of the list.
const BATCH: usize = 256;

/// Which of the frontier's new neighbors make the next level.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Keep {
    /// The sought ones if there are any, and otherwise all.
    SoughtOrAll,
    Sought,
}

/// The state of a search. It can be restarted in constant time.
pub(crate) struct Bfs {
    distances: Distances,
    /// The last level: the words that the next one will spread from.
    frontier: Vec<WordId>,
    /// The next level, while it is gathered.
    next: Vec<WordId>,
    /// The distance of the last level that had any words.
    radius: u32,
    /// The distance and the size of the last level that was not traced.
    last_level: (u32, usize),
    scanned: Scanned,
}

impl Bfs {
    pub(crate) fn new(graph: &impl Graph) -> Self {
        Self {
            distances: Distances::new(graph.word_bound()),
            frontier: Vec::new(),
            next: Vec::new(),
            radius: 0,
            last_level: (0, 0),
            scanned: Scanned::default(),
        }
    }

    /// Forgets the last search, and begins one whose only level is `source`.
    pub(crate) fn restart(&mut self, source: WordId) {
        self.distances.clear(self.radius + 1);
        self.scanned.clear();
        self.add_level_of(source, 0);
    }

    fn add_level_of(&mut self, word: WordId, distance: u32) {
        self.frontier.clear();
        self.frontier.push(word);
        self.distances.mark_new(&mut self.frontier, 0, distance);
        self.radius = distance;
        self.last_level = (distance, 1);
    }

    /// Adds levels from `source` until one holds `goal`, or no words are left.
    ///
    /// That last level would often be the largest, so it is cut short: the goal alone is put in it.
    pub(crate) fn search_until<G: Graph>(
        &mut self,
        graph: &G,
        source: WordId,
        goal: WordId,
    ) -> Result<(), G::GaveUp> {
        self.restart(goal);
        self.advance(graph)?;
        let mut is_beside_goal = vec![false; graph.word_bound()];
        for word in &self.frontier {
            is_beside_goal[word.index()] = true;
        }
        self.restart(source);
        while self.distances.get(goal).is_none() && !self.frontier.is_empty() {
            if self.frontier.iter().any(|word| is_beside_goal[word.index()]) {
                self.add_level_of(goal, self.radius + 1);
            } else {
                self.advance(graph)?;
            }
        }
        Ok(())
    }

    /// Reaches every word that `source` can reach, and shows each level to `visit`.
    pub(crate) fn search_all(
        &mut self,
        graph: &impl Graph<GaveUp = Infallible>,
        source: WordId,
        mut visit: impl FnMut(&[WordId]),
    ) {
        self.restart(source);
        visit(&self.frontier);
        while self.advance(graph) == Ok(true) {
            visit(&self.frontier);
        }
    }

    /// Moves the frontier one step out. Returns whether it has any words.
    pub(crate) fn advance<G: Graph>(&mut self, graph: &G) -> Result<bool, G::GaveUp> {
        self.advance_seeking(graph, |_| false)?;
        Ok(!self.frontier.is_empty())
    }

    /// Moves the frontier one step out. Returns whether it has come to any sought word, in which
    /// case it holds only those.
    pub(super) fn advance_seeking<G: Graph>(
        &mut self,
        graph: &G,
        is_sought: impl Fn(WordId) -> bool,
    ) -> Result<bool, G::GaveUp> {
        let kept = self.spread(graph, Keep::SoughtOrAll, is_sought)?;
        if !self.frontier.is_empty() {
            self.last_level = (self.radius, self.frontier.len());
        }
        Ok(kept == Keep::Sought)
    }

    /// Moves the frontier one step out, onto sought words alone. That is no level of the search.
    pub(super) fn trace<G: Graph>(
        &mut self,
        graph: &G,
        is_sought: impl Fn(WordId) -> bool,
    ) -> Result<(), G::GaveUp> {
        self.spread(graph, Keep::Sought, is_sought).map(drop)
    }

    /// Replaces the frontier with its new neighbors. Returns which of them were kept.
    #[inline]
    fn spread<G: Graph>(
        &mut self,
        graph: &G,
        mut keep: Keep,
        is_sought: impl Fn(WordId) -> bool,
    ) -> Result<Keep, G::GaveUp> {
        let next = &mut self.next;
        next.clear();
        for batch in self.frontier.chunks(BATCH) {
            let mut first = next.len();
            graph.append_neighbors(batch, &mut self.scanned, next)?;
            // Few words are sought, so this branch is well predicted.
            let (all, mut kept) = (&mut next[..], if keep == Keep::Sought { first } else { 0 });
            for place in first..all.len() {
                if is_sought(all[place]) {
                    all[kept] = all[place];
                    kept += 1;
                }
            }
            if keep == Keep::SoughtOrAll && kept > 0 {
                (keep, first) = (Keep::Sought, 0);
            }
            if keep == Keep::Sought {
                next.truncate(kept);
            }
            self.distances.mark_new(next, first, self.radius + 1);
        }
        std::mem::swap(&mut self.frontier, next);
        self.radius += u32::from(!self.frontier.is_empty());
        Ok(keep)
    }

    /// Keeps this search out of `word`, which must not be its source.
    pub(super) fn ban(&mut self, word: WordId) {
        self.distances.ban(word);
    }

    /// Drops from the frontier the words that `keep` rejects. They stay reached.
    pub(super) fn retain_frontier(&mut self, keep: impl Fn(WordId) -> bool) {
        retain(&mut self.frontier, 0, keep);
    }

    /// Gives back the room that only a wide search needs. It must then be restarted.
    pub(crate) fn release(&mut self) {
        release(&mut self.frontier);
        release(&mut self.next);
    }

    pub(crate) fn distances(&self) -> &Distances {
        &self.distances
    }

    pub(crate) fn frontier(&self) -> &[WordId] {
        &self.frontier
    }

    /// The distance of the last level from the source.
    pub(crate) fn radius(&self) -> u32 {
        self.radius
    }

    /// How many ids the search found at 0, 1, 2… steps from its source.
    pub(crate) fn level_sizes(&self) -> Vec<usize> {
        // The last level may have been cut short, and so may hold fewer words than were marked.
        let (radius, last_size) = self.last_level;
        let mut sizes = vec![0; radius as usize];
        for distance in self.distances.reached().filter(|&distance| distance < radius) {
            sizes[distance as usize] += 1;
        }
        sizes.push(last_size);
        sizes
    }
}
