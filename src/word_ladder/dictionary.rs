//! A word list indexed for many questions.

use std::fmt;

use ahash::AHashMap;

use super::error::Error;
use super::graph::Graph;
use super::ladders::Ladders;
use super::limits::MAX_LIST_BYTES;
use super::section::Section;
use super::words::{WordId, Words, letter_count};

/// A word list, indexed once to answer many questions.
///
/// A dictionary owns its words. Its queries take `&self`, so one in an `Arc` or a `static` serves
/// any number of threads. To ban words, leave them out of the list.
///
/// A search costs what it visits, not the size of the list: *V* in the notes on time and space is
/// the words that it reaches and their neighbors, at worst O([*T*](super#costs)). Its scratch
/// space, 16 bytes for each word of the length searched, is allocated on first use and kept for
/// later queries; there is one set for each query that runs at the same time.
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
#[derive(Clone, Default)]
pub struct Dictionary {
    /// Shortest words first. None is empty.
    sections: Vec<Section>,
}

impl Dictionary {
    /// Indexes a list, in any order and of any lengths. Repeats and empty entries are ignored.
    ///
    /// # Errors
    ///
    /// [`Error::TooLarge`] if the list holds over 512 MiB of text, repeats included.
    ///
    /// # Time and space
    ///
    /// Both linear in the text of the list.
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
        let mut by_length: AHashMap<usize, Words> = AHashMap::new();
        let mut bytes = 0;
        for word in words {
            let word = word.as_ref();
            bytes += word.len();
            if bytes > MAX_LIST_BYTES {
                return Err(Error::LIST_TOO_LARGE);
            }
            if let letters @ 1.. = letter_count(word) {
                by_length.entry(letters).or_insert_with(|| Words::new(letters)).push(word);
            }
        }
        let mut lists: Vec<Words> = by_length.into_values().collect();
        lists.sort_unstable_by_key(Words::letters);
        Ok(Self { sections: lists.into_iter().map(Section::new).collect() })
    }

    /// The number of distinct words. Takes time in proportion to the number of lengths.
    ///
    /// ```
    /// # use no_frills::word_ladder::Dictionary;
    /// assert_eq!(Dictionary::new(["cat", "ox", "cat"])?.len(), 2);
    /// # Ok::<(), no_frills::word_ladder::Error>(())
    /// ```
    #[must_use]
    pub fn len(&self) -> usize {
        self.sections.iter().map(|section| section.words().len()).sum()
    }

    /// Whether there are no words. Takes constant time.
    ///
    /// ```
    /// # use no_frills::word_ladder::Dictionary;
    /// assert!(Dictionary::new([""])?.is_empty());
    /// # Ok::<(), no_frills::word_ladder::Error>(())
    /// ```
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.sections.is_empty()
    }

    /// Whether `word` is listed, exactly as spelled. Takes one binary search.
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
        self.find(word).is_ok()
    }

    /// The words, shortest first and then in order. Takes constant time for each.
    ///
    /// ```
    /// # use no_frills::word_ladder::Dictionary;
    /// assert!(Dictionary::new(["bee", "ox", "ant"])?.words().eq(["ox", "ant", "bee"]));
    /// # Ok::<(), no_frills::word_ladder::Error>(())
    /// ```
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.sections.iter().flat_map(|section| section.words().iter())
    }

    /// The words one step from `word`.
    ///
    /// # Errors
    ///
    /// [`Error::UnknownWord`] if `word` is not listed.
    ///
    /// # Time and space
    ///
    /// Both linear in the answer.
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
        let (section, word) = self.find(word)?;
        Ok(section.spell_sorted(section.graph.neighbors(word)))
    }

    /// The steps in a shortest ladder, which is the puzzle's par. `None` if there is no ladder.
    ///
    /// # Errors
    ///
    /// - [`Error::UnknownWord`] if an end is not listed. `start` is looked up first.
    /// - [`Error::LengthMismatch`] if both are listed but they differ in length.
    ///
    /// # Time and space
    ///
    /// O(*V*) time, searching from both ends, and only the dictionary's scratch space.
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
        let (section, start, end) = self.find_ends(start, end)?;
        let steps = section.with_search(|search| search.meet(&section.graph, start, end));
        Ok(steps.map(|steps| steps as usize))
    }

    /// Every shortest ladder, ready to be counted, indexed or listed.
    ///
    /// # Errors
    ///
    /// Those of [`distance`](Self::distance).
    ///
    /// # Time and space
    ///
    /// O(*V*) of both, however many ladders there are.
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
        let (section, start, end) = self.find_ends(start, end)?;
        let graph = &section.graph;
        Ok(section
            .with_search(|search| Ladders::trace(graph, start, search.guide(graph, start, end))))
    }

    pub(super) fn section(&self, letters: usize) -> Option<&Section> {
        let place =
            self.sections.binary_search_by_key(&letters, |section| section.words().letters());
        place.ok().map(|place| &self.sections[place])
    }

    pub(super) fn find(&self, word: &str) -> Result<(&Section, WordId), Error> {
        self.section(letter_count(word))
            .and_then(|section| Some((section, section.words().search(word)?)))
            .ok_or_else(|| Error::UnknownWord { word: word.to_owned() })
    }

    pub(super) fn find_ends(
        &self,
        start: &str,
        end: &str,
    ) -> Result<(&Section, WordId, WordId), Error> {
        let (section, start_id) = self.find(start)?;
        let (end_section, end_id) = self.find(end)?;
        if section.words().letters() != end_section.words().letters() {
            return Err(Error::length_mismatch(start, end));
        }
        Ok((section, start_id, end_id))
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
        f.debug_struct("Dictionary").field("len", &self.len()).finish_non_exhaustive()
    }
}
