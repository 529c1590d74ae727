//! Decides how a file is laid out, from all its rows and never from one.

use super::cells::{self, Kind};
use super::error::Error;
use super::foreign;
use super::rows::{Row, rows};
use super::table::{Column, Splitter, Table};

/// In order of preference, since each can appear in the cells of those before it.
const SEPARATORS: &[u8] = b"\t;, ";

/// Columns beyond this many are tallied as one, so that a huge row takes no memory to survey.
const TALLIED_COLUMNS: usize = 256;

pub(super) enum Layout {
    /// Each row is an entry.
    Plain,
    /// There is one row, and each of its cells is an entry.
    OneRow(Splitter),
    /// Each row has an entry in one column.
    Table(Table),
}

impl Layout {
    pub(super) fn of(text: &str, chosen: Option<usize>) -> Result<Self, Error> {
        let data = rows(text).filter(|row| row.is_data());
        foreign::refuse(&data)?;
        let Some(separator) = find_separator(text, &data) else {
            return match chosen {
                Some(index @ 1..) => Err(Error::MissingColumn { index, columns: 1 }),
                _ => Ok(Self::Plain),
            };
        };
        let splitter = Splitter::new(separator, chosen);
        let survey = Survey::of(splitter, data.clone());
        let column = match (chosen, &survey.word_columns()[..]) {
            (Some(index), _) if index >= survey.columns => {
                return Err(Error::MissingColumn { index, columns: survey.columns });
            }
            (Some(index), _) => Column::Chosen(index),
            (None, &[index]) => {
                Column::Found { index, has_definitions: survey.has_definitions(index) }
            }
            (None, _) if data.clone().nth(1).is_none() => return Ok(Self::OneRow(splitter)),
            (None, _) => {
                return survey
                    .first_ambiguous
                    .map_or(Ok(Self::Plain), |line| Err(Error::SeveralColumns { line }));
            }
        };
        let table = Table::new(splitter, column);
        Ok(Self::Table(if survey.is_numbered() { table.with_headers(data) } else { table }))
    }
}

fn find_separator<'t>(text: &str, data: &(impl Iterator<Item = Row<'t>> + Clone)) -> Option<u8> {
    let declared = rows(text).take_while(|row| !row.is_data()).find_map(Row::declared_separator);
    let is_on_most_rows = |&separator: &u8| {
        let vote = |row: Row<'_>| if cells::divides(separator, row.text) { 1 } else { -1 };
        text.as_bytes().contains(&separator) && data.clone().map(vote).sum::<i64>() > 0
    };
    declared.iter().chain(SEPARATORS).copied().find(is_on_most_rows)
}

/// What one column holds.
#[derive(Clone, Copy, Default)]
struct Tally {
    texts: usize,
    /// The texts that have white space in them.
    phrases: usize,
    numbers: usize,
}

/// What the rows that have the separator hold.
struct Survey {
    splitter: Splitter,
    tallies: Vec<Tally>,
    /// The most cells in a row, not counting empty ones at its end.
    columns: usize,
    rows: usize,
    rows_with_numbers: usize,
    /// The first line with two cells of text.
    first_ambiguous: Option<usize>,
}

impl Survey {
    fn of<'t>(splitter: Splitter, data: impl Iterator<Item = Row<'t>>) -> Self {
        let tallies = vec![Tally::default(); TALLIED_COLUMNS];
        let mut survey = Self {
            splitter,
            tallies,
            columns: 0,
            rows: 0,
            rows_with_numbers: 0,
            first_ambiguous: None,
        };
        for row in data.filter(|row| cells::divides(splitter.separator(), row.text)) {
            survey.add(row);
        }
        survey
    }

    fn add(&mut self, row: Row<'_>) {
        let (mut texts, mut has_number) = (0, false);
        for (index, cell) in self.splitter.filled_cells(row) {
            self.columns = self.columns.max(index + 1);
            let tally = &mut self.tallies[index.min(TALLIED_COLUMNS - 1)];
            match Kind::of(&cell) {
                Kind::Text => {
                    texts += 1;
                    tally.texts += 1;
                    tally.phrases += usize::from(cell.contains(char::is_whitespace));
                }
                Kind::Number => {
                    has_number = true;
                    tally.numbers += 1;
                }
                Kind::Filler => {}
            }
        }
        self.rows += 1;
        self.rows_with_numbers += usize::from(has_number);
        if texts > 1 {
            self.first_ambiguous.get_or_insert(row.line);
        }
    }

    /// The columns that could be the words: those with text on most rows, but for definitions.
    fn word_columns(&self) -> Vec<usize> {
        let mut texts =
            (0..TALLIED_COLUMNS).filter(|&index| 2 * self.tallies[index].texts > self.rows);
        let first = texts.next();
        first.into_iter().chain(texts.filter(|&index| !self.is_definitions(index))).collect()
    }

    fn has_definitions(&self, word_column: usize) -> bool {
        (word_column + 1..TALLIED_COLUMNS).any(|index| self.is_definitions(index))
    }

    /// Only tabs can set definitions off, since the other separators occur in them.
    fn is_definitions(&self, index: usize) -> bool {
        let Tally { texts, phrases, numbers } = self.tallies[index];
        self.splitter.separator() == b'\t' && 2 * phrases > texts + numbers
    }

    fn is_numbered(&self) -> bool {
        2 * self.rows_with_numbers >= self.rows
    }
}
