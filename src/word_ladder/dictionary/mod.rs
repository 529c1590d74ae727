//! A word list that is kept for many questions.

mod avoiding;
mod components;
mod game;
mod goal;
mod hardest;
mod pool;
mod sublist;

use std::fmt;

pub use self::avoiding::Avoiding;
pub use self::goal::Goal;
use self::sublist::Sublist;
use crate::word_ladder::engine::store::{WordId, letter_count, split_by_length};
use crate::word_ladder::error::Error;
use crate::word_ladder::ladders::Ladders;

/// A word list that is kept to answer many questions.
///
/// A dictionary owns its words. Its queries take `&self`, so one in an `Arc` or a `static` serves
/// any number of threads.
///
/// ```
/// use no_frills::word_ladder::Dictionary;
///
/// let dictionary = Dictionary::new(["cat", "cot", "cog", "dot", "dog"])?;
/// assert_eq!(dictionary.distance("cat", "dog")?, Some(3));
/// assert_eq!(dictionary.hints("cot", "dog")?, ["cog", "dot"]);
/// assert!(dictionary.check(["cat", "cot", "dot"]).is_ok());
/// # Ok::<(), no_frills::word_ladder::Error>(())
/// ```
///
/// # Which call pays for the index
///
/// A game asks about one length of word, so a dictionary prepares each length only when a call
/// first needs it. It does so once: a thread that needs the same length meanwhile waits.
///
/// | Call | What it does first, unless that has been done |
/// |---|---|
/// | [`new`](Self::new), [`is_empty`](Self::is_empty), `clone`, `Debug` | Nothing. |
/// | [`contains`](Self::contains), [`check`](Self::check), [`avoiding`](Self::avoiding) | It sorts the words that are as long as those it is given. |
/// | [`len`](Self::len), [`words`](Self::words), `==` | It sorts the words of every length. |
/// | Any other | It sorts the words of the length asked about, and *indexes* them: it finds each one's neighbors. |
///
/// A server can call [`prepare`](Self::prepare) at load, so that no request has to wait.
///
/// On an indexed length, a search costs the words that it reaches and their neighbors, not the size
/// of the list. Its scratch space is kept for later queries: about 12 bytes for each word of the length
/// searched, and at most 400 KB besides. There is one set for each query that runs at the same
/// time. Clones share their words and indexes, but no scratch space.
#[derive(Clone, Default)]
pub struct Dictionary {
    /// Shortest words first. None is empty.
    sublists: Vec<Sublist>,
}

impl Dictionary {
    /// Copies a list, in any order and of any lengths. Repeats and empty entries are ignored.
    ///
    /// # Errors
    ///
    /// [`Error::TooLarge`] if the list holds over 512 MiB of text. Repeats count, and an empty
    /// entry counts as one byte, so an endless list is refused.
    ///
    /// # Time and space
    ///
    /// Time is linear in the text of the list, and so is that of [indexing it
    /// later](Self#which-call-pays-for-the-index). Memory is linear in the text of the distinct
    /// words: about 30 bytes a word for a natural language, with every length indexed. The index
    /// takes 4 bytes for each neighbor of each word, so the million codes of six digits need 230 MB.
    /// That part stops at 256 MiB for each length, beyond which it is about 10 bytes a letter.
    ///
    /// # Example
    ///
    /// ```
    /// # use no_frills::word_ladder::Dictionary;
    /// let dictionary = Dictionary::new("cot\ncat\n\ncat\nox".lines())?;
    /// assert!(dictionary.words().eq(["ox", "cat", "cot"]));
    /// # Ok::<(), no_frills::word_ladder::Error>(())
    /// ```
    pub fn new<S: AsRef<str>>(words: impl IntoIterator<Item = S>) -> Result<Self, Error> {
        Ok(Self { sublists: split_by_length(words)?.into_iter().map(Sublist::new).collect() })
    }

    /// Indexes every length now, so that no later question has to wait.
    ///
    /// ```
    /// # use no_frills::word_ladder::Dictionary;
    /// let dictionary = Dictionary::new(["cat", "cot", "cold", "cord"])?;
    /// dictionary.prepare();
    /// assert_eq!(dictionary.distance("cold", "cord")?, Some(1));
    /// # Ok::<(), no_frills::word_ladder::Error>(())
    /// ```
    pub fn prepare(&self) {
        for sublist in &self.sublists {
            sublist.graph();
        }
    }

    /// The number of distinct words. The first call sorts every length, to find the repeats.
    ///
    /// ```
    /// # use no_frills::word_ladder::Dictionary;
    /// assert_eq!(Dictionary::new(["cat", "ox", "cat"])?.len(), 2);
    /// # Ok::<(), no_frills::word_ladder::Error>(())
    /// ```
    #[must_use]
    pub fn len(&self) -> usize {
        self.sublists.iter().map(|sublist| sublist.words().len()).sum()
    }

