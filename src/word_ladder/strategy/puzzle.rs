//! What the strategies share: the two ends, and a graph of the words that are as long.

use super::steps::{Listing, Searches, Steps};
use crate::word_ladder::error::Error;
use crate::word_ladder::graph::{Graph, IndexedGraph, LazyGraph};
use crate::word_ladder::limits::MAX_LINKS_FOR_ONE_QUESTION;
use crate::word_ladder::store::{SignatureList, letter_count, read_one_length};

type Outcome = Result<(Listing, Searches), Error>;

pub(super) struct Puzzle<'e> {
    start: &'e str,
    end: &'e str,
    /// The listed words of the right length, and the start.
    words: SignatureList,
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
        Ok(Self { start, end, words })
    }

    /// The same puzzle with one id for each word, so that counting ids counts words.
    pub(super) fn without_repeats(self) -> Self {
        Self { words: SignatureList::new::<8>(Vec::new(), self.words.into_sorted()), ..self }
    }

    /// The lazy graph is much the faster on real lists. If it gives up, the search starts again on
    /// the indexed one, which is linear on every list.
    pub(super) fn solve<S: Steps>(self) -> Outcome {
        let Self { start, end, words } = self;
        if let Ok(outcome) = solve_on::<S, _>(&LazyGraph::new(&words, S::COVERAGE), start, end) {
            return outcome;
        }
        let indexed = IndexedGraph::new(words.into_sorted(), MAX_LINKS_FOR_ONE_QUESTION);
        let Ok(outcome) = solve_on::<S, _>(&indexed, start, end);
        outcome
    }
}

fn solve_on<S: Steps, G: Graph>(graph: &G, start: &str, end: &str) -> Result<Outcome, G::GaveUp> {
    let (Some(start), Some(end)) = (graph.find(start), graph.find(end)) else {
        return Ok(Ok(Default::default()));
    };
    let (shortest, searches) = S::search(graph, start, end)?;
    Ok(shortest.check_listed_size().map(|()| (S::list(&shortest), searches)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::word_ladder::store::Words;
    use crate::word_ladder::strategy::bfs_paths::BfsPaths;
    use crate::word_ladder::strategy::bidirectional::Bidirectional;

    /// Every path of `steps` steps from `start` to `end`, by trying each word at each place.
    fn paths(list: &[String], start: &str, end: &str, steps: usize) -> Vec<Vec<String>> {
        let changes = |a: &str, b: &str| a.bytes().zip(b.bytes()).filter(|(a, b)| a != b).count();
        if steps == 0 || changes(start, end) > steps {
            return Vec::from_iter((start == end).then(|| vec![start.to_owned()]));
        }
        let onward = list.iter().filter(|word| changes(start, word) == 1);
        let tails = onward.flat_map(|word| paths(list, word, end, steps - 1));
        tails.map(|tail| [vec![start.to_owned()], tail].concat()).collect()
    }

    /// Only a list of a million words would reach the limit on links, so this lowers it.
    #[test]
    fn any_mix_of_links_and_cliques_gives_every_ladder() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..100 {
            let codes = (0..600).filter(|code| code % 10 < 6 && code % 100 < 60 && random.bool());
            let list: Vec<String> = codes.map(|code| format!("{code:03}")).collect();
            let (start, end) = (&list[0], &list[random.usize(..list.len())]);
            let mut by_steps = (0..6).map(|steps| paths(&list, start, end, steps));
            let expected = by_steps.find(|paths| !paths.is_empty()).unwrap_or_default();
            let mut clique_counts = Vec::new();
            for max_links in [0, 300, usize::MAX] {
                let mut words = Words::new(3);
                for word in &list {
                    words.push(word);
                }
                let graph = IndexedGraph::new(words, max_links);
                clique_counts.push(graph.clique_count());
                let Ok(one_ended) = solve_on::<BfsPaths, _>(&graph, start, end);
                let Ok(two_ended) = solve_on::<Bidirectional, _>(&graph, start, end);
                assert_eq!(one_ended.unwrap().0.ladders, expected);
                assert_eq!(two_ended.unwrap().0.ladders, expected);
            }
            assert!(clique_counts.is_sorted_by(|more, fewer| more > fewer), "{clique_counts:?}");
        }
    }
}
