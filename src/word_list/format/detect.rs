//! Decides which form a file has, from all its rows and never from one.

use super::format::Format;
use super::survey::Survey;
use super::table::{Column, Table};
use super::{code, json};
use crate::word_list::error::Error;
use crate::word_list::text::cells::Splitter;
use crate::word_list::text::lines::is_spare;
use crate::word_list::text::quotes::Quotes;
use crate::word_list::text::rows::{Row, rows};

/// In order of preference, since each can appear in the cells of those before it.
const SEPARATORS: [char; 4] = ['\t', ';', ',', ' '];

/// What the caller has said about a file's form.
#[derive(Clone, Copy)]
pub(crate) struct Choices {
    pub(crate) column: Option<usize>,
    pub(crate) keep_phrases: bool,
}

impl<'t> Format<'t> {
    pub(crate) fn of(text: &'t str, choices: Choices) -> Result<Self, Error> {
        let data = rows(text).filter(|row| row.is_data());
        refuse_hunspell(&data)?;
        // Searching the text for a mark is much faster than asking each row.
        let has_any = |marks: &str| marks.chars().any(|mark| text.contains(mark));
        let format = if let Some(first) = json::detect(data.clone())? {
            Self::Json(first)
        } else if has_any("[({") && code::detect(&data)? {
            Self::Code
        } else {
            let is_single_quoted = |row: Row<'_>| {
                let rest = Quotes::Either.split_off(row.text).map(|(_, rest)| rest);
                row.text.starts_with('\'')
                    && rest.is_some_and(|rest| rest.chars().next().is_none_or(is_spare))
            };
            let quotes = if has_any("'") && holds_for_most(&data, is_single_quoted) {
                Quotes::Either
            } else {
                Quotes::Double
            };
            match find_splitter(text, &data, quotes, choices) {
                Some(splitter) => return Self::of_cells(&data, splitter, choices.column),
                None => Self::Plain(quotes),
            }
        };
        match choices.column {
            Some(index @ 1..) => Err(Error::MissingColumn { index, columns: 1 }),
            _ => Ok(format),
        }
    }

    fn of_cells(
        data: &(impl Iterator<Item = Row<'t>> + Clone),
        splitter: Splitter,
        chosen: Option<usize>,
    ) -> Result<Self, Error> {
        let survey = Survey::of(splitter, data.clone());
        let column = match (chosen, &survey.word_columns()[..]) {
            (Some(index), _) if index >= survey.columns => {
                return Err(Error::MissingColumn { index, columns: survey.columns });
            }
            (Some(index), _) => Column::Chosen(index),
            (None, &[index]) => {
                Column::Found { index, has_definitions: survey.has_definitions(index) }
            }
            (None, _) if data.clone().nth(1).is_none() => return Ok(Self::OneRow(splitter)),
            (None, _) => {
                let Some(line) = survey.first_ambiguous else {
                    return Ok(Self::Plain(splitter.quotes));
                };
                // Such rows are one list that runs on, of which a column would be only a part.
                let runs_on = |row: Row<'_>| {
                    row.text
                        .strip_suffix(',')
                        .is_some_and(|cells| cells.ends_with(|mark| splitter.quotes.is_mark(mark)))
                };
                let separator = splitter.separator;
                return Err(if holds_for_most(data, runs_on) {
                    Error::SourceCode { line }
                } else {
                    Error::SeveralColumns { line, separator }
                });
            }
        };
        let table = Table::new(splitter, column);
        Ok(Self::Table(if survey.is_numbered() { table.with_headers(data.clone()) } else { table }))
    }
}

/// A Hunspell file has a count, and then stems with flags after a slash.
fn refuse_hunspell<'t>(data: &(impl Iterator<Item = Row<'t>> + Clone)) -> Result<(), Error> {
    let flagged = data.clone().filter(|row| row.text.contains('/'));
    if data.clone().next().is_some_and(|first| first.text.bytes().all(|byte| byte.is_ascii_digit()))
        && let Some(row) = flagged.clone().next()
        && 4 * flagged.count() > data.clone().count()
    {
        return Err(Error::Hunspell { line: row.line });
    }
    Ok(())
}

fn find_splitter<'t>(
    text: &str,
    data: &(impl Iterator<Item = Row<'t>> + Clone),
    quotes: Quotes,
    choices: Choices,
) -> Option<Splitter> {
    let declared = rows(text).take_while(|row| !row.is_data()).find_map(Row::declared_separator);
    let may_separate = |&separator: &char| {
        let is_text = quotes.is_mark(separator) || choices.keep_phrases && separator == ' ';
        !is_text && text.contains(separator)
    };
    let mut splitters =
        declared.into_iter().chain(SEPARATORS).filter(may_separate).map(|separator| {
            // Someone who chooses a column counts the empty cells between tabs, as a spreadsheet does.
            let merges_runs = separator == ' ' || separator == '\t' && choices.column.is_none();
            Splitter { separator, quotes, merges_runs }
        });
    splitters.find(|splitter| holds_for_most(data, |row| splitter.divides(row)))
}

fn holds_for_most<'t>(
    data: &(impl Iterator<Item = Row<'t>> + Clone),
    holds: impl Fn(Row<'t>) -> bool,
) -> bool {
    data.clone().map(|row| if holds(row) { 1 } else { -1 }).sum::<i64>() > 0
}
