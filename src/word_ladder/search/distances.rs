//! How far each word is from the source of a search.

use std::hint::select_unpredictable;

use crate::word_ladder::store::{WordId, retain};

/// A table of distances that can be emptied in constant time.
#[derive(Clone)]
pub(crate) struct Distances {
    /// For each word: under `base` if it is unreached, `base` if it is banned, and otherwise
    /// `base + 1 +` its distance. Raising `base` above them all empties the table.
    marks: Vec<u32>,
    base: u32,
}

impl Distances {
    pub(super) fn new(word_bound: usize) -> Self {
        Self { marks: vec![0; word_bound], base: 1 }
    }

    /// Empties a table in which every distance is under `levels`.
    pub(super) fn clear(&mut self, levels: u32) {
        self.base += levels + 1;
        // The other half of the range has room for any distance.
        if self.base > u32::MAX / 2 {
            self.marks.fill(0);
            self.base = 1;
        }
    }

    #[inline]
    pub(crate) fn get(&self, word: WordId) -> Option<u32> {
        self.marks[word.index()].checked_sub(self.base + 1)
    }

    /// The distance of each word that has one.
    pub(super) fn reached(&self) -> impl Iterator<Item = u32> {
        WordId::all(self.marks.len()).filter_map(|word| self.get(word))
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
    /// the rest.
    #[inline]
    pub(super) fn mark_new(&mut self, words: &mut Vec<WordId>, first: usize, distance: u32) {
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
            distances.clear((1 << 29) + 1);
            assert_eq!([0, 1].map(|id| distances.get(WordId(id))), [None, None]);
        }
    }
}
