//! The search for shortest ladders, from one end or from both.
//!
//! Either way the outcome is a *guide*: a wave from the end that has reached every word on a
//! shortest ladder. Stepping from the start, always to a word that the guide puts one step nearer,
//! gives exactly the shortest ladders and never meets a dead end.

use super::graph::Graph;
use super::wave::Wave;
use super::words::WordId;

/// Spreads from the end until it reaches the start. Returns the guide, if there is a ladder.
pub(super) fn from_one_end(graph: &impl Graph, start: WordId, end: WordId) -> Option<Wave> {
    let mut from_end = Wave::new(graph);
    from_end.restart(end);
    while from_end.distance(start).is_none() {
        if from_end.frontier().is_empty() {
            return None;
        }
        from_end.advance_until(graph, start);
    }
    Some(from_end)
}

/// A search from both ends, which can be used again on the same graph.
pub(super) struct Search {
    from_start: Wave,
    from_end: Wave,
}

impl Search {
    pub(super) fn new(graph: &impl Graph) -> Self {
        Self { from_start: Wave::new(graph), from_end: Wave::new(graph) }
    }

    /// Spreads from both ends until the waves meet. Returns the steps in a shortest ladder.
    pub(super) fn meet(&mut self, graph: &impl Graph, start: WordId, end: WordId) -> Option<u32> {
        self.from_start.restart(start);
        self.from_end.restart(end);
        let (mut smaller, mut larger) = (&mut self.from_start, &mut self.from_end);
        loop {
            if smaller.frontier().len() > larger.frontier().len() {
                std::mem::swap(&mut smaller, &mut larger);
            }
            // The waves had no word in common a level ago, so only their frontiers can touch.
            if smaller.frontier().iter().any(|&word| larger.distance(word).is_some()) {
                return Some(smaller.radius() + larger.radius());
            }
            if smaller.frontier().is_empty() {
                return None;
            }
            smaller.advance(graph);
        }
    }

    /// Searches from both ends. Returns the guide, if there is a ladder.
    pub(super) fn guide(
        &mut self,
        graph: &impl Graph,
        start: WordId,
        end: WordId,
    ) -> Option<&Wave> {
        self.meet(graph, start, end)?;
        let Self { from_start, from_end } = self;
        // Carry the end's wave on from where the two met, through words ever nearer the start.
        from_end.narrow(|word| from_start.distance(word).is_some());
        for distance in (0..from_start.radius()).rev() {
            from_end.advance_where(graph, |word| from_start.is_at(word, distance));
        }
        Some(from_end)
    }

    pub(super) fn clear(&mut self) {
        self.from_start.clear();
        self.from_end.clear();
    }

    /// A wave for a search with one source.
    pub(super) fn wave(&mut self) -> &mut Wave {
        &mut self.from_start
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::word_ladder::graph::Index;
    use crate::word_ladder::words::Words;

    #[test]
    fn the_smaller_frontier_is_the_one_that_grows() {
        // A path from `aa` to `dd`, and more neighbors at `dd`.
        let mut words = Words::new(2);
        for word in ["aa", "ba", "bb", "cb", "cc", "dc", "dd", "ed", "fd"] {
            words.push(word);
        }
        let graph = Index::new(words);
        let mut search = Search::new(&graph);
        assert_eq!(search.meet(&graph, WordId(6), WordId(0)), Some(6));
        assert_eq!((search.from_start.radius(), search.from_end.radius()), (1, 5));

        search.clear();
        assert!(search.from_start.reached().is_empty() && search.from_end.reached().is_empty());
    }
}
