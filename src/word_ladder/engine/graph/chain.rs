//! A chained hash table that is filled without comparing anything.

use ahash::RandomState;

use crate::word_ladder::engine::store::WordId;

/// The end of a chain.
pub(super) const END: WordId = WordId(u32::MAX);

/// Words chained by their keys. Words with other keys may share a chain.
pub(super) struct ChainedTable {
    /// A random odd number. A key's slot is the top bits of their product.
    multiplier: u64,
    /// By slot, the last word. The length is a power of two.
    heads: Vec<WordId>,
    /// By word, the one before it in its chain.
    next: Vec<WordId>,
}

impl ChainedTable {
    /// An empty table of at least `slots` slots.
    pub(super) fn new(slots: usize) -> Self {
        let multiplier = RandomState::new().hash_one(slots) | 1;
        Self { multiplier, heads: vec![END; slots.max(2).next_power_of_two()], next: Vec::new() }
    }

    /// Replaces the table's words with those that have these keys, in the order of their ids.
    #[inline]
    pub(super) fn fill(&mut self, keys: impl Iterator<Item = u64>) {
        if !self.next.is_empty() {
            self.heads.fill(END);
            self.next.clear();
        }
        let (multiplier, heads) = (self.multiplier, &mut self.heads[..]);
        self.next.extend(keys.enumerate().map(move |(index, key)| {
            std::mem::replace(&mut heads[slot(key, multiplier, heads.len())], WordId::new(index))
        }));
    }

    /// The first word in the chain of `key`, or [`END`].
    #[inline]
    pub(super) fn head(&self, key: u64) -> WordId {
        self.heads[slot(key, self.multiplier, self.heads.len())]
    }

    /// By word, the one that follows it in its chain, or [`END`]. Chains run from high ids to low.
    #[inline]
    pub(super) fn next(&self) -> &[WordId] {
        &self.next
    }

    /// The words of a chain, from `first` on.
    #[inline]
    pub(super) fn walk(&self, first: WordId) -> impl Iterator<Item = WordId> {
        let mut current = first;
        std::iter::from_fn(move || {
            // `END` is past the end of any list.
            let following = *self.next.get(current.index())?;
            Some(std::mem::replace(&mut current, following))
        })
    }
}

#[inline]
#[expect(clippy::cast_possible_truncation, reason = "only the bits of a slot are left")]
fn slot(key: u64, multiplier: u64, slots: usize) -> usize {
    (key.wrapping_mul(multiplier) >> (u64::BITS - slots.trailing_zeros())) as usize
}
