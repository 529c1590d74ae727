//! Takes each row's entry out of a table.

use std::borrow::Cow;

use super::cells::{self, Kind};
use super::rows::{Row, trim};
use super::skipped::Reason;

/// Divides rows into numbered cells.
#[derive(Clone, Copy)]
pub(super) struct Splitter {
    separator: u8,
    /// Whether a run of separators is one, as where they pad or align.
    merges_runs: bool,
}

impl Splitter {
    /// Someone who chooses a column counts the empty cells between tabs, as a spreadsheet does.
    pub(super) fn new(separator: u8, chosen: Option<usize>) -> Self {
        Self { separator, merges_runs: separator == b' ' || separator == b'\t' && chosen.is_none() }
    }

    pub(super) fn separator(self) -> u8 {
        self.separator
    }

    /// The cells that aren't empty, with their columns.
    pub(super) fn filled_cells(self, row: Row<'_>) -> impl Iterator<Item = (usize, Cow<'_, str>)> {
        let cells = cells::split(self.separator, row.raw);
        let columns = cells.filter(move |cell| !(self.merges_runs && trim(cell).is_empty()));
        columns.map(cells::bare).enumerate().filter(|(_, cell)| !cell.is_empty())
    }
}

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

pub(super) struct Table {
    splitter: Splitter,
    column: Column,
    /// Rows above this line are headers.
    first_line: usize,
    /// Whether a quoted cell, such as a definition, runs on from the row before.
    is_in_quotes: bool,
}

impl Table {
    pub(super) fn new(splitter: Splitter, column: Column) -> Self {
        Self { splitter, column, first_line: 0, is_in_quotes: false }
    }

    /// Takes the rows above the first one with an entry and a number for headers.
    pub(super) fn with_headers<'t>(self, mut data: impl Iterator<Item = Row<'t>>) -> Self {
        let first = data.find(|&row| self.has(Kind::Number, row) && self.cell(row).is_ok());
        Self { first_line: first.map_or(0, |row| row.line), ..self }
    }

    /// A row's entry, or why it has none. Rows must come in order.
    pub(super) fn entry<'t>(&mut self, row: Row<'t>) -> Result<Cow<'t, str>, Reason> {
        let has_odd_quotes = row.text.matches('"').count() % 2 == 1;
        if self.is_in_quotes {
            self.is_in_quotes = !has_odd_quotes;
            return Err(Reason::Phrase);
        }
        // A quote at the start of a row is more likely an entry of a frequency list.
        let opens = |(index, cell): (usize, Cow<'_, str>)| {
            index > 0 && cell.starts_with('"') && Kind::of(&cell) == Kind::Text
        };
        self.is_in_quotes = has_odd_quotes
            && self.splitter.separator() != b' '
            && self.splitter.filled_cells(row).any(opens);
        if row.line < self.first_line { Err(Reason::Header) } else { self.cell(row) }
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
