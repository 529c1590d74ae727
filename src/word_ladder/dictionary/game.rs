//! What a game asks of a dictionary: hints, a referee, and puzzles of a given par.

use super::Dictionary;
use crate::word_ladder::engine::store::{changed_letters, letter_count};
use crate::word_ladder::error::{Error, Fault};

impl Dictionary {
    /// The best next moves: the neighbors of `word` that are one step nearer to `end`.
    ///
    /// There are none if `word` is `end`, or if no ladder joins them.
    ///
    /// # Errors
    ///
    /// Those of [`distance`](Self::distance).
    ///
    /// # Example
    ///
    /// ```
    /// # use no_frills::word_ladder::Dictionary;
    /// let dictionary = Dictionary::new(["cat", "cot", "cog", "dot", "dog"])?;
    /// assert_eq!(dictionary.hints("cot", "dog")?, ["cog", "dot"]);
    /// assert!(dictionary.hints("dog", "dog")?.is_empty());
    /// # Ok::<(), no_frills::word_ladder::Error>(())
    /// ```
    pub fn hints(&self, word: &str, end: &str) -> Result<Vec<&str>, Error> {
        let (sublist, word, end) = self.find_ends(word, end)?;
        Ok(sublist.hints(word, end, &[]))
    }

    /// Checks that each word of a ladder is listed, and is one step from the word before it.
    ///
    /// The ladder need not be shortest or finished. It may be empty, or come back to a word.
    ///
    /// # Errors
    ///
    /// [`Error::BadMove`] for the first word that breaks a rule, with its index and its [`Fault`].
    ///
    /// # Example
    ///
    /// ```
    /// # use no_frills::word_ladder::Dictionary;
    /// let dictionary = Dictionary::new(["pig", "pin", "pan", "can", "cat"])?;
    /// assert!(dictionary.check(["pig", "pin", "pan"]).is_ok());
    ///
    /// let error = dictionary.check(["pig", "pin", "pan", "cat"]).unwrap_err();
    /// assert_eq!(error.to_string(), r#"move 3: "cat" changes more than one letter"#);
    /// # Ok::<(), no_frills::word_ladder::Error>(())
    /// ```
    pub fn check<S: AsRef<str>>(&self, ladder: impl IntoIterator<Item = S>) -> Result<(), Error> {
        let mut previous: Option<S> = None;
        for (index, played) in ladder.into_iter().enumerate() {
            let word = played.as_ref();
            let fault = previous
                .and_then(|previous| step_fault(previous.as_ref(), word))
                .or_else(|| (!self.contains(word)).then_some(Fault::Unknown));
            if let Some(fault) = fault {
                return Err(Error::BadMove { index, word: word.to_owned(), fault });
            }
            previous = Some(played);
        }
        Ok(())
    }

    /// The words whose shortest ladder from `word` has exactly `steps` steps: the ends of all its
    /// puzzles with that par.
    ///
    /// At 0 steps that is the word itself.
    ///
    /// # Errors
    ///
    /// [`Error::UnknownWord`] if `word` is not listed.
    ///
    /// # Example
    ///
    /// ```
    /// # use no_frills::word_ladder::Dictionary;
    /// let dictionary = Dictionary::new(["cat", "cot", "cog", "dot", "dog"])?;
    /// assert_eq!(dictionary.at_distance("cat", 2)?, ["cog", "dot"]);
    /// assert!(dictionary.at_distance("cat", 4)?.is_empty());
    /// # Ok::<(), no_frills::word_ladder::Error>(())
    /// ```
    pub fn at_distance(&self, word: &str, steps: usize) -> Result<Vec<&str>, Error> {
        let (sublist, word) = self.find(word)?;
        Ok(sublist.with_bfs(|search| {
            search.restart(word);
            while (search.radius() as usize) < steps && !search.frontier().is_empty() {
                search.advance(sublist.graph());
            }
            sublist.spell_sorted(search.frontier().iter().copied())
        }))
    }
}

/// What keeps `to` from being one step from `from`, if anything does.
fn step_fault(from: &str, to: &str) -> Option<Fault> {
    if letter_count(from) != letter_count(to) {
        return Some(Fault::WrongLength);
    }
    match changed_letters(from, to) {
        0 => Some(Fault::Unchanged),
        1 => None,
        _ => Some(Fault::TooManyChanges),
    }
}
