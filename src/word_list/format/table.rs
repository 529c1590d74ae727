//! Takes each row's entry out of a table.

use std::borrow::Cow;

use crate::word_list::skipped::Reason;
use crate::word_list::text::{Kind, Row, Splitter, is_placeholder};

pub(crate) struct Table {
    pub(super) splitter: Splitter,
    /// Where the words are.
    pub(super) column: usize,
    /// From this column on, other cells may hold text. A row with text before it is something else.
    pub(super) free_from: usize,
    /// Rows above this line are headers, unless they have a number.
    pub(super) first_line: usize,
}

impl Table {
    /// Takes the rows above the first one with an entry and a number for headers.
    pub(super) fn with_headers<'t>(self, mut data: impl Iterator<Item = Row<'t>>) -> Self {
        let first = data.find(|&row| self.has(Kind::Number, row) && self.entry(row).is_ok());
        Self { first_line: first.map_or(0, |row| row.line), ..self }
    }

    pub(super) fn is_header(&self, row: Row<'_>) -> bool {
        row.line < self.first_line && !self.has(Kind::Number, row)
    }

    /// How many more lines a row takes up, where a quoted cell such as a definition runs on.
    pub(super) fn further_lines(&self, row: Row<'_>) -> usize {
        let is_mark = |letter| self.splitter.quotes.is_mark(letter);
        // A word has no line break, so a quote that opens one is a stray.
        let may_run_on = self.splitter.separator != ' '
            && row.text.contains(is_mark)
            && !self.entry(row).is_ok_and(|entry| entry.starts_with(is_mark));
        if may_run_on { self.splitter.further_lines(row) } else { 0 }
    }

    /// A row's entry, or why it has none.
    pub(super) fn entry<'t>(&self, row: Row<'t>) -> Result<Cow<'t, str>, Reason> {
        let is_stray = |cell: &str| Kind::of(cell) == Kind::Text && !is_placeholder(cell);
        let mut word = None;
        for (index, cell) in self.splitter.filled_cells(row) {
            if index == self.column {
                word = Some(cell);
            } else if index < self.free_from && is_stray(&cell) {
                return Err(Reason::Phrase);
            }
        }
        word.ok_or_else(|| if self.has(Kind::Text, row) { Reason::Phrase } else { Reason::Symbols })
    }

    fn has(&self, kind: Kind, row: Row<'_>) -> bool {
        self.splitter.filled_cells(row).any(|(_, cell)| Kind::of(&cell) == kind)
    }
}
