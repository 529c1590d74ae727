//! How the baselines hold words: a byte a letter, in a `u64` or a `u128`.

use std::collections::BTreeSet;
use std::hash::Hash;
use std::ops::{BitAnd, BitOr, Not, Shl};

use ahash::AHashSet;

/// The most letters that a baseline can hold in a word.
pub(crate) const MAX_LETTERS: usize = 16;

/// The letters that a list's words of one length use. A baseline knows them beforehand.
pub(crate) struct Alphabet {
    /// ASCII letters stand for themselves, and the others get the bytes from 128 up.
    bytes: Vec<u8>,
    wide_letters: Vec<char>,
    /// By code point.
    byte_of: Vec<u8>,
    /// The most bytes that any letter of the whole list takes in UTF-8.
    widest: usize,
}

impl Alphabet {
    /// The alphabet, or why the baselines can't hold these words.
    pub(crate) fn of(list: &[&str], letters: usize) -> Result<Self, &'static str> {
        if letters > MAX_LETTERS {
            return Err("over 16 letters don't fit a u128");
        }
        let words = list.iter().filter(|word| word.chars().count() == letters);
        let used: BTreeSet<char> = words.flat_map(|word| word.chars()).collect();
        let widest = list.iter().flat_map(|word| word.chars()).max().map_or(1, char::len_utf8);
        let byte_of = vec![0; used.last().map_or(0, |&last| last as usize + 1)];
        let mut alphabet = Self { bytes: Vec::new(), wide_letters: Vec::new(), byte_of, widest };
        for letter in used {
            let number =
                if letter.is_ascii() { letter as usize } else { 128 + alphabet.wide_letters.len() };
            let byte = u8::try_from(number).map_err(|_| "the alphabet doesn't fit a byte")?;
            alphabet.bytes.push(byte);
            alphabet.byte_of[letter as usize] = byte;
            alphabet.wide_letters.extend((!letter.is_ascii()).then_some(letter));
        }
        Ok(alphabet)
    }
}

/// A number that holds a word.
pub(crate) trait Key:
    Copy
    + Ord
    + Hash
    + From<u8>
    + Shl<usize, Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Not<Output = Self>
{
    fn from_bytes(bytes: [u8; MAX_LETTERS]) -> Self;
    fn to_bytes(self) -> [u8; MAX_LETTERS];
}

impl Key for u64 {
    fn from_bytes(bytes: [u8; MAX_LETTERS]) -> Self {
        Self::from_le_bytes(bytes.as_chunks().0[0])
    }

    fn to_bytes(self) -> [u8; MAX_LETTERS] {
        u128::from(self).to_le_bytes()
    }
}

impl Key for u128 {
    fn from_bytes(bytes: [u8; MAX_LETTERS]) -> Self {
        Self::from_le_bytes(bytes)
    }

    fn to_bytes(self) -> [u8; MAX_LETTERS] {
        self.to_le_bytes()
    }
}

/// The words of one length. With that length known to the compiler, packing is a plain load and
/// the probes are unrolled.
pub(crate) struct WordSet<'a, K, const LETTERS: usize> {
    alphabet: &'a Alphabet,
    pub(crate) words: AHashSet<K>,
}

impl<'a, K: Key, const LETTERS: usize> WordSet<'a, K, LETTERS> {
    pub(crate) fn new(alphabet: &'a Alphabet, list: &[&str]) -> Self {
        let mut set = Self { alphabet, words: AHashSet::new() };
        // Collecting first tells the set its size, so that it never grows.
        let packed: Vec<K> = if alphabet.widest == 1 {
            list.iter()
                .filter(|word| word.len() == LETTERS)
                .map(|word| Self::pack_ascii(word))
                .collect()
        } else {
            let may_fit =
                |word: &&&str| (LETTERS..=LETTERS * alphabet.widest).contains(&word.len());
            list.iter().filter(may_fit).filter_map(|word| set.pack(word)).collect()
        };
        set.words = packed.into_iter().collect();
        set
    }

    /// `None` for a word of another length.
    #[inline]
    pub(crate) fn pack(&self, word: &str) -> Option<K> {
        if word.is_ascii() {
            return (word.len() == LETTERS).then(|| Self::pack_ascii(word));
        }
        (word.chars().count() == LETTERS).then(|| {
            let bytes = word.chars().map(|letter| self.alphabet.byte_of[letter as usize]);
            bytes.enumerate().fold(K::from(0), |key, (at, byte)| key | K::from(byte) << (8 * at))
        })
    }

    #[inline]
    fn pack_ascii(word: &str) -> K {
        let mut bytes = [0; MAX_LETTERS];
        bytes[..LETTERS].copy_from_slice(word.as_bytes());
        K::from_bytes(bytes)
    }

    pub(crate) fn unpack(&self, word: K) -> String {
        let bytes = &word.to_bytes()[..LETTERS];
        if bytes.is_ascii() {
            return str::from_utf8(bytes).unwrap().to_owned();
        }
        let wide = |byte: u8| self.alphabet.wide_letters[usize::from(byte - 128)];
        bytes
            .iter()
            .map(|&byte| if byte.is_ascii() { char::from(byte) } else { wide(byte) })
            .collect()
    }

    /// Tries every letter at every position.
    #[inline]
    pub(crate) fn for_each_neighbor(&self, word: K, mut found: impl FnMut(K)) {
        for shift in (0..LETTERS).map(|position| 8 * position) {
            let blanked = word & !(K::from(0xff) << shift);
            for &byte in &self.alphabet.bytes {
                let probe = blanked | K::from(byte) << shift;
                if self.words.contains(&probe) && probe != word {
                    found(probe);
                }
            }
        }
    }
}
