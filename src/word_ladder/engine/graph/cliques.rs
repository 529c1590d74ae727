//! Finds every *clique* of a list: each set of words that agree outside one position. The expected
//! time is linear in the list's text.

use ahash::RandomState;

use super::chain::{ChainedTable, END};
use crate::word_ladder::engine::store::{WordId, Words, retain};
use crate::word_ladder::limits::to_u32;

/// Calls `found` once with each clique of two words or more. The words must be distinct.
pub(super) fn for_each_clique(words: &Words, mut found: impl FnMut(&[WordId])) {
    let random = RandomState::new();
    let salts: Vec<u64> = (0..words.letters()).map(|at| random.hash_one(at) | 1).collect();
    let mut keys = Keys::new(words, &salts);
    let count = words.len();
    // A sparse table leaves most words alone in their chains, and those cost nothing further.
    // On a long list its size would set the peak of memory, so there it is less sparse.
    let mut chains = ChainedTable::new(if count <= 1 << 16 { 4 * count } else { 2 * count });
    let mut chained = Vec::new();
    let mut taken = vec![false; count];
    let mut clique = Vec::new();
    for position in 0..words.letters() {
        keys.blank(position);
        chains.fill(keys.sums.iter().copied());

        // Most words end their chains.
        let next = chains.next();
        chained.clear();
        chained.extend(WordId::all(count).rev());
        retain(&mut chained, 0, |word| next[word.index()] != END);

        // Chains run from high ids to low, so a clique's first member here sees all the others.
        taken.fill(false);
        for &word in &chained {
            if taken[word.index()] {
                continue;
            }
            clique.clear();
            clique.push(word);
            let key = keys.of(word);
            for other in chains.walk(word).skip(1) {
                if keys.of(other) == key && keys.agree_outside_blank(word, other) {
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
struct Keys<'w> {
    words: &'w Words,
    salts: &'w [u64],
    /// By word, its sum without the blanked letter.
    sums: Vec<u64>,
    /// By word, the blanked letter and where that ends in the words' text.
    blanked: Vec<(char, u32)>,
}

impl<'w> Keys<'w> {
    fn new(words: &'w Words, salts: &'w [u64]) -> Self {
        let sum = |word: &str| {
            let terms = word.chars().zip(salts).map(|(letter, &salt)| term(letter, salt));
            terms.fold(0, u64::wrapping_add)
        };
        let sums = words.iter().map(sum).collect();
        // No letter is blanked yet, and putting a NUL back adds nothing.
        let blanked = words.bounds()[..words.len()].iter().map(|&start| ('\0', start)).collect();
        Self { words, salts, sums, blanked }
    }

    /// Moves the blank on to `position`, from the one before it.
    fn blank(&mut self, position: usize) {
        let (old_salt, salt) = (self.salts[position.saturating_sub(1)], self.salts[position]);
        let text = self.words.text();
        for (sum, (letter, end)) in self.sums.iter_mut().zip(&mut self.blanked) {
            let next = text[*end as usize..].chars().next().unwrap_or_default();
            *sum = sum.wrapping_add(term(*letter, old_salt)).wrapping_sub(term(next, salt));
            (*letter, *end) = (next, *end + to_u32(next.len_utf8()));
        }
    }

    /// A number that is the same for all words that agree outside the blank.
    #[inline]
    fn of(&self, word: WordId) -> u64 {
        self.sums[word.index()]
    }

    /// Unlike a match of keys, this is certain.
    #[inline]
    fn agree_outside_blank(&self, a: WordId, b: WordId) -> bool {
        let (text, bounds) = (self.words.text().as_bytes(), self.words.bounds());
        let around_blank = |index: usize| {
            let (letter, end) = self.blanked[index];
            let before = &text[bounds[index] as usize..end as usize - letter.len_utf8()];
            (before, &text[end as usize..bounds[index + 1] as usize])
        };
        around_blank(a.index()) == around_blank(b.index())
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
        let mut keys = Keys::new(&words, &[1; 3]);
        keys.blank(0);
        let [tab, tba, cab] = [0, 1, 2].map(WordId);
        assert_eq!(keys.of(tab), keys.of(tba));
        assert!(!keys.agree_outside_blank(tab, tba));
        assert!(keys.agree_outside_blank(tab, cab));
    }
}
