//! Questions about all the ladders at once, each answered by one pass from the end to the start.

use super::{Ladders, Node};
use crate::word_ladder::error::{Error, check_answer_bytes, check_answer_words};

/// A number of ladders. `None` is more than a `u128` holds.
pub(super) type Count = Option<u128>;

/// What some ladders would hold if they were listed. The sums saturate.
#[derive(Clone, Copy)]
struct ListedSize {
    ladders: usize,
    words: usize,
    bytes: usize,
}

impl<'d> Ladders<'d> {
    /// How many ladders there are.
    ///
    /// # Errors
    ///
    /// [`Error::CountOverflow`] if there are more than [`u128::MAX`]. The other methods still work.
    ///
    /// # Example
    ///
    /// ```
    /// # use no_frills::word_ladder::Dictionary;
    /// let dictionary = Dictionary::new(["at", "an", "it", "in"])?;
    /// assert_eq!(dictionary.ladders("at", "in")?.count()?, 2);
    /// # Ok::<(), no_frills::word_ladder::Error>(())
    /// ```
    pub fn count(&self) -> Result<u128, Error> {
        self.counts().first().map_or(Ok(0), |count| count.ok_or(Error::CountOverflow))
    }

    /// The ladder whose words cost least in sum, the first of any that tie. `None` if there is no
    /// ladder.
    ///
    /// With rarity for the cost, this is the ladder of the most familiar words. `cost` is called
    /// once for each word on a shortest ladder, the ends included. The sums can't overflow.
    ///
    /// # Example
    ///
    /// ```
    /// # use no_frills::word_ladder::Dictionary;
    /// let dictionary = Dictionary::new(["cat", "cot", "cog", "dot", "dog"])?;
    /// let rarity = |word| if word == "cog" { 10 } else { 1 };
    /// let best = dictionary.ladders("cat", "dog")?.cheapest(rarity);
    /// assert_eq!(best, Some(vec!["cat", "cot", "dot", "dog"]));
    /// # Ok::<(), no_frills::word_ladder::Error>(())
    /// ```
    pub fn cheapest(&self, mut cost: impl FnMut(&'d str) -> u64) -> Option<Vec<&'d str>> {
        let totals = self.accumulate(0, u128::min, |word, rest| u128::from(cost(word)) + rest);
        let first_cheapest = |&node: &Node| {
            self.successors(node).iter().copied().min_by_key(|next| totals[next.index()])
        };
        let nodes = || std::iter::successors(Some(Node::START), first_cheapest);
        (!self.is_empty()).then(|| nodes().map(|node| self.word(node)).collect())
    }

    /// Refuses ladders that would be too much to list all at once.
    pub(crate) fn check_listed_size(&self) -> Result<(), Error> {
        let sizes = self.accumulate(
            ListedSize { ladders: 1, words: 0, bytes: 0 },
            |a, b| ListedSize {
                ladders: a.ladders.saturating_add(b.ladders),
                words: a.words.saturating_add(b.words),
                bytes: a.bytes.saturating_add(b.bytes),
            },
            |word, ListedSize { ladders, words, bytes }| ListedSize {
                ladders,
                words: words.saturating_add(ladders),
                bytes: bytes.saturating_add(ladders.saturating_mul(word.len())),
            },
        );
        let Some(size) = sizes.first() else { return Ok(()) };
        check_answer_words(size.words)?;
        check_answer_bytes(size.bytes)
    }

    /// For each node, the number of ways on from it to the end.
    pub(super) fn counts(&self) -> Vec<Count> {
        self.accumulate(Some(1), |a: Count, b: Count| a?.checked_add(b?), |_, count| count)
    }
}
