//! A dictionary's words of one length, and the searches over them.

use std::panic::UnwindSafe;
use std::sync::{Arc, LazyLock, OnceLock};

use super::pool::Pool;
use crate::word_ladder::bidirectional::TwoEndedBfs;
use crate::word_ladder::engine::graph::{Graph, IndexedGraph};
use crate::word_ladder::engine::search::{Bfs, Distances};
use crate::word_ladder::engine::store::{Unsorted, WordId, Words};
use crate::word_ladder::ladders::{Ladders, LaddersBuilder};
use crate::word_ladder::limits::MAX_LINKS;

/// What one query needs to itself.
struct Scratch {
    search: TwoEndedBfs,
    builder: LaddersBuilder,
}

/// Holds the unsorted words until they are needed.
type Sort = Box<dyn FnOnce() -> Arc<Words> + Send + UnwindSafe>;

/// The words of one length. They are sorted when first looked at, and indexed when first searched.
///
/// Clones share the words and the graph, but not their scratch space.
#[derive(Clone)]
pub(super) struct Sublist {
    letters: usize,
    words: Arc<LazyLock<Arc<Words>, Sort>>,
    graph: Arc<OnceLock<IndexedGraph>>,
    scratch: Pool<Box<Scratch>>,
}

impl Sublist {
    pub(super) fn new(words: Unsorted) -> Self {
        let letters = words.letters();
        let sort: Sort = Box::new(|| Arc::new(words.into_sorted()));
        let words = Arc::new(LazyLock::new(sort));
        Self { letters, words, graph: Arc::default(), scratch: Pool::default() }
    }

    pub(super) fn letters(&self) -> usize {
        self.letters
    }

    #[inline]
    pub(super) fn words(&self) -> &Words {
        &self.words
    }

    #[inline]
    pub(super) fn graph(&self) -> &IndexedGraph {
        self.graph.get_or_init(|| IndexedGraph::new(Arc::clone(&**self.words), MAX_LINKS))
    }

    #[cfg(test)]
    pub(super) fn is_indexed(&self) -> bool {
        self.graph.get().is_some()
    }

    pub(super) fn distance(&self, start: WordId, end: WordId, banned: &[WordId]) -> Option<usize> {
        self.with_scratch(|graph, scratch| scratch.search.meet(graph, start, end, banned))
    }

    pub(super) fn ladders(&self, start: WordId, end: WordId, banned: &[WordId]) -> Ladders<'_> {
        self.with_scratch(|graph, Scratch { search, builder }| {
            search.meet(graph, start, end, banned);
            builder.build(graph, start, search.distances_to_end(graph))
        })
    }

    pub(super) fn hints(&self, word: WordId, end: WordId, banned: &[WordId]) -> Vec<&str> {
        self.with_scratch(|graph, Scratch { search, .. }| {
            search.meet(graph, word, end, banned);
            self.hints_by(word, search.distances_to_end(graph))
        })
    }

    /// [`ladders`](Self::ladders), where the distances to the end are known already.
    pub(super) fn ladders_by(&self, start: WordId, to_end: &Distances) -> Ladders<'_> {
        self.with_scratch(|graph, scratch| scratch.builder.build(graph, start, to_end))
    }

    /// [`hints`](Self::hints), where the distances to the end are known already.
    pub(super) fn hints_by(&self, word: WordId, to_end: &Distances) -> Vec<&str> {
        let Some(distance @ 1..) = to_end.get(word) else { return Vec::new() };
        self.spell_sorted(
            self.graph().neighbors(word).filter(|&other| to_end.is_at(distance - 1)(other)),
        )
    }

    /// Lends a search for a job with one source.
    pub(super) fn with_bfs<R>(&self, job: impl FnOnce(&mut Bfs) -> R) -> R {
        self.with_scratch(|_, scratch| job(&mut scratch.search.from_start))
    }

    /// The words with these ids, in `str` order.
    pub(super) fn spell_sorted(&self, words: impl IntoIterator<Item = WordId>) -> Vec<&str> {
        let mut words: Vec<WordId> = words.into_iter().collect();
        words.sort_unstable();
        let graph = self.graph();
        words.into_iter().map(|word| graph.spell(word)).collect()
    }

    fn with_scratch<'s, R>(&'s self, job: impl FnOnce(&'s IndexedGraph, &mut Scratch) -> R) -> R {
        let graph = self.graph();
        let create = || {
            Box::new(Scratch {
                search: TwoEndedBfs::new(graph),
                builder: LaddersBuilder::new(graph),
            })
        };
        self.scratch.lend(create, |scratch| {
            let result = job(graph, scratch);
            scratch.search.from_start.release();
            scratch.search.from_end.release();
            scratch.builder.release();
            result
        })
    }
}
