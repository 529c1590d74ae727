//! What a heading looks like, as it is typed or as a spreadsheet saves it.

use super::text::{SEPARATORS, inside_quotes, is_spare, trim, without_remark, words_in};

/// The separators that a heading may have in it. A tab or a bar ends it.
const INNER_SEPARATORS: [char; 2] = [',', ';'];

/// A line such as `banned:` or `[banned, rude]`, or one whose first cell is that.
#[derive(Clone, Copy)]
pub(super) struct Heading<'t> {
    name: &'t str,
    further_cells: &'t str,
}

impl<'t> Heading<'t> {
    pub(super) fn of(line: &'t str) -> Option<Self> {
        // This spares nearly every line the search.
        last_closing_mark(line)?;
        let line = without_remark(line).trim_matches(is_spare);
        // The file's separator isn't known yet, so each is tried. Nor is it known whether a `'` that
        // begins the line is a quote or an apostrophe.
        let split =
            |quote| SEPARATORS.into_iter().filter_map(move |at| split_cell(line, at, quote));
        let quotes = ['"'].into_iter().chain(line.starts_with('\'').then_some('\''));
        let heading = |(cell, further_cells)| Some(Self { name: name_in(cell)?, further_cells });
        [(line, "")].into_iter().chain(quotes.flat_map(split)).find_map(heading)
    }

    /// Whether the line may be a row instead, as `cat,fill in:` and `[3],cat` may.
    pub(super) fn may_be_row(self) -> bool {
        self.name.contains(INNER_SEPARATORS) || self.has_further_cells()
    }

    /// The empty ones that a spreadsheet adds don't count.
    pub(super) fn has_further_cells(self) -> bool {
        self.further_cells.contains(char::is_alphanumeric)
    }

    /// Whether it has a cell that is a number. The `18+` that ends `banned, 18+:` is none.
    pub(super) fn has_number(self) -> bool {
        let is_number =
            |cell: &str| cell.contains(char::is_numeric) && words_in(cell).next().is_none();
        is_number(self.name)
            || self.name.rsplit(INNER_SEPARATORS).skip(1).any(is_number)
            || self.further_cells.split(SEPARATORS).any(is_number)
    }

    /// Whether it is a whole line that is spaced as a sentence is.
    pub(super) fn is_prose(self) -> bool {
        self.further_cells.is_empty() && is_spaced(self.name) == Some(true)
    }
}

/// The place of the last `:` or `]` that may end a heading, since no text follows it.
pub(super) fn last_closing_mark(text: &str) -> Option<usize> {
    let is_text = |after: &str| after.trim_start_matches(' ').starts_with(char::is_alphanumeric);
    let is_mark = |place: usize| matches!(text.as_bytes()[place], b':' | b']');
    (0..text.len()).rfind(|&place| is_mark(place) && !is_text(&text[place + 1..]))
}

/// Whether a space follows the first separator, if there is one.
pub(super) fn is_spaced(row: &str) -> Option<bool> {
    row.split_once(SEPARATORS).map(|(_, rest)| rest.starts_with(' '))
}

/// The first cell of a row, and the rest.
fn split_cell(row: &str, separator: char, quote: char) -> Option<(&str, &str)> {
    // Looking for one byte is much quicker than following the quotes.
    if !row.contains(separator) {
        return None;
    }
    let mut is_quoted = false;
    row.split_once(|sign| {
        is_quoted ^= sign == quote;
        sign == separator && !is_quoted
    })
}

fn name_in(cell: &str) -> Option<&str> {
    let cell = trim(cell);
    let inside = inside_quotes(cell, '"').or(inside_quotes(cell, '\''));
    let text = inside.map_or(cell, |inside| trim(without_remark(inside)));
    let opens_cell = || text.starts_with('"') && text.matches('"').count() % 2 == 1;
    let name = match text.strip_prefix('[') {
        Some(rest) => rest.strip_suffix(']').filter(|name| !name.contains('[')),
        None => text.strip_suffix(':').filter(|_| !opens_cell()),
    };
    name.filter(|name| name.contains(char::is_alphanumeric) && !name.contains(['\t', '|']))
}
