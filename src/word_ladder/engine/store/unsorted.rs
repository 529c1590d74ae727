//! Words as a dictionary first takes them in.

use ahash::{AHashSet, RandomState};

use super::words::Words;

/// A block of text is not grown past this size, since growing it would copy it.
const BLOCK_BYTES: usize = 1 << 16;

/// Words of one length, in no order and perhaps with repeats.
///
/// Most lengths are never asked about, and copying them is most of the wait for a first answer. So
/// only their text is kept: counting letters finds where each word ends.
pub(crate) struct Unsorted {
    letters: usize,
    count: usize,
    /// Whole words end to end, like `last`.
    full: Vec<String>,
    last: String,
}

impl Unsorted {
    pub(crate) fn new(letters: usize) -> Self {
        Self { letters, count: 0, full: Vec::new(), last: String::new() }
    }

    #[inline]
    pub(crate) fn push(&mut self, word: &str) {
        if self.last.len() + word.len() > BLOCK_BYTES {
            self.begin_block();
        }
        self.last.push_str(word);
        self.count += 1;
    }

    #[cold]
    fn begin_block(&mut self) {
        self.shrink_to_fit();
        self.full.push(std::mem::replace(&mut self.last, String::with_capacity(BLOCK_BYTES)));
    }

    pub(super) fn shrink_to_fit(&mut self) {
        self.last.shrink_to_fit();
    }

    pub(crate) fn letters(&self) -> usize {
        self.letters
    }

    pub(super) fn len(&self) -> usize {
        self.count
    }

    pub(super) fn bytes(&self) -> usize {
        self.blocks().map(str::len).sum()
    }

    /// The distinct words, in `str` order.
    pub(crate) fn into_sorted(self) -> Words {
        let mut words = Words::with_capacity(self.letters, self.count, self.bytes());
        self.for_some_words(|| 0, |word| words.push(word));
        drop(self);
        words.sort_and_dedup();
        words
    }

    /// Drops the repeats, unless a random sample shows that there are too few to repay a sort.
    pub(super) fn drop_many_repeats(&mut self) {
        // The sample is about 8√n of the n words. If each is there twice, it has about 32 repeats.
        let (random, gaps) = (RandomState::new(), self.count.isqrt() / 4 + 1);
        let mut draws = (0_u64..).flat_map(|draw| usize::try_from(random.hash_one(draw) >> 32));
        let (mut sampled, mut distinct) = (0, AHashSet::new());
        self.for_some_words(
            || draws.next().unwrap_or_default() % gaps,
            |word| {
                sampled += 1;
                distinct.insert(word);
            },
        );
        if sampled - distinct.len() >= distinct.len().min(10) {
            let words = std::mem::replace(self, Self::new(self.letters)).into_sorted();
            words.iter().for_each(|word| self.push(word));
        }
    }

    /// Passes over `gap()` words, shows the next to `visit`, and so on through each block.
    fn for_some_words<'w>(
        &'w self,
        mut gap: impl FnMut() -> usize,
        mut visit: impl FnMut(&'w str),
    ) {
        for block in self.blocks() {
            let mut rest = after_letters(block, gap().saturating_mul(self.letters));
            while !rest.is_empty() {
                let after = after_letters(rest, self.letters);
                visit(&rest[..rest.len() - after.len()]);
                rest = after_letters(after, gap().saturating_mul(self.letters));
            }
        }
    }

    fn blocks(&self) -> impl Iterator<Item = &str> {
        self.full.iter().chain([&self.last]).map(String::as_str)
    }
}

/// What is left of `text` without its first `count` letters.
#[inline]
fn after_letters(text: &str, count: usize) -> &str {
    let mut letters = text.chars();
    if count > 0 {
        letters.nth(count - 1);
    }
    letters.as_str()
}
