//! Keeps the reading of a list within its limits, however long the list goes on.

use crate::word_ladder::error::Error;
use crate::word_ladder::limits::MAX_LIST_BYTES;

/// Text that may be held before anyone looks for repeats. Few real lists come near it.
const UNCHECKED_BYTES: usize = 8 << 20;

/// What a word costs to hold besides its text, roughly.
const BYTES_PER_WORD: usize = 8;

/// A count of what has been read, and of what is held.
pub(crate) struct Intake {
    read_bytes: usize,
    held_bytes: usize,
    /// How large `held_bytes` may grow before the repeats are dropped.
    room: usize,
}

impl Intake {
    pub(crate) fn new() -> Self {
        Self { read_bytes: 0, held_bytes: 0, room: UNCHECKED_BYTES }
    }

    /// Counts `words` words of `bytes` bytes in all, which are about to be stored.
    #[inline]
    pub(crate) fn admit(&mut self, words: usize, bytes: usize) -> Result<(), Error> {
        self.read_bytes += bytes;
        if self.read_bytes > MAX_LIST_BYTES {
            return Err(Error::LIST_TOO_LARGE);
        }
        self.held_bytes += bytes + words * BYTES_PER_WORD;
        Ok(())
    }

    /// Counts an empty entry as one byte, so that an endless run of them is refused too.
    #[inline]
    pub(crate) fn admit_empty(&mut self) -> Result<(), Error> {
        self.admit(0, 1)
    }

    /// Whether it is time to drop the repeats, and then to call [`reset`](Self::reset).
    #[inline]
    pub(crate) fn is_full(&self) -> bool {
        self.held_bytes > self.room
    }

    /// Notes what is left without the repeats. Room for a multiple of it keeps the work linear.
    pub(crate) fn reset(&mut self, words: usize, bytes: usize) {
        self.held_bytes = bytes.saturating_add(words * BYTES_PER_WORD);
        self.room = self.held_bytes.saturating_mul(4).max(UNCHECKED_BYTES);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_room_is_four_times_what_was_left_and_no_less_than_at_first() {
        let mut intake = Intake::new();
        for (left, room) in [(1, UNCHECKED_BYTES / 16), (1 << 20, 4 << 20)] {
            // Each word holds 8 bytes, and costs as much again.
            intake.reset(left, 8 * left);
            intake.admit(room - left, 8 * (room - left)).unwrap();
            assert!(!intake.is_full());
            intake.admit(1, 8).unwrap();
            assert!(intake.is_full());
        }
    }
}
