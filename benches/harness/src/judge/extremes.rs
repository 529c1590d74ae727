//! The check's larger puzzles.
//!
//! A solution goes wrong where something outgrows the room that it made. So for each thing that it
//! may count, one puzzle has as much of it as the rules of LeetCode 126 allow, or nearly.

use fastrand::Rng;
use no_frills::word_ladder::Dictionary;

use super::rules::Puzzle;
use crate::words::grown::{MOST_LETTERS, MOST_WORDS, alphabet, changed, grow, random_word};

/// A chain of so many diamonds has 2³² shortest paths through it.
const DIAMONDS: usize = 32;

/// Searches from both ends pass through both chains before they meet on a ladder of so many steps.
const STEPS_BETWEEN_CHAINS: usize = 4 * DIAMONDS + 2;

/// A list that is grown from so few of its last words has long ladders, and some that tie.
const NARROW_WINDOW: usize = 8;

/// The shortest lists come first.
pub(super) fn all() -> Vec<Puzzle> {
    let mut puzzles = vec![most_neighbors(), most_ties(), longest_answer(), dead_ends()];
    puzzles.extend(most_links());
    puzzles.extend(most_steps());
    puzzles.extend(short_words());
    puzzles.sort_by_key(|puzzle| puzzle.words.len());
    puzzles
}

/// A start with every neighbor that a word can have. One ladder passes through the last of them by
/// position, and the other through the last in the alphabet.
pub(super) fn most_neighbors() -> Puzzle {
    let (start, end) = ("aaaaa".to_owned(), "zaaaz".to_owned());
    let mut words = vec![start.clone()];
    for position in 0..MOST_LETTERS {
        let (before, after) = (&start[..position], &start[position + 1..]);
        words.extend(('b'..='z').map(|letter| format!("{before}{letter}{after}")));
    }
    words.push(end.clone());
    Puzzle { start, end, words }
}

/// A *link* is a pair of neighbors. Each length of word has the fewest letters that fill a list.
pub(super) fn most_links() -> [Puzzle; 5] {
    [(1, 'z'), (2, 'w'), (3, 'h'), (4, 'e'), (5, 'd')]
        .map(|(letters, last)| Puzzle::across(&mut Rng::with_seed(1), every_word(letters, last)))
}

/// The five letters can be changed in any order.
pub(super) fn most_ties() -> Puzzle {
    Puzzle::across(&mut Rng::with_seed(1), every_word(MOST_LETTERS, 'b'))
}

/// In order, as many as a list may hold of the words that have only letters from `a` to `last`.
fn every_word(letters: usize, last: char) -> Vec<String> {
    (0..letters).fold(vec![String::new()], |words, _| {
        let longer = |word| ('a'..=last).map(move |letter| format!("{word}{letter}"));
        words.iter().flat_map(longer).take(MOST_WORDS).collect()
    })
}

/// A *cube* is a word, and all those that take any of some given changes. Each begins at the far
/// corner of the one before, and changes other positions, so that no more of their words touch.
pub(super) fn longest_answer() -> Puzzle {
    let mut words = vec!["aaaaa".to_owned()];
    for (positions, letter) in [0..2, 2..5].into_iter().cycle().zip('b'..='h') {
        let corner = words.len() - 1;
        for position in positions {
            let with_change =
                |word: &String| format!("{}{letter}{}", &word[..position], &word[position + 1..]);
            words.extend(words[corner..].iter().map(with_change).collect::<Vec<_>>());
        }
    }
    Puzzle::across(&mut Rng::with_seed(1), words).without("aaaaa")
}

/// One ladder through a whole list from an unlisted start, and the same with a gap in its middle.
pub(super) fn most_steps() -> [Puzzle; 2] {
    let mut random = Rng::with_seed(1);
    let ladder = one_ladder(&mut random, MOST_WORDS);
    [0, MOST_WORDS / 2].map(|gap| Puzzle::across(&mut random, ladder.clone()).without(&ladder[gap]))
}

/// Irregular lists, with few enough letters that ladders cross and make detours.
pub(super) fn short_words() -> [Puzzle; 3] {
    let mut random = Rng::with_seed(1);
    [(2, 26, 50), (3, 16, 150), (4, 12, MOST_WORDS)].map(|(letters, size, count)| {
        let alphabet = alphabet(&mut random, size);
        let words = grow(&mut random, &alphabet, letters, count, NARROW_WINDOW);
        let dictionary = Dictionary::new(&words).unwrap();
        let (farthest, _) = dictionary.toward(&words[0]).unwrap().distances().last().unwrap();
        Puzzle { end: farthest.to_owned(), ..Puzzle::across(&mut random, words) }
    })
}

/// One plain ladder, with a chain of diamonds that leads nowhere on each of its ends. A *diamond* is
/// a word, two of its neighbors that change different positions, and the word with both changes.
pub(super) fn dead_ends() -> Puzzle {
    let mut random = Rng::with_seed(1);
    let alphabet = alphabet(&mut random, 26);
    let mut words = one_ladder(&mut random, STEPS_BETWEEN_CHAINS);
    let (start, end) = (words[0].clone(), words[STEPS_BETWEEN_CHAINS].clone());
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

/// The words of a ladder in their order. Each is a neighbor only of the two beside it.
fn one_ladder(random: &mut Rng, steps: usize) -> Vec<String> {
    let alphabet = alphabet(random, 26);
    let start = random_word(random, &alphabet, MOST_LETTERS);
    let mut words = vec![start.clone()];
    add_chain(&mut words, &start, steps, |tip| {
        let position = random.usize(..MOST_LETTERS);
        vec![changed(random, &alphabet, tip, position)]
    });
    words
}

/// Hangs so many `links` from `root`, each from the last word of the one before. A link is drawn
/// again until it touches no word but the one that it hangs from.
fn add_chain(
    words: &mut Vec<String>,
    root: &str,
    links: usize,
    mut draw_link: impl FnMut(&str) -> Vec<String>,
) {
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
}
