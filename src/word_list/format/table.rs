//! Takes each row's entry out of a table.

use std::borrow::Cow;

use crate::word_list::skipped::Reason;
use crate::word_list::text::cells::{self, Kind, Splitter};
use crate::word_list::text::rows::Row;

/// Where the words are.
#[derive(Clone, Copy)]
pub(super) enum Column {
    /// The caller said so, and other columns may hold anything.
    Chosen(usize),
    /// It is the only column of words, so a row with more text than that is something else.
    Found { index: usize, has_definitions: bool },
}

impl Column {
    fn allows_text_in(self, other: usize) -> bool {
        match self {
            Self::Chosen(_) => true,
            Self::Found { index, has_definitions } => has_definitions && other > index,
        }
    }
}

pub(crate) struct Table {
    splitter: Splitter,
    column: Column,
    /// Rows above this line are headers, unless they have a number.
    first_line: usize,
}

impl Table {
    pub(super) fn new(splitter: Splitter, column: Column) -> Self {
        Self { splitter, column, first_line: 0 }
    }

    /// Takes the rows above the first one with an entry and a number for headers.
    pub(super) fn with_headers<'t>(self, mut data: impl Iterator<Item = Row<'t>>) -> Self {
        let first = data.find(|&row| self.has(Kind::Number, row) && self.cell(row).is_ok());
        Self { first_line: first.map_or(0, |row| row.line), ..self }
    }

    /// A row's entry, or why it has none.
    pub(super) fn entry<'t>(&self, row: Row<'t>) -> Result<Cow<'t, str>, Reason> {
        let is_header = row.line < self.first_line && !self.has(Kind::Number, row);
        if is_header { Err(Reason::Header) } else { self.cell(row) }
    }

    /// How many more lines a row takes up, where a quoted cell such as a definition runs on.
    pub(super) fn further_lines(&self, row: Row<'_>) -> usize {
        let is_mark = |letter| self.splitter.quotes.is_mark(letter);
        // A word has no line break, so a quote that opens one is a stray.
        let may_run_on = self.splitter.separator != ' '
            && row.text.contains(is_mark)
            && !self.cell(row).is_ok_and(|entry| entry.starts_with(is_mark));
        if may_run_on { self.splitter.further_lines(row) } else { 0 }
    }

    fn cell<'t>(&self, row: Row<'t>) -> Result<Cow<'t, str>, Reason> {
        let (Column::Chosen(wanted) | Column::Found { index: wanted, .. }) = self.column;
        let is_stray = |cell: &str| Kind::of(cell) == Kind::Text && !cells::is_placeholder(cell);
        let mut entry = None;
        for (index, cell) in self.splitter.filled_cells(row) {
            if index == wanted {
                entry = Some(cell);
            } else if !self.column.allows_text_in(index) && is_stray(&cell) {
                return Err(Reason::Phrase);
            }
        }
        match entry {
            Some(entry) => Ok(entry),
            None if self.has(Kind::Text, row) => Err(Reason::Phrase),
            None => Err(Reason::Symbols),
        }
    }

    fn has(&self, kind: Kind, row: Row<'_>) -> bool {
        self.splitter.filled_cells(row).any(|(_, cell)| Kind::of(&cell) == kind)
    }
}
