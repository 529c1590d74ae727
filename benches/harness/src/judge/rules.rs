//! The check's puzzles, which keep the rules of LeetCode 126.
//!
//! By those rules the words are of one length, of 1 to 5 letters from a to z. The list has 1 to 500,
//! in any order and with no repeats. The start and the end differ, and either may be missing from
//! it. The shortest ladders come to at most 100,000 words.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use crate::words::grown::{MOST_LETTERS, MOST_WORDS, alphabet, changed, grow, random_word};

const DRAWN: usize = 1000;

/// With lists of 30 words, a right solution took seconds.
const MOST_WORDS_DRAWN: usize = 12;

/// Few seeds give a very long ladder, dozens of tied ones, and lists that mislead a two-ended search
/// which stops in mid-level. Tests hold this one to all three.
const LARGER_SEED: u64 = 2810;

/// A chain of so many diamonds has 2³² shortest paths through it.
const DIAMONDS: usize = 32;

/// Searches from both ends pass through both chains before they meet on a ladder of so many steps.
const STEPS_BETWEEN_CHAINS: usize = 4 * DIAMONDS + 2;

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

    /// From the first of the `words` to the last, in a shuffled list.
    pub(super) fn across(random: &mut Rng, mut words: Vec<String>) -> Self {
        let (start, end) = (words[0].clone(), words[words.len() - 1].clone());
        random.shuffle(&mut words);
        Self { start, end, words }
    }

    pub(crate) fn pair(&self) -> (&str, &str) {
        (&self.start, &self.end)
    }

    pub(crate) fn list(&self) -> Vec<&str> {
        self.words.iter().map(String::as_str).collect()
    }
}

/// The problem's two examples, and then seeded puzzles with the shortest lists first, so that a
/// fault is shown on one that is easy to trace.
pub(crate) fn small() -> Vec<Puzzle> {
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

/// Lists of each shape up to the limit, smallest first. Every other one lacks its start.
pub(crate) fn larger() -> Vec<Puzzle> {
    let (mut random, mut puzzles) = (Rng::with_seed(LARGER_SEED), Vec::new());
    for listed in [20, 50, 150, MOST_WORDS] {
        for size in [4, 8, 26] {
            for window in [1, 8, MOST_WORDS] {
                let (alphabet, unlisted) = (alphabet(&mut random, size), puzzles.len() % 2);
                let words = grow(&mut random, &alphabet, listed + unlisted, window);
                let mut puzzle = Puzzle::across(&mut random, words);
                puzzle.words.retain(|word| unlisted == 0 || *word != puzzle.start);
                puzzles.push(puzzle);
            }
        }
    }
    puzzles
}

/// One plain ladder, with a chain of diamonds that leads nowhere on each of its ends. A *diamond* is
/// a word, two of its neighbors that change different positions, and the word with both changes.
pub(crate) fn dead_ends() -> Puzzle {
    let mut random = Rng::with_seed(1);
    let alphabet = alphabet(&mut random, 26);
    let mut words = vec![random_word(&mut random, &alphabet, MOST_LETTERS)];
    let start = words[0].clone();

    let end = add_chain(&mut words, &start, STEPS_BETWEEN_CHAINS, |tip| {
        let position = random.usize(..MOST_LETTERS);
        vec![changed(&mut random, &alphabet, tip, position)]
    });
    for root in [&start, &end] {
        add_chain(&mut words, root, DIAMONDS, |tip| {
            let cut = random.usize(1..MOST_LETTERS);
            let [left, right] = [random.usize(..cut), random.usize(cut..MOST_LETTERS)]
                .map(|position| changed(&mut random, &alphabet, tip, position));
            let both = [&left[..cut], &right[cut..]].concat();
            vec![left, right, both]
        });
    }
    random.shuffle(&mut words);
    Puzzle { start, end, words }
}

/// Hangs so many `links` from `root`, each from the last word of the one before, and returns the last
/// word of all. A link is drawn again until it touches no word but the one that it hangs from.
fn add_chain(
    words: &mut Vec<String>,
    root: &str,
    links: usize,
    mut draw_link: impl FnMut(&str) -> Vec<String>,
) -> String {
    let changes = |a: &str, b: &str| a.bytes().zip(b.bytes()).filter(|(a, b)| a != b).count();
    let (mut tip, mut added) = (root.to_owned(), 0);
    while added < links {
        let link = draw_link(&tip);
        let is_apart = |new: &String| words.iter().all(|old| *old == tip || changes(old, new) > 1);
        if !link.contains(&tip) && link.iter().all(is_apart) {
            tip.clone_from(&link[link.len() - 1]);
            words.extend(link);
            added += 1;
        }
    }
    tip
}
