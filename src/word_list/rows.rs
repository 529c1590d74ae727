//! From text to the rows that have something on them.

/// A line that isn't blank.
#[derive(Clone, Copy)]
pub(super) struct Row<'t> {
    /// From 1.
    pub(super) line: usize,
    /// The whole line, whose leading separators may stand for empty cells.
    pub(super) raw: &'t str,
    /// The line without its padding.
    pub(super) text: &'t str,
}

impl Row<'_> {
    pub(super) fn is_comment(self) -> bool {
        // A spreadsheet quotes a comment that has a comma in it.
        let text = self.text.strip_prefix('"').unwrap_or(self.text);
        text.starts_with('#') || text.starts_with("//")
    }

    /// The separator that a line such as `sep=;` names.
    pub(super) fn declared_separator(self) -> Option<u8> {
        let text = self.raw.trim_start_matches(is_padding);
        match text.strip_prefix('"').unwrap_or(text).strip_prefix("sep=")?.bytes().next()? {
            separator if separator.is_ascii() && !separator.is_ascii_alphanumeric() => {
                Some(separator)
            }
            _ => None,
        }
    }

    /// Whether the row belongs to the list, rather than telling about it.
    pub(super) fn is_data(self) -> bool {
        !self.is_comment() && self.declared_separator().is_none()
    }
}

pub(super) fn rows(text: &str) -> impl Iterator<Item = Row<'_>> + Clone {
    let row = |(line, raw)| Row { line, raw, text: trim(raw) };
    (1..).zip(lines(text)).map(row).filter(|row| !is_blank(row.text))
}

/// Splits at LF, CRLF and CR. What follows the last of them is a line too, even if empty.
pub(super) fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    let mut remaining = Some(text);
    std::iter::from_fn(move || {
        let text = remaining.take()?;
        let Some(end) = text.bytes().position(|byte| byte == b'\n' || byte == b'\r') else {
            return Some(text);
        };
        let (line, rest) = text.split_at(end);
        remaining = Some(rest.strip_prefix("\r\n").unwrap_or(&rest[1..]));
        Some(line)
    })
}

pub(super) fn trim(text: &str) -> &str {
    text.trim_matches(is_padding)
}

/// White space, and what is as invisible: a byte-order mark, a zero-width space, a mark of writing
/// direction, and the end-of-file mark of DOS.
pub(super) fn is_padding(letter: char) -> bool {
    letter.is_whitespace()
        || matches!(letter, '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{1a}')
}

/// Padding, or a separator that a spreadsheet left over.
pub(super) fn is_spare(letter: char) -> bool {
    is_padding(letter) || letter == ',' || letter == ';'
}

/// Whether a row has only empty cells, quoted or not.
fn is_blank(mut text: &str) -> bool {
    loop {
        text = text.trim_start_matches(is_spare);
        match text.strip_prefix("\"\"") {
            Some(rest) => text = rest,
            None => return text.is_empty(),
        }
    }
}
