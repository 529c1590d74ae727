//! Many short lists that grow in any order, in one allocation.

use super::word_id::WordId;
use crate::word_ladder::limits::to_u32;

/// The place after a list's last entry.
const END: u32 = u32::MAX;

/// Numbered lists of words. Each gives its newest word first.
pub(crate) struct LinkedLists {
    /// By list, the place of its newest entry.
    heads: Vec<u32>,
    /// A word, and the place of the entry before it in its list.
    entries: Vec<(WordId, u32)>,
}

impl LinkedLists {
    pub(crate) fn new(count: usize) -> Self {
        Self { heads: vec![END; count], entries: Vec::new() }
    }

    #[inline]
    pub(crate) fn push(&mut self, list: usize, word: WordId) {
        let before = std::mem::replace(&mut self.heads[list], to_u32(self.entries.len()));
        self.entries.push((word, before));
    }

    pub(crate) fn get(&self, list: usize) -> impl Iterator<Item = WordId> {
        let entry = |place: u32| self.entries.get(place as usize);
        std::iter::successors(entry(self.heads[list]), move |&&(_, before)| entry(before))
            .map(|&(word, _)| word)
    }
}
