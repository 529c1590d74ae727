//! From text to the rows that have something on them.

use super::lines::{is_padding, is_spare, lines, trim};
use super::quotes::Quotes;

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
        let text = Quotes::Double.skip_mark(self.text);
        text.starts_with('#') || text.starts_with("//")
    }

    /// The separator that a line such as `sep=;` names.
    pub(crate) fn declared_separator(self) -> Option<char> {
        let text = Quotes::Double.skip_mark(self.raw.trim_start_matches(is_padding));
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
fn is_blank(mut text: &str) -> bool {
    loop {
        text = text.trim_start_matches(is_spare);
        match Quotes::Double.split_off(text) {
            Some((quoted, rest)) if quoted.len() == 2 => text = rest,
            _ => return text.is_empty(),
        }
    }
}
