//! Keys for short ASCII words: the word is its own key.

use super::keys::Keys;
use crate::word_ladder::words::WordId;

/// ASCII words of up to eight letters, each padded with zeros to eight bytes.
pub(crate) struct Packed {
    letters: usize,
    words: Vec<[u8; 8]>,
}

impl Packed {
    pub(crate) const MAX_LETTERS: usize = 8;

    pub(crate) fn new(letters: usize) -> Self {
        Self { letters, words: Vec::new() }
    }

    /// One to eight bytes as a number, if all are ASCII.
    ///
    /// Two or three overlapping loads cover every length, with no loop and no call of `memcpy`.
    #[inline]
    pub(crate) fn pack(bytes: &[u8]) -> Option<u64> {
        let length = bytes.len();
        let packed = if let (Some(&head), Some(&tail)) = (bytes.first_chunk(), bytes.last_chunk()) {
            let [head, tail] = [head, tail].map(|half| u64::from(u32::from_le_bytes(half)));
            head | tail << (8 * (length - 4))
        } else {
            let placed = |at: usize| u64::from(bytes[at]) << (8 * at);
            placed(0) | placed(length / 2) | placed(length - 1)
        };
        (packed & 0x8080_8080_8080_8080 == 0).then_some(packed)
    }

    #[inline]
    pub(crate) fn push(&mut self, packed: u64) {
        self.words.push(packed.to_le_bytes());
    }

    /// The id of the last copy of a word.
    pub(crate) fn find(&self, word: &str) -> Option<WordId> {
        let sought = Self::pack(word.as_bytes())?.to_le_bytes();
        self.words.iter().rposition(|&word| word == sought).map(WordId::new)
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
