//! The caller's choice of a column, which is also the choice among several lists.

use std::ops::Range;

use crate::word_list::error::Error;

/// How many lists an error describes, and how many entries of each.
const LISTS_SHOWN: usize = 5;
const ENTRIES_SHOWN: usize = 3;

/// What the caller has said about a file's columns, or its lists.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Columns {
    #[default]
    Unknown,
    One(usize),
    All,
}

impl Columns {
    /// Which of `count` lists to read. Several are ambiguous: they may be two languages, or words
    /// and banned words. `list` gives the line and the entries of the one with some number.
    pub(super) fn choose_lists<Entries: Iterator<Item: AsRef<str>>>(
        self,
        count: usize,
        list: impl Fn(usize) -> (usize, Entries),
    ) -> Result<Range<usize>, Error> {
        match self {
            Self::One(index) if index < count => Ok(index..index + 1),
            Self::One(index) => Err(Error::MissingColumn { index, columns: count }),
            Self::Unknown if count > 1 => {
                let shown = (0..count).take(LISTS_SHOWN);
                let first = shown.map(|number| describe(number, list(number))).collect();
                Err(Error::SeveralLists { count, first })
            }
            Self::Unknown | Self::All => Ok(0..count),
        }
    }
}

/// Enough for a person to tell a list from the others.
fn describe(
    number: usize,
    (line, mut entries): (usize, impl Iterator<Item: AsRef<str>>),
) -> String {
    let quote = |entry: &str| format!("\"{}\"", format!("{entry:.20}").escape_debug());
    let first: Vec<String> =
        entries.by_ref().take(ENTRIES_SHOWN).map(|entry| quote(entry.as_ref())).collect();
    let contents = match first.len() + entries.count() {
        0 => "is empty".to_owned(),
        1 => format!("has 1 entry: {}", first[0]),
        size @ ..=ENTRIES_SHOWN => format!("has {size} entries: {}", first.join(", ")),
        size => format!("has {size} entries: {}, …", first.join(", ")),
    };
    format!("list {number} on line {line} {contents}")
}
