//! From the distances to the end to the graph of the shortest ladders.

use std::ops::Range;

use ahash::AHashMap;

use super::{Ladders, Node, SetId, SharedSets};
use crate::word_ladder::engine::graph::{CliqueId, Graph};
use crate::word_ladder::engine::search::Distances;
use crate::word_ladder::engine::store::{Jagged, WordId, release, retain};

/// Room for this many words saves most answers in English from growing their lists.
const USUAL_WORDS: usize = 56;

/// Scratch space for building [`Ladders`]. It can be used again on the same graph.
pub(crate) struct LaddersBuilder {
    /// By node.
    words: Vec<WordId>,
    /// By word. An entry holds only if `words` agrees with it, so none is ever cleared.
    nodes: Vec<Node>,
    /// The words that may make the next row.
    candidates: Vec<WordId>,
}

impl LaddersBuilder {
    pub(crate) fn new(graph: &dyn Graph) -> Self {
        Self {
            words: Vec::new(),
            nodes: vec![Node::START; graph.id_count()],
            candidates: Vec::new(),
        }
    }

    /// Collects every step that leads from `start` one nearer the end, breadth-first.
    pub(crate) fn build<'d>(
        &mut self,
        graph: &'d dyn Graph,
        start: WordId,
        to_end: &Distances,
    ) -> Ladders<'d> {
        let Some(steps) = to_end.get(start) else { return Ladders::default() };
        self.words.clear();
        self.words.push(start);
        let mut links = Jagged::with_capacity(USUAL_WORDS);
        let mut shared = (graph.clique_count() > 0).then(Box::<SharedSets>::default);
        let mut layer = 0..1;
        for nearer in (0..steps).rev() {
            let is_nearer = to_end.is_at(nearer);
            for node in layer.clone() {
                graph.append_links(&self.words[node..=node], &mut self.candidates);
                self.add_row(graph, &mut links, is_nearer);
            }
            if let Some(shared) = &mut shared {
                self.add_sets(graph, shared, layer.clone(), is_nearer);
            }
            layer = layer.end..self.words.len();
            if layer.is_empty() {
                // The graph has given up, and ladders that stop short would defeat the size check.
                return Ladders::default();
            }
        }
        // The end has no successors.
        links.push([]);
        if let Some(shared) = &mut shared {
            shared.sets.push([]);
        }
        let words = self.words.iter().map(|&word| graph.spell(word)).collect();
        Ladders { words, links, shared, steps: steps as usize }
    }

    /// Gives back the room that only a large answer needs.
    pub(crate) fn release(&mut self) {
        release(&mut self.words);
        release(&mut self.candidates);
    }

    /// Gives the nodes of a layer their steps through large cliques, scanning each clique once.
    fn add_sets(
        &mut self,
        graph: &dyn Graph,
        shared: &mut SharedSets,
        layer: Range<usize>,
        is_nearer: impl Fn(WordId) -> bool + Copy,
    ) {
        let mut sets: AHashMap<CliqueId, SetId> = AHashMap::new();
        for node in layer {
            shared.sets.push(graph.cliques(self.words[node]).iter().map(|&clique| {
                *sets.entry(clique).or_insert_with(|| {
                    self.candidates.extend_from_slice(graph.members(clique));
                    SetId::new(self.add_row(graph, &mut shared.members, is_nearer))
                })
            }));
        }
    }

    /// Adds a row of the candidates that are nearer the end, and returns its number. Uses them all up.
    #[inline]
    fn add_row(
        &mut self,
        graph: &dyn Graph,
        rows: &mut Jagged<Node>,
        is_nearer: impl Fn(WordId) -> bool,
    ) -> usize {
        let Self { words, nodes, candidates } = self;
        retain(candidates, 0, is_nearer);
        graph.sort_and_dedup(candidates);
        rows.push(candidates.drain(..).map(|word| {
            let node = &mut nodes[word.index()];
            if words.get(node.index()) != Some(&word) {
                *node = Node::new(words.len());
                words.push(word);
            }
            *node
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::word_ladder::engine::graph::{Coverage, LazyGraph};
    use crate::word_ladder::engine::search::Bfs;
    use crate::word_ladder::engine::store::read_one_length;

    #[test]
    fn a_graph_that_has_given_up_gives_no_ladders() {
        let words = read_one_length(2, ["aa", "ab", "bb"], None).unwrap();
        let graph = LazyGraph::new(&words, Coverage::Most);
        let mut search = Bfs::new(&graph);
        search.search_all(&graph, WordId(2), |_| ());
        let build = || LaddersBuilder::new(&graph).build(&graph, WordId(0), search.distances());
        assert_eq!(build().steps(), Some(2));
        while !graph.has_given_up() {
            graph.append_links(&[WordId(0)], &mut Vec::new());
        }
        assert!(build().is_empty());
    }
}
