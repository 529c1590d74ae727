//! Which rows of a table are its header and its titles.

use super::grid::{Grid, Row};
use super::place::{Column, Place, labelled};
use super::survey::{Kind, Survey};
use crate::word_list::form::label::is_label;
use crate::word_list::text::{holds_for_most, is_capitalized, is_padding, is_single_word, is_word};

/// A header under titles that could be rows is looked for in this many rows.
const OPENING_ROWS: usize = 10;

/// The line of the last title or header above the words.
pub(super) fn last_row(survey: &Survey<'_>, column: Column) -> Option<usize> {
    let header = naming_row(survey, column);
    if !survey.has_numbers_beside(column.index) {
        return header;
    }
    let is_title = |row: &Row<'_>| !survey.grid.divides(row) || has(survey, Kind::Text, row);
    let title = above_numbers(survey).filter(is_title).last().map(|row| row.line);
    header.or_else(|| unnumbered_row(survey, column.index, title)).max(title)
}

/// The line of the row that names the columns. Above the numbers, it has a label, or text both over
/// them and over the words. With a label and such text, it may stand under a title with a number.
pub(super) fn naming_row(survey: &Survey<'_>, column: Column) -> Option<usize> {
    if column.labelled_on.is_some() || !survey.has_numbers_beside(column.index) {
        return column.labelled_on.or_else(|| row_over_notes(survey, column));
    }
    let grid = survey.grid;
    let has_text = |row: &Row<'_>| has(survey, Kind::Text, row);
    let has_label = |row: &Row<'_>| row.cells().any(|cell| is_label(&grid.quotes.strip(cell)));
    let names_words =
        |row: &Row<'_>| has_label(row) || has_text(row) && !grid.cell(row, column.index).is_empty();
    let above = above_numbers(survey).filter(names_words).last();
    let labelled = grid.sample().take(OPENING_ROWS).find(|row| has_label(row) && has_text(row));
    above.into_iter().chain(labelled).map(|row| row.line).max()
}

/// The line of a header such as `Word,Notes`, if the rows with a note need it to fit. Under a word
/// that can't be a title, it is only the row of a word such as `term`, with its note.
fn row_over_notes(survey: &Survey<'_>, column: Column) -> Option<usize> {
    let line = labelled(survey, &[column.index]).filter(|_| column.free_from > 0)?.labelled_on?;
    let may_be_title = |word: &str| !is_word(word) || is_capitalized(word);
    let above = survey.grid.sample().take_while(|row| row.line < line);
    let mut words = above.map(|row| survey.grid.cell(&row, column.index)).enumerate();
    words.all(|(place, word)| place < OPENING_ROWS && may_be_title(&word)).then_some(line)
}

/// For each column, whether it may hold notes: the header names it, and it isn't one of numbers.
pub(super) fn notes(survey: &Survey<'_>, place: Place) -> Vec<bool> {
    let Place::Column(column) = place else { return Vec::new() };
    let row_on = |line| survey.grid.sample().find(|row| row.line == line);
    let names = naming_row(survey, column).and_then(row_on).into_iter().flat_map(Row::into_cells);
    let is_named = |(index, name)| survey.kind(name) == Kind::Text && !survey.is_numbers(index);
    names.enumerate().map(is_named).collect()
}

/// Whether a row has nothing but its word, where a *full* row has a number or a separator too.
pub(super) fn is_bare(survey: &Survey<'_>, index: usize, row: &Row<'_>) -> bool {
    let is_blank = |sign| is_padding(sign) || matches!(sign, '"' | '\'');
    let filled = row.cells().filter(|cell| !cell.chars().all(is_blank));
    !survey.grid.divides(row) || filled.count() == 1 && survey.has_numbers_beside(index)
}

/// Where in a table a bare row with a capital is a title.
#[derive(Clone, Copy)]
pub(super) enum Titles {
    /// Most full rows have capitals too, as German nouns do.
    Nowhere,
    /// Some full rows have capitals, as names do. The first full row is on this line.
    Above(usize),
    /// The same, but the table opens with a title, and a later row with no separator is like it.
    AboveOrUndivided(usize),
    Anywhere,
}

impl Titles {
    pub(super) fn of(survey: &Survey<'_>, index: usize, header: Option<usize>) -> Self {
        let grid = survey.grid;
        let full_rows = || grid.sample().filter(|row| !is_bare(survey, index, row));
        let has_capital = |word: &str| is_capitalized(word) && !is_label(word);
        let is_name =
            |row: Row<'_>| Some(row.line) > header && has_capital(&grid.cell(&row, index));
        let is_title = |row: Row<'_>| {
            let word = grid.cell(&row, index);
            !grid.divides(&row) && is_single_word(&word) && has_capital(&word)
        };
        if holds_for_most(full_rows().map(is_name)) {
            return Self::Nowhere;
        }
        match full_rows().next().filter(|_| full_rows().any(is_name)) {
            None => Self::Anywhere,
            Some(first) if grid.sample().next().is_some_and(is_title) => {
                Self::AboveOrUndivided(first.line)
            }
            Some(first) => Self::Above(first.line),
        }
    }

    pub(super) fn include(self, grid: Grid<'_>, row: &Row<'_>) -> bool {
        match self {
            Self::Nowhere => false,
            Self::Above(line) => row.line < line,
            Self::AboveOrUndivided(line) => row.line < line || !grid.divides(row),
            Self::Anywhere => true,
        }
    }
}

/// The line of the first word under the `title`, if it alone lacks its number. A spreadsheet pads a
/// title, as in `Animals,`, and a data frame leaves its index unnamed, as in `,name`.
fn unnumbered_row(survey: &Survey<'_>, index: usize, title: Option<usize>) -> Option<usize> {
    let lacks_number = |row: &Row<'_>| {
        Some(row.line) > title
            && !has(survey, Kind::Number, row)
            && is_single_word(&survey.grid.cell(row, index))
    };
    let first = above_numbers(survey).find(lacks_number)?;
    (survey.grid.sample().filter(lacks_number).count() == 1).then_some(first.line)
}

fn above_numbers<'t>(survey: &Survey<'t>) -> impl Iterator<Item = Row<'t>> {
    survey.grid.sample().take_while(|row| !has(survey, Kind::Number, row))
}

/// Whether a row has this `kind` of cell where the numbers belong.
fn has(survey: &Survey<'_>, kind: Kind, row: &Row<'_>) -> bool {
    let mut cells = row.cells().enumerate();
    cells.any(|(column, cell)| survey.is_numbers(column) && survey.kind(cell) == kind)
}
