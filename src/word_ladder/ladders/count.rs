//! Questions about all the ladders at once, each answered by one pass from the end to the start.

use std::cell::OnceCell;

use super::ladders::{Ladders, Node};
use crate::word_ladder::error::Error;
use crate::word_ladder::limits::{MAX_ANSWER_BYTES, MAX_ANSWER_WORDS};

/// A number of ladders. `None` is more than a `u128` holds.
type Count = Option<u128>;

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

    /// The ladder that [`iter`](Self::iter) gives at `index`, or `None` past the last.
    ///
    /// The ladders before it are counted, not visited, so a random index picks a fair sample.
    ///
    /// # Example
    ///
    /// ```
    /// # use no_frills::word_ladder::Dictionary;
    /// let dictionary = Dictionary::new(["at", "an", "it", "in"])?;
    /// let ladders = dictionary.ladders("at", "in")?;
    /// assert_eq!(ladders.get(1), Some(vec!["at", "it", "in"]));
    /// assert_eq!(ladders.get(2), None);
    /// # Ok::<(), no_frills::word_ladder::Error>(())
    /// ```
    #[must_use]
    pub fn get(&self, index: u128) -> Option<Vec<&'d str>> {
        let counts = self.counts();
        if counts.first()?.is_some_and(|total| index >= total) {
            return None;
        }
        let mut to_skip = index;
        Some(self.descend(|successors| {
            successors.iter().copied().find(|node| match counts[node.index()] {
                Some(count) if count <= to_skip => {
                    to_skip -= count;
                    false
                }
                _ => true,
            })
        }))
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
        let first_cheapest = |successors: &[Node]| {
            successors.iter().copied().min_by_key(|node| totals[node.index()])
        };
        (!self.is_empty()).then(|| self.descend(first_cheapest))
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
        match sizes.first() {
            Some(size) if size.words > MAX_ANSWER_WORDS => Err(Error::TOO_MANY_WORDS),
            Some(size) if size.bytes > MAX_ANSWER_BYTES => Err(Error::TOO_MUCH_TEXT),
            _ => Ok(()),
        }
    }

    /// For each node, the number of ways on from it to the end.
    fn counts(&self) -> Vec<Count> {
        self.accumulate(Some(1), |a: Count, b: Count| a?.checked_add(b?), |_, count| count)
    }

    /// Gives each node the value `prepend(word, rest)`, where `rest` merges the values of its
    /// successors, or is `past_end` at the end.
    fn accumulate<T: Copy>(
        &self,
        past_end: T,
        merge: impl Fn(T, T) -> T,
        mut prepend: impl FnMut(&'d str, T) -> T,
    ) -> Vec<T> {
        let mut values = vec![past_end; self.words.len()];
        // A group is merged once, however many words lead to it.
        let merged: Vec<OnceCell<Option<T>>> = vec![OnceCell::new(); self.members.len()];
        for (node, word) in self.words.iter().enumerate().rev() {
            let merge_all =
                |nodes: &[Node]| nodes.iter().map(|node| values[node.index()]).reduce(&merge);
            let of_groups = self.groups_of(Node::new(node)).iter().filter_map(|group| {
                *merged[group.index()].get_or_init(|| merge_all(self.members.get(group.index())))
            });
            let rest = of_groups.chain(merge_all(self.links.get(node))).reduce(&merge);
            values[node] = prepend(word, rest.unwrap_or(past_end));
        }
        values
    }

    /// The ladder made by letting `choose` pick among each word's successors.
    fn descend(&self, mut choose: impl FnMut(&[Node]) -> Option<Node>) -> Vec<&'d str> {
        std::iter::successors(Some(Node::START), |&node| choose(&self.successors(node)))
            .map(|node| self.word(node))
            .collect()
    }
}
