//! One row of the ladder bench: its words, its puzzles, and contenders whose answers are checked.

use no_frills::word_ladder::{Error, Strategy};

use super::harness::turns::{Contender, Race};
use super::packing::Alphabet;
use super::puzzles::Pair;
use super::textbook::Baseline;
use super::verdict::Reached;
use crate::reached::words_reached;

/// So that a large list doesn't take hours, a case gets no more puzzles once they have made
/// `bfs_dfs` reach this many words. Reading ten words of the list counts as reaching one.
const WORK: usize = 400_000;

pub(crate) struct Case<'w> {
    name: String,
    words: Vec<&'w str>,
    pairs: Vec<Pair<'w>>,
    /// The ladders of each pair.
    answers: Vec<Vec<Vec<String>>>,
    /// `None` if the baselines can't hold these words.
    alphabet: Option<Alphabet>,
}

impl<'w> Case<'w> {
    /// A case of the first `candidates` that are no more than [`WORK`], if there is one.
    pub(crate) fn new(name: &str, words: Vec<&'w str>, candidates: &[Pair<'w>]) -> Option<Self> {
        let (mut pairs, mut answers, mut work) = (Vec::new(), Vec::new(), 0);
        for &(start, end) in candidates {
            match Strategy::BfsDfs.explain(start, end, &words) {
                Ok(found) => {
                    work += words_reached(&found) + words.len() / 10 + found.ladders.len();
                    pairs.push((start, end));
                    answers.push(found.ladders);
                }
                // Past their limit the strategies refuse, and a rival would run out of memory.
                Err(Error::TooManyLadders { .. }) => {
                    eprintln!("{name}: {start} to {end} has too many ladders");
                }
                Err(error) => panic!("{name}: {error}"),
            }
            if work > WORK {
                break;
            }
        }
        let Some((start, _)) = pairs.first() else {
            eprintln!("{name}: left out, since the list has no such puzzle");
            return None;
        };
        let alphabet = Alphabet::of(&words, start.chars().count())
            .inspect_err(|why| eprintln!("{name}: the rivals are left out, since {why}"));
        Some(Self { name: name.to_owned(), words, pairs, answers, alphabet: alphabet.ok() })
    }

    /// Panics unless every contender gives the same ladders.
    pub(crate) fn check(&self) {
        let Self { name, words, .. } = self;
        for (&(start, end), expected) in self.pairs.iter().zip(&self.answers) {
            for (baseline, alphabet) in self.baselines() {
                let mut ladders = baseline.ladders(alphabet, start, end, words);
                ladders.sort_unstable();
                assert_eq!(&ladders, expected, "{name}: {}", baseline.name());
            }
            for strategy in Strategy::ALL {
                let ladders = strategy.ladders(start, end, words);
                assert_eq!(ladders.as_ref(), Ok(expected), "{name}: {strategy}");
            }
        }
    }

    pub(crate) fn race(&self) -> Race<'_> {
        let Self { name, words, pairs, .. } = self;
        let baselines = self.baselines().map(|(baseline, alphabet)| {
            Contender::new(baseline.name(), pairs, move |&(start, end)| {
                baseline.ladders(alphabet, start, end, words)
            })
        });
        let strategies = Strategy::ALL.iter().map(|strategy| {
            Contender::new(&strategy.to_string(), pairs, move |&(start, end)| {
                strategy.ladders(start, end, words)
            })
        });
        (name.clone(), baselines.chain(strategies).collect())
    }

    fn baselines(&self) -> impl Iterator<Item = (Baseline, &Alphabet)> {
        Baseline::ALL.into_iter().zip(self.alphabet.iter().cycle())
    }

    pub(crate) fn reached(&self) -> Reached {
        let mean = |strategy: &Strategy| {
            let explain = |(start, end): &Pair<'_>| strategy.explain(start, end, &self.words);
            let total = self.pairs.iter().map(|pair| words_reached(&explain(pair).unwrap())).sum();
            let [total, puzzles] =
                [total, self.pairs.len()].map(|count| f64::from(u32::try_from(count).unwrap()));
            ((self.name.clone(), strategy.to_string()), total / puzzles)
        };
        Strategy::ALL.iter().map(mean).collect()
    }
}
