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
    pub(crate) fn new(graph: &impl Graph) -> Self {
        Self { from_start: Bfs::new(graph), from_end: Bfs::new(graph) }
    }

    /// Grows the smaller frontier until the two meet. `None` if every ladder passes through a
    /// `banned` word, or there is none. The ends themselves are never banned.
    pub(crate) fn meet<G: Graph>(
        &mut self,
        graph: &G,
        start: WordId,
        end: WordId,
        banned: &[WordId],
    ) -> Result<Option<Meeting<'_>>, G::GaveUp> {
        let (mut smaller, mut larger) = (&mut self.from_start, &mut self.from_end);
        smaller.restart(start);
        larger.restart(end);
        for &word in banned.iter().filter(|&&word| word != start && word != end) {
            smaller.ban(word);
            larger.ban(word);
        }
        let mut have_met = start == end;
        while !have_met && !smaller.frontier().is_empty() {
            if smaller.frontier().len() > larger.frontier().len() {
                std::mem::swap(&mut smaller, &mut larger);
            }
            // The two have no word in common yet, so they can only meet in the other's frontier.
            have_met = smaller.advance_seeking(graph, larger.distances().is_at(larger.radius()))?;
        }
        Ok(have_met.then_some(Meeting(self)))
    }
}

/// Two searches whose frontiers share a word.
pub(crate) struct Meeting<'s>(&'s mut TwoEndedBfs);

impl<'s> Meeting<'s> {
    /// The steps in a shortest ladder.
    pub(crate) fn steps(&self) -> usize {
        (self.0.from_start.radius() + self.0.from_end.radius()) as usize
    }

    /// Carries the search from the end on to the start, through words ever nearer the start. Those
    /// are just the ones on shortest ladders.
    pub(crate) fn distances_to_end<G: Graph>(self, graph: &G) -> Result<&'s Distances, G::GaveUp> {
        let TwoEndedBfs { from_start, from_end } = self.0;
        let is_at = |distance| from_start.distances().is_at(distance);
        from_end.retain_frontier(is_at(from_start.radius()));
        for distance in (0..from_start.radius()).rev() {
            from_end.trace(graph, is_at(distance))?;
        }
        Ok(from_end.distances())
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
        let graph = IndexedGraph::new(words, usize::MAX);
        let mut search = TwoEndedBfs::new(&graph);
        let Ok(meeting) = search.meet(&graph, WordId(6), WordId(0), &[]);
        assert_eq!(meeting.map(|meeting| meeting.steps()), Some(6));
        assert_eq!((search.from_start.radius(), search.from_end.radius()), (1, 5));
    }
}
