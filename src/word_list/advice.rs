//! Tries the choices that an error would name, so that it names only those that give words.

use super::choices::Choices;
use super::error::Error;
use super::form::Columns;
use super::losses::{
    KEEP_CAPITALIZED, KEEP_PHRASES, KEEP_SYMBOLS, NO_LIST, SPLIT_LINES, SPLIT_LIST,
};

/// A table is tried with each of its first columns, on the first bytes of the file.
const COLUMNS_TRIED: usize = 64;
const BYTES_TRIED: usize = 1 << 18;

/// The `error` that `text` gave with these `choices`, with its advice tried.
pub(super) fn tried(mut error: Error, choices: Choices, text: &str) -> Error {
    let fails = |advice| following(advice, choices).is_some_and(|other| other.read(text).is_err());
    match &mut error {
        Error::TooFewWords { advice, .. } if fails(advice) => *advice = NO_LIST,
        Error::SeveralColumns { advice, separator, .. } => {
            *advice = for_columns(choices, text, *separator);
        }
        _ => {}
    }
    error
}

fn following(advice: &str, mut choices: Choices) -> Option<Choices> {
    match advice {
        KEEP_PHRASES => choices.rules.keep_phrases = true,
        KEEP_SYMBOLS => choices.rules.keep_symbols = true,
        KEEP_CAPITALIZED => choices.rules.skip_capitalized = false,
        SPLIT_LINES | SPLIT_LIST => choices.columns = Columns::All,
        _ => return None,
    }
    Some(choices)
}

fn for_columns(choices: Choices, text: &str, separator: char) -> String {
    let opening = (0..=BYTES_TRIED).rev().find_map(|end| text.get(..end.min(text.len())));
    let read = |choices: Choices| choices.read(opening.unwrap_or_default());
    let with = |columns| read(Choices { columns, ..choices });
    let mut each_column = (0..COLUMNS_TRIED)
        .map(|index| with(Columns::One(index)))
        .take_while(|outcome| !matches!(outcome, Err(Error::MissingColumn { .. })));
    let whole_lines = following(KEEP_PHRASES, choices).filter(|_| separator == ' ');
    let ways = [
        (each_column.any(|outcome| outcome.is_ok()))
            .then_some("choose one with Reader::column, counting from 0"),
        with(Columns::All).is_ok().then_some("take them all with Reader::all_columns(true)"),
        (whole_lines.is_some_and(|choices| read(choices).is_ok()))
            .then_some("take each line whole with Reader::keep_phrases(true)"),
    ];
    let ways: Vec<&str> = ways.into_iter().flatten().collect();
    if ways.is_empty() { NO_LIST.to_owned() } else { ways.join(", or ") }
}
