//! Decides which form a file has, from all its rows and never from one.

use super::format::{Columns, Format};
use super::survey::Survey;
use super::table::Table;
use crate::word_list::error::Error;
use crate::word_list::text::{Quotes, Row, Splitter, is_spare, rows};

/// In order of preference, since each can appear in the cells of those before it.
const SEPARATORS: [char; 4] = ['\t', ';', ',', ' '];

/// Rows that can be gone through more than once.
trait Rows<'t>: Iterator<Item = Row<'t>> + Clone {}

impl<'t, I: Iterator<Item = Row<'t>> + Clone> Rows<'t> for I {}

impl<'t> Format<'t> {
    /// The form of a file that is read row by row.
    pub(crate) fn of(text: &'t str, columns: Columns, keep_phrases: bool) -> Result<Self, Error> {
        let data = rows(text).filter(|row| row.is_data());
        refuse_hunspell(&data)?;
        let is_single_quoted = |row: Row<'_>| {
            let quoted = Quotes::Either.split_off(row.text).filter(|_| row.text.starts_with('\''));
            quoted.is_some_and(|(_, rest)| rest.chars().next().is_none_or(is_spare))
        };
        // Searching the text for a mark is much faster than asking each row.
        let is_single_quoted = text.contains('\'') && holds_for_most(&data, is_single_quoted);
        let quotes = if is_single_quoted { Quotes::Either } else { Quotes::Double };

        let declared =
            rows(text).take_while(|row| !row.is_data()).find_map(Row::declared_separator);
        let is_text = |sign| quotes.is_mark(sign) || keep_phrases && sign == ' ';
        let separators = declared.into_iter().chain(SEPARATORS).filter(|&sign| !is_text(sign));
        let mut splitters = separators.map(|separator| {
            // Someone who chooses a column counts the empty cells between tabs, as a spreadsheet does.
            let merges_runs = separator == ' ' || separator == '\t' && columns == Columns::Unknown;
            Splitter { separator, quotes, merges_runs, also: |_| false }
        });
        let divides_most = |splitter: &Splitter| {
            text.contains(splitter.separator) && holds_for_most(&data, |row| splitter.divides(row))
        };
        match splitters.find(|splitter| columns == Columns::All || divides_most(splitter)) {
            None => Ok(Self::Plain(quotes)),
            Some(splitter) if columns == Columns::All => {
                let also = if keep_phrases { |sign| "\t;,".contains(sign) } else { is_spare };
                Ok(Self::Cells(Splitter { also, ..splitter }))
            }
            Some(splitter) => Self::of_cells(&data, splitter, columns),
        }
    }

    fn of_cells(data: &impl Rows<'t>, splitter: Splitter, columns: Columns) -> Result<Self, Error> {
        let (survey, separator) = (Survey::of(splitter, data.clone()), splitter.separator);
        let candidates = survey.word_columns();
        let (column, free_from) = match (columns, &candidates[..], survey.first_ambiguous) {
            (Columns::One(index), ..) if index < survey.columns => (index, 0),
            (Columns::One(index), ..) => {
                return Err(Error::MissingColumn { index, columns: survey.columns });
            }
            (_, &[index], _) if survey.has_definitions(index) => (index, index),
            (_, &[index], _) => (index, usize::MAX),
            _ if data.clone().nth(1).is_none() => return Ok(Self::Cells(splitter)),
            (.., None) => return Ok(Self::Plain(splitter.quotes)),
            (.., Some(line)) => return Err(Error::SeveralColumns { line, separator }),
        };
        let table = Table { splitter, column, free_from, first_line: 0 };
        Ok(Self::Table(if survey.is_numbered() { table.with_headers(data.clone()) } else { table }))
    }
}

/// A Hunspell file has a count, and then stems with flags after a slash.
fn refuse_hunspell<'t>(data: &impl Rows<'t>) -> Result<(), Error> {
    let flagged = data.clone().filter(|row| row.text.contains('/'));
    if data.clone().next().is_some_and(|first| first.text.bytes().all(|byte| byte.is_ascii_digit()))
        && let Some(row) = flagged.clone().next()
        && 4 * flagged.count() > data.clone().count()
    {
        return Err(Error::Hunspell { line: row.line });
    }
    Ok(())
}

fn holds_for_most<'t>(data: &impl Rows<'t>, holds: impl Fn(Row<'t>) -> bool) -> bool {
    data.clone().map(|row| if holds(row) { 1 } else { -1 }).sum::<i64>() > 0
}
