//! Words of one length, stored end to end and numbered.

use std::hint::select_unpredictable;

use super::word_id::WordId;
use crate::word_ladder::limits::to_u32;

/// A word's first eight bytes as a number. Where two differ, they are in the words' order.
#[inline]
fn head(word: &str) -> u64 {
    match word.as_bytes().first_chunk() {
        Some(&eight) => u64::from_be_bytes(eight),
        None => word.bytes().rev().fold(0, |head, byte| head >> 8 | u64::from(byte) << 56),
    }
}

/// Words that all have the same number of letters.
pub(crate) struct Words {
    letters: usize,
    text: String,
    /// Word `i` is `text[bounds[i]..bounds[i + 1]]`.
    bounds: Vec<u32>,
}

impl Words {
    pub(crate) fn new(letters: usize) -> Self {
        Self::with_capacity(letters, 0, 0)
    }

    pub(super) fn with_capacity(letters: usize, words: usize, bytes: usize) -> Self {
        let mut bounds = Vec::with_capacity(words + 1);
        bounds.push(0);
        Self { letters, text: String::with_capacity(bytes), bounds }
    }

    #[inline]
    pub(crate) fn push(&mut self, word: &str) {
        self.text.push_str(word);
        self.bounds.push(to_u32(self.text.len()));
    }

    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    #[inline]
    pub(crate) fn letters(&self) -> usize {
        self.letters
    }

    /// All the words, end to end.
    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    /// Where each word starts in [`text`](Self::text), and then where the last one ends.
    pub(crate) fn bounds(&self) -> &[u32] {
        &self.bounds
    }

    #[inline]
    pub(crate) fn get(&self, word: WordId) -> &str {
        &self.text[self.bounds[word.index()] as usize..self.bounds[word.index() + 1] as usize]
    }

    #[inline]
    pub(crate) fn iter(&self) -> impl Iterator<Item = &str> + Clone {
        self.bounds.windows(2).map(|ends| &self.text[ends[0] as usize..ends[1] as usize])
    }

    /// Drops the repeats and the spare capacity, and puts the ids in `str` order.
    pub(crate) fn sort_and_dedup(&mut self) {
        if !self.iter().is_sorted_by(|a, b| a < b) {
            // Eight bytes mostly decide, and spare a call of `memcmp`.
            let mut sorted: Vec<(u64, &str)> = self.iter().map(|word| (head(word), word)).collect();
            #[expect(clippy::stable_sort_primitive, reason = "faster on a nearly sorted list")]
            sorted.sort();
            sorted.dedup();
            let bytes = sorted.iter().map(|(_, word)| word.len()).sum();
            let mut distinct = Self::with_capacity(self.letters, sorted.len(), bytes);
            for (_, word) in sorted {
                distinct.push(word);
            }
            *self = distinct;
        }
        self.text.shrink_to_fit();
        self.bounds.shrink_to_fit();
    }

    /// Looks a word up. The words must be sorted.
    pub(crate) fn search(&self, word: &str) -> Option<WordId> {
        // In ASCII a word's start needs no load, which the next one would have to wait for.
        let place = if self.text.len() == self.len() * self.letters {
            self.bisect(word, |index| index * self.letters)
        } else {
            self.bisect(word, |index| self.bounds[index] as usize)
        };
        let found = WordId::new(place);
        (place < self.len() && self.get(found) == word).then_some(found)
    }

    /// How many words come before `word`, given where each starts in the text.
    #[inline]
    fn bisect(&self, word: &str, start_of: impl Fn(usize) -> usize) -> usize {
        let (text, sought) = (self.text.as_bytes(), head(word));
        // No word of one length begins with another, so what follows it in the text can't matter.
        let is_before = |index| {
            let rest = &text[start_of(index)..];
            match rest.first_chunk().map(|&eight| u64::from_be_bytes(eight)) {
                Some(listed) if listed != sought => listed < sought,
                _ => rest < word.as_bytes(),
            }
        };
        let (mut first, mut count) = (0, self.len());
        while count > 1 {
            let half = count / 2;
            first = select_unpredictable(is_before(first + half), first + half, first);
            count -= half;
        }
        first + usize::from(count > 0 && is_before(first))
    }
}
