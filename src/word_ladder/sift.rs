//! Picks the words of one length out of a mixed list.
//!
//! Counting the letters of every word would cost more than the search. But a word of `n` letters
//! and over `n` bytes has a byte that isn't ASCII among its first `n`. So if those are ASCII, the
//! length in bytes settles the matter.

use std::hint::select_unpredictable;

use super::error::Error;
use super::graph::{Keys, Packed};
use super::limits::MAX_LIST_BYTES;
use super::words::{WordId, Words};

/// Words are packed this many at a time, into a buffer that needs no test for room.
const BATCH: usize = 256;

/// Few words are this short, so a branch that skips the longer ones is well predicted. For other
/// lengths it is faster to pack every word's head and keep only some.
const RARE_LENGTH: usize = 4;

/// The words that a ladder between two ends can use, the start included.
pub(super) enum Sifted {
    /// Short ASCII words, perhaps with repeats.
    Packed(Packed),
    /// Any words, without repeats.
    General(Words),
}

/// The ids of a puzzle's two ends.
#[derive(Clone, Copy)]
pub(super) struct Ends {
    pub(super) start: WordId,
    pub(super) end: WordId,
}

/// Keeps the words that are as long as the ends. Returns `None` if `end` is not among them.
pub(super) fn sift<S: AsRef<str>>(
    start: &str,
    end: &str,
    list: impl IntoIterator<Item = S>,
) -> Result<Option<(Sifted, Ends)>, Error> {
    let letters = start.chars().count();
    if letters != end.chars().count() {
        return Err(Error::length_mismatch(start, end));
    }
    let mut sieve = Sieve { packed: Packed::new(letters), general: Words::new(letters) };
    let mut list = list.into_iter();
    match letters {
        0 => return Ok(None),
        1 => sieve.pour_short::<1>(list),
        2 => sieve.pour_short::<2>(list),
        3 => sieve.pour_short::<3>(list),
        4 => sieve.pour_short::<4>(list),
        5 => sieve.pour_short::<5>(list),
        6 => sieve.pour_short::<6>(list),
        7 => sieve.pour_short::<7>(list),
        8 => sieve.pour_short::<8>(list),
        _ => list.try_for_each(|word| sieve.offer(word.as_ref())),
    }?;
    Ok(sieve.place_ends(start, end))
}

/// The words kept so far.
struct Sieve {
    packed: Packed,
    general: Words,
}

impl Sieve {
    /// Packs the ASCII words of `LETTERS` letters, and offers those that may not be ASCII.
    ///
    /// On a mixed list this is most of a query's time. A constant length makes packing one load.
    fn pour_short<const LETTERS: usize>(
        &mut self,
        mut list: impl Iterator<Item = impl AsRef<str>>,
    ) -> Result<(), Error> {
        let mut batch = [0; BATCH];
        loop {
            let mut kept = 0;
            // Stops at a full batch or a word to offer. With no call in it, it stays in registers.
            let stop = list.find(|word| {
                let word = word.as_ref().as_bytes();
                if LETTERS <= RARE_LENGTH && word.len() > LETTERS {
                    return Packed::pack(&word[..LETTERS.next_power_of_two()]).is_none();
                }
                let enough = select_unpredictable(word.len() >= LETTERS, word, &[0; LETTERS]);
                let Some(head) = Packed::pack(&enough[..LETTERS]) else { return true };
                batch[kept % BATCH] = head;
                kept += usize::from(word.len() == LETTERS);
                kept == BATCH
            });
            self.packed.extend(&batch[..kept]);
            self.check_size(0)?;
            match stop {
                Some(_) if kept == BATCH => {}
                Some(word) => self.offer(word.as_ref())?,
                None => return Ok(()),
            }
        }
    }

    /// Keeps a word, unpacked, if it has the right length.
    fn offer(&mut self, word: &str) -> Result<(), Error> {
        let letters = self.general.letters();
        let is_plain = word.as_bytes().get(..letters).is_none_or(<[u8]>::is_ascii);
        if letters == if is_plain { word.len() } else { word.chars().count() } {
            self.check_size(word.len())?;
            self.general.push(word);
        }
        Ok(())
    }

    fn check_size(&self, more: usize) -> Result<(), Error> {
        let bytes = self.packed.word_count() * self.packed.letters() + self.general.bytes();
        if bytes + more > MAX_LIST_BYTES { Err(Error::LIST_TOO_LARGE) } else { Ok(()) }
    }

    fn place_ends(self, start: &str, end: &str) -> Option<(Sifted, Ends)> {
        let Self { mut packed, mut general } = self;
        if let (0, Some(start), Some(end)) =
            (general.len(), Packed::pack(start.as_bytes()), Packed::pack(end.as_bytes()))
        {
            let end_id = packed.find(end)?;
            let start_id = if start == end { end_id } else { WordId::new(packed.word_count()) };
            packed.extend(&[start]);
            return Some((Sifted::Packed(packed), Ends { start: start_id, end: end_id }));
        }
        for word in WordId::all(packed.word_count()) {
            general.push(packed.spell(word));
        }
        let mut words = general.distinct();
        let find = |sought: &str| words.iter().position(|word| word == sought).map(WordId::new);
        let end = find(end)?;
        let start = find(start).unwrap_or_else(|| {
            words.push(start);
            WordId::new(words.len() - 1)
        });
        Some((Sifted::General(words), Ends { start, end }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The general path gives the same ladders, so only this shows that the fast one is taken.
    #[test]
    fn short_ascii_words_are_packed_whatever_else_is_listed() {
        for letters in 1..=9 {
            let word = "a".repeat(letters);
            let other = "ä".repeat(letters + 1);
            let list = std::iter::repeat_n(&word, 2 * BATCH).chain([&other]);
            let (sifted, _) = sift(&word, &word, list).unwrap().unwrap();
            assert_eq!(matches!(sifted, Sifted::Packed(_)), letters <= 8, "{letters} letters");
        }
    }
}
