//! Questions about one end, answered from a table.

use std::fmt;

use super::Dictionary;
use super::sublist::Sublist;
use crate::word_ladder::engine::search::Distances;
use crate::word_ladder::engine::store::WordId;
use crate::word_ladder::error::Error;
use crate::word_ladder::ladders::Ladders;

impl Dictionary {
    /// Searches once from `end`, so that no later question about reaching it needs a search.
    ///
    /// # Errors
    ///
    /// [`Error::UnknownWord`] if `end` is not listed.
    ///
    /// # Time and space
    ///
    /// Linear in the words as long as `end`. The table takes up to 8 bytes for each.
    ///
    /// # Example
    ///
    /// ```
    /// # use no_frills::word_ladder::Dictionary;
    /// let dictionary = Dictionary::new(["cat", "cot", "cog", "dot", "dog", "emu"])?;
    /// let goal = dictionary.toward("dog")?;
    /// assert_eq!(goal.distance("cat")?, Some(3));
    /// assert_eq!(goal.distance("emu")?, None);
    /// assert_eq!(goal.hints("cot")?, ["cog", "dot"]);
    /// # Ok::<(), no_frills::word_ladder::Error>(())
    /// ```
    pub fn toward(&self, end: &str) -> Result<Goal<'_>, Error> {
        let (sublist, end) = self.find(end)?;
        let mut reached = Vec::new();
        let to_end = sublist.with_bfs(|search| {
            search.search_all(sublist.graph(), end, |level| {
                let before = reached.len();
                reached.extend_from_slice(level);
                reached[before..].sort_unstable();
            });
            search.distances().clone()
        });
        reached.shrink_to_fit();
        Ok(Goal { dictionary: self, sublist, to_end, reached })
    }
}

/// Every word's distance to one end, from [`Dictionary::toward`].
///
/// Each answer and each error is the one that the dictionary gives for that word and this end.
#[derive(Clone)]
pub struct Goal<'d> {
    dictionary: &'d Dictionary,
    sublist: &'d Sublist,
    to_end: Distances,
    /// Nearest first, and then in `str` order. The end leads.
    reached: Vec<WordId>,
}

impl<'d> Goal<'d> {
    /// [`Dictionary::distance`] from `word` to this end, at the cost of one look-up.
    ///
    /// # Errors
    ///
    /// Those of [`Dictionary::distance`].
    pub fn distance(&self, word: &str) -> Result<Option<usize>, Error> {
        Ok(self.steps_from(self.find(word)?))
    }

    /// [`Dictionary::ladders`] from `word` to this end, visiting only their words and neighbors.
    ///
    /// # Errors
    ///
    /// Those of [`Dictionary::distance`].
    pub fn ladders(&self, word: &str) -> Result<Ladders<'d>, Error> {
        Ok(self.sublist.ladders_by(self.find(word)?, &self.to_end))
    }

    /// [`Dictionary::hints`] from `word` to this end, visiting only its neighbors.
    ///
    /// # Errors
    ///
    /// Those of [`Dictionary::distance`].
    pub fn hints(&self, word: &str) -> Result<Vec<&'d str>, Error> {
        Ok(self.sublist.hints_by(self.find(word)?, &self.to_end))
    }

    /// Every word that can reach the end, with its steps: nearest first, and then in order.
    ///
    /// ```
    /// # use no_frills::word_ladder::Dictionary;
    /// let dictionary = Dictionary::new(["cot", "cog", "dot", "dog", "emu"])?;
    /// let table: Vec<_> = dictionary.toward("dog")?.distances().collect();
    /// assert_eq!(table, [("dog", 0), ("cog", 1), ("dot", 1), ("cot", 2)]);
    /// # Ok::<(), no_frills::word_ladder::Error>(())
    /// ```
    #[must_use]
    pub fn distances(&self) -> impl ExactSizeIterator<Item = (&'d str, usize)> + Clone {
        // Every word here was reached, and so has its steps.
        self.reached.iter().map(|&word| (self.spell(word), self.steps_from(word).unwrap_or(0)))
    }

    fn find(&self, word: &str) -> Result<WordId, Error> {
        self.dictionary.find_in(self.sublist, word, || Error::length_mismatch(word, self.end()))
    }

    fn steps_from(&self, word: WordId) -> Option<usize> {
        self.to_end.get(word).map(|steps| steps as usize)
    }

    fn end(&self) -> &'d str {
        self.spell(self.reached[0])
    }

    fn spell(&self, word: WordId) -> &'d str {
        self.sublist.words().get(word)
    }
}

impl fmt::Debug for Goal<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Goal").field("end", &self.end()).finish_non_exhaustive()
    }
}
