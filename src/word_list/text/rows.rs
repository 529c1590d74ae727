//! From text to the rows that have something on them.

use super::lines::{is_padding, is_spare, lines, trim};

/// A line that isn't blank.
#[derive(Clone, Copy)]
pub(crate) struct Row<'t> {
    /// From 1.
    pub(crate) line: usize,
    /// The whole line, whose leading separators may stand for empty cells.
    pub(crate) raw: &'t str,
    /// The line without its padding.
    pub(crate) text: &'t str,
    /// The file from the start of this line on.
    pub(crate) onward: &'t str,
}

impl Row<'_> {
    pub(crate) fn is_comment(self) -> bool {
        // A spreadsheet quotes a comment that has a comma in it.
        let text = self.text.strip_prefix('"').unwrap_or(self.text);
        text.starts_with('#') || text.starts_with("//")
    }

    /// The separator that a line such as `sep=;` names.
    pub(crate) fn declared_separator(self) -> Option<char> {
        let text = self.raw.trim_start_matches(|sign| is_padding(sign) || sign == '"');
        let named = text.strip_prefix("sep=")?.chars().next();
        named.filter(|separator| separator.is_ascii() && !separator.is_ascii_alphanumeric())
    }

    /// Whether the row belongs to the list, rather than telling about it.
    pub(crate) fn is_data(self) -> bool {
        !self.is_comment() && self.declared_separator().is_none()
    }
}

pub(crate) fn rows(text: &str) -> impl Iterator<Item = Row<'_>> + Clone {
    let row = |(line, (raw, onward))| Row { line, raw, text: trim(raw), onward };
    (1..).zip(lines(text)).map(row).filter(|row| !is_blank(row.text))
}

/// Whether a row has only empty cells, quoted or not.
fn is_blank(text: &str) -> bool {
    let is_empty = |cell: &str| cell.is_empty() || cell == "\"\"";
    !text.starts_with(char::is_alphanumeric) && text.split(is_spare).all(is_empty)
}
