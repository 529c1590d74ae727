//! A puzzle, and the check's small ones, which keep the rules of LeetCode 126.
//!
//! By those rules the words are of one length, of 1 to 5 letters from a to z. The list has 1 to 500,
//! in any order and with no repeats. The start and the end differ, and either may be missing from
//! it. The shortest ladders come to at most 100,000 words.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use crate::words::grown::{MOST_LETTERS, alphabet, random_word};

const DRAWN: usize = 1000;

/// With lists of 30 words, a right solution took seconds.
const MOST_WORDS_DRAWN: usize = 12;

/// Each word is a step from the next, the last from the first, and no other two are.
const RING: [&str; 7] = ["aaa", "baa", "bba", "cba", "cbb", "abb", "aab"];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Puzzle {
    pub(crate) start: String,
    pub(crate) end: String,
    pub(crate) words: Vec<String>,
}

impl Puzzle {
    pub(super) fn new(start: &str, end: &str, words: &[&str]) -> Self {
        let words = words.iter().map(|&word| word.to_owned()).collect();
        Self { start: start.to_owned(), end: end.to_owned(), words }
    }

    /// From the first of the `words` to the last, in a shuffled list.
    pub(super) fn across(random: &mut Rng, mut words: Vec<String>) -> Self {
        let (start, end) = (words[0].clone(), words[words.len() - 1].clone());
        random.shuffle(&mut words);
        Self { start, end, words }
    }

    pub(super) fn without(mut self, word: &str) -> Self {
        self.words.retain(|other| other != word);
        self
    }

    pub(crate) fn pair(&self) -> (&str, &str) {
        (&self.start, &self.end)
    }

    pub(crate) fn list(&self) -> Vec<&str> {
        self.words.iter().map(String::as_str).collect()
    }
}

/// The problem's two examples, those on a ring, and then seeded puzzles with the shortest lists
/// first, so that a fault is shown on one that is easy to trace.
pub(crate) fn small() -> Vec<Puzzle> {
    // Having the same ends, they also catch a cache of answers.
    let mut puzzles = vec![
        Puzzle::new("hit", "cog", &["hot", "dot", "dog", "lot", "log", "cog"]),
        Puzzle::new("hit", "cog", &["hot", "dot", "dog", "lot", "log"]),
    ];
    // The ends are three steps apart one way round, and four the other. From some start, two searches
    // that take turns by words and not by levels will meet on the long way first.
    let on_ring = |start: usize| Puzzle::new(RING[start], RING[(start + 3) % RING.len()], &RING);
    puzzles.extend((0..RING.len()).map(on_ring));

    let mut random = Rng::with_seed(1);
    let all = std::iter::repeat_with(|| draw(&mut random));
    let mut drawn: Vec<Puzzle> = all.filter(|one| one.start != one.end).take(DRAWN).collect();
    drawn.sort_by_key(|puzzle| puzzle.words.len());
    puzzles.append(&mut drawn);
    puzzles
}

fn draw(random: &mut Rng) -> Puzzle {
    let (size, length) = (random.usize(2..=4), random.usize(1..=MOST_LETTERS));
    let (alphabet, count) = (alphabet(random, size), random.usize(1..=MOST_WORDS_DRAWN));

    let mut word = || random_word(random, &alphabet, length);
    let (start, end) = (word(), word());
    let mut words: Vec<String> = (0..count).map(|_| word()).collect();
    if random.u8(..8) > 0 {
        words.push(end.clone());
    }
    if random.bool() {
        words.push(start.clone());
    }
    words.sort_unstable();
    words.dedup();
    random.shuffle(&mut words);
    Puzzle { start, end, words }
}
