//! How far each word is from the source of a search.

use std::hint::select_unpredictable;

use crate::word_ladder::engine::store::{WordId, retain};

/// A table of distances that can be emptied in constant time.
#[derive(Clone)]
pub(crate) struct Distances {
    /// For each word: under `base` if it is unreached, `base` if it is banned, and otherwise
    /// `base + 1 +` its distance. Raising `base` above them all empties the table.
    marks: Vec<u32>,
    base: u32,
    /// No mark is higher.
    top: u32,
}

impl Distances {
    pub(super) fn new(id_count: usize) -> Self {
        Self { marks: vec![0; id_count], base: 1, top: 1 }
    }

    pub(super) fn clear(&mut self) {
        self.base = self.top + 1;
        // The other half of the range has room for any distance.
        if self.base > u32::MAX / 2 {
            self.marks.fill(0);
            self.base = 1;
        }
        self.top = self.base;
    }

    #[inline]
    pub(crate) fn get(&self, word: WordId) -> Option<u32> {
        self.marks[word.index()].checked_sub(self.base + 1)
    }

    /// Whether a word has a distance, and one under `distance`.
    #[inline]
    pub(super) fn is_nearer(&self, word: WordId, distance: u32) -> bool {
        self.marks[word.index()].wrapping_sub(self.base + 1) < distance
    }

    /// A test of whether a word is at `distance`.
    #[inline]
    pub(crate) fn is_at(&self, distance: u32) -> impl Fn(WordId) -> bool + Copy {
        let (marks, mark) = (&self.marks[..], self.base + 1 + distance);
        move |word| marks[word.index()] == mark
    }

    /// Keeps a word from being reached, and so costs a search nothing further.
    pub(super) fn ban(&mut self, word: WordId) {
        self.marks[word.index()] = self.base;
    }

    /// Gives `distance` to those of `words[first..]` that are neither reached nor banned, and drops
    /// the rest. No earlier call may have given a greater distance.
    #[inline]
    pub(super) fn mark_new(&mut self, words: &mut Vec<WordId>, first: usize, distance: u32) {
        self.top = self.base + 1 + distance;
        let (marks, base) = (&mut self.marks[..], self.base);
        retain(words, first, |word| {
            let mark = &mut marks[word.index()];
            let is_new = *mark < base;
            *mark = select_unpredictable(is_new, base + 1 + distance, *mark);
            is_new
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_stay_empty_when_the_base_starts_over() {
        let mut distances = Distances::new(2);
        for _ in 0..10 {
            let mut words = vec![WordId(1), WordId(1)];
            distances.mark_new(&mut words, 0, 1 << 29);
            assert_eq!((&words[..], distances.get(WordId(1))), (&[WordId(1)][..], Some(1 << 29)));
            distances.clear();
            assert_eq!([0, 1].map(|id| distances.get(WordId(id))), [None, None]);
        }
    }
}
