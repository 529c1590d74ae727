//! What the strategies share: the two ends, and a graph of the words that are as long.

use super::explanation::Explanation;
use crate::word_ladder::error::Error;
use crate::word_ladder::graph::{Coverage, Graph, IndexedGraph, LazyGraph};
use crate::word_ladder::search::Bfs;
use crate::word_ladder::store::{SignatureList, WordId, letter_count, read_one_length};

pub(super) struct Puzzle<'e> {
    start: &'e str,
    end: &'e str,
    /// The listed words of the right length, and the start.
    words: SignatureList,
    /// Whether anyone will look at the sizes of the levels.
    is_explained: bool,
}

impl<'e> Puzzle<'e> {
    pub(super) fn read<S: AsRef<str>>(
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
        Ok(Self { start, end, words, is_explained: false })
    }

    /// Turns on [`level_sizes`](Self::level_sizes).
    pub(super) fn explained(self) -> Self {
        Self { is_explained: true, ..self }
    }

    /// How many distinct words `search` has reached at 0, 1, 2… steps, if that is to be explained.
    pub(super) fn level_sizes(&self, graph: &dyn Graph, search: &Bfs) -> Vec<usize> {
        if !self.is_explained {
            return Vec::new();
        }
        let ids = WordId::all(graph.word_bound());
        let mut reached: Vec<(&str, u32)> = ids
            .filter_map(|word| search.distances().get(word).map(|steps| (graph.spell(word), steps)))
            .collect();
        // A word that is listed twice has two ids. It counts where it was reached first.
        reached.sort_unstable();
        reached.dedup_by_key(|&mut (word, _)| word);
        let mut sizes = Vec::new();
        for (_, steps) in reached {
            sizes.resize(sizes.len().max(steps as usize + 1), 0);
            sizes[steps as usize] += 1;
        }
        sizes
    }

    /// Runs a strategy's `steps` on a graph of the words, with the ids of the start and the end.
    ///
    /// The lazy graph is much the faster on real lists. If it gives up, the steps run again on the
    /// indexed one, which is linear on every list.
    pub(super) fn on_graph(
        &self,
        coverage: Coverage,
        steps: impl Fn(&dyn Graph, WordId, WordId) -> Result<Explanation, Error>,
    ) -> Result<Explanation, Error> {
        let run = |graph: &dyn Graph| match (graph.find(self.start), graph.find(self.end)) {
            (Some(start), Some(end)) => steps(graph, start, end),
            _ => Ok(Explanation::default()),
        };
        let lazy = LazyGraph::new(&self.words, coverage);
        let outcome = run(&lazy);
        if !lazy.gave_up() {
            return outcome;
        }
        drop(lazy);
        run(&IndexedGraph::new(self.words.to_sorted()))
    }
}
