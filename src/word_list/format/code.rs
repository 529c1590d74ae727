//! The one rule for JSON and source code: whether a file is code, and which of its lists to read.

use super::format::{Columns, Format};
use super::scan::Scan;
use crate::word_list::error::Error;
use crate::word_list::text::tokens;

pub(crate) enum Finding<'t> {
    Code(Format<'t>),
    /// The file is to be read row by row. If it looks like code that has no list, that is the error
    /// to give in place of any that the rows give.
    Rows(Option<Error>),
}

pub(crate) fn find(text: &str, columns: Columns) -> Result<Finding<'_>, Error> {
    let start = tokens(text).next().unwrap_or_default();
    let has_column = matches!(columns, Columns::One(_));
    let mut scan = Scan { start, has_column, ..Scan::default() };
    // Searching the text for a bracket is much faster than scanning it.
    let scanned = if "([{".chars().any(|bracket| text.contains(bracket)) { text } else { "" };
    let Some(end) = tokens(scanned).inspect(|&token| scan.add(token)).last() else {
        return Ok(Finding::Rows(None));
    };
    let (line, is_json) = (start.line, "[{".contains(start.text));
    let error = |cause| {
        if is_json { Error::Json { line, cause } } else { Error::SourceCode { line, cause } }
    };
    if is_cut_short(&scan) {
        return Err(error("a bracket that never closes"));
    }

    let other_lines = end.lines_so_far.saturating_sub(scan.lines);
    let is_most = 2 * scan.bytes > start.after.len() - end.after.len();
    let is_code = scan.lines >= other_lines || is_most && scan.strings > other_lines;
    // Whoever chooses a column of `cat = ["a", "b"]` over `dog = ["c"]` means a table.
    let has_rows = scan.lines > 1 || other_lines > 0 && !is_most;
    let is_table = has_column && scan.tall_pairs == 0 && has_rows;
    let longest = scan.lists.iter().map(|list| (list.words.len(), list.bracket, list.shape)).max();
    let is_whole_json = is_json && "]}".contains(end.text);
    let has_many_records = 4 * scan.records.len() >= end.lines_so_far;
    let no_list = error("no list of quoted words");
    let mut words = match longest.filter(|_| is_code && !is_table) {
        Some((most_words, bracket, shape)) => {
            scan.lists
                .retain(|list| list.bracket == bracket || shape.is_some() && list.shape == shape);
            if scan.lists.len() >= most_words.max(2) && scan.lists.len() > scan.tall_pairs {
                return Err(error("many short lists, which may be records or meanings"));
            }
            scan.lists.into_iter().flat_map(|list| list.words).collect()
        }
        None if !is_json && longest.is_none() && has_many_records => scan.records,
        None if !is_code => return Ok(Finding::Rows(None)),
        None if is_whole_json || columns == Columns::All => return Err(no_list),
        None => return Ok(Finding::Rows(Some(no_list))),
    };
    // An inner list closes, and so is found, before the list around it.
    words.sort_by_key(|(string, _)| string.as_ptr());
    let is_json = is_json && words.iter().all(|(string, _)| string.starts_with('"'));
    Ok(Finding::Code(Format::Code { words, is_json }))
}

/// Whether a list opens and never closes. A title or a cell may have such a bracket too.
fn is_cut_short(scan: &Scan<'_>) -> bool {
    scan.open_pairs.first().is_some_and(|pair| {
        let (opens_file, first) = (pair.open.previous.is_empty(), pair.open.next_on_line());
        let has_string = first.len() > 1 && first.starts_with(['"', '\'']);
        let is_outside_table = opens_file || !scan.has_separator && !scan.has_column;
        let is_list = has_string && is_outside_table || opens_file && "\"'[{".contains(first);
        is_list && pair.open.text != "("
    })
}
