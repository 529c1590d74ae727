//! The words beside a search's goal.

use crate::word_ladder::engine::graph::Graph;
use crate::word_ladder::engine::store::WordId;

/// One word's neighbors, as a set that is quick to test.
pub(crate) struct Neighbors(Vec<bool>);

impl Neighbors {
    pub(crate) fn of(graph: &dyn Graph, word: WordId) -> Self {
        let mut links = Vec::new();
        graph.append_links(&[word], &mut links);
        let members = graph.cliques(word).iter().flat_map(|&clique| graph.members(clique));
        let mut is_neighbor = vec![false; graph.id_count()];
        for neighbor in links.iter().chain(members) {
            is_neighbor[neighbor.index()] = true;
        }
        Self(is_neighbor)
    }

    /// Those of `words` that are in the set.
    pub(crate) fn among(&self, words: &[WordId]) -> Vec<WordId> {
        words.iter().copied().filter(|word| self.0[word.index()]).collect()
    }
}
