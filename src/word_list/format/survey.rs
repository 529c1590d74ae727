//! Counts what the columns of a table hold.

use crate::word_list::text::{Kind, Row, Splitter};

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
#[derive(Default)]
pub(super) struct Survey {
    is_tabbed: bool,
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
        let mut survey = Self { is_tabbed: splitter.separator == '\t', tallies, ..Self::default() };
        data.filter(|&row| splitter.divides(row)).for_each(|row| survey.add(splitter, row));
        survey
    }

    fn add(&mut self, splitter: Splitter, row: Row<'_>) {
        let (mut texts, mut has_number) = (0, false);
        for (index, cell) in splitter.filled_cells(row) {
            let kind = Kind::of(&cell);
            let tally = &mut self.tallies[index.min(TALLIED_COLUMNS - 1)];
            tally.texts += usize::from(kind == Kind::Text);
            tally.phrases += usize::from(kind == Kind::Text && cell.contains(char::is_whitespace));
            tally.numbers += usize::from(kind == Kind::Number);
            texts += usize::from(kind == Kind::Text);
            has_number |= kind == Kind::Number;
            self.columns = self.columns.max(index + 1);
        }
        self.rows += 1;
        self.rows_with_numbers += usize::from(has_number);
        self.first_ambiguous = self.first_ambiguous.or((texts > 1).then_some(row.line));
    }

    /// The columns that could be the words: those with text on most rows, but for definitions.
    pub(super) fn word_columns(&self) -> Vec<usize> {
        let is_text = |&index: &usize| 2 * self.tallies[index].texts > self.rows;
        let mut texts = (0..TALLIED_COLUMNS).filter(is_text);
        let first = texts.next();
        first.into_iter().chain(texts.filter(|&index| !self.is_definitions(index))).collect()
    }

    pub(super) fn has_definitions(&self, word_column: usize) -> bool {
        (word_column + 1..TALLIED_COLUMNS).any(|index| self.is_definitions(index))
    }

    /// Only tabs can set definitions off, since the other separators occur in them.
    fn is_definitions(&self, index: usize) -> bool {
        let Tally { texts, phrases, numbers } = self.tallies[index];
        self.is_tabbed && 2 * phrases > texts + numbers
    }

    pub(super) fn is_numbered(&self) -> bool {
        2 * self.rows_with_numbers >= self.rows
    }
}
