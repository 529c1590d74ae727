//! The forms of file, and where each keeps its entries.

use super::pair::Quoted;
use super::table::Table;
use crate::word_list::skipped::{Reason, Skipped};
use crate::word_list::text::{Quotes, Splitter, bare, is_letter, rows, trim, unescape};

/// What the caller has said about a file's columns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Columns {
    #[default]
    Unknown,
    One(usize),
    All,
}

pub(crate) enum Format<'t> {
    /// Each row is an entry.
    Plain(Quotes),
    /// Each cell is an entry.
    Cells(Splitter),
    /// Each row has an entry in one column.
    Table(Table),
    /// These strings of JSON or source code are the entries.
    Code { words: Vec<Quoted<'t>>, is_json: bool },
}

impl Format<'_> {
    /// Shows `record` each entry of `text`, or why a row has none, with its line. Returns the rows
    /// that were never meant as entries, such as comments and the code around a list.
    pub(crate) fn for_each_entry(
        &self,
        text: &str,
        mut record: impl FnMut(usize, Result<&str, Reason>),
    ) -> Vec<Skipped> {
        let words = if let Self::Code { words, .. } = self { &words[..] } else { &[] };
        let (mut words, mut asides, mut last_line_taken) = (words.iter().peekable(), vec![], 0);
        for row in rows(text) {
            let line = row.line;
            while let Some(&(string, line)) = words.next_if(|word| word.1 <= line) {
                record(line, Ok(trim(&unescape(string))));
                last_line_taken = line;
            }
            let mut set_aside = |reason| asides.push(Skipped { line, reason });
            match self {
                Self::Code { .. } if line == last_line_taken => {}
                _ if row.is_comment() => set_aside(Reason::Comment),
                _ if !row.is_data() => set_aside(Reason::Header),
                Self::Plain(quotes) => record(line, Ok(&bare(row.text, *quotes))),
                Self::Cells(splitter) => {
                    splitter.filled_cells(row).for_each(|(_, cell)| record(line, Ok(&cell)));
                }
                Self::Table(_) if line <= last_line_taken => set_aside(Reason::Phrase),
                Self::Table(table) => {
                    match table.entry(row) {
                        _ if table.is_header(row) => set_aside(Reason::Header),
                        Err(reason) if line < table.first_line => set_aside(reason),
                        entry => record(line, entry.as_deref().map_err(|&reason| reason)),
                    }
                    last_line_taken = line + table.further_lines(row);
                }
                Self::Code { is_json: true, .. } if !row.text.contains(is_letter) => {}
                Self::Code { .. } if row.text.contains(' ') => set_aside(Reason::Phrase),
                Self::Code { .. } => set_aside(Reason::Symbols),
            }
        }
        asides
    }
}
