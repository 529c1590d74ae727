//! From a caller's strings to the graph that a strategy searches.

use super::graph::{Coverage, Graph, IndexedGraph, LazyGraph};
use super::store::{SignatureList, WordId, letter_count, read_one_length};
use crate::word_ladder::error::Error;
use crate::word_ladder::limits::MAX_LINKS_FOR_ONE_QUESTION;

/// One question about a list.
pub(crate) struct Puzzle<'e> {
    start: &'e str,
    end: &'e str,
    /// The listed words of the right length, and the start.
    words: SignatureList,
}

impl<'e> Puzzle<'e> {
    pub(crate) fn read<S: AsRef<str>>(
        start: &'e str,
        end: &'e str,
        list: impl IntoIterator<Item = S>,
    ) -> Result<Self, Error> {
        let letters = letter_count(start);
        if letters != letter_count(end) {
            return Err(Error::length_mismatch(start, end));
        }
        // The start need not be listed, but the end must.
        let words = read_one_length(letters, list, (start != end).then_some(start))?;
        Ok(Self { start, end, words })
    }

    /// Gives `strategy` a graph, the start and the end. If the end isn't listed, the answer is empty.
    ///
    /// The lazy graph is much the faster on real lists. If it gives up, the strategy starts again on
    /// the indexed one, which is linear on every list.
    pub(crate) fn solve<T: Default>(
        self,
        coverage: Coverage,
        strategy: fn(&dyn Graph, WordId, WordId) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let graph = LazyGraph::new(&self.words, coverage);
        let answer = solve_on(&graph, self.start, self.end, strategy);
        if !graph.has_given_up() {
            return answer;
        }
        drop((graph, answer));
        self.solve_on_index(strategy)
    }

    pub(crate) fn solve_on_index<T: Default>(
        self,
        strategy: impl Fn(&dyn Graph, WordId, WordId) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let graph = IndexedGraph::new(self.words.into_sorted(), MAX_LINKS_FOR_ONE_QUESTION);
        solve_on(&graph, self.start, self.end, strategy)
    }
}

fn solve_on<T: Default>(
    graph: &dyn Graph,
    start: &str,
    end: &str,
    strategy: impl Fn(&dyn Graph, WordId, WordId) -> Result<T, Error>,
) -> Result<T, Error> {
    match (graph.find(start), graph.find(end)) {
        (Some(start), Some(end)) => strategy(graph, start, end),
        _ => Ok(T::default()),
    }
}
