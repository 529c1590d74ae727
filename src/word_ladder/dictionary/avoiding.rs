//! Ladders that keep clear of some words.

use std::fmt;

use super::Dictionary;
use super::sublist::Sublist;
use crate::word_ladder::engine::store::WordId;
use crate::word_ladder::error::Error;
use crate::word_ladder::ladders::Ladders;

impl Dictionary {
    /// A view in which no ladder passes through one of `words`, as under a rule against repeats.
    /// Words that aren't listed are ignored.
    ///
    /// The dictionary itself is unchanged, so [`check`](Self::check) still accepts those words. To
    /// block a word altogether, leave it out of the list given to [`new`](Self::new).
    ///
    /// It costs one look-up for each of `words`, whatever the size of the list, so a game can make
    /// a new one at every move.
    ///
    /// ```
    /// # use no_frills::word_ladder::Dictionary;
    /// let dictionary = Dictionary::new(["cat", "cot", "cog", "dot", "dog"])?;
    /// assert_eq!(dictionary.avoiding(["cog"]).hints("cot", "dog")?, ["dot"]);
    /// assert_eq!(dictionary.avoiding(["cog", "dot"]).distance("cat", "dog")?, None);
    /// # Ok::<(), no_frills::word_ladder::Error>(())
    /// ```
    #[must_use]
    pub fn avoiding<S: AsRef<str>>(&self, words: impl IntoIterator<Item = S>) -> Avoiding<'_> {
        let listed = words.into_iter().filter_map(|word| self.look_up(word.as_ref()));
        let mut banned: Vec<_> = listed.map(|(sublist, word)| (sublist.letters(), word)).collect();
        banned.sort_unstable();
        banned.dedup();
        let (lengths, banned) = banned.into_iter().unzip();
        Avoiding { dictionary: self, lengths, banned }
    }
}

/// A dictionary less some of its words, from [`Dictionary::avoiding`].
///
/// Each answer is the one that a dictionary without those words would give, except that a
/// question's two ends are never avoided: a player always stands on a word that has been used.
/// A question costs what it does on the dictionary, and one write for each avoided word.
///
/// ```
/// # use no_frills::word_ladder::Dictionary;
/// let dictionary = Dictionary::new(["cat", "cot", "cut", "dot"])?;
/// let played = ["cat", "cot", "cut"];
/// // The only way on from `cut` is back through `cot`: the player is stuck.
/// assert_eq!(dictionary.avoiding(played).distance("cut", "dot")?, None);
/// assert_eq!(dictionary.avoiding(played).distance("cot", "dot")?, Some(1));
/// # Ok::<(), no_frills::word_ladder::Error>(())
/// ```
#[derive(Clone)]
pub struct Avoiding<'d> {
    dictionary: &'d Dictionary,
    /// The length of each word in `banned`, ascending.
    lengths: Vec<usize>,
    banned: Vec<WordId>,
}

impl<'d> Avoiding<'d> {
    /// [`Dictionary::distance`], around the avoided words.
    ///
    /// # Errors
    ///
    /// Those of [`Dictionary::distance`].
    pub fn distance(&self, start: &str, end: &str) -> Result<Option<usize>, Error> {
        let (sublist, start, end) = self.dictionary.find_ends(start, end)?;
        Ok(sublist.distance(start, end, self.banned_in(sublist)))
    }

    /// [`Dictionary::ladders`], around the avoided words.
    ///
    /// # Errors
    ///
    /// Those of [`Dictionary::distance`].
    pub fn ladders(&self, start: &str, end: &str) -> Result<Ladders<'d>, Error> {
        let (sublist, start, end) = self.dictionary.find_ends(start, end)?;
        Ok(sublist.ladders(start, end, self.banned_in(sublist)))
    }

    /// [`Dictionary::hints`], around the avoided words.
    ///
    /// # Errors
    ///
    /// Those of [`Dictionary::distance`].
    pub fn hints(&self, word: &str, end: &str) -> Result<Vec<&'d str>, Error> {
        let (sublist, word, end) = self.dictionary.find_ends(word, end)?;
        Ok(sublist.hints(word, end, self.banned_in(sublist)))
    }

    fn banned_in(&self, sublist: &Sublist) -> &[WordId] {
        let shorter_than = |letters| self.lengths.partition_point(|&length| length < letters);
        &self.banned[shorter_than(sublist.letters())..shorter_than(sublist.letters() + 1)]
    }
}

impl fmt::Debug for Avoiding<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Avoiding").field("avoided", &self.banned.len()).finish_non_exhaustive()
    }
}
