//! What the race asks although LeetCode 126 doesn't, and the puzzles that probe for each kind.

use std::collections::{BTreeSet, HashSet};
use std::fmt;

use fastrand::Rng;

use super::rules::Puzzle;
use crate::cases::ladders::Puzzles;
use crate::contender::fault::right_answer;
use crate::words::grown::{MOST_LETTERS, MOST_WORDS, bushy_list};

/// The problem's third limit: the words of all the shortest ladders together.
const MOST_WORDS_ANSWERED: usize = 100_000;

/// Growing a list slows down as it uses up the 12 million words of five letters.
const MOST_WORDS_PROBED: usize = 1_000_000;

/// A way to go beyond the rules.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Excess {
    /// Those of one byte, such as digits.
    OtherLetters,
    WideLetters,
    OtherLengths,
    Repeats,
    /// Of so many letters or more.
    LongWords(usize),
    /// Of so many words or more.
    LongList(usize),
}

/// Puzzles for one trial, each with the one excess that it has.
pub(crate) type Probe = Vec<(Excess, Puzzle)>;

impl Excess {
    pub(super) fn is_in(self, start: &str, words: &[&str]) -> bool {
        let mut bytes = words.iter().flat_map(|word| word.bytes());
        let mut lengths = words.iter().map(|word| word.chars().count());
        match self {
            Self::OtherLetters => bytes.any(|byte| byte.is_ascii() && !byte.is_ascii_lowercase()),
            Self::WideLetters => bytes.any(|byte| !byte.is_ascii()),
            Self::OtherLengths => lengths.any(|letters| letters != start.chars().count()),
            Self::Repeats => words.iter().collect::<HashSet<_>>().len() < words.len(),
            Self::LongWords(least) => lengths.any(|letters| letters >= least),
            Self::LongList(least) => words.len() >= least,
        }
    }
}

impl fmt::Display for Excess {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OtherLetters => write!(out, "letters outside a to z"),
            Self::WideLetters => write!(out, "letters of several bytes"),
            Self::OtherLengths => write!(out, "words of other lengths"),
            Self::Repeats => write!(out, "repeated words"),
            Self::LongWords(size) => {
                write!(out, "words of over {MOST_LETTERS} letters (it failed at {size})")
            }
            Self::LongList(size) => {
                write!(out, "lists of over {MOST_WORDS} words (it failed at {size})")
            }
        }
    }
}

/// Whether a right solution to the problem is free to get this puzzle wrong.
pub(crate) fn is_beyond_rules(puzzle: &Puzzle) -> bool {
    let words = puzzle.list();
    let kinds = [Excess::OtherLetters, Excess::WideLetters, Excess::OtherLengths, Excess::Repeats];
    let sizes = [Excess::LongWords(MOST_LETTERS + 1), Excess::LongList(MOST_WORDS + 1)];
    kinds.iter().chain(&sizes).any(|excess| excess.is_in(&puzzle.start, &words))
        || right_answer(puzzle.pair(), &words).iter().flatten().count() > MOST_WORDS_ANSWERED
}

/// A probe for each kind of excess. The sizes are those of the `cases` that count.
pub(crate) fn probes(cases: &[Puzzles]) -> Vec<Probe> {
    let counting = || cases.iter().filter(|case| !case.is_unranked);
    let letters = counting().map(|case| case.pairs[0].0.chars().count());
    let words = counting().map(|case| case.words.len().min(MOST_WORDS_PROBED));
    let cat_to_dog = |list: &str| Puzzle::new("cat", "dog", &list.split(' ').collect::<Vec<_>>());
    vec![
        vec![(Excess::OtherLetters, Puzzle::new("00", "11", &["00", "01", "10", "11"]))],
        vec![(Excess::WideLetters, Puzzle::new("bat", "bét", &["bat", "bét"]))],
        vec![
            (Excess::OtherLengths, cat_to_dog("cat do co dog")),
            (Excess::OtherLengths, cat_to_dog("cat co do cots cot cog dogs dog c")),
        ],
        vec![(Excess::Repeats, cat_to_dog("cat cot cot cog dog cog dog cat"))],
        sizes_over(MOST_LETTERS, letters).map(long_words).collect(),
        sizes_over(MOST_WORDS, words).map(long_list).collect(),
    ]
}

/// Smallest first. Twice the limit is among them, since a slow strategy may have time for no other.
fn sizes_over(limit: usize, sizes: impl Iterator<Item = usize>) -> impl Iterator<Item = usize> {
    sizes.filter(|&size| size > limit).chain([2 * limit]).collect::<BTreeSet<_>>().into_iter()
}

/// One ladder, which changes every position.
fn long_words(letters: usize) -> (Excess, Puzzle) {
    let words = (0..=letters).map(|done| "z".repeat(done) + &"a".repeat(letters - done));
    (Excess::LongWords(letters), Puzzle::across(&mut Rng::with_seed(1), words.collect()))
}

fn long_list(count: usize) -> (Excess, Puzzle) {
    let mut random = Rng::with_seed(1);
    let words = bushy_list(&mut random, count);
    (Excess::LongList(count), Puzzle::across(&mut random, words))
}
