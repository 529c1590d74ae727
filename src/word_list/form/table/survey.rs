//! Counts what each column of a table holds, and finds the separator by that.

use super::grid::{Grid, Row, is_quoted};
use crate::word_list::form::columns::Columns;
use crate::word_list::lines::{Line, lines};
use crate::word_list::text::{SEPARATORS, has_structure, is_letter_at, is_single_word, trim};

/// Later columns are not tallied, so that a huge row takes no memory to survey.
const COLUMNS_TALLIED: usize = 256;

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
    fn of(cell: &str) -> Self {
        // A spreadsheet's errors, such as `#DIV/0!`, begin with `#`.
        if cell.starts_with('#') || PLACEHOLDERS.iter().any(|mark| cell.eq_ignore_ascii_case(mark))
        {
            Self::Placeholder
        } else if cell.char_indices().any(|sign| is_letter_at(cell, sign)) {
            Self::Text
        } else if cell.contains(char::is_numeric) {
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

/// How well a separator does. The first field that differs decides.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    rows_with_a_word: usize,
    numbers_in_those_rows: usize,
    /// A list such as `noun,verb` may stand in a cell, but a tab hardly ever does.
    is_tab: bool,
    /// Those after a space don't count, since prose such as `small, furry` has them too.
    words: usize,
}

/// What the first rows that have the separator hold. The others may be titles.
pub(crate) struct Survey<'t> {
    pub(super) grid: Grid<'t>,
    tallies: Vec<Tally>,
    rows: usize,
    score: Score,
    /// The most cells in a row, not counting empty ones at its end.
    pub(super) width: usize,
    pub(super) first_line_of_two_texts: Option<usize>,
}

impl<'t> Survey<'t> {
    pub(crate) fn at_best_separator(text: &'t str, columns: Columns) -> Option<Self> {
        let at = |separator| Grid::new(text, separator, columns).map(Self::of);
        match lines(text).next().and_then(Line::named_separator) {
            Some(separator) => at(separator),
            // Of several that do as well, `max_by_key` takes the last.
            None => SEPARATORS.into_iter().rev().filter_map(at).max_by_key(|survey| survey.score),
        }
    }

    pub(crate) fn at_spaces(text: &'t str, columns: Columns) -> Option<Self> {
        Grid::new(text, ' ', columns).map(Self::of)
    }

    /// Code has quotes around its words, and none around its brackets.
    pub(crate) fn is_plainly_a_table(&self) -> bool {
        let any_cell = |test: fn(&str) -> bool| self.grid.sample().any(|row| row.cells().any(test));
        let is_bare_bracket = |cell: &str| cell.contains(['(', '[', '{']) && !is_quoted(cell);
        self.columns().any(|column| self.is_unquoted_words(column))
            || !any_cell(is_bare_bracket) && any_cell(is_quoted)
    }

    pub(super) fn of(grid: Grid<'t>) -> Self {
        let mut survey = Self {
            grid,
            tallies: Vec::new(),
            rows: 0,
            score: Score { is_tab: grid.separator == '\t', ..Score::default() },
            width: 0,
            first_line_of_two_texts: None,
        };
        grid.sample().filter(|row| grid.divides(row)).for_each(|row| survey.add_row(&row));
        survey
    }

    fn add_row(&mut self, row: &Row<'t>) {
        let (mut texts, mut numbers, mut has_word) = (0, 0, false);
        for (column, raw) in row.cells().enumerate() {
            let cell = self.grid.quotes.strip(raw);
            let kind = self.add(column, raw, &cell);
            texts += usize::from(kind == Kind::Text);
            numbers += usize::from(kind == Kind::Number);
            if is_single_word(&cell) {
                has_word = true;
                self.score.words += usize::from(!raw.starts_with(' '));
            }
        }
        if has_word {
            self.score.rows_with_a_word += 1;
            self.score.numbers_in_those_rows += numbers;
        }
        if texts > 1 {
            self.first_line_of_two_texts.get_or_insert(row.line);
        }
        self.rows += 1;
    }

    fn add(&mut self, column: usize, raw: &str, cell: &str) -> Kind {
        if !cell.is_empty() {
            self.width = self.width.max(column + 1);
        }
        let kind = Kind::of(cell);
        if column == self.tallies.len() && column < COLUMNS_TALLIED {
            self.tallies.push(Tally::default());
        }
        let Some(tally) = self.tallies.get_mut(column) else { return kind };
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
        self.tallies.get(column).copied().unwrap_or_default()
    }

    pub(super) fn kind(&self, cell: &str) -> Kind {
        Kind::of(&self.grid.quotes.strip(cell))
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

    pub(super) fn has_numbers_beside(&self, words: usize) -> bool {
        self.columns().any(|column| column != words && self.is_numbers(column))
    }

    pub(super) fn is_phrases(&self, column: usize) -> bool {
        let Tally { phrases, texts, numbers, .. } = self.tally(column);
        2 * phrases > texts + numbers
    }

    pub(super) fn is_structure(&self, column: usize) -> bool {
        2 * self.tally(column).structures > self.tally(column).texts
    }

    /// Whether most rows, and more than one, have a word without quotes in a column.
    fn is_unquoted_words(&self, column: usize) -> bool {
        2 * self.tally(column).unquoted_words > self.rows.max(2)
    }
}
