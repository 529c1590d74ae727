//! Counts what each column of a table holds.

use super::grid::Grid;
use crate::word_list::text::{has_structure, is_letter, is_single_word, trim};

/// Columns from this one on are tallied as one, so that a huge row takes no memory to survey.
const LAST_TALLIED: usize = 255;

/// What programs write where a number is missing.
const PLACEHOLDERS: [&str; 8] = ["na", "n/a", "nan", "null", "none", "inf", "-inf", "infinity"];

/// What a cell holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Text,
    /// Digits with no letter, or with none but an exponent's `e`.
    Number,
    /// A mark for a missing number. Some, such as `none`, are words too.
    Placeholder,
    /// Nothing, or only punctuation such as a bullet.
    Filler,
}

impl Kind {
    pub(super) fn of(cell: &str) -> Self {
        let is_float = |(digits, exponent): &(&str, &str)| {
            digits.ends_with(char::is_numeric) && exponent.parse::<i32>().is_ok()
        };
        let digits =
            cell.split_once(['e', 'E']).filter(is_float).map_or(cell, |(digits, _)| digits);
        // A spreadsheet's errors, such as `#DIV/0!`, begin with `#`.
        if cell.starts_with('#') || PLACEHOLDERS.iter().any(|mark| cell.eq_ignore_ascii_case(mark))
        {
            Self::Placeholder
        } else if digits.contains(is_letter) {
            Self::Text
        } else if digits.contains(char::is_numeric) {
            Self::Number
        } else {
            Self::Filler
        }
    }
}

/// How many cells of one column are of each sort.
#[derive(Clone, Copy, Default)]
struct Tally {
    numbers: usize,
    placeholders: usize,
    texts: usize,
    // These three are sorts of text.
    phrases: usize,
    structures: usize,
    unquoted_words: usize,
}

/// What the rows that have the separator hold. The others may be titles.
#[derive(Default)]
pub(super) struct Survey {
    tallies: Vec<Tally>,
    rows: usize,
    /// The most cells in a row, not counting empty ones at its end.
    pub(super) width: usize,
    pub(super) first_line_of_two_texts: Option<usize>,
    pub(super) last_line_of_numbers: usize,
}

impl Survey {
    pub(super) fn of(grid: Grid<'_>) -> Self {
        let mut survey = Self::default();
        for row in grid.data_rows().filter(|row| grid.divides(row)) {
            let mut texts = 0;
            for (column, cell) in row.cells().enumerate() {
                match survey.add(column, cell, &grid.quotes.strip(cell)) {
                    Kind::Text => texts += 1,
                    Kind::Number => survey.last_line_of_numbers = row.line,
                    Kind::Placeholder | Kind::Filler => {}
                }
            }
            if texts > 1 {
                survey.first_line_of_two_texts.get_or_insert(row.line);
            }
            survey.rows += 1;
        }
        survey
    }

    fn add(&mut self, column: usize, raw: &str, cell: &str) -> Kind {
        if !cell.is_empty() {
            self.width = self.width.max(column + 1);
        }
        let column = column.min(LAST_TALLIED);
        self.tallies.resize(self.tallies.len().max(column + 1), Tally::default());
        let (tally, kind) = (&mut self.tallies[column], Kind::of(cell));
        tally.numbers += usize::from(kind == Kind::Number);
        tally.placeholders += usize::from(kind == Kind::Placeholder);
        if kind == Kind::Text {
            tally.texts += 1;
            tally.phrases += usize::from(cell.contains(char::is_whitespace));
            tally.structures += usize::from(has_structure(cell));
            tally.unquoted_words += usize::from(is_single_word(trim(raw)));
        }
        kind
    }

    fn tally(&self, column: usize) -> Tally {
        self.tallies.get(column.min(LAST_TALLIED)).copied().unwrap_or_default()
    }

    pub(super) fn columns(&self) -> impl Iterator<Item = usize> + use<> {
        0..self.tallies.len()
    }

    /// Whether most rows have text in a column. Where it has no numbers, none can be missing.
    pub(super) fn is_text(&self, column: usize) -> bool {
        let Tally { texts, placeholders, numbers, .. } = self.tally(column);
        2 * (texts + if numbers == 0 { placeholders } else { 0 }) > self.rows
    }

    /// Half of the rows are enough, since there may be a header over a single number.
    pub(super) fn is_numbers(&self, column: usize) -> bool {
        2 * self.tally(column).numbers >= self.rows
    }

    pub(super) fn is_phrases(&self, column: usize) -> bool {
        let Tally { phrases, texts, numbers, .. } = self.tally(column);
        2 * phrases > texts + numbers
    }

    pub(super) fn is_structure(&self, column: usize) -> bool {
        2 * self.tally(column).structures > self.tally(column).texts
    }

    /// Whether most rows, and more than one, have a word without quotes in a column.
    pub(super) fn is_unquoted_words(&self, column: usize) -> bool {
        2 * self.tally(column).unquoted_words > self.rows.max(2)
    }
}
