//! What the reader left out, and why.

use std::fmt;

/// A row, or one entry of a row that holds many, that gave no word.
///
/// ```
/// use no_frills::word_list::{Reason, WordList};
///
/// let list = WordList::parse("cat\nice cream\ndog")?;
/// let skipped = list.skipped()[0];
/// assert_eq!((skipped.line, skipped.reason), (2, Reason::Phrase));
/// assert_eq!(skipped.to_string(), "line 2: not a single word");
/// # Ok::<(), no_frills::word_list::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Skipped {
    /// The line of the file, from 1.
    pub line: usize,
    /// Why it was skipped.
    pub reason: Reason,
}

/// Why something was skipped. Of the reasons that an entry is no word, the first is given.
///
/// ```
/// use no_frills::word_list::{Reason, WordList};
///
/// assert_eq!(WordList::parse("cat\nx-ray")?.skipped()[0].reason, Reason::Symbols);
/// # Ok::<(), no_frills::word_list::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// The line is a comment.
    Comment,
    /// The row is a title, a header, a heading or a summary, or it names the separator.
    Header,
    /// The entry has white space in it, as a title has.
    Phrase,
    /// The entry has something in it that is not a letter, or the row has only numbers.
    Symbols,
    /// The entry has a capital, and [`skip_capitalized`](super::Reader::skip_capitalized) is on.
    Capitalized,
    /// The row is not written like those that give words. It lacks their bullet or count, has text
    /// in another column, or is a further line of a quoted cell. A line of code is reported so too,
    /// and so is a list that wasn't chosen.
    Unlike,
}

impl fmt::Display for Skipped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.reason)
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Comment => "a comment",
            Self::Header => "a header",
            Self::Phrase => "not a single word",
            Self::Symbols => "not all letters",
            Self::Capitalized => "capitalized",
            Self::Unlike => "outside the list, or unlike its rows",
        })
    }
}
