//! What can go wrong, and how it is said.

use std::path::PathBuf;
use std::{fmt, io};

use super::skipped::Skipped;

/// Why a word list was refused. Each message names the cause, and any way out. Lines count from 1.
///
/// A form of file that is refused now may be read by a later release.
///
/// ```
/// use no_frills::word_list::{Error, WordList};
///
/// let latin_1 = b"bar\nb\xe4r\n";
/// assert!(matches!(WordList::parse(latin_1), Err(Error::NotUtf8 { line: 2, .. })));
/// ```
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// The file could not be read.
    #[non_exhaustive]
    Io {
        /// The path, as given.
        path: PathBuf,
        /// The system's reason, which the message includes.
        source: io::Error,
    },
    /// The input is too long, or has no end.
    #[non_exhaustive]
    TooLarge {
        /// The limit, in bytes.
        limit: u64,
    },
    /// The text is in another encoding, or is damaged.
    #[non_exhaustive]
    NotUtf8 {
        /// The first line that can't be decoded, or that has U+FFFD from some earlier damage.
        line: usize,
    },
    /// The input has NUL bytes, as archives, workbooks and UTF-16 without a byte-order mark do.
    #[non_exhaustive]
    NotText {
        /// The first line that has one.
        line: usize,
    },
    /// The text opens as JSON does, with `[` or `{`, but its words aren't all in plain lists.
    #[non_exhaustive]
    Json {
        /// The line where it opens.
        line: usize,
        /// What is in the way, as the message words it.
        cause: &'static str,
    },
    /// The text is a Hunspell dictionary, which lists stems and not words.
    #[non_exhaustive]
    Hunspell {
        /// The first line with a stem and its flags.
        line: usize,
    },
    /// More than one column could be the words.
    #[non_exhaustive]
    SeveralColumns {
        /// The first line that has text in two columns.
        line: usize,
        /// What divides them. Where it is a space, the lines may be phrases.
        separator: char,
        /// The choices that give words, as the message words them.
        advice: String,
    },
    /// The file lacks the column, or the list, that was chosen.
    #[non_exhaustive]
    MissingColumn {
        /// The column that was chosen, from 0.
        index: usize,
        /// How many columns or lists there are.
        columns: usize,
    },
    /// There is no word, under half of the entries are words, or a skipped line has most of them.
    #[non_exhaustive]
    TooFewWords {
        /// The entries that are words.
        kept: usize,
        /// The entries that count against the list. Comments and headers don't, and capitalized
        /// entries do only where nothing is kept.
        skipped: usize,
        /// The first entry that was skipped for the most common reason, if any was.
        example: Option<Skipped>,
        /// What to do about that, as the message words it.
        advice: &'static str,
    },
    /// The text is source code whose words aren't all in plain lists.
    #[non_exhaustive]
    SourceCode {
        /// The first line of code.
        line: usize,
        /// What is in the way, as the message words it.
        cause: &'static str,
    },
    /// [`Reader::encoding`](super::Reader::encoding) was given a label that it doesn't know.
    #[non_exhaustive]
    UnknownEncoding {
        /// The label, as given.
        label: String,
    },
    /// The file has more than one list that could be the words, in code or under headings.
    #[non_exhaustive]
    SeveralLists {
        /// How many there are.
        count: usize,
        /// The number, line, size and first entries of the first few, as the message words them.
        first: Vec<String>,
    },
}

/// Why a file was refused, before `advice` has tried the ways out and worded them.
pub(super) enum Refusal {
    SeveralColumns {
        line: usize,
        separator: char,
    },
    TooFewWords {
        kept: usize,
        skipped: usize,
        example: Option<Skipped>,
        advice: Option<Advice>,
    },
    /// No choice would help. The text says why.
    NoWords(&'static str),
    Final(Error),
}

/// A choice of `Reader` that may keep what a file lost.
#[derive(Clone, Copy)]
pub(super) enum Advice {
    KeepPhrases,
    KeepSymbols,
    KeepCapitalized,
    SplitLines,
    SplitList,
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self::Final(error)
    }
}

pub(super) const NO_WORDS: &str = "there are no words, only blank lines, comments or headers";
pub(super) const EMPTY_LIST: &str = "there are no words, since the list that was chosen is empty";
pub(super) const ONLY_HEADER: &str = "there are no words under the header; a row that begins with a \
    label such as \"word\" is taken for one, so if it is a row of words, put another word first";
pub(super) const NO_COLUMN: &str = "there is no column that has words in most of its rows, \
                                    so take the words out and pass them to Dictionary::new";
pub(super) const NO_FRAME: &str =
    "too few lines have the same bullet, numbering or count; write them all alike";
pub(super) const MIXED_ROW: &str = "its words are mixed with code or other punctuation, \
                                    so take them out and pass them to Dictionary::new";

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let message = match self {
            Self::Io { path, source } => format!("can't read {}: {source}", path.display()),
            Self::TooLarge { limit } => {
                format!("the word list is over the limit of {} MiB; use a shorter one", limit >> 20)
            }
            Self::NotUtf8 { line } => format!(
                "line {line} is in an unknown encoding or is damaged; repair it if the rest of \
                 the file is UTF-8, or else name the encoding with Reader::encoding",
            ),
            Self::NotText { line } => format!(
                "line {line} has a NUL byte, so this isn't UTF-8 text; unpack or export it, and \
                 save the words as UTF-8, or if it is UTF-16, name that with Reader::encoding",
            ),
            Self::Json { line, cause } | Self::SourceCode { line, cause } => format!(
                "this is {}, from line {line}, with {cause}; \
                 take the words out and pass them to Dictionary::new",
                if matches!(self, Self::Json { .. }) { "JSON" } else { "source code" },
            ),
            Self::Hunspell { line } => format!(
                "this is a Hunspell file (see the flags on line {line}), whose stems lack plurals \
                 and other forms; use a plain list",
            ),
            Self::UnknownEncoding { label } => format!(
                "{label:?} is not a known encoding; \
                 use a label such as latin1, iso-8859-2, windows-1251 or utf-16le",
            ),
            Self::SeveralColumns { line, advice, .. } => {
                format!("there are several columns of text, as on line {line}; {advice}")
            }
            Self::SeveralLists { count, first } => format!(
                "there are {count} lists ({}{}); choose one by its number with Reader::column, \
                 or take them all with Reader::all_columns(true)",
                first.join("; "),
                if *count > first.len() { "; and more" } else { "" },
            ),
            Self::MissingColumn { index, columns } => {
                format!("there is no column {index}; the file has {columns}, and they count from 0")
            }
            Self::TooFewWords { example: None, advice, .. } => (*advice).to_owned(),
            Self::TooFewWords { kept, skipped, example: Some(example), advice } => {
                format!("only {kept} of {} entries are words ({example}); {advice}", kept + skipped)
            }
        };
        f.write_str(&message)
    }
}

// The message of `Io` has its cause, so a `source` would have that printed twice.
impl std::error::Error for Error {}
