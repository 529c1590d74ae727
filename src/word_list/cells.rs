//! From a row to its cells.
//!
//! This is looser than CSV, since most word lists are not CSV: a quote that never closes is just a
//! character, and cells may be padded.

use std::borrow::Cow;

use super::entry::is_letter;
use super::rows::{is_padding, is_spare, trim};

/// What a cell holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// Something with a letter in it.
    Text,
    /// Digits with no letter, or none but an exponent's `e`.
    Number,
    /// Nothing, or only punctuation: a bullet, or a dash for a missing value.
    Filler,
}

impl Kind {
    pub(super) fn of(cell: &str) -> Self {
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
pub(super) fn is_placeholder(cell: &str) -> bool {
    let marks = ["na", "n/a", "nan", "null", "none", "inf", "-inf", "infinity"];
    // A spreadsheet's errors begin with `#`.
    cell.starts_with('#') || marks.iter().any(|mark| cell.eq_ignore_ascii_case(mark))
}

/// Whether `separator` divides the row. It doesn't inside quotes, nor as the comma of `2,313`.
pub(super) fn divides(separator: u8, row: &str) -> bool {
    let bytes = row.as_bytes();
    let is_digit = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_digit);
    let mut is_quoted = false;
    bytes.iter().enumerate().any(|(at, &byte)| {
        is_quoted ^= byte == b'"';
        byte == separator
            && !is_quoted
            && !(byte == b',' && at > 0 && is_digit(at - 1) && is_digit(at + 1))
    })
}

/// Every cell of a row as it stands, the empty ones too.
pub(super) fn split(separator: u8, row: &str) -> impl Iterator<Item = &str> {
    let separator = char::from(separator);
    let mut remaining = Some(row);
    std::iter::from_fn(move || {
        let text = remaining.take()?;
        let unpadded = text.trim_start_matches(|letter| letter != separator && is_padding(letter));
        let searched = after_quotes(unpadded).unwrap_or(unpadded);
        let Some((_, rest)) = searched.split_once(separator) else { return Some(text) };
        remaining = Some(rest);
        Some(&text[..text.len() - rest.len() - 1])
    })
}

/// A cell without the padding, spare separators and quotes around it.
pub(super) fn bare(cell: &str) -> Cow<'_, str> {
    let cell = cell.trim_matches(is_spare);
    if after_quotes(cell) != Some("") {
        return Cow::Borrowed(cell);
    }
    let inside = trim(&cell[1..cell.len() - 1]);
    if inside.contains('"') {
        Cow::Owned(inside.replace("\"\"", "\""))
    } else {
        Cow::Borrowed(inside)
    }
}

/// What follows the quoted text at the start, if there is any. Within it, `""` is a quote.
fn after_quotes(text: &str) -> Option<&str> {
    let mut inside = text.strip_prefix('"')?;
    loop {
        let (_, rest) = inside.split_once('"')?;
        match rest.strip_prefix('"') {
            Some(more) => inside = more,
            None => return Some(rest),
        }
    }
}
