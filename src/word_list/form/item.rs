//! What every form finds in a file.

use std::borrow::Cow;

use crate::word_list::skipped::Reason;
use crate::word_list::text::Line;

/// What the caller has said about a file's columns, or its lists.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Columns {
    #[default]
    Unknown,
    One(usize),
    All,
}

/// One piece of a file.
pub(crate) enum Item<'t> {
    /// Text that may be a word.
    Entry(Cow<'t, str>),
    /// A row that should have had an entry, and so counts against the file.
    Lost(Reason),
    /// What was never meant as an entry, such as a comment. It is reported, but is no loss.
    Aside(Reason),
}

/// A file's pieces in order, each with its line.
pub(crate) type Items<'a> = Box<dyn Iterator<Item = (usize, Item<'a>)> + 'a>;

impl Item<'_> {
    /// What a line is if it only tells about the list.
    pub(super) fn remark(line: Line<'_>) -> Option<Self> {
        let reason = || if line.is_comment() { Reason::Comment } else { Reason::Header };
        (!line.is_data()).then(|| Self::Aside(reason()))
    }
}
