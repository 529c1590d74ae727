//! The search from both ends of a ladder.

use super::bfs::Bfs;
use super::distances::Distances;
use crate::word_ladder::graph::Graph;
use crate::word_ladder::store::WordId;

/// Two searches toward each other. They can be used again on the same graph.
pub(crate) struct TwoEndedBfs {
    pub(crate) from_start: Bfs,
    pub(crate) from_end: Bfs,
}

impl TwoEndedBfs {
    pub(crate) fn new(graph: &(impl Graph + ?Sized)) -> Self {
        Self { from_start: Bfs::new(graph), from_end: Bfs::new(graph) }
    }

    /// Grows the smaller frontier until the two meet. Returns the steps in a shortest ladder that
    /// passes through no `banned` word. The ends themselves are never banned.
    pub(crate) fn meet(
        &mut self,
        graph: &(impl Graph + ?Sized),
        start: WordId,
        end: WordId,
        banned: &[WordId],
    ) -> Option<u32> {
        let Self { from_start, from_end } = self;
        from_start.restart(start);
        from_end.restart(end);
        if start == end {
            return Some(0);
        }
        for &word in banned.iter().filter(|&&word| word != start && word != end) {
            from_start.ban(word);
            from_end.ban(word);
        }
        let (mut smaller, mut larger) = (from_start, from_end);
        loop {
            if smaller.frontier().len() > larger.frontier().len() {
                std::mem::swap(&mut smaller, &mut larger);
            }
            // The two have no word in common yet, so they can only meet in the other's frontier.
            let is_meeting = larger.distances().is_at(larger.radius());
            smaller.gather(graph);
            // The last level would be the largest, and only its meeting words matter.
            if smaller.add_level_where(is_meeting) {
                return Some(smaller.radius() + larger.radius());
            }
            if !smaller.add_level() {
                return None;
            }
        }
    }

    /// After a meeting, carries the search from the end on to the start, through words ever nearer
    /// the start. Those are just the ones on shortest ladders.
    pub(crate) fn distances_to_end(&mut self, graph: &(impl Graph + ?Sized)) -> &Distances {
        let (from_start, from_end) = (&self.from_start, &mut self.from_end);
        let is_at = |distance| from_start.distances().is_at(distance);
        from_end.retain_frontier(is_at(from_start.radius()));
        for distance in (0..from_start.radius()).rev() {
            from_end.gather(graph);
            from_end.add_level_where(is_at(distance));
        }
        from_end.distances()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::word_ladder::graph::IndexedGraph;
    use crate::word_ladder::store::Words;

    #[test]
    fn the_smaller_frontier_is_the_one_that_grows() {
        // A path from `aa` to `dd`, and more neighbors at `dd`.
        let mut words = Words::new(2);
        for word in ["aa", "ba", "bb", "cb", "cc", "dc", "dd", "ed", "fd"] {
            words.push(word);
        }
        let graph = IndexedGraph::new(words);
        let mut search = TwoEndedBfs::new(&graph);
        assert_eq!(search.meet(&graph, WordId(6), WordId(0), &[]), Some(6));
        assert_eq!((search.from_start.radius(), search.from_end.radius()), (1, 5));
    }
}
