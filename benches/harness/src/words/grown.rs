//! Made-up words in the letters a to z, which ladders connect.

use std::collections::HashSet;

use fastrand::Rng;

/// The limits of LeetCode 126: the letters in a word, and the words in a list.
pub(crate) const MOST_LETTERS: usize = 5;
pub(crate) const MOST_WORDS: usize = 500;

/// So many of the letters a to z. With fewer, more words are neighbors.
pub(crate) fn alphabet(random: &mut Rng, size: usize) -> Vec<char> {
    random.choose_multiple('a'..='z', size)
}

pub(crate) fn random_word(random: &mut Rng, alphabet: &[char], letters: usize) -> String {
    (0..letters).map(|_| alphabet[random.usize(..alphabet.len())]).collect()
}

/// The word with a random letter at `position`, which may be the one that it had.
pub(crate) fn changed(random: &mut Rng, alphabet: &[char], word: &str, position: usize) -> String {
    [&word[..position], &random_word(random, alphabet, 1), &word[position + 1..]].concat()
}

/// Distinct words, each a step from one of the last `window` before it. A narrow window makes long
/// ladders, and a wide one a bushy list. The alphabet must have room for `count` words.
pub(crate) fn grow(
    random: &mut Rng,
    alphabet: &[char],
    letters: usize,
    count: usize,
    window: usize,
) -> Vec<String> {
    let mut words = vec![random_word(random, alphabet, letters)];
    let mut seen: HashSet<String> = words.iter().cloned().collect();
    let mut misses = 0;
    while words.len() < count {
        // The newest words may have no unused neighbor, so the window widens with the misses.
        let oldest = words.len().saturating_sub(window + misses / 10);
        let (parent, position) = (random.usize(oldest..words.len()), random.usize(..letters));
        let word = changed(random, alphabet, &words[parent], position);
        if seen.insert(word.clone()) {
            words.push(word);
            misses = 0;
        } else {
            misses += 1;
        }
    }
    words
}

/// Five-letter words in all the letters a to z, each a step from any before it.
pub(crate) fn bushy_list(random: &mut Rng, count: usize) -> Vec<String> {
    let alphabet = alphabet(random, 26);
    grow(random, &alphabet, MOST_LETTERS, count, count)
}
