//! A table: the entries of its rows.

mod grid;
mod header;
mod place;
mod survey;

use std::cell::LazyCell;

use self::grid::{Grid, Row, is_quoted};
use self::header::Titles;
use self::place::{Column, Place};
use self::survey::Kind;
pub(super) use self::survey::Survey;
use super::columns::Columns;
use super::item::{Item, Items};
use super::plain::Split;
use crate::word_list::error::{Error, Refusal};
use crate::word_list::skipped::Reason;
use crate::word_list::text::is_capitalized;

pub(crate) struct Table<'t> {
    grid: Grid<'t>,
    survey: Survey<'t>,
    place: Place,
    notes: Vec<bool>,
}

impl<'t> Table<'t> {
    pub(super) fn new(survey: Survey<'t>, columns: Columns, split: Split) -> Result<Self, Refusal> {
        let place = match columns {
            Columns::Unknown => Place::of_words(&survey)?,
            Columns::All => Place::EveryCell(split),
            Columns::One(index) if index < survey.width => Place::Column(Column::new(index, 0)),
            Columns::One(index) => {
                return Err(Error::MissingColumn { index, columns: survey.width }.into());
            }
        };
        let table = Self { grid: survey.grid, notes: header::notes(&survey, place), survey, place };
        if table.has_stray_quote() {
            return Self::new(Survey::of(Grid { is_csv: false, ..table.grid }), columns, split);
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
        // Most tables have no quote, and are spared a pass over all their rows.
        self.grid.text.contains('"') && rows.any(|row| row.tall_cells().any(is_stray))
    }

    fn column(&self) -> Option<Column> {
        if let Place::Column(column) = self.place { Some(column) } else { None }
    }

    /// Whether there is a column of numbers beside that of the words.
    pub(super) fn has_numbers(&self) -> bool {
        self.column().is_some_and(|column| self.survey.has_numbers_beside(column.index))
    }

    /// Whether a header names the words, so that no later row can be the one that does.
    pub(super) fn has_header(&self) -> bool {
        self.column().is_some_and(|column| header::naming_row(&self.survey, column).is_some())
    }

    pub(super) fn items(&self) -> Items<'_> {
        let column = match self.place {
            Place::Column(column) => column,
            Place::EveryCell(split) => return self.every_cell(split),
        };
        let last_header = header::last_row(&self.survey, column);
        let titles = LazyCell::new(move || Titles::of(&self.survey, column.index, last_header));
        Box::new(self.grid.data_rows().map(move |(line, row)| match row {
            Err(reason) => (line.number, Item::Aside(reason)),
            Ok(_) if Some(line.number) <= last_header => (line.number, Item::Aside(Reason::Header)),
            Ok(row) => (line.number, self.entry(&row, column, || *titles)),
        }))
    }

    fn every_cell(&self, split: Split) -> Items<'_> {
        let entries = move |cell| {
            if is_quoted(cell) { Split::Nowhere } else { split }.entries(cell, self.grid.quotes)
        };
        Box::new(self.grid.data_rows().flat_map(move |(line, row)| {
            let aside = row.as_ref().err().copied().map(Item::Aside);
            let entries = row.into_iter().flat_map(Row::into_cells).flat_map(entries);
            entries.chain(aside).map(move |item| (line.number, item))
        }))
    }

    fn entry(&self, row: &Row<'t>, column: Column, titles: impl Fn() -> Titles) -> Item<'t> {
        let Column { index, free_from, .. } = column;
        let entry = self.grid.cell(row, index);
        let is_free = |column| column >= free_from || self.notes.get(column) == Some(&true);
        let may_have_text = |column| column == index || !entry.is_empty() && is_free(column);
        let is_stray = |(at, cell)| !may_have_text(at) && self.survey.kind(cell) == Kind::Text;
        let is_bare = || header::is_bare(&self.survey, index, row);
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
        } else if is_capitalized(&entry) && is_bare() && titles().include(self.grid, row) {
            Item::Aside(Reason::Header)
        } else {
            Item::Entry(entry)
        }
    }
}
