//! From a finished search to the graph of its shortest ladders.

use ahash::AHashMap;

use super::layers::{Group, Ladders, Node};
use crate::word_ladder::graph::{CliqueId, Graph};
use crate::word_ladder::rows::Rows;
use crate::word_ladder::wave::Wave;
use crate::word_ladder::words::WordId;

/// Room for this many words saves most answers in English from growing their lists.
const USUAL_WORDS: usize = 56;

impl<'d> Ladders<'d> {
    /// Follows a search's guide from `start` to the end. With no guide there is no ladder.
    pub(in crate::word_ladder) fn trace(
        graph: &'d impl Graph,
        start: WordId,
        guide: Option<&Wave>,
    ) -> Self {
        guide.map_or_else(Self::default, |guide| Tracer::new(graph, guide, start).finish())
    }
}

/// Builds a [`Ladders`] breadth-first from the start.
struct Tracer<'d, 'g, G> {
    graph: &'d G,
    guide: &'g Wave,
    /// By node.
    ids: Vec<WordId>,
    nodes: AHashMap<WordId, Node>,
    members: Rows<Node>,
    /// Scratch space for the words of one group.
    nearer: Vec<WordId>,
}

impl<'d, 'g, G: Graph> Tracer<'d, 'g, G> {
    fn new(graph: &'d G, guide: &'g Wave, start: WordId) -> Self {
        let mut ids = Vec::with_capacity(USUAL_WORDS);
        ids.push(start);
        let nodes = AHashMap::with_capacity(USUAL_WORDS);
        let members = Rows::with_capacity(USUAL_WORDS);
        Self { graph, guide, ids, nodes, members, nearer: Vec::new() }
    }

    fn finish(mut self) -> Ladders<'d> {
        let graph = self.graph;
        let mut groups = Rows::with_capacity(USUAL_WORDS);
        // Keyed by the distance sought, too: a clique can hold words of two layers.
        let mut shared: AHashMap<(CliqueId, u32), Option<Group>> = AHashMap::new();
        while let Some(&word) = self.ids.get(groups.len()) {
            let Some(distance @ 1..) = self.guide.distance(word) else {
                groups.push([]);
                continue;
            };
            let own = self.add_group(graph.links(word).iter().copied(), distance - 1);
            let of_cliques = graph.cliques(word).filter_map(|clique| {
                *shared
                    .entry((clique, distance))
                    .or_insert_with(|| self.add_group(graph.members(clique), distance - 1))
            });
            groups.push(own.into_iter().chain(of_cliques));
        }
        Ladders {
            words: self.ids.iter().map(|&word| graph.spell(word)).collect(),
            groups,
            members: self.members,
            steps: self.guide.distance(self.ids[0]).map(|steps| steps as usize),
        }
    }

    /// Makes a group of those `words` that are `distance` from the end, if there are any.
    fn add_group(&mut self, words: impl Iterator<Item = WordId>, distance: u32) -> Option<Group> {
        self.nearer.clear();
        self.nearer.extend(words.filter(|&word| self.guide.is_at(word, distance)));
        if self.nearer.is_empty() {
            return None;
        }
        // A graph may hold copies of a word, and they must not repeat a ladder.
        self.nearer.sort_by_key(|&word| self.graph.spell(word));
        self.nearer.dedup_by_key(|word| self.graph.spell(*word));
        let nodes = self.nearer.iter().map(|&word| {
            *self.nodes.entry(word).or_insert_with(|| {
                self.ids.push(word);
                Node::new(self.ids.len() - 1)
            })
        });
        Some(Group::new(self.members.push(nodes)))
    }
}
