//! From a row to its cells, and what they hold.

use std::borrow::Cow;

use super::lines::{is_padding, is_spare, line_breaks, trim};
use super::quotes::Quotes;
use super::rows::Row;

/// What a cell holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    /// Something with a letter in it.
    Text,
    /// Digits with no letter, or none but an exponent's `e`.
    Number,
    /// Nothing, or only punctuation: a bullet, or a dash for a missing value.
    Filler,
}

impl Kind {
    pub(crate) fn of(cell: &str) -> Self {
        let digits = match cell.split_once(['e', 'E']) {
            Some((digits, exponent)) if !digits.is_empty() && exponent.parse::<i32>().is_ok() => {
                digits
            }
            _ => cell,
        };
        if digits.contains(is_letter) {
            Self::Text
        } else if digits.contains(char::is_numeric) {
            Self::Number
        } else {
            Self::Filler
        }
    }
}

/// Whether a cell is what programs write where a number is missing.
pub(crate) fn is_placeholder(cell: &str) -> bool {
    let marks = ["na", "n/a", "nan", "null", "none", "inf", "-inf", "infinity"];
    // A spreadsheet's errors begin with `#`.
    cell.starts_with('#') || marks.iter().any(|mark| cell.eq_ignore_ascii_case(mark))
}

/// A combining mark counts as a letter, as Hindi and Thai need.
pub(crate) fn is_letter(letter: char) -> bool {
    letter.is_alphabetic() || unicode_normalization::char::is_combining_mark(letter)
}

/// Divides rows into numbered cells.
#[derive(Clone, Copy)]
pub(crate) struct Splitter {
    pub(crate) separator: char,
    pub(crate) quotes: Quotes,
    /// Whether a run of separators is one, as where they pad or align.
    pub(crate) merges_runs: bool,
}

impl Splitter {
    /// Whether the separator divides a row. It doesn't inside quotes, nor as the comma of `2,313`.
    pub(crate) fn divides(self, row: Row<'_>) -> bool {
        let mut rest = row.text;
        while let Some(at) =
            rest.find(|letter| letter == self.separator || self.quotes.is_mark(letter))
        {
            let (before, onward) = rest.split_at(at);
            if !onward.starts_with(self.separator) {
                // A lone quote may end a cell that began on an earlier line, so its row has no say.
                rest = self.quotes.split_off(onward).map_or("", |(_, after)| after);
                continue;
            }
            rest = &onward[1..];
            let is_digit = |letter: char| letter.is_ascii_digit();
            if !(self.separator == ',' && before.ends_with(is_digit) && rest.starts_with(is_digit))
            {
                return true;
            }
        }
        false
    }

    /// The cells that aren't empty, with their columns.
    pub(crate) fn filled_cells(self, row: Row<'_>) -> impl Iterator<Item = (usize, Cow<'_, str>)> {
        let columns =
            self.split(row.raw).filter(move |cell| !(self.merges_runs && trim(cell).is_empty()));
        columns
            .map(move |cell| bare(cell, self.quotes))
            .enumerate()
            .filter(|(_, cell)| !cell.is_empty())
    }

    /// How many more lines a row takes up, where quoted text in its later cells has line breaks.
    pub(crate) fn further_lines(self, row: Row<'_>) -> usize {
        let ends_cell = |letter| letter == self.separator || letter == '\n' || letter == '\r';
        let unpadded =
            |text| str::trim_start_matches(text, |letter| !ends_cell(letter) && is_padding(letter));
        // Two stray quotes must not pass for a pair, and swallow the rows between them.
        let is_cell = |&(quoted, after): &(&str, _)| {
            let is_text =
                quoted.split(ends_cell).next().is_some_and(|head| Kind::of(head) == Kind::Text);
            unpadded(after).chars().next().is_none_or(ends_cell)
                && (line_breaks(quoted) == 0
                    || is_text && !(self.separator == '\t' && quoted.contains('\t')))
        };
        let first = unpadded(row.onward);
        let mut rest = self
            .quotes
            .split_off(unpadded(row.raw))
            .map_or(first, |(quoted, _)| &first[quoted.len()..]);
        let mut lines = 0;
        while let Some(cell) =
            rest.find(ends_cell).and_then(|end| rest[end..].strip_prefix(self.separator))
        {
            let (quoted, after) =
                self.quotes.split_off(unpadded(cell)).filter(is_cell).unwrap_or(("", cell));
            lines += line_breaks(quoted);
            rest = after;
        }
        lines
    }

    /// Every cell of a line as it stands, the empty ones too.
    fn split(self, line: &str) -> impl Iterator<Item = &str> {
        let mut remaining = Some(line);
        std::iter::from_fn(move || {
            let text = remaining.take()?;
            let unpadded =
                text.trim_start_matches(|letter| letter != self.separator && is_padding(letter));
            let searched = self.quotes.split_off(unpadded).map_or(unpadded, |(_, after)| after);
            let Some((_, rest)) = searched.split_once(self.separator) else { return Some(text) };
            remaining = Some(rest);
            Some(&text[..text.len() - rest.len() - 1])
        })
    }
}

/// A cell without the padding, spare separators and quotes around it.
pub(crate) fn bare(cell: &str, quotes: Quotes) -> Cow<'_, str> {
    quotes.unquote(cell.trim_matches(is_spare))
}
