//! Keys for words of any length in any alphabet.

use ahash::RandomState;

use super::keys::Keys;
use crate::word_ladder::words::{WordId, Words};

/// Hashes a word as the sum of each letter times a random odd salt for its position, so that
/// blanking a position is one subtraction.
///
/// The words must be distinct: copies of a long word would be compared in full at every position.
pub(crate) struct Hashed<'w> {
    words: &'w Words,
    salts: Vec<u64>,
    sums: Vec<u64>,
    /// Every word's first letter, then every word's second, and so on.
    columns: Vec<char>,
}

impl<'w> Hashed<'w> {
    pub(crate) fn new(words: &'w Words) -> Self {
        let random = RandomState::new();
        Self::with_salts(words, (0..words.letters()).map(|at| random.hash_one(at) | 1).collect())
    }

    fn with_salts(words: &'w Words, salts: Vec<u64>) -> Self {
        let count = words.len();
        let mut columns = vec!['\0'; count * words.letters()];
        let mut sums = Vec::with_capacity(count);
        for (index, word) in words.iter().enumerate() {
            let mut sum = 0_u64;
            for (position, (letter, &salt)) in word.chars().zip(&salts).enumerate() {
                columns[position * count + index] = letter;
                sum = sum.wrapping_add(term(letter, salt));
            }
            sums.push(sum);
        }
        Self { words, salts, sums, columns }
    }

    #[inline]
    fn column(&self, position: usize) -> &[char] {
        &self.columns[position * self.sums.len()..][..self.sums.len()]
    }
}

#[inline]
fn term(letter: char, salt: u64) -> u64 {
    u64::from(letter).wrapping_mul(salt)
}

impl Keys for Hashed<'_> {
    #[inline]
    fn word_count(&self) -> usize {
        self.sums.len()
    }

    #[inline]
    fn letters(&self) -> usize {
        self.salts.len()
    }

    fn spell(&self, word: WordId) -> &str {
        self.words.get(word)
    }

    #[inline]
    fn key(&self, word: WordId, position: usize) -> u64 {
        let letter = self.column(position)[word.index()];
        self.sums[word.index()].wrapping_sub(term(letter, self.salts[position]))
    }

    fn keys(&self, position: usize) -> impl Iterator<Item = u64> {
        let salt = self.salts[position];
        let blank = move |(sum, &letter): (&u64, &char)| sum.wrapping_sub(term(letter, salt));
        self.sums.iter().zip(self.column(position)).map(blank)
    }

    #[inline]
    fn share_clique(&self, a: WordId, b: WordId, position: usize) -> bool {
        let agree = |at: usize| self.column(at)[a.index()] == self.column(at)[b.index()];
        a == b
            || self.key(a, position) == self.key(b, position)
                && (0..self.letters()).all(|at| at == position || agree(at))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_whose_keys_collide_are_told_apart() {
        let mut words = Words::new(3);
        for word in ["tab", "tba", "cab"] {
            words.push(word);
        }
        // Equal salts give anagrams one key.
        let keys = Hashed::with_salts(&words, vec![1; 3]);
        let [tab, tba, cab] = [0, 1, 2].map(WordId);
        assert_eq!(keys.key(tab, 0), keys.key(tba, 0));
        assert!(!keys.share_clique(tab, tba, 0));
        assert!(keys.share_clique(tab, cab, 0));
    }
}
