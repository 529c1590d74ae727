//! A chained hash table that is filled without comparing anything.

use ahash::RandomState;

use crate::word_ladder::words::WordId;

/// The end of a chain.
pub(super) const END: WordId = WordId(u32::MAX);

/// Maps keys to the slots of a table, by multiplying with a random odd number.
#[derive(Clone, Copy)]
pub(super) struct Slots {
    multiplier: u64,
    bits: u32,
}

impl Slots {
    /// At least `count` slots: a power of two.
    pub(super) fn at_least(count: usize) -> Self {
        let bits = count.max(2).next_power_of_two().ilog2();
        Self { multiplier: RandomState::new().hash_one(count) | 1, bits }
    }

    #[inline]
    pub(super) fn bits(self) -> u32 {
        self.bits
    }

    #[inline]
    pub(super) fn len(self) -> usize {
        1 << self.bits
    }

    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "only `bits` bits are left")]
    pub(super) fn of(self, key: u64) -> usize {
        (key.wrapping_mul(self.multiplier) >> (u64::BITS - self.bits)) as usize
    }

    /// Chains together the words whose keys share a slot. Afterwards `heads[slot]` is the last such
    /// word, and `next[word]` the one before `word`. The heads must start as [`END`].
    pub(super) fn chain(
        self,
        keys: impl Iterator<Item = u64>,
        heads: &mut [WordId],
        next: &mut [WordId],
    ) {
        for (index, (key, next)) in keys.zip(next).enumerate() {
            *next = std::mem::replace(&mut heads[self.of(key)], WordId::new(index));
        }
    }
}

/// The words of a chain, from `first` on.
#[inline]
pub(super) fn walk(next: &[WordId], first: WordId) -> impl Iterator<Item = WordId> {
    let mut current = first;
    std::iter::from_fn(move || {
        // `END` is past the end of any list.
        let following = *next.get(current.index())?;
        Some(std::mem::replace(&mut current, following))
    })
}
