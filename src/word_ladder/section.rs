//! A dictionary's words of one length.

use super::graph::{Graph, Index};
use super::pool::Pool;
use super::search::Search;
use super::words::{WordId, Words};

/// The graph of the words of one length, with scratch space for searching it.
#[derive(Clone)]
pub(super) struct Section {
    pub(super) graph: Index,
    searches: Pool<Search>,
}

impl Section {
    pub(super) fn new(words: Words) -> Self {
        Self { graph: Index::new(words), searches: Pool::default() }
    }

    pub(super) fn words(&self) -> &Words {
        self.graph.words()
    }

    pub(super) fn with_search<R>(&self, job: impl FnOnce(&mut Search) -> R) -> R {
        let tidy_job = |search: &mut Search| {
            let result = job(search);
            // Otherwise a small query would pay for clearing up after a large one.
            search.clear();
            result
        };
        self.searches.lend(|| Search::new(&self.graph), tidy_job)
    }

    /// The words with these ids, in `str` order.
    pub(super) fn spell_sorted(&self, words: impl IntoIterator<Item = WordId>) -> Vec<&str> {
        let mut words: Vec<WordId> = words.into_iter().collect();
        words.sort_unstable();
        words.into_iter().map(|word| self.graph.spell(word)).collect()
    }
}
