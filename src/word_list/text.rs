//! Lines, and the padding and quotes around what they hold.

use std::borrow::Cow;

pub(super) const LINE_ENDS: [char; 2] = ['\n', '\r'];

/// What may divide the cells of a table, besides spaces. Of two that do as well, the first is taken.
pub(super) const SEPARATORS: [char; 4] = ['\t', ';', ',', '|'];

/// A line that isn't blank.
#[derive(Clone, Copy)]
pub(super) struct Line<'t> {
    /// From 1.
    pub(super) number: usize,
    /// Its place in the file, in bytes.
    pub(super) start: usize,
    pub(super) text: &'t str,
}

impl Line<'_> {
    pub(super) fn is_comment(self) -> bool {
        let text = self.opening();
        text.starts_with('#') || text.starts_with("//")
    }

    /// The separator that a first line such as `sep=;` names.
    pub(super) fn named_separator(self) -> Option<char> {
        if self.number > 1 {
            return None;
        }
        let rest = self.opening().strip_prefix("sep=")?;
        let named = rest
            .chars()
            .next()
            .filter(|&sign| sign.is_ascii() && !sign.is_alphanumeric() && sign != '"')?;
        rest[1..].chars().all(|sign| sign == '"' || is_spare(sign)).then_some(named)
    }

    /// Whether the line belongs to the list, rather than telling about it.
    pub(super) fn is_data(self) -> bool {
        !self.is_comment() && self.named_separator().is_none()
    }

    /// A spreadsheet puts quotes around any line that has its separator in it, even a comment.
    fn opening(&self) -> &str {
        let text = self.text.trim_start_matches(is_padding);
        text.strip_prefix('"').unwrap_or(text)
    }
}

/// The lines that aren't blank.
pub(super) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    all_lines(text).filter(|line| !is_blank(line.text))
}

/// The number of the line that has the byte at `place`.
pub(super) fn line_at(text: &str, place: usize) -> usize {
    all_lines(&text[..place]).count()
}

/// Splits at LF, CRLF and CR. What follows the last of them is a line too, even if it is empty.
fn all_lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let (mut number, mut next) = (0, 0);
    std::iter::from_fn(move || {
        let (start, rest) = (next, text.get(next..)?);
        let end =
            rest.bytes().position(|byte| byte == b'\n' || byte == b'\r').unwrap_or(rest.len());
        next += end + 1 + usize::from(rest[end..].starts_with("\r\n"));
        number += 1;
        Some(Line { number, start, text: &rest[..end] })
    })
}

/// Whether a line has only empty cells, quoted or not.
fn is_blank(line: &str) -> bool {
    // The first test settles nearly every line, and is much the faster.
    !line.starts_with(char::is_alphanumeric)
        && line.split(is_spare).all(|cell| cell.is_empty() || cell == "\"\"")
}

pub(super) fn trim(text: &str) -> &str {
    text.trim_matches(is_padding)
}

/// White space, and what is as invisible: a byte-order mark, a zero-width space, a mark of writing
/// direction, and the end-of-file mark of DOS.
pub(super) fn is_padding(sign: char) -> bool {
    sign.is_whitespace()
        || matches!(sign, '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{1a}')
}

/// Padding, or a separator that a spreadsheet left over.
pub(super) fn is_spare(sign: char) -> bool {
    is_padding(sign) || SEPARATORS.contains(&sign)
}

/// A combining mark counts as a letter, as Hindi and Thai need.
pub(super) fn is_letter(sign: char) -> bool {
    sign.is_alphabetic() || unicode_normalization::char::is_combining_mark(sign)
}

pub(super) fn is_word(text: &str) -> bool {
    !text.is_empty() && text.chars().all(is_letter)
}

/// Whether text has punctuation that joins fields or values, as `cat:pet` and `add("cat")` do.
pub(super) fn has_structure(text: &str) -> bool {
    text.contains(['/', '\\', ':', '=', '"', '<', '>', '(', ')', '[', ']', '{', '}'])
}

/// Whether a cell holds one word and nothing else, if perhaps with a hyphen or an apostrophe.
pub(super) fn is_single_word(cell: &str) -> bool {
    cell.starts_with(is_letter) && !cell.contains(is_spare) && !has_structure(cell)
}

pub(super) fn holds_for_most(tests: impl Iterator<Item = bool>) -> bool {
    tests.map(|holds| if holds { 1 } else { -1 }).sum::<i64>() > 0
}

/// What lies between the `mark`s around `text`, if any other mark in it is doubled.
pub(super) fn inside_quotes(text: &str, mark: char) -> Option<&str> {
    let inside = text.strip_prefix(mark)?.strip_suffix(mark)?;
    inside.split(|sign| sign != mark).all(|marks| marks.len() % 2 == 0).then_some(inside)
}

/// The marks that quote an entry in a plain list or a table.
#[derive(Clone, Copy)]
pub(super) struct Quotes(&'static [char]);

impl Quotes {
    /// Single quotes count only if most lines begin with a pair, since in `'n'` they are apostrophes.
    pub(super) fn of(text: &str) -> Self {
        let begins_quoted = |line: Line<'_>| {
            let mut pieces = trim(line.text).strip_prefix('\'').unwrap_or_default().split('\'');
            pieces.nth(1).is_some_and(|after| after.chars().next().is_none_or(is_spare))
        };
        // A file has no more such lines than it has marks, so twice as many lines settle it.
        let enough = 2 * text.matches('\'').count();
        let lines = lines(text).filter(|line| line.is_data()).take(enough);
        Self(if holds_for_most(lines.map(begins_quoted)) { &['"', '\''] } else { &['"'] })
    }

    /// A cell without the padding, spare separators and quotes around it.
    pub(super) fn strip(self, cell: &str) -> Cow<'_, str> {
        let cell = cell.trim_matches(is_spare);
        let quoted = |&mark: &char| Some((mark, trim(inside_quotes(cell, mark)?)));
        match self.0.iter().find_map(quoted) {
            None => cell.into(),
            Some((mark, inside)) if !inside.contains(mark) => inside.into(),
            Some((mark, inside)) => {
                inside.replace(&format!("{mark}{mark}"), &mark.to_string()).into()
            }
        }
    }
}
