//! Finds every clique of a list, in expected time linear in its text.

use ahash::RandomState;

use super::chain::{ChainedTable, END};
use crate::word_ladder::store::{WordId, Words, retain};

/// Calls `found` once with each clique of two words or more. The words must be distinct.
pub(super) fn for_each_clique(words: &Words, mut found: impl FnMut(&[WordId])) {
    let random = RandomState::new();
    let keys = Keys::new(words, (0..words.letters()).map(|at| random.hash_one(at) | 1).collect());
    let count = words.len();
    // A sparse table leaves most words alone in their chains, and those cost nothing further.
    let mut chains = ChainedTable::new(4 * count);
    let mut chained = Vec::new();
    let mut taken = vec![false; count];
    let mut clique = Vec::new();
    for position in 0..words.letters() {
        chains.fill(keys.all(position));

        // Most words end their chains, and most others are followed only by one of another key.
        let next = chains.next();
        chained.clear();
        chained.extend(WordId::all(count).rev());
        retain(&mut chained, |word| next[word.index()] != END);
        retain(&mut chained, |word| {
            let other = next[word.index()];
            (next[other.index()] != END) | (keys.of(other, position) == keys.of(word, position))
        });

        // Chains run from high ids to low, so a clique's first member here sees all the others.
        taken.fill(false);
        for &word in &chained {
            if taken[word.index()] {
                continue;
            }
            clique.clear();
            clique.push(word);
            let key = keys.of(word, position);
            for other in chains.walk(word).skip(1) {
                if keys.of(other, position) == key && keys.agree_outside(word, other, position) {
                    clique.push(other);
                }
            }
            if clique.len() > 1 {
                for member in &clique {
                    taken[member.index()] = true;
                }
                found(&clique);
            }
        }
    }
}

/// Hashes a word as the sum of each letter times a random odd salt for its position, so that
/// blanking a position is one subtraction.
struct Keys {
    salts: Vec<u64>,
    sums: Vec<u64>,
    /// Every word's first letter, then every word's second, and so on.
    columns: Vec<char>,
}

impl Keys {
    fn new(words: &Words, salts: Vec<u64>) -> Self {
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
        Self { salts, sums, columns }
    }

    #[inline]
    fn column(&self, position: usize) -> &[char] {
        &self.columns[position * self.sums.len()..][..self.sums.len()]
    }

    /// A number that is the same for all words that agree outside `position`.
    #[inline]
    fn of(&self, word: WordId, position: usize) -> u64 {
        let letter = self.column(position)[word.index()];
        self.sums[word.index()].wrapping_sub(term(letter, self.salts[position]))
    }

    /// [`of`](Self::of) for each word in turn, which is faster than asking one by one.
    fn all(&self, position: usize) -> impl Iterator<Item = u64> {
        let salt = self.salts[position];
        let blank = move |(sum, &letter): (&u64, &char)| sum.wrapping_sub(term(letter, salt));
        self.sums.iter().zip(self.column(position)).map(blank)
    }

    /// Whether two words agree outside `position`. Unlike a match of keys, this is certain.
    #[inline]
    fn agree_outside(&self, a: WordId, b: WordId, position: usize) -> bool {
        let mut columns = self.columns.chunks(self.sums.len()).enumerate();
        columns.all(|(at, column)| column[a.index()] == column[b.index()] || at == position)
    }
}

#[inline]
fn term(letter: char, salt: u64) -> u64 {
    u64::from(letter).wrapping_mul(salt)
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
        let keys = Keys::new(&words, vec![1; 3]);
        let [tab, tba, cab] = [0, 1, 2].map(WordId);
        assert_eq!(keys.of(tab, 0), keys.of(tba, 0));
        assert!(!keys.agree_outside(tab, tba, 0));
        assert!(keys.agree_outside(tab, cab, 0));
    }
}
