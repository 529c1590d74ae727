//! What can go wrong, and how it is said.

use std::fmt;

use super::limits::{MAX_ANSWER_BYTES, MAX_ANSWER_WORDS, MAX_LIST_BYTES};

/// Why a question about word ladders was refused.
///
/// Two words that no ladder joins are not an error: that answer is empty, or `None`.
///
/// ```
/// use no_frills::word_ladder::{Dictionary, Error};
///
/// let error = Dictionary::new(["cat", "cot"])?.distance("cat", "cto").unwrap_err();
/// assert!(matches!(&error, Error::UnknownWord { word, .. } if word == "cto"));
/// assert_eq!(error.to_string(), r#""cto" is not in the dictionary"#);
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The two ends have different numbers of letters.
    #[non_exhaustive]
    LengthMismatch {
        /// The first word.
        start: String,
        /// The last word.
        end: String,
    },
    /// The dictionary doesn't hold a word that it was asked about.
    #[non_exhaustive]
    UnknownWord {
        /// The word, as given.
        word: String,
    },
    /// [`Dictionary::check`](super::Dictionary::check) met an illegal move.
    #[non_exhaustive]
    BadMove {
        /// The word's place in the ladder, from 0.
        index: usize,
        /// The word that was played.
        word: String,
        /// The rule that it breaks.
        fault: Fault,
    },
    /// There are too many ladders to return them all at once.
    #[non_exhaustive]
    TooManyLadders {
        /// The limit that the answer would pass: 2<sup>22</sup> words, or 2<sup>28</sup> bytes.
        limit: usize,
        /// What the limit counts: `"words"` or `"bytes of text"`.
        unit: &'static str,
    },
    /// There are more ladders than a `u128` can count.
    CountOverflow,
    /// The list, or the work of [`Dictionary::hardest`](super::Dictionary::hardest), is too large.
    #[non_exhaustive]
    TooLarge {
        /// The limit: in bytes of text for a list, in neighbor visits for `hardest`.
        limit: u64,
        /// What the limit counts: `"bytes of text"` or `"neighbor visits"`.
        unit: &'static str,
        /// What passed the limit, in the words that open the message.
        cause: &'static str,
    },
}

/// The rule that a move breaks. Where it breaks several, the first of these is given.
///
/// ```
/// use no_frills::word_ladder::{Dictionary, Error, Fault};
///
/// let verdict = Dictionary::new(["cat", "dog"])?.check(["cat", "dog"]);
/// assert!(matches!(verdict, Err(Error::BadMove { fault: Fault::TooManyChanges, .. })));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Fault {
    /// The word is longer or shorter than the one before it.
    WrongLength,
    /// The word is the same as the one before it.
    Unchanged,
    /// The word differs from the one before it in two letters or more.
    TooManyChanges,
    /// The word is not in the dictionary.
    Unknown,
}

impl Error {
    pub(super) const LIST_TOO_LARGE: Self = Self::TooLarge {
        limit: MAX_LIST_BYTES as u64,
        unit: "bytes of text",
        cause: "the words hold",
    };

    pub(super) fn too_many_visits(limit: u64) -> Self {
        Self::TooLarge { limit, unit: "neighbor visits", cause: "finding the hardest pair takes" }
    }

    pub(super) fn unknown_word(word: &str) -> Self {
        Self::UnknownWord { word: word.to_owned() }
    }

    pub(super) fn length_mismatch(start: &str, end: &str) -> Self {
        Self::LengthMismatch { start: start.to_owned(), end: end.to_owned() }
    }
}

/// Refuses an answer of so many words, if that is too many to list.
pub(super) fn check_answer_words(words: usize) -> Result<(), Error> {
    if words > MAX_ANSWER_WORDS {
        return Err(Error::TooManyLadders { limit: MAX_ANSWER_WORDS, unit: "words" });
    }
    Ok(())
}

/// The same for its text.
pub(super) fn check_answer_bytes(bytes: usize) -> Result<(), Error> {
    if bytes > MAX_ANSWER_BYTES {
        return Err(Error::TooManyLadders { limit: MAX_ANSWER_BYTES, unit: "bytes of text" });
    }
    Ok(())
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::LengthMismatch { start, end } => write!(
                f,
                "{} and {} differ in length ({} and {} letters), so no ladder can join them",
                Quoted(start),
                Quoted(end),
                start.chars().count(),
                end.chars().count(),
            ),
            Self::UnknownWord { word } => write!(f, "{} is not in the dictionary", Quoted(word)),
            Self::BadMove { index, word, fault } => {
                write!(f, "move {index}: {} {fault}", Quoted(word))
            }
            Self::TooManyLadders { limit, unit } => write!(
                f,
                "the shortest ladders hold over {limit} {unit}; \
                 use word_ladder::distance for their length alone, or \
                 put both ends in a Dictionary with the other words, and \
                 use Dictionary::ladders to count them or list them one at a time",
            ),
            Self::CountOverflow => f.write_str(
                "there are 2^128 shortest ladders or more, too many to count; \
                 they can still be listed and indexed",
            ),
            Self::TooLarge { limit, unit, cause } => {
                write!(f, "{cause} over {limit} {unit}; use a shorter word list")
            }
        }
    }
}

impl std::error::Error for Error {}

/// The end of a sentence about the word, such as `is not in the dictionary`.
impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::WrongLength => "is not the same length as the word before it",
            Self::Unchanged => "changes no letter",
            Self::TooManyChanges => "changes more than one letter",
            Self::Unknown => "is not in the dictionary",
        })
    }
}

/// A word in quotes. Unlike `{:?}` it leaves combining marks readable, as Hindi and Thai need.
struct Quoted<'a>(&'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{}\"", self.0.escape_debug().to_string().replace("\\'", "'"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::word_ladder::limits::MAX_VISITS;

    #[test]
    fn giving_up_on_the_hardest_pair_is_told_from_a_long_list() {
        assert_eq!(
            Error::too_many_visits(MAX_VISITS).to_string(),
            "finding the hardest pair takes over 10000000000 neighbor visits; use a shorter word list"
        );
    }
}
