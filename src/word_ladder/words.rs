//! Words of one length, stored end to end and numbered.

use ahash::AHashSet;

use super::limits::narrow;

/// A word's place among the words of its length.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct WordId(pub(super) u32);

impl WordId {
    #[inline]
    pub(crate) fn new(index: usize) -> Self {
        Self(narrow(index))
    }

    #[inline]
    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }

    /// The first `count` ids.
    #[inline]
    pub(crate) fn all(count: usize) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..narrow(count)).map(Self)
    }
}

/// The number of letters in `word`.
#[inline]
pub(crate) fn letter_count(word: &str) -> usize {
    if word.is_ascii() { word.len() } else { word.chars().count() }
}

/// Words that all have the same number of letters.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Words {
    letters: usize,
    text: String,
    /// Word `i` is `text[bounds[i]..bounds[i + 1]]`.
    bounds: Vec<u32>,
}

impl Words {
    pub(crate) fn new(letters: usize) -> Self {
        Self { letters, text: String::new(), bounds: vec![0] }
    }

    #[inline]
    pub(crate) fn push(&mut self, word: &str) {
        self.text.push_str(word);
        self.bounds.push(narrow(self.text.len()));
    }

    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    #[inline]
    pub(crate) fn letters(&self) -> usize {
        self.letters
    }

    pub(crate) fn bytes(&self) -> usize {
        self.text.len()
    }

    #[inline]
    pub(crate) fn get(&self, word: WordId) -> &str {
        &self.text[self.bounds[word.index()] as usize..self.bounds[word.index() + 1] as usize]
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &str> {
        WordId::all(self.len()).map(|word| self.get(word))
    }

    /// The same words without repeats, in the order they first came.
    pub(crate) fn distinct(&self) -> Self {
        let mut seen = AHashSet::with_capacity(self.len());
        self.with_words(self.iter().filter(|&word| seen.insert(word)))
    }

    /// The same words without repeats, so that id order is `str` order.
    pub(crate) fn into_sorted(mut self) -> Self {
        if !self.iter().is_sorted_by(|a, b| a < b) {
            let mut sorted: Vec<&str> = self.iter().collect();
            #[expect(clippy::stable_sort_primitive, reason = "faster on a nearly sorted list")]
            sorted.sort();
            sorted.dedup();
            self = self.with_words(sorted);
        }
        self.text.shrink_to_fit();
        self.bounds.shrink_to_fit();
        self
    }

    /// Looks a word up. The words must be sorted.
    pub(crate) fn search(&self, word: &str) -> Option<WordId> {
        let (mut low, mut high) = (0, self.len());
        while low < high {
            let middle = low.midpoint(high);
            match self.get(WordId::new(middle)).cmp(word) {
                std::cmp::Ordering::Less => low = middle + 1,
                std::cmp::Ordering::Equal => return Some(WordId::new(middle)),
                std::cmp::Ordering::Greater => high = middle,
            }
        }
        None
    }

    fn with_words<'a>(&self, words: impl IntoIterator<Item = &'a str>) -> Self {
        let mut other = Self::new(self.letters);
        other.text.reserve(self.text.len());
        other.bounds.reserve(self.len());
        for word in words {
            other.push(word);
        }
        other
    }
}
