//! Lines, and the padding and quotes around what they hold.

use std::borrow::Cow;

pub(super) const LINE_ENDS: [char; 2] = ['\n', '\r'];

/// What may divide the cells of a table, besides spaces. Of two that do as well, the first is taken.
pub(super) const SEPARATORS: [char; 4] = ['\t', ';', ',', '|'];

/// A file's form is decided from this many rows. A later one that doesn't fit is reported.
pub(super) const SAMPLE_ROWS: usize = 20_000;

/// A line that isn't blank.
#[derive(Clone, Copy)]
pub(super) struct Line<'t> {
    /// From 1.
    pub(super) number: usize,
    /// Its place in the file, in bytes.
    pub(super) start: usize,
    pub(super) text: &'t str,
    /// Whether it begins with `#` or `//`, or is part of a block comment.
    pub(super) is_comment: bool,
}

impl<'t> Line<'t> {
    /// Such a line is a comment too, but for a table in which it may be a row.
    pub(super) fn begins_with_semicolon(self) -> bool {
        self.text.trim_start_matches(is_padding).starts_with(';')
    }

    /// What stands before a ` # ` that isn't in quotes.
    pub(super) fn without_remark(self) -> &'t str {
        let (bytes, mut is_quoted) = (self.text.as_bytes(), false);
        for (place, &byte) in bytes.iter().enumerate().filter(|&(_, &byte)| byte <= b'#') {
            is_quoted ^= byte == b'"';
            if matches!(bytes[place..], [b' ' | b'\t', b'#', b' ', ..]) && !is_quoted {
                return &self.text[..place];
            }
        }
        self.text
    }

    /// Whether the line is one such as `banned:` or `[banned]`.
    pub(super) fn is_heading(self) -> bool {
        let text = self.without_remark().trim_matches(is_spare);
        // A tab or a bar would make the line a row, and a comma between brackets a list.
        let name = match text.strip_prefix('[') {
            Some(rest) => rest.strip_suffix(']').filter(|name| !name.contains(['[', ','])),
            None => text.strip_suffix(':').filter(|name| !name.contains(['\t', '|'])),
        };
        name.is_some_and(|name| name.contains(char::is_alphanumeric))
    }

    /// The separator that a first line such as `sep=;` names.
    pub(super) fn named_separator(self) -> Option<char> {
        if self.number > 1 {
            return None;
        }
        let rest = opening(self.text).strip_prefix("sep=")?;
        let named = rest
            .chars()
            .next()
            .filter(|&sign| sign.is_ascii() && !sign.is_alphanumeric() && sign != '"')?;
        rest[1..].chars().all(|sign| sign == '"' || is_spare(sign)).then_some(named)
    }

    /// Whether the line belongs to the list, rather than telling about it.
    pub(super) fn is_data(self) -> bool {
        !self.is_comment && self.named_separator().is_none()
    }
}

/// A spreadsheet puts quotes around any line that has its separator in it, even a comment.
fn opening(line: &str) -> &str {
    let text = line.trim_start_matches(is_padding);
    text.strip_prefix('"').unwrap_or(text)
}

/// The lines that aren't blank.
pub(super) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let (mut blocks, mut end_of_block) = (BlockComments::default(), 0);
    all_lines(text).zip(1..).filter_map(move |((start, line), number)| {
        let mut is_comment = start < end_of_block;
        // Nearly every line begins with a letter or a digit, and so is neither blank nor a comment.
        if !line.starts_with(char::is_alphanumeric) {
            if line.split(is_spare).all(|cell| cell.is_empty() || cell == "\"\"") {
                return None;
            }
            if !is_comment && let Some(after) = blocks.skip(&text[start..]) {
                (end_of_block, is_comment) = (text.len() - after.len(), true);
            }
            is_comment |= ["#", "//"].iter().any(|mark| opening(line).starts_with(mark));
        }
        Some(Line { number, start, text: line, is_comment })
    })
}

/// The lines that a file's form is decided from.
pub(super) fn sample(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    lines(text).filter(|line| line.is_data() && !line.begins_with_semicolon()).take(SAMPLE_ROWS)
}

/// Finds where comments such as `/* this */` and `<!-- this -->` end.
#[derive(Clone, Copy, Default)]
pub(super) struct BlockComments {
    /// Searching again for a closing mark that isn't there would take quadratic time.
    is_never_closed: [bool; 2],
}

impl BlockComments {
    /// What follows the comment that `text` begins with. One that never closes is no comment.
    pub(super) fn skip<'t>(&mut self, text: &'t str) -> Option<&'t str> {
        let text = text.trim_start_matches([' ', '\t']);
        let mut kinds = [("/*", "*/"), ("<!--", "-->")].into_iter().zip(&mut self.is_never_closed);
        kinds.find_map(|((open, close), is_never_closed)| {
            let halves = text.strip_prefix(open).filter(|_| !*is_never_closed)?.split_once(close);
            *is_never_closed = halves.is_none();
            halves.map(|(_, after)| after)
        })
    }
}

/// The number of the line that has the byte at `place`.
pub(super) fn line_at(text: &str, place: usize) -> usize {
    all_lines(&text[..place]).count()
}

/// Each line with its place. LF, CRLF and CR end one, and what follows the last is a line too.
fn all_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let mut next = 0;
    std::iter::from_fn(move || {
        let (start, rest) = (next, text.get(next..)?);
        let end =
            rest.bytes().position(|byte| byte == b'\n' || byte == b'\r').unwrap_or(rest.len());
        next += end + 1 + usize::from(rest[end..].starts_with("\r\n"));
        Some((start, &rest[..end]))
    })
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

pub(super) fn is_capitalized(text: &str) -> bool {
    text.starts_with(char::is_uppercase)
}

/// Each run of letters.
pub(super) fn words_in(text: &str) -> impl Iterator<Item = &str> {
    text.split(|sign| !is_letter(sign)).filter(|word| !word.is_empty())
}

/// Whether so many `words` were left out that they must be the list, and not those that were `kept`.
pub(super) fn outweighs(words: usize, kept: usize) -> bool {
    words >= 4 && words > 2 * kept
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
        let has_pairs = holds_for_most(sample(text).map(begins_quoted));
        Self(if has_pairs { &['"', '\''] } else { &['"'] })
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
