//! A table: which of its rows are headers, and the entries of the others.

mod grid;
mod place;
mod survey;

use std::borrow::Cow;

use self::grid::{Grid, Row, is_quoted};
use self::place::{Column, Place};
use self::survey::Kind;
pub(super) use self::survey::Survey;
use super::columns::Columns;
use super::item::{Item, Items};
use super::label::is_label;
use super::plain::Split;
use crate::word_list::error::Error;
use crate::word_list::skipped::Reason;
use crate::word_list::text::{Line, is_capitalized, is_single_word};

/// Titles that have a number in them are looked for in this many rows.
const OPENING_ROWS: usize = 10;

pub(crate) struct Table<'t> {
    grid: Grid<'t>,
    survey: Survey<'t>,
    place: Place,
}

impl<'t> Table<'t> {
    pub(super) fn new(survey: Survey<'t>, columns: Columns, split: Split) -> Result<Self, Error> {
        let place = match columns {
            Columns::Unknown => Place::of_words(&survey)?,
            Columns::All => Place::EveryCell(split),
            Columns::One(index) if index < survey.width => Place::column(index, 0),
            Columns::One(index) => {
                return Err(Error::MissingColumn { index, columns: survey.width });
            }
        };
        let table = Self { grid: survey.grid, survey, place };
        if table.has_stray_quote() {
            return Self::new(Survey::of(table.grid.without_csv_quotes()), columns, split);
        }
        Ok(table)
    }

    /// Whether a quote swallows rows: it isn't properly closed, or takes a separator into a word.
    fn has_stray_quote(&self) -> bool {
        let words = self.column().map(|column| column.index);
        let is_stray = |(column, cell): (usize, &str)| {
            !is_quoted(cell) || Some(column) == words && cell.contains(self.grid.separator)
        };
        let mut rows = self.grid.rows().filter_map(|(_, row)| row);
        self.grid.text.contains('"') && rows.any(|row| row.tall_cells().any(is_stray))
    }

    fn column(&self) -> Option<Column> {
        if let Place::Column(column) = self.place { Some(column) } else { None }
    }

    /// Whether there is a column of numbers beside that of the words.
    pub(super) fn has_numbers(&self) -> bool {
        let Some(Column { index, .. }) = self.column() else { return false };
        self.survey.columns().any(|column| column != index && self.survey.is_numbers(column))
    }

    /// Whether a header names the words, so that no later row can be the one that does.
    pub(super) fn has_header(&self) -> bool {
        self.column().is_some_and(|column| self.header(column).is_some())
    }

