//! Breadth-first searches from many words at once, with a bit for each.

use std::mem;

use crate::word_ladder::engine::graph::{CliqueId, Graph, IndexedGraph};
use crate::word_ladder::engine::store::WordId;

/// A set of sources.
type Sources = u128;

/// Scratch space for the searches. It can be used again on the same graph.
pub(crate) struct ManySourceBfs {
    /// By word, the sources that have reached it. All empty between calls, like the other two.
    reached_by: Vec<Sources>,
    /// By word, the sources that have just stepped onto it.
    arriving: Vec<Sources>,
    /// By clique, the sources that have just entered it.
    entering: Vec<Sources>,
}

impl ManySourceBfs {
    /// How many searches can run together.
    pub(crate) const SOURCES: usize = Sources::BITS as usize;

    pub(crate) fn new(graph: &IndexedGraph) -> Self {
        Self {
            reached_by: vec![0; graph.id_count()],
            arriving: vec![0; graph.id_count()],
            entering: vec![0; graph.clique_count()],
        }
    }

    /// Each source's distance from the farthest word that it can reach, and the neighbor visits
    /// that this took. A word is expanded once for each distance at which any source reaches it.
    pub(crate) fn eccentricities(
        &mut self,
        graph: &IndexedGraph,
        sources: &[WordId],
    ) -> (Vec<u32>, u64) {
        let mut eccentricities = vec![0; sources.len()];
        let mut visits = 0;
        let mut reached = Vec::new();
        let mut frontier: Vec<(WordId, Sources)> =
            sources.iter().zip(0..).map(|(&word, bit)| (word, 1 << bit)).collect();
        for distance in 0.. {
            let mut active: Sources = 0;
            for &(word, new) in &frontier {
                let old = &mut self.reached_by[word.index()];
                reached.extend((*old == 0).then_some(word));
                *old |= new;
                active |= new;
            }
            if active == 0 {
                break;
            }
            while active != 0 {
                eccentricities[active.trailing_zeros() as usize] = distance;
                active &= active - 1;
            }
            visits += self.advance(graph, &mut frontier);
        }
        for word in reached {
            self.reached_by[word.index()] = 0;
        }
        (eccentricities, visits)
    }

    /// Replaces the frontier with the next: each word with the sources that are new to it. Returns
    /// the visits made.
    fn advance(&mut self, graph: &IndexedGraph, frontier: &mut Vec<(WordId, Sources)>) -> u64 {
        let Self { reached_by, arriving, entering } = self;
        let (mut touched, mut entered) = (Vec::new(), Vec::<CliqueId>::new());
        let mut visits = frontier.len();
        let mut step_onto = |words: &[WordId], sources: Sources| {
            visits += words.len();
            for &word in words {
                let arrived = &mut arriving[word.index()];
                if *arrived == 0 {
                    touched.push(word);
                }
                *arrived |= sources;
            }
        };
        for (word, sources) in frontier.drain(..) {
            step_onto(graph.links(word), sources);
            for &clique in graph.cliques(word) {
                entered.extend((entering[clique.index()] == 0).then_some(clique));
                entering[clique.index()] |= sources;
            }
        }
        for clique in entered {
            step_onto(graph.members(clique), mem::take(&mut entering[clique.index()]));
        }
        frontier.extend(touched.into_iter().filter_map(|word| {
            let new = mem::take(&mut arriving[word.index()]) & !reached_by[word.index()];
            (new != 0).then_some((word, new))
        }));
        visits as u64
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::word_ladder::engine::store::Words;

    #[test]
    fn searches_pass_through_large_cliques() {
        // A clique of forty, with a tail of two at its last word.
        let mut words = Words::new(2);
        ('0'..='W').for_each(|letter| words.push(&format!("{letter}a")));
        words.push("Wb");
        words.push("Xb");
        let graph = IndexedGraph::new(words, usize::MAX);
        assert_eq!(graph.clique_count(), 1);
        let mut search = ManySourceBfs::new(&graph);
        assert_eq!(search.eccentricities(&graph, &[0, 39, 40].map(WordId)).0, [3, 2, 2]);
        assert_eq!(search.eccentricities(&graph, &[41, 1].map(WordId)).0, [3, 3]);
    }
}
