//! Words of any length and alphabet, each summed up in eight bytes.
//!
//! A word's *signature* has the byte of letter `i` folded into its byte `i % 8`. So the signatures of
//! neighbors differ in one byte at most, and a short ASCII word is its own signature.

use std::ops::{BitOr, BitXor};

use super::alphabet::Alphabet;
use super::word_id::WordId;
use super::words::Words;
use crate::word_ladder::limits::to_u32;

pub(crate) type Signature = u64;

/// The signature of a word whose letters have these bytes.
#[inline]
fn fold(letters: usize, bytes: impl Iterator<Item = u8>) -> Signature {
    let turned = bytes.fold(0, |folded, byte| (folded ^ u64::from(byte)).rotate_right(8));
    turned.rotate_left(8 * to_u32(letters % 8))
}

/// ASCII letters padded with zeros to `WIDTH`, a multiple of eight. `None` for any other bytes.
#[inline]
pub(crate) fn pack_ascii<const WIDTH: usize>(letters: &[u8]) -> Option<[u8; WIDTH]> {
    let mut packed = [0; WIDTH];
    packed.get_mut(..letters.len())?.copy_from_slice(letters);
    (eights(&packed).fold(0, BitOr::bitor) & 0x8080_8080_8080_8080 == 0).then_some(packed)
}

#[inline]
fn eights(packed: &[u8]) -> impl Iterator<Item = u64> {
    packed.as_chunks().0.iter().map(|&eight| u64::from_le_bytes(eight))
}

/// Words of one length with their signatures, in no order and perhaps with repeats.
pub(crate) struct SignatureList {
    /// The first words, from [`pack_ascii`], end to end.
    packed: Box<[u8]>,
    /// The bytes that each of those takes.
    width: usize,
    /// The others.
    spelled: Words,
    /// By word.
    signatures: Vec<Signature>,
    alphabet: Alphabet,
}

impl SignatureList {
    pub(crate) fn new<const WIDTH: usize>(packed: Vec<[u8; WIDTH]>, spelled: Words) -> Self {
        let mut signatures = Vec::with_capacity(packed.len() + spelled.len());
        signatures.extend(packed.iter().map(|word| eights(word).fold(0, BitXor::bitxor)));
        let mut alphabet = Alphabet::default();
        signatures.extend(
            spelled.iter().map(|word| {
                fold(spelled.letters(), word.chars().map(|letter| alphabet.add(letter)))
            }),
        );
        Self { packed: packed.into_flattened().into(), width: WIDTH, spelled, signatures, alphabet }
    }

    #[inline]
    pub(crate) fn letters(&self) -> usize {
        self.spelled.letters()
    }

    #[inline]
    pub(crate) fn signatures(&self) -> &[Signature] {
        &self.signatures
    }

    #[inline]
    pub(crate) fn get(&self, word: WordId) -> &str {
        if let Some(index) = word.index().checked_sub(self.signatures.len() - self.spelled.len()) {
            return self.spelled.get(WordId::new(index));
        }
        let packed = &self.packed[word.index() * self.width..];
        str::from_utf8(&packed[..self.letters()]).expect("only ASCII is packed")
    }

    /// The signature that `word` would have. `None` if it has a letter that no word here has.
    pub(crate) fn signature(&self, word: &str) -> Option<Signature> {
        let bytes = || word.chars().map(|letter| self.alphabet.get(letter));
        bytes().all(|byte| byte.is_some()).then(|| fold(self.letters(), bytes().flatten()))
    }

    /// Whether each byte of a signature stands for one letter, so that the text adds nothing.
    #[inline]
    pub(crate) fn is_exact(&self) -> bool {
        self.letters() <= 8 && self.alphabet.has_a_byte_for_each()
    }

    /// The same words as text alone, sorted and distinct.
    pub(crate) fn into_sorted(self) -> Words {
        let mut words = Words::new(self.letters());
        WordId::all(self.signatures.len()).for_each(|word| words.push(self.get(word)));
        drop(self);
        words.sort_and_dedup();
        words
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn list_of(list: &[String]) -> SignatureList {
        let mut words = Words::new(list[0].chars().count());
        for word in list {
            words.push(word);
        }
        SignatureList::new::<8>(Vec::new(), words)
    }

    #[test]
    fn signatures_are_exact_for_short_words_in_any_alphabet() {
        let is_exact = |word: &str| list_of(&[word.to_owned()]).is_exact();
        assert_eq!(["absolute", "żółć", "ґяa", "中🦀"].map(is_exact), [true; 4]);
        assert!(!is_exact("absolutes"));
    }

    #[test]
    fn ascii_and_128_other_letters_have_a_byte_each() {
        let letters: Vec<String> =
            ('\0'..='\x7f').chain('中'..).map(String::from).take(257).collect();
        let list = list_of(&letters[..256]);
        assert!(list.is_exact() && list.signatures().iter().copied().eq(0..256));
        assert!(!list_of(&letters).is_exact());
    }

    #[test]
    fn further_letters_share_the_bytes_evenly() {
        let letters: Vec<String> = ('中'..).map(String::from).take(2 * 255).collect();
        let mut bytes = list_of(&letters).signatures;
        bytes.sort_unstable();
        assert!(bytes.into_iter().eq((1..=255).flat_map(|byte| [byte; 2])));
    }

    #[test]
    fn ascii_is_packed_and_nothing_else() {
        assert_eq!(pack_ascii(b"cat"), Some(*b"cat\0\0\0\0\0"));
        assert_eq!(pack_ascii::<16>("chocolaté".as_bytes()), None);
    }
}
