//! The forms of file, and where each keeps its entries.

use super::table::Table;
use super::{code, json};
use crate::word_list::skipped::Reason;
use crate::word_list::text::cells::{Splitter, bare};
use crate::word_list::text::lines::trim;
use crate::word_list::text::quotes::Quotes;
use crate::word_list::text::rows::{Row, rows};

pub(crate) enum Format<'t> {
    /// Each row is an entry.
    Plain(Quotes),
    /// There is one row, and each of its cells is an entry.
    OneRow(Splitter),
    /// Each row has an entry in one column.
    Table(Table),
    /// Each string is an entry, from this row on.
    Json(Row<'t>),
    /// Each quoted row is an entry.
    Code,
}

impl Format<'_> {
    /// Shows `record` each entry of `text`, or why a row has none, with its line. Returns how many
    /// of those rows are the code around a list.
    pub(crate) fn for_each_entry(
        &self,
        text: &str,
        mut record: impl FnMut(usize, Result<&str, Reason>),
    ) -> usize {
        let (mut lines_of_code, mut last_line_taken) = (0, 0);
        for row in rows(text) {
            let line = row.line;
            match self {
                _ if row.is_comment() => record(line, Err(Reason::Comment)),
                _ if !row.is_data() => record(line, Err(Reason::Header)),
                Self::Plain(quotes) => record(line, Ok(&bare(row.text, *quotes))),
                Self::OneRow(splitter) => {
                    splitter.filled_cells(row).for_each(|(_, cell)| record(line, Ok(&cell)));
                }
                Self::Table(_) if line <= last_line_taken => record(line, Err(Reason::Phrase)),
                Self::Table(table) => {
                    record(line, table.entry(row).as_deref().map_err(|&reason| reason));
                    last_line_taken = line + table.further_lines(row);
                }
                Self::Json(first) => {
                    json::strings(*first)
                        .for_each(|(line, string)| record(line, Ok(trim(&string))));
                    break;
                }
                Self::Code => {
                    let entry = code::entry(row);
                    lines_of_code += usize::from(entry.is_none());
                    let reason =
                        if row.text.contains(' ') { Reason::Phrase } else { Reason::Symbols };
                    record(line, entry.as_deref().ok_or(reason));
                }
            }
        }
        lines_of_code
    }
}
