//! Small puzzles within the rules of LeetCode 126, and a few beyond them.
//!
//! By those rules the words are of one length, in the letters a to z. The list has at least one, in
//! any order and with no repeats. The start and the end differ, and either may be missing from it.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

const DRAWN: usize = 1000;

/// With lists of 30 words, a right solution took seconds.
const MOST_WORDS_DRAWN: usize = 12;

#[derive(Clone, Debug, Serialize, Deserialize)]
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

    pub(super) fn pair(&self) -> (&str, &str) {
        (&self.start, &self.end)
    }

    pub(super) fn list(&self) -> Vec<&str> {
        self.words.iter().map(String::as_str).collect()
    }
}

/// The problem's two examples, and then seeded puzzles with the shortest lists first, so that a
/// fault is shown on one that is easy to trace.
pub(crate) fn within() -> Vec<Puzzle> {
    // Having the same ends, they also catch a cache of answers.
    let mut puzzles = vec![
        Puzzle::new("hit", "cog", &["hot", "dot", "dog", "lot", "log", "cog"]),
        Puzzle::new("hit", "cog", &["hot", "dot", "dog", "lot", "log"]),
    ];
    let mut random = Rng::with_seed(1);
    let all = std::iter::repeat_with(|| draw(&mut random));
    let mut drawn: Vec<Puzzle> = all.filter(|one| one.start != one.end).take(DRAWN).collect();
    drawn.sort_by_key(|puzzle| puzzle.words.len());
    puzzles.append(&mut drawn);
    puzzles
}

/// With so few letters, many words are neighbors.
fn draw(random: &mut Rng) -> Puzzle {
    let mut alphabet: Vec<char> = ('a'..='z').collect();
    random.shuffle(&mut alphabet);
    alphabet.truncate(random.usize(2..=4));
    let (length, count) = (random.usize(1..=4), random.usize(1..=MOST_WORDS_DRAWN));

    let mut word = || (0..length).map(|_| alphabet[random.usize(..alphabet.len())]).collect();
    let (start, end): (String, String) = (word(), word());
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

/// What the library takes although the rules don't ask for it, and the puzzles that test each.
pub(super) fn beyond() -> [(&'static str, Vec<Puzzle>); 4] {
    let cat_to_dog = |list: &str| Puzzle::new("cat", "dog", &list.split(' ').collect::<Vec<_>>());
    [
        ("letters outside a to z", vec![Puzzle::new("00", "11", &["00", "01", "10", "11"])]),
        ("letters of several bytes", vec![Puzzle::new("bat", "bét", &["bat", "bét"])]),
        (
            "words of other lengths",
            vec![cat_to_dog("cat do co dog"), cat_to_dog("cat co do cots cot cog dogs dog c")],
        ),
        ("repeated words", vec![cat_to_dog("cat cot cot cog dog cog dog cat")]),
    ]
}
