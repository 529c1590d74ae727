//! Counts what the columns of a table hold.

use crate::word_list::text::cells::{Kind, Splitter};
use crate::word_list::text::rows::Row;

/// Columns beyond this many are tallied as one, so that a huge row takes no memory to survey.
const TALLIED_COLUMNS: usize = 256;

/// What one column holds.
#[derive(Clone, Copy, Default)]
struct Tally {
    texts: usize,
    /// The texts that have white space in them.
    phrases: usize,
    numbers: usize,
}

/// What the rows that have the separator hold.
pub(super) struct Survey {
    splitter: Splitter,
    tallies: Vec<Tally>,
    /// The most cells in a row, not counting empty ones at its end.
    pub(super) columns: usize,
    rows: usize,
    rows_with_numbers: usize,
    /// The first line with two cells of text.
    pub(super) first_ambiguous: Option<usize>,
}

impl Survey {
    pub(super) fn of<'t>(splitter: Splitter, data: impl Iterator<Item = Row<'t>>) -> Self {
        let tallies = vec![Tally::default(); TALLIED_COLUMNS];
        let mut survey = Self {
            splitter,
            tallies,
            columns: 0,
            rows: 0,
            rows_with_numbers: 0,
            first_ambiguous: None,
        };
        for row in data.filter(|row| splitter.divides(*row)) {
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
    pub(super) fn word_columns(&self) -> Vec<usize> {
        let mut texts =
            (0..TALLIED_COLUMNS).filter(|&index| 2 * self.tallies[index].texts > self.rows);
        let first = texts.next();
        first.into_iter().chain(texts.filter(|&index| !self.is_definitions(index))).collect()
    }

    pub(super) fn has_definitions(&self, word_column: usize) -> bool {
        (word_column + 1..TALLIED_COLUMNS).any(|index| self.is_definitions(index))
    }

    /// Only tabs can set definitions off, since the other separators occur in them.
    fn is_definitions(&self, index: usize) -> bool {
        let Tally { texts, phrases, numbers } = self.tallies[index];
        self.splitter.separator == '\t' && 2 * phrases > texts + numbers
    }

    pub(super) fn is_numbered(&self) -> bool {
        2 * self.rows_with_numbers >= self.rows
    }
}
