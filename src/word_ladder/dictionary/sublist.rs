//! A dictionary's words of one length, and the searches over them.

use super::pool::Pool;
use crate::word_ladder::graph::{Graph, IndexedGraph};
use crate::word_ladder::ladders::{Builder, Ladders};
use crate::word_ladder::search::{Bfs, Distances, TwoEndedBfs};
use crate::word_ladder::store::{WordId, Words};

/// What one query needs to itself.
struct Scratch {
    search: TwoEndedBfs,
    builder: Builder,
}

/// The graph of the words of one length, with scratch space for searching it.
#[derive(Clone)]
pub(super) struct Sublist {
    pub(super) graph: IndexedGraph,
    scratch: Pool<Box<Scratch>>,
}

impl Sublist {
    /// The words must be sorted and distinct.
    pub(super) fn new(words: Words) -> Self {
        Self { graph: IndexedGraph::new(words), scratch: Pool::default() }
    }

    pub(super) fn words(&self) -> &Words {
        self.graph.words()
    }

    pub(super) fn letters(&self) -> usize {
        self.words().letters()
    }

    pub(super) fn distance(&self, start: WordId, end: WordId, banned: &[WordId]) -> Option<usize> {
        let steps =
            self.with_scratch(|scratch| scratch.search.meet(&self.graph, start, end, banned));
        steps.map(|steps| steps as usize)
    }

    pub(super) fn ladders(&self, start: WordId, end: WordId, banned: &[WordId]) -> Ladders<'_> {
        let graph = &self.graph;
        let ladders = self.with_scratch(|Scratch { search, builder }| {
            search.meet(graph, start, end, banned)?;
            Some(builder.build(graph, start, search.distances_to_end(graph)))
        });
        ladders.unwrap_or_default()
    }

    pub(super) fn hints(&self, word: WordId, end: WordId, banned: &[WordId]) -> Vec<&str> {
        let hints = self.with_scratch(|Scratch { search, .. }| {
            search.meet(&self.graph, word, end, banned)?;
            Some(self.hints_by(word, search.distances_to_end(&self.graph)))
        });
        hints.unwrap_or_default()
    }

    /// [`ladders`](Self::ladders), where the distances to the end are known already.
    pub(super) fn ladders_by(&self, start: WordId, to_end: &Distances) -> Ladders<'_> {
        self.with_scratch(|scratch| scratch.builder.build(&self.graph, start, to_end))
    }

    /// [`hints`](Self::hints), where the distances to the end are known already.
    pub(super) fn hints_by(&self, word: WordId, to_end: &Distances) -> Vec<&str> {
        let Some(distance @ 1..) = to_end.get(word) else { return Vec::new() };
        self.spell_sorted(
            self.graph.neighbors(word).filter(|&other| to_end.is_at(distance - 1)(other)),
        )
    }

    /// Lends a search for a job with one source.
    pub(super) fn with_bfs<R>(&self, job: impl FnOnce(&mut Bfs) -> R) -> R {
        self.with_scratch(|scratch| job(&mut scratch.search.from_start))
    }

    /// The words with these ids, in `str` order.
    pub(super) fn spell_sorted(&self, words: impl IntoIterator<Item = WordId>) -> Vec<&str> {
        let mut words: Vec<WordId> = words.into_iter().collect();
        words.sort_unstable();
        words.into_iter().map(|word| self.graph.spell(word)).collect()
    }

    fn with_scratch<R>(&self, job: impl FnOnce(&mut Scratch) -> R) -> R {
        let graph = &self.graph;
        let create =
            || Box::new(Scratch { search: TwoEndedBfs::new(graph), builder: Builder::new(graph) });
        self.scratch.lend(create, |scratch| job(scratch))
    }
}
