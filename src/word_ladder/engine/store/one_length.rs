//! Picks the words of one length out of a mixed list.
//!
//! Counting the letters of every word would cost more than the search. But a word of `n` letters
//! and over `n` bytes has a byte that isn't ASCII among its first `n`. So if those are ASCII, the
//! length in bytes settles the matter.

use std::hint::select_unpredictable;

use super::intake::Intake;
use super::letters::{continuing_bytes, letter_count};
use super::signatures::{SignatureList, pack_ascii};
use super::words::Words;
use crate::word_ladder::error::Error;

/// ASCII words are collected this many at a time, in a buffer that needs no test for room.
const BATCH: usize = 256;

/// Other words wait until there are this many. The loop that finds them is then short enough for
/// the processor to fetch many from memory at once.
const DOUBTFUL_BATCH: usize = 64;

/// Few words are this short, so a branch that skips the longer ones is well predicted. For other
/// lengths it is faster to copy every word's head and keep only some.
const RARE_LENGTH: usize = 4;

/// The most room to take on the strength of the list's size, of which few may have this length.
const RESERVED_WORDS: usize = 1 << 15;

/// The words of `list` that have `letters` letters, and `extra`, which must have as many.
pub(crate) fn read_one_length<S: AsRef<str>>(
    letters: usize,
    list: impl IntoIterator<Item = S>,
    extra: Option<&str>,
) -> Result<SignatureList, Error> {
    let mut list = list.into_iter();
    macro_rules! read_usual_lengths {
        ($($usual:literal)*) => {
            match letters {
                0 => OneLength::<8>::new(0).finish(None),
                $($usual => OneLength::<{ width($usual) }>::read_packed::<$usual>(list)?.finish(extra),)*
                _ => {
                    let mut words = OneLength::<8>::new(letters);
                    list.try_for_each(|word| words.read_one(word.as_ref()))?;
                    words.finish(extra)
                }
            }
        };
    }
    Ok(read_usual_lengths!(1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16))
}

/// The bytes of a packed word: its letters, rounded up to whole `u64`s.
const fn width(letters: usize) -> usize {
    letters.next_multiple_of(8)
}

/// The words kept so far.
struct OneLength<const WIDTH: usize> {
    packed: Vec<[u8; WIDTH]>,
    spelled: Words,
    intake: Intake,
}

impl<const WIDTH: usize> OneLength<WIDTH> {
    fn new(letters: usize) -> Self {
        Self { packed: Vec::new(), spelled: Words::new(letters), intake: Intake::new() }
    }

    /// Packs the ASCII words of `LETTERS` letters, and leaves doubtful ones to `read_one`.
    ///
    /// On a mixed list this is most of a query's time. A constant length makes packing a load or two.
    fn read_packed<const LETTERS: usize>(
        mut list: impl Iterator<Item = impl AsRef<str>>,
    ) -> Result<Self, Error> {
        let mut words = Self::new(LETTERS);
        words.packed.reserve(list.size_hint().0.min(RESERVED_WORDS));
        let mut batch = [[0; WIDTH]; BATCH];
        let mut filled = 0;
        let mut doubtful = Vec::with_capacity(DOUBTFUL_BATCH);
        loop {
            // Stops at a full batch or a doubtful word. With no call in it, it stays in registers.
            let stop = list.find(|word| {
                let word = word.as_ref().as_bytes();
                if LETTERS <= RARE_LENGTH && word.len() > LETTERS {
                    let head = &word[..LETTERS.next_power_of_two()];
                    return pack_ascii::<WIDTH>(head).is_none() && may_have_letters(word, LETTERS);
                }
                let enough = select_unpredictable(word.len() >= LETTERS, word, &[0; LETTERS]);
                let Some(head) = pack_ascii(&enough[..LETTERS]) else {
                    return may_have_letters(word, LETTERS);
                };
                batch[filled % BATCH] = head;
                filled += usize::from(word.len() == LETTERS);
                filled == BATCH || word.is_empty()
            });
            let is_last = stop.is_none();
            if filled == BATCH || is_last {
                words.admit(filled, filled * LETTERS)?;
                words.packed.extend_from_slice(&batch[..filled]);
                filled = 0;
            } else {
                doubtful.extend(stop);
            }
            if doubtful.len() == DOUBTFUL_BATCH || is_last {
                doubtful.drain(..).try_for_each(|word| words.read_one(word.as_ref()))?;
            }
            if is_last {
                return Ok(words);
            }
        }
    }

    /// Keeps a word as text, if it has the right length.
    #[inline]
    fn read_one(&mut self, word: &str) -> Result<(), Error> {
        let letters = self.spelled.letters();
        if word.is_empty() {
            self.intake.admit_empty()?;
        } else if word.len() >= letters && letter_count(word) == letters {
            self.admit(1, word.len())?;
            self.spelled.push(word);
        }
        Ok(())
    }

    #[inline]
    fn admit(&mut self, words: usize, bytes: usize) -> Result<(), Error> {
        if self.intake.is_full() {
            self.drop_repeats();
        }
        self.intake.admit(words, bytes)
    }

    #[cold]
    fn drop_repeats(&mut self) {
        self.packed.sort_unstable();
        self.packed.dedup();
        self.spelled.sort_and_dedup();
        let bytes = self.packed.len() * self.spelled.letters() + self.spelled.text().len();
        self.intake.reset(self.packed.len() + self.spelled.len(), bytes);
    }

    fn finish(mut self, extra: Option<&str>) -> SignatureList {
        if let Some(word) = extra {
            self.spelled.push(word);
        }
        SignatureList::new(self.packed, self.spelled)
    }
}

/// False where the first eight or sixteen bytes alone hold more than `letters` letters.
#[inline]
fn may_have_letters(word: &[u8], letters: usize) -> bool {
    let letters_in =
        |bytes: &[u8]| bytes.first_chunk().map_or(0, |&eight| 8 - continuing_bytes(eight));
    let first = letters_in(select_unpredictable(word.len() >= 8, word, &[0x80; 8]));
    // Eight bytes of Cyrillic or Greek are only four letters.
    first <= letters && (word.len() < 16 || first + letters_in(&word[8..]) <= letters)
}