    /// Whether there are no words.
    ///
    /// ```
    /// # use no_frills::word_ladder::Dictionary;
    /// assert!(Dictionary::new([""])?.is_empty());
    /// # Ok::<(), no_frills::word_ladder::Error>(())
    /// ```
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.sublists.is_empty()
    }

    /// Whether `word` is listed, exactly as spelled. The first call for a length sorts its words.
    ///
    /// ```
    /// # use no_frills::word_ladder::Dictionary;
    /// let dictionary = Dictionary::new(["cat"])?;
    /// assert!(dictionary.contains("cat"));
    /// assert!(!dictionary.contains("Cat"));
    /// # Ok::<(), no_frills::word_ladder::Error>(())
    /// ```
    #[must_use]
    pub fn contains(&self, word: &str) -> bool {
        self.look_up(word).is_some()
    }

    /// The words, shortest first and then in order.
    ///
    /// ```
    /// # use no_frills::word_ladder::Dictionary;
    /// assert!(Dictionary::new(["bee", "ox", "ant"])?.words().eq(["ox", "ant", "bee"]));
    /// # Ok::<(), no_frills::word_ladder::Error>(())
    /// ```
    pub fn words(&self) -> impl Iterator<Item = &str> + Clone {
        self.sublists.iter().flat_map(|sublist| sublist.words().iter())
    }

    /// The words one step from `word`.
    ///
    /// # Errors
    ///
    /// [`Error::UnknownWord`] if `word` is not listed.
    ///
    /// # Example
    ///
    /// ```
    /// # use no_frills::word_ladder::Dictionary;
    /// let dictionary = Dictionary::new(["cat", "cot", "bat", "dog"])?;
    /// assert_eq!(dictionary.neighbors("cat")?, ["bat", "cot"]);
    /// # Ok::<(), no_frills::word_ladder::Error>(())
    /// ```
    pub fn neighbors(&self, word: &str) -> Result<Vec<&str>, Error> {
        let (sublist, word) = self.find(word)?;
        Ok(sublist.spell_sorted(sublist.graph().neighbors(word)))
    }

    /// The steps in a shortest ladder, which is the puzzle's par. `None` if there is no ladder.
    ///
    /// # Errors
    ///
    /// - [`Error::UnknownWord`] if an end is not listed. `start` is looked up first.
    /// - [`Error::LengthMismatch`] if both are listed but they differ in length.
    ///
    /// # Example
    ///
    /// ```
    /// # use no_frills::word_ladder::Dictionary;
    /// let dictionary = Dictionary::new(["cat", "cot", "dot", "emu"])?;
    /// assert_eq!(dictionary.distance("cat", "dot")?, Some(2));
    /// assert_eq!(dictionary.distance("cat", "emu")?, None);
    /// # Ok::<(), no_frills::word_ladder::Error>(())
    /// ```
    pub fn distance(&self, start: &str, end: &str) -> Result<Option<usize>, Error> {
        let (sublist, start, end) = self.find_ends(start, end)?;
        Ok(sublist.distance(start, end, &[]))
    }

    /// Every shortest ladder, ready to be counted, indexed or listed.
    ///
    /// # Errors
    ///
    /// Those of [`distance`](Self::distance).
    ///
    /// # Time and space
    ///
    /// Both linear in the words that a search from both ends reaches, however many ladders there are.
    ///
    /// # Example
    ///
    /// ```
    /// # use no_frills::word_ladder::Dictionary;
    /// let dictionary = Dictionary::new(["cat", "cot", "cog", "dot", "dog"])?;
    /// let ladders = dictionary.ladders("cat", "dog")?;
    /// assert_eq!(ladders.count()?, 2);
    /// assert_eq!(ladders.iter().next(), Some(vec!["cat", "cot", "cog", "dog"]));
    /// # Ok::<(), no_frills::word_ladder::Error>(())
    /// ```
    pub fn ladders(&self, start: &str, end: &str) -> Result<Ladders<'_>, Error> {
        let (sublist, start, end) = self.find_ends(start, end)?;
        Ok(sublist.ladders(start, end, &[]))
    }

    fn sublist(&self, letters: usize) -> Option<&Sublist> {
        let place = self.sublists.binary_search_by_key(&letters, Sublist::letters);
        place.ok().map(|place| &self.sublists[place])
    }

    fn look_up(&self, word: &str) -> Option<(&Sublist, WordId)> {
        let sublist = self.sublist(letter_count(word))?;
        Some((sublist, sublist.words().search(word)?))
    }

    fn find(&self, word: &str) -> Result<(&Sublist, WordId), Error> {
        self.look_up(word).ok_or_else(|| Error::unknown_word(word))
    }

    fn find_ends(&self, start: &str, end: &str) -> Result<(&Sublist, WordId, WordId), Error> {
        let (sublist, start_id) = self.find(start)?;
        Ok((sublist, start_id, self.find_in(sublist, end, || Error::length_mismatch(start, end))?))
    }

    /// Looks for a word where it should be. If it is listed elsewhere, the error is `mismatch`.
    fn find_in(
        &self,
        sublist: &Sublist,
        word: &str,
        mismatch: impl FnOnce() -> Error,
    ) -> Result<WordId, Error> {
        let error = || if self.contains(word) { mismatch() } else { Error::unknown_word(word) };
        sublist.words().search(word).ok_or_else(error)
    }
}

/// Two dictionaries are equal if they hold the same words.
impl PartialEq for Dictionary {
    fn eq(&self, other: &Self) -> bool {
        self.words().eq(other.words())
    }
}

impl Eq for Dictionary {}

impl fmt::Debug for Dictionary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Counting the distinct words would sort them all.
        let lengths: Vec<usize> = self.sublists.iter().map(Sublist::letters).collect();
        f.debug_struct("Dictionary").field("lengths", &lengths).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn prepare_indexes_every_length_and_debug_none() {
        let dictionary = Dictionary::new(["cot", "cat", "cold"]).unwrap();
        assert_eq!(format!("{dictionary:?}"), "Dictionary { lengths: [3, 4], .. }");
        assert!(!dictionary.sublists.iter().any(Sublist::is_indexed));
        dictionary.prepare();
        assert!(dictionary.sublists.iter().all(Sublist::is_indexed));
    }
}
