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

/// [`Vec::retain`] for the words from `first` on. It has no branch, for a test that is a coin
/// toss: it writes each word either way.
#[inline]
pub(crate) fn retain<T: Copy>(words: &mut Vec<T>, first: usize, mut keep: impl FnMut(T) -> bool) {
    let (all, mut kept) = (&mut words[first..], 0);
    for place in 0..all.len() {
        let word = all[place];
        all[kept] = word;
        kept += usize::from(keep(word));
    }
    words.truncate(first + kept);
}

/// Empties a buffer that is kept for later queries. What only a rare query needs is given back.
#[inline]
pub(crate) fn release<T>(buffer: &mut Vec<T>) {
    const KEPT_WORDS: usize = 10_000;
    buffer.clear();
    buffer.shrink_to(KEPT_WORDS);
}
