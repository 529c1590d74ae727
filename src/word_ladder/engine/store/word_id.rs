//! Words by number.

use crate::word_ladder::limits::to_u32;

/// A word's place among the words of its length.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct WordId(pub(crate) u32);

impl WordId {
    #[inline]
    pub(crate) fn new(index: usize) -> Self {
        Self(to_u32(index))
    }

    #[inline]
    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }

    /// The first `count` ids.
    #[inline]
    pub(crate) fn all(count: usize) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..to_u32(count)).map(Self)
    }
}
