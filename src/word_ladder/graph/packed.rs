//! Keys for short ASCII words: the word is its own key.

use super::keys::Keys;
use crate::word_ladder::words::WordId;

/// ASCII words of up to eight letters, each padded with zeros to eight bytes.
pub(crate) struct Packed {
    letters: usize,
    words: Vec<[u8; 8]>,
}

impl Packed {
    pub(crate) fn new(letters: usize) -> Self {
        Self { letters, words: Vec::new() }
    }

    /// A word as a number, if it is ASCII and fits.
    #[inline]
    pub(crate) fn pack(word: &[u8]) -> Option<u64> {
        let mut bytes = [0; 8];
        bytes.get_mut(..word.len())?.copy_from_slice(word);
        Some(u64::from_le_bytes(bytes)).filter(|packed| packed & 0x8080_8080_8080_8080 == 0)
    }

    pub(crate) fn extend(&mut self, words: &[u64]) {
        self.words.extend(words.iter().map(|word| word.to_le_bytes()));
    }

    pub(crate) fn find(&self, word: u64) -> Option<WordId> {
        self.words.iter().position(|&other| other == word.to_le_bytes()).map(WordId::new)
    }
}

#[inline]
fn blank(word: [u8; 8], position: usize) -> u64 {
    u64::from_le_bytes(word) & !(0xff << (8 * position))
}

impl Keys for Packed {
    #[inline]
    fn word_count(&self) -> usize {
        self.words.len()
    }

    #[inline]
    fn letters(&self) -> usize {
        self.letters
    }

    fn spell(&self, word: WordId) -> &str {
        str::from_utf8(&self.words[word.index()][..self.letters]).expect("only ASCII is packed")
    }

    #[inline]
    fn key(&self, word: WordId, position: usize) -> u64 {
        blank(self.words[word.index()], position)
    }

    fn keys(&self, position: usize) -> impl Iterator<Item = u64> {
        self.words.iter().map(move |&word| blank(word, position))
    }

    #[inline]
    fn share_clique(&self, a: WordId, b: WordId, position: usize) -> bool {
        self.key(a, position) == self.key(b, position)
    }
}
