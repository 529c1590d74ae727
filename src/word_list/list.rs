//! The words that were read, and what was left out.

use std::borrow::Cow;
use std::fmt;

use super::error::Error;
use super::skipped::{Reason, Skipped};

/// The words of a file, with a report of what was skipped.
///
/// ```
/// use no_frills::word_list::WordList;
///
/// let list = WordList::parse("# Animals\nCat\ndog\n")?;
/// assert!(list.words().eq(["cat", "dog"]));
/// assert_eq!(list.skipped().len(), 1);
/// # Ok::<(), no_frills::word_list::Error>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq)]
pub struct WordList {
    /// Each word, and a line feed after it.
    text: String,
    word_count: usize,
    skipped: Vec<Skipped>,
}

impl WordList {
    /// The words in the order of the file, repeats included. Takes time linear in their text.
    ///
    /// ```
    /// # use no_frills::word_list::WordList;
    /// assert!(WordList::parse("hot, dot, Hot")?.words().eq(["hot", "dot", "hot"]));
    /// # Ok::<(), no_frills::word_list::Error>(())
    /// ```
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.text.split_terminator('\n')
    }

    /// What gave no word, in the order of the file. Rows that are blank or have only separators
    /// are not reported. Takes constant time.
    ///
    /// ```
    /// # use no_frills::word_list::WordList;
    /// let list = WordList::parse("cat\n\n3rd\ndog")?;
    /// assert_eq!(list.skipped()[0].to_string(), "line 3: not all letters");
    /// # Ok::<(), no_frills::word_list::Error>(())
    /// ```
    #[must_use]
    pub fn skipped(&self) -> &[Skipped] {
        &self.skipped
    }

    pub(super) fn record(&mut self, line: usize, outcome: Result<Cow<'_, str>, Reason>) {
        match outcome {
            Ok(word) => {
                self.text.push_str(&word);
                self.text.push('\n');
                self.word_count += 1;
            }
            Err(reason) => self.skipped.push(Skipped { line, reason }),
        }
    }

    /// Refuses a list that lost so much that it was probably misread.
    pub(super) fn vetted(self) -> Result<Self, Error> {
        let kept = self.word_count;
        // Dropping capitals was asked for, so it is a fault only if it leaves nothing.
        let faults: &[Reason] = match kept {
            0 => &[Reason::Phrase, Reason::Symbols, Reason::Capitalized],
            _ => &[Reason::Phrase, Reason::Symbols],
        };
        let with = |reason| self.skipped.iter().filter(move |skipped| skipped.reason == reason);
        let skipped = faults.iter().map(|&reason| with(reason).count()).sum();
        if kept > 0 && kept >= skipped {
            return Ok(self);
        }
        let most_common = faults.iter().max_by_key(|&&reason| with(reason).count());
        let example = most_common.and_then(|&reason| with(reason).next().copied());
        Err(Error::TooFewWords { kept, skipped, example })
    }
}

impl fmt::Debug for WordList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("WordList")
            .field("words", &self.word_count)
            .field("skipped", &self.skipped.len())
            .finish_non_exhaustive()
    }
}
