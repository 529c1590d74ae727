//! A file's lines, and which of them are comments or headings.

use super::heading::{Heading, last_closing_mark};
use super::text::{LINE_ENDS, is_letter_at, is_padding, is_spare};

/// A file's form is decided from this many rows. A later one that doesn't fit is reported.
pub(super) const SAMPLE_ROWS: usize = 20_000;

/// Past this row, rows of numbers alone don't count: a corpus's sorted counts open with thousands.
const LAST_DECIDING_NUMBERS: usize = 100;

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

    pub(super) fn heading(self) -> Option<Heading<'t>> {
        Heading::of(self.text)
    }

    /// Whether the line has a say in the file's form.
    pub(super) fn may_decide(self, rows_above: usize) -> bool {
        rows_above < LAST_DECIDING_NUMBERS
            || self.text.char_indices().any(|sign| is_letter_at(self.text, sign))
            || !self.text.contains(char::is_numeric)
            || self.heading().is_some()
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

/// The lines that are no comments, and don't name the separator.
pub(super) fn data_lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    lines(text).filter(|line| line.is_data() && !line.begins_with_semicolon())
}

/// The number of each line that looks like a heading, and whether a blank line stands between it and
/// the row before it. There may be none if only the last line does, which can begin no list.
pub(super) fn heading_lines(text: &str) -> Vec<(usize, bool)> {
    // Most files have no such line past their title, and these searches are far quicker than `lines`.
    let (body, _) = text.trim_end().rsplit_once(LINE_ENDS).unwrap_or_default();
    let end = body.rfind(':').or(body.rfind(']')).and_then(|_| last_closing_mark(text));
    let (mut found, mut last_line, mut follows_blank) = (Vec::new(), 0, false);
    for line in lines(text).take_while(|line| Some(line.start) < end) {
        follows_blank |= line.number > last_line + 1;
        last_line = line.number;
        if line.is_data() && !line.begins_with_semicolon() {
            found.extend(line.heading().map(|_| (line.number, follows_blank)));
            follows_blank = false;
        }
    }
    found
}

/// The lines that a file's form is decided from.
pub(super) fn sample(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let rows = data_lines(deciding_part(text)).enumerate();
    rows.filter(|&(above, line)| line.may_decide(above)).map(|(_, line)| line).take(SAMPLE_ROWS)
}

/// The first rows alone if no letter follows, so that a list of codes isn't sampled to its end.
pub(super) fn deciding_part(text: &str) -> &str {
    let end = data_lines(text).nth(LAST_DECIDING_NUMBERS).map_or(text.len(), |line| line.start);
    // This is a quick test with no decoding: in UTF-8, no byte of any letter is below `A`.
    let may_be_letter = |byte: u8| byte >= b'A';
    if text[end..].bytes().any(may_be_letter) { text } else { &text[..end] }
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
