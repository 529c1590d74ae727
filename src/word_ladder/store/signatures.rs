//! Words of any length and alphabet, each summed up in eight bytes.
//!
//! A word's *signature* has letter `i` folded into byte `i % 8`. So the signatures of neighbors
//! differ in one byte at most, and a short ASCII word is its own signature.

use std::ops::{BitOr, BitXor};

use super::word_id::WordId;
use super::words::Words;

pub(crate) type Signature = u64;

/// In UTF-8, a byte from here up leads a letter of two bytes or more.
const LEADS_TWO: u8 = 0xc0;

/// And from here up, one of three bytes or more.
const LEADS_THREE: u8 = 0xe0;

/// The signature of any word. A letter of two bytes becomes a 1 and its lowest seven bits.
#[inline]
pub(crate) fn signature(word: &str) -> Signature {
    // A byte at a time, since decoding the letters would mispredict a branch at each accent.
    let (mut signature, mut shift) = (0, 56_u32);
    for byte in word.bytes() {
        let starts_letter = !(0x80..LEADS_TWO).contains(&byte);
        shift = shift.wrapping_add(8 * u32::from(starts_letter));
        let bits = if byte < LEADS_TWO { byte } else { (byte & 1) << 6 };
        signature ^= u64::from(bits).wrapping_shl(shift);
    }
    signature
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
    packed: Vec<u8>,
    /// The bytes that each of those takes.
    width: usize,
    /// The others.
    spelled: Words,
    /// By word.
    signatures: Vec<Signature>,
}

impl SignatureList {
    pub(crate) fn new<const WIDTH: usize>(packed: Vec<[u8; WIDTH]>, spelled: Words) -> Self {
        let mut signatures = Vec::with_capacity(packed.len() + spelled.len());
        signatures.extend(packed.iter().map(|word| eights(word).fold(0, BitXor::bitxor)));
        signatures.extend(spelled.iter().map(signature));
        Self { packed: packed.into_flattened(), width: WIDTH, spelled, signatures }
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

    /// Whether each byte of a signature stands for one letter, so that the text adds nothing.
    ///
    /// That holds for up to eight letters, if all that aren't ASCII lie in one block of 128, as in
    /// French, German, Greek or Russian.
    pub(crate) fn is_exact(&self) -> bool {
        let is_one_block = || {
            let bytes = self.spelled.text().as_bytes().iter();
            let highest = bytes.clone().fold(0, |highest, &byte| byte.max(highest));
            let block =
                bytes.fold(u8::MAX, |lowest, &byte| byte.wrapping_sub(LEADS_TWO).min(lowest)) / 2;
            highest.is_ascii() || highest < LEADS_THREE && (highest - LEADS_TWO) / 2 == block
        };
        self.letters() <= 8 && is_one_block()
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
    use std::collections::BTreeSet;

    use super::*;

    /// What `is_exact` relies on.
    #[test]
    fn ascii_and_any_one_block_of_128_have_a_byte_each() {
        for block in 1..16 {
            let letters = (0..128).chain(128 * block..128 * (block + 1)).filter_map(char::from_u32);
            let signatures: BTreeSet<_> =
                letters.map(|letter| signature(&letter.to_string())).collect();
            assert!(signatures.into_iter().eq(0..256), "block {block}");
        }
    }

    #[test]
    fn signatures_are_exact_for_short_words_from_one_block() {
        let is_exact = |word: &str| {
            let mut words = Words::new(word.chars().count());
            words.push(word);
            SignatureList::new::<8>(Vec::new(), words).is_exact()
        };
        assert_eq!(["absolute", "éß", "aяЖ"].map(is_exact), [true; 3]);
        assert_eq!(["absolutes", "éũ", "中"].map(is_exact), [false; 3]);
    }

    #[test]
    fn ascii_is_packed_and_nothing_else() {
        assert_eq!(pack_ascii(b"cat"), Some(*b"cat\0\0\0\0\0"));
        assert_eq!(pack_ascii::<16>("chocolaté".as_bytes()), None);
    }
}
