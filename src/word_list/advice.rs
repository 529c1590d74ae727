//! Tries the choices that an error would name, and words those that give words.

use super::choices::Choices;
use super::error::{Advice, Error, Refusal};
use super::form::Columns;

const NO_LIST: &str = "this is no list or table that can be read, \
                       so take the words out and pass them to Dictionary::new";

/// A table is tried with each of its first columns, on the first bytes of the file.
const COLUMNS_TRIED: usize = 64;
const BYTES_TRIED: usize = 1 << 18;

/// The error for the `refusal` that `text` met with these `choices`.
pub(super) fn tried(refusal: Refusal, choices: Choices, text: &str) -> Error {
    match refusal {
        Refusal::SeveralColumns { line, separator } => {
            Error::SeveralColumns { line, separator, advice: for_columns(choices, text, separator) }
        }
        Refusal::TooFewWords { kept, skipped, example, advice } => {
            let advice = advice.filter(|&advice| following(advice, choices).read(text).is_ok());
            Error::TooFewWords { kept, skipped, example, advice: advice.map_or(NO_LIST, worded) }
        }
        Refusal::NoWords(advice) => {
            Error::TooFewWords { kept: 0, skipped: 0, example: None, advice }
        }
        Refusal::Final(error) => error,
    }
}

fn following(advice: Advice, mut choices: Choices) -> Choices {
    match advice {
        Advice::KeepPhrases => choices.rules.keep_phrases = true,
        Advice::KeepSymbols => choices.rules.keep_symbols = true,
        Advice::KeepCapitalized => choices.rules.skip_capitalized = false,
        Advice::SplitLines | Advice::SplitList => choices.columns = Columns::All,
    }
    choices
}

fn worded(advice: Advice) -> &'static str {
    match advice {
        Advice::KeepPhrases => "Reader::keep_phrases(true) keeps entries with spaces",
        Advice::KeepSymbols => "Reader::keep_symbols(true) keeps such entries",
        Advice::KeepCapitalized => "Reader::skip_capitalized(false) keeps such entries",
        Advice::SplitLines => "Reader::all_columns(true) takes each cell of such lines",
        Advice::SplitList => {
            "such lines have most of the file's words, and Reader::all_columns(true) takes each \
             of them; if one is a title, begin it with # instead"
        }
    }
}

fn for_columns(choices: Choices, text: &str, separator: char) -> String {
    let opening = (0..=BYTES_TRIED).rev().find_map(|end| text.get(..end.min(text.len())));
    let read = |choices: Choices| choices.read(opening.unwrap_or_default());
    let with = |columns| read(Choices { columns, ..choices });
    let mut each_column = (0..COLUMNS_TRIED)
        .map(|index| with(Columns::One(index)))
        .take_while(|outcome| !matches!(outcome, Err(Refusal::Final(Error::MissingColumn { .. }))));
    let ways = [
        (each_column.any(|outcome| outcome.is_ok()))
            .then_some("choose one with Reader::column, counting from 0"),
        with(Columns::All).is_ok().then_some("take them all with Reader::all_columns(true)"),
        (separator == ' ' && read(following(Advice::KeepPhrases, choices)).is_ok())
            .then_some("take each line whole with Reader::keep_phrases(true)"),
    ];
    let ways: Vec<&str> = ways.into_iter().flatten().collect();
    if ways.is_empty() { NO_LIST.to_owned() } else { ways.join(", or ") }
}
