//! From a row to its cells, and what they hold.

use std::borrow::Cow;

use super::lines::{LINE_ENDS, is_padding, is_spare, line_breaks, trim};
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
        let is_float = |&(digits, exponent): &(&str, &str)| {
            !digits.is_empty() && exponent.parse::<i32>().is_ok()
        };
        let digits =
            cell.split_once(['e', 'E']).filter(is_float).map_or(cell, |(digits, _)| digits);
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
    /// Whether a character ends a cell too.
    pub(crate) also: fn(char) -> bool,
}

impl Splitter {
    /// Whether the separator divides a row. It doesn't inside quotes, nor as the comma of `2,313`.
    pub(crate) fn divides(self, row: Row<'_>) -> bool {
        let is_digit = |at: usize| row.text.as_bytes().get(at).is_some_and(u8::is_ascii_digit);
        // A lone quote may end a cell that began on an earlier line, so what follows it has no say.
        let mut open_quote = None;
        row.text.char_indices().any(|(at, sign)| {
            if self.quotes.is_mark(sign) && open_quote.is_none_or(|mark| mark == sign) {
                open_quote = open_quote.xor(Some(sign));
            }
            let is_in_number = sign == ',' && at > 0 && is_digit(at - 1) && is_digit(at + 1);
            sign == self.separator && open_quote.is_none() && !is_in_number
        })
    }

    /// The cells that aren't empty, with their columns.
    pub(crate) fn filled_cells(self, row: Row<'_>) -> impl Iterator<Item = (usize, Cow<'_, str>)> {
        let is_column = move |cell: &&str| !(self.merges_runs && trim(cell).is_empty());
        let cells = self.split(row.raw).filter(is_column).map(move |cell| bare(cell, self.quotes));
        cells.enumerate().filter(|(_, cell)| !cell.is_empty())
    }

    /// How many more lines a row takes up, where quoted text in its later cells has line breaks.
    pub(crate) fn further_lines(self, row: Row<'_>) -> usize {
        let ends_cell = |sign| sign == self.separator || LINE_ENDS.contains(&sign);
        // A word has no line break, so the first cell is passed over within its line.
        let mut rest = &row.onward[self.split(row.raw).next().map_or(0, str::len)..];
        while let Some(cell) = rest.strip_prefix(self.separator) {
            let cell = cell.trim_start_matches(|sign| !ends_cell(sign) && is_padding(sign));
            let (quoted, after) = self.quotes.split_off(cell).unwrap_or(("", cell));
            rest = if self.is_one_cell(quoted, after) { after } else { cell };
            rest = rest.trim_start_matches(|sign| !ends_cell(sign));
        }
        line_breaks(&row.onward[..row.onward.len() - rest.len()])
    }

    /// Two stray quotes must not pass for a pair, and swallow the rows between them. So text can't
    /// close at the start of a word, nor on a line like a row unless a cell plainly ends there.
    fn is_one_cell(self, quoted: &str, after: &str) -> bool {
        let last_line = quoted.rsplit_once(LINE_ENDS).map(|(_, line)| trim(line));
        let head = quoted.split(['\n', '\r', self.separator]).next().unwrap_or(quoted);
        let next = after.trim_start_matches(' ').chars().next().unwrap_or('\n');
        let ends_plainly = ['\n', '\r', self.separator].contains(&next) && self.separator != '\t';
        let may_end = |last_line: &str| ends_plainly || !last_line.contains(self.separator);
        !after.starts_with(char::is_alphanumeric)
            && last_line.is_none_or(|line| Kind::of(head) == Kind::Text && may_end(line))
    }

    /// Every cell of a line as it stands, the empty ones too.
    fn split(self, line: &str) -> impl Iterator<Item = &str> {
        let ends_cell = move |letter| letter == self.separator || (self.also)(letter);
        let mut remaining = Some(line);
        std::iter::from_fn(move || {
            let text = remaining.take()?;
            let unpadded = text.trim_start_matches(|sign| !ends_cell(sign) && is_padding(sign));
            let searched = self.quotes.split_off(unpadded).map_or(unpadded, |(_, after)| after);
            let Some((end, rest)) = searched.split_once(ends_cell) else { return Some(text) };
            remaining = Some(rest);
            Some(&text[..text.len() - searched.len() + end.len()])
        })
    }
}

/// A cell without the padding, spare separators and quotes around it.
pub(crate) fn bare(cell: &str, quotes: Quotes) -> Cow<'_, str> {
    quotes.unquote(cell.trim_matches(is_spare))
}