    pub(super) fn items(&self) -> Items<'_> {
        let column = match self.place {
            Place::Column(column) => column,
            Place::EveryCell(split) => return self.every_cell(split),
        };
        let header = self.header(column);
        let last_header = header.max(self.last_title(column, header));
        Box::new(self.grid.rows().map(move |(line, row)| match row {
            Some(row) if self.is_data(line) && Some(row.line) > last_header => {
                (line.number, self.entry(&row, column))
            }
            _ => (line.number, self.aside(line, row.is_some())),
        }))
    }

    fn every_cell(&self, split: Split) -> Items<'_> {
        let entries = move |cell| {
            if is_quoted(cell) { Split::Nowhere } else { split }.entries(cell, self.grid.quotes)
        };
        Box::new(self.grid.rows().flat_map(move |(line, row)| {
            let begins_row = row.is_some();
            let row = row.filter(|_| self.is_data(line));
            let aside = row.is_none().then(|| self.aside(line, begins_row));
            let entries = row.into_iter().flat_map(Row::into_cells).flat_map(entries);
            entries.chain(aside).map(move |item| (line.number, item))
        }))
    }

    fn is_data(&self, line: Line<'_>) -> bool {
        line.is_data() && !self.grid.is_comment(line)
    }

    fn aside(&self, line: Line<'_>, begins_row: bool) -> Item<'t> {
        Item::Aside(match begins_row {
            false => Reason::Unlike,
            true if self.grid.is_comment(line) => Reason::Comment,
            true => Reason::Header,
        })
    }

    fn entry(&self, row: &Row<'t>, Column { index, free_from, .. }: Column) -> Item<'t> {
        let entry = self.cell(row, index);
        let is_stray = |(column, cell)| {
            column != index
                && (column < free_from || entry.is_empty())
                && self.kind(cell) == Kind::Text
        };
        if row.cells().enumerate().any(is_stray) {
            Item::Lost(Reason::Unlike)
        } else if entry.is_empty() {
            Item::Lost(Reason::Symbols)
        } else if !self.grid.is_csv && !self.grid.divides(row) {
            // After a quote that never closes, this may be a line of a cell that was cut short.
            Item::Lost(Reason::Unlike)
        } else if entry.contains(' ') && !self.grid.divides(row) {
            // A note, even where phrases are kept.
            Item::Lost(Reason::Phrase)
        } else if is_capitalized(&entry) && !self.survey.is_capitalized(index) && self.is_bare(row)
        {
            // A title, wherever it stands.
            Item::Aside(Reason::Header)
        } else {
            Item::Entry(entry)
        }
    }

    /// Whether a row lacks the separator, or the number, that the others have.
    fn is_bare(&self, row: &Row<'t>) -> bool {
        !self.grid.divides(row) || self.has_numbers() && !self.has_among_numbers(Kind::Number, row)
    }

    /// The line of the row that names the columns. Over numbers, it has a label, or text both there
    /// and over the words. With a label and such text, it may stand under a title that has a number.
    fn header(&self, Column { index, labelled_on, .. }: Column) -> Option<usize> {
        if labelled_on.is_some() || !self.has_numbers() {
            return labelled_on;
        }
        let has_text = |row: &Row<'t>| self.has_among_numbers(Kind::Text, row);
        let has_label =
            |row: &Row<'t>| row.cells().any(|cell| is_label(&self.grid.quotes.strip(cell)));
        let names_words =
            |row: &Row<'t>| has_label(row) || has_text(row) && !self.cell(row, index).is_empty();
        let above = self.above_numbers().filter(names_words).last();
        let mut opening = self.grid.sample().take(OPENING_ROWS);
        let labelled = opening.find(|row| has_label(row) && has_text(row));
        above.into_iter().chain(labelled).map(|row| row.line).max()
    }

    /// The line of the last title above the numbers. It has a single cell, or text where they
    /// belong. With no `header`, so has a word that alone lacks its number, as in `Animals,`.
    fn last_title(&self, Column { index, .. }: Column, header: Option<usize>) -> Option<usize> {
        if !self.has_numbers() {
            return None;
        }
        let is_title =
            |row: &Row<'t>| !self.grid.divides(row) || self.has_among_numbers(Kind::Text, row);
        let title = self.above_numbers().filter(is_title).last().map(|row| row.line);
        let lacks_number = |row: &Row<'t>| {
            Some(row.line) > title
                && !self.has_among_numbers(Kind::Number, row)
                && is_single_word(&self.cell(row, index))
        };
        let first = self.above_numbers().find(lacks_number).filter(|_| header.is_none());
        let is_alone = |_: &Row<'t>| self.grid.sample().filter(lacks_number).count() == 1;
        first.filter(is_alone).map(|row| row.line).or(title)
    }

    fn above_numbers(&self) -> impl Iterator<Item = Row<'t>> {
        self.grid.sample().take_while(|row| !self.has_among_numbers(Kind::Number, row))
    }

    fn has_among_numbers(&self, kind: Kind, row: &Row<'t>) -> bool {
        let mut cells = row.cells().enumerate();
        cells.any(|(column, cell)| self.survey.is_numbers(column) && self.kind(cell) == kind)
    }

    fn cell(&self, row: &Row<'t>, column: usize) -> Cow<'t, str> {
        self.grid.quotes.strip(row.cells().nth(column).unwrap_or_default())
    }

    fn kind(&self, cell: &str) -> Kind {
        Kind::of(&self.grid.quotes.strip(cell))
    }
}
