//! A table: which column has the words, and which rows are headers.

mod grid;
mod survey;

pub(super) use self::grid::Grid;
use self::grid::{Row, is_quoted};
use self::survey::{Kind, Survey};
use super::item::{Columns, Item, Items};
use super::label::is_label;
use super::plain::Split;
use crate::word_list::error::Error;
use crate::word_list::skipped::Reason;
use crate::word_list::text::LINE_ENDS;

pub(crate) struct Table<'t> {
    grid: Grid<'t>,
    survey: Survey,
    place: Place,
}

/// Where a row has its entries.
#[derive(Clone, Copy)]
enum Place {
    EveryCell(Split),
    /// A row with text in another column before `free_from` doesn't fit, as `ice cream 2` doesn't
    /// among words and counts.
    Column {
        index: usize,
        free_from: usize,
    },
}

/// Whether a file that looks like code is a table with brackets in its cells. Code has quotes
/// around its words, and none around its brackets.
pub(super) fn has_brackets_in_cells(grid: Grid<'_>) -> bool {
    // Spaces set off the keywords and names of any program.
    if grid.separator == ' ' {
        return false;
    }
    let survey = Survey::of(grid);
    let is_bare_bracket = |cell: &str| cell.contains(['(', '[', '{']) && !is_quoted(cell);
    survey.columns().any(|column| survey.is_unquoted_words(column))
        || !grid.data_rows().any(|row| row.cells().any(is_bare_bracket))
}

impl<'t> Table<'t> {
    pub(super) fn new(grid: Grid<'t>, columns: Columns, keep_phrases: bool) -> Result<Self, Error> {
        let survey = Survey::of(grid);
        let place = match columns {
            Columns::Unknown => find_words(grid, &survey)?,
            Columns::All => Place::EveryCell(Split::new(columns, keep_phrases)),
            Columns::One(index) if index < survey.width => Place::Column { index, free_from: 0 },
            Columns::One(index) => {
                return Err(Error::MissingColumn { index, columns: survey.width });
            }
        };
        // No word has a line break, so the quotes around one there are two strays.
        if let Place::Column { index, .. } = place
            && grid
                .data_rows()
                .filter_map(|row| row.cells().nth(index))
                .any(|cell| cell.contains(LINE_ENDS))
        {
            return Self::new(grid.without_csv_quotes(), columns, keep_phrases);
        }
        Ok(Self { grid, survey, place })
    }

    /// Whether there is a column of numbers beside that of the words.
    pub(super) fn has_numbers(&self) -> bool {
        let Place::Column { index, .. } = self.place else { return false };
        self.survey.columns().any(|column| column != index && self.survey.is_numbers(column))
    }

    pub(super) fn items(&self) -> Items<'_> {
        let last_header = if self.has_numbers() { self.last_header() } else { None };
        Box::new(self.grid.rows().flat_map(move |(line, row)| {
            let (mut item, mut entries) = (None, None);
            match (row, self.place) {
                (None, _) => item = Some(Item::Aside(Reason::Phrase)),
                _ if !line.is_data() => item = Item::remark(line),
                (Some(row), _) if Some(row.line) <= last_header || self.is_total(&row) => {
                    item = Some(Item::Aside(Reason::Header));
                }
                (Some(row), Place::Column { index, free_from }) => {
                    item = Some(self.entry(&row, index, free_from));
                }
                (Some(row), Place::EveryCell(split)) => entries = Some(self.entries(row, split)),
            }
            item.into_iter()
                .chain(entries.into_iter().flatten())
                .map(move |item| (line.number, item))
        }))
    }

    fn entry(&self, row: &Row<'t>, index: usize, free_from: usize) -> Item<'t> {
        let mut texts = self.columns_with(Kind::Text, row);
        let entry = self.grid.quotes.strip(row.cells().nth(index).unwrap_or_default());
        if texts.any(|column| column != index && (column < free_from || entry.is_empty())) {
            Item::Lost(Reason::Phrase)
        } else if entry.is_empty() {
            Item::Lost(Reason::Symbols)
        } else if !self.grid.is_csv && !self.grid.divides(row) {
            // After a quote that never closes, this may be a line of a cell that was cut short.
            Item::Lost(Reason::Phrase)
        } else {
            Item::Entry(entry)
        }
    }

    fn entries(&self, row: Row<'t>, split: Split) -> impl Iterator<Item = Item<'t>> + use<'t> {
        let quotes = self.grid.quotes;
        row.into_cells().flat_map(move |cell| {
            if is_quoted(cell) { Split::Nowhere } else { split }.entries(cell, quotes)
        })
    }

    /// The line of the last title or header above the first row of numbers. A title has a single
    /// cell. A header has text where the numbers belong, or a label as a data frame's `,word` has.
    fn last_header(&self) -> Option<usize> {
        let has = |kind, row: &Row<'t>| {
            self.columns_with(kind, row).any(|column| self.survey.is_numbers(column))
        };
        let has_label =
            |row: &Row<'t>| row.cells().any(|cell| is_label(&self.grid.quotes.strip(cell)));
        let above = self.grid.data_rows().take_while(|row| !has(Kind::Number, row));
        let headers =
            above.filter(|row| !self.grid.divides(row) || has(Kind::Text, row) || has_label(row));
        headers.last().map(|row| row.line)
    }

    /// Whether a row is the last with a number, and sums up the others. Notes may follow it.
    fn is_total(&self, row: &Row<'t>) -> bool {
        let says_total = |cell| self.grid.quotes.strip(cell).eq_ignore_ascii_case("total");
        row.line == self.survey.last_line_of_numbers
            && self.has_numbers()
            && row.cells().any(says_total)
    }

    fn columns_with(&self, kind: Kind, row: &Row<'t>) -> impl Iterator<Item = usize> {
        let quotes = self.grid.quotes;
        let cells = row.cells().enumerate();
        cells
            .filter(move |(_, cell)| Kind::of(&quotes.strip(cell)) == kind)
            .map(|(column, _)| column)
    }
}

/// The one column that holds neither numbers nor definitions.
fn find_words(grid: Grid<'_>, survey: &Survey) -> Result<Place, Error> {
    let texts: Vec<usize> = survey.columns().filter(|&column| survey.is_text(column)).collect();
    // Only a tab or a bar can set definitions off, since the other separators occur in them.
    let is_definitions = |column| "\t|".contains(grid.separator) && survey.is_phrases(column);
    if let [index, ref others @ ..] = texts[..] {
        if others.iter().copied().all(is_definitions) {
            let has_definitions = survey.columns().skip(index + 1).any(is_definitions);
            let free_from = if has_definitions { index } else { usize::MAX };
            return Ok(Place::Column { index, free_from });
        }
        // No choice of column would help with `cat:small pet`, nor with `{"word": "cat", "n": 3}`.
        // Their rows don't fit, so the file will be refused for having too few words.
        let telling = if grid.separator == ' ' { &texts[..1] } else { &texts[..] };
        if telling.iter().all(|&column| survey.is_structure(column)) {
            return Ok(Place::Column { index, free_from: usize::MAX });
        }
    }
    let mut lines = grid.data_rows().map(|row| row.line);
    match (lines.next(), lines.next()) {
        (Some(first), Some(_)) => {
            let line = survey.first_line_of_two_texts.unwrap_or(first);
            Err(Error::SeveralColumns { line, separator: grid.separator })
        }
        // A lone row holds all the words.
        _ => Ok(Place::EveryCell(Split::Nowhere)),
    }
}
