//! Which of a table's cells are its entries.

use super::survey::Survey;
use crate::word_list::error::{Error, MIXED_ROW, NO_COLUMN, NO_FRAME, Refusal};
use crate::word_list::form::label::{is_label, is_like};
use crate::word_list::form::plain::Split;
use crate::word_list::skipped::{Reason, Skipped};
use crate::word_list::text::has_structure;

#[derive(Clone, Copy)]
pub(super) enum Place {
    EveryCell(Split),
    Column(Column),
}

#[derive(Clone, Copy)]
pub(super) struct Column {
    pub(super) index: usize,
    /// A row with text in another column before this one doesn't fit, as `ice,cream,2` doesn't
    /// among words and counts. A column of notes that the header names is exempt.
    pub(super) free_from: usize,
    /// The line of the header, if that is how the column was found.
    pub(super) labelled_on: Option<usize>,
}

impl Column {
    pub(super) fn new(index: usize, free_from: usize) -> Self {
        Self { index, free_from, labelled_on: None }
    }
}

impl Place {
    /// Where the words are, if the caller has chosen nothing.
    pub(super) fn of_words(survey: &Survey<'_>) -> Result<Self, Refusal> {
        let texts: Vec<usize> = survey.columns().filter(|&column| survey.is_text(column)).collect();
        // Spaces may as well divide a phrase. Words with numbers are then read by their frame.
        let is_spaced = survey.grid.separator == ' ';
        let found = only_column(survey, &texts).or_else(|| labelled(survey, &texts));
        if let Some(column) = found.filter(|_| !is_spaced) {
            return Ok(Self::Column(column));
        }
        // No choice of column would help with `cat:small pet`, nor with `{"word": "cat", "n": 3}`.
        // Their rows don't fit, so the file will be refused for having too few words.
        let mut telling = texts.iter().take(if is_spaced { 1 } else { usize::MAX });
        if !texts.is_empty() && telling.all(|&column| survey.is_structure(column)) {
            return Ok(Self::Column(Column::new(texts[0], usize::MAX)));
        }
        let mut rows = survey.grid.sample();
        let (Some(first), Some(_)) = (rows.next(), rows.next()) else { return lone_row(survey) };
        match survey.first_line_of_two_texts {
            _ if texts.is_empty() => Err(Refusal::NoWords(NO_COLUMN)),
            None if is_spaced => Err(Refusal::NoWords(NO_FRAME)),
            line => Err(Refusal::SeveralColumns {
                line: line.unwrap_or(first.line),
                separator: survey.grid.separator,
            }),
        }
    }
}

/// The one column that holds neither numbers nor definitions.
fn only_column(survey: &Survey<'_>, texts: &[usize]) -> Option<Column> {
    // Only a tab or a bar can set definitions off, since the other separators occur in them.
    let is_definitions =
        |column| "\t|".contains(survey.grid.separator) && survey.is_phrases(column);
    let (&index, others) = texts.split_first()?;
    let has_definitions = survey.columns().skip(index + 1).any(is_definitions);
    let free_from = if has_definitions { index } else { usize::MAX };
    others.iter().copied().all(is_definitions).then_some(Column::new(index, free_from))
}

/// The one column of text that a header over some rows labels as the words.
pub(super) fn labelled(survey: &Survey<'_>, texts: &[usize]) -> Option<Column> {
    let (grid, line) = (survey.grid, survey.first_line_of_two_texts?);
    let mut rows = grid.sample().skip_while(|row| row.line < line);
    let (header, _) = (rows.next()?, rows.next()?);
    let cell = |column| grid.cell(&header, column);
    let mut labels = texts.iter().copied().filter(|&column| is_label(&cell(column)));
    let (Some(index), None) = (labels.next(), labels.next()) else { return None };
    let column = Column { index, free_from: 0, labelled_on: Some(line) };
    (!is_like(&cell(index), &cell(index + 1))).then_some(column)
}

/// A lone row holds all the words, unless some would be lost, as in `words: [cat, dog]`.
fn lone_row(survey: &Survey<'_>) -> Result<Place, Refusal> {
    let is_mixed = |cell: &str| {
        let cell = survey.grid.quotes.strip(cell);
        has_structure(&cell) && cell.contains(char::is_alphanumeric)
    };
    let Some(row) = survey.grid.sample().find(|row| row.cells().any(is_mixed)) else {
        return Ok(Place::EveryCell(Split::Nowhere));
    };
    let example = Some(Skipped { line: row.line, reason: Reason::Symbols });
    Err(Error::TooFewWords { kept: 0, skipped: 1, example, advice: MIXED_ROW }.into())
}
