//! What every form finds in a file.

use std::borrow::Cow;

use crate::word_list::skipped::Reason;

/// One piece of a file.
pub(crate) enum Item<'t> {
    /// Text that may be a word.
    Entry(Cow<'t, str>),
    /// A line of a plain list that lacks the list's frame.
    Unframed(&'t str),
    /// A row that should have had an entry, and so counts against the file.
    Lost(Reason),
    /// What was never meant as an entry, such as a comment. It is reported, but is no loss.
    Aside(Reason),
}

/// A file's pieces in order, each with its line.
pub(crate) type Items<'a> = Box<dyn Iterator<Item = (usize, Item<'a>)> + 'a>;

impl Item<'_> {
    pub(crate) fn entry(&self) -> Option<&str> {
        if let Self::Entry(entry) = self { Some(entry) } else { None }
    }
}
