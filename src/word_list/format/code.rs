//! A list in source code: quoted words between brackets, one a line.

use std::borrow::Cow;

use crate::word_list::error::Error;
use crate::word_list::text::lines::is_padding;
use crate::word_list::text::quotes::Quotes;
use crate::word_list::text::rows::Row;

const OPENING: [char; 3] = ['[', '(', '{'];
const CLOSING: [char; 3] = [']', ')', '}'];

/// Whether a bracket opens a list of quoted words, which is most of the file. An error if a line of
/// it holds several.
pub(super) fn detect<'t>(data: &(impl Iterator<Item = Row<'t>> + Clone)) -> Result<bool, Error> {
    let opens =
        |row: &Row<'_>| row.text.matches(OPENING).count() > row.text.matches(CLOSING).count();
    let Some(first) = data.clone().find(|&row| literal(row).is_some()) else { return Ok(false) };
    let is_bracketed = Quotes::Either.split_off(first.text).is_none()
        || data.clone().take_while(|row| row.line < first.line).last().as_ref().is_some_and(opens);
    let vote = |row: Row<'_>| match literal(row) {
        Some((_, rest)) => 1 + i64::try_from(marks(rest)).unwrap_or_default(),
        None if opens(&row) || row.text.starts_with(CLOSING) => 1,
        None => -1,
    };
    if !is_bracketed || data.clone().map(vote).sum::<i64>() < 0 {
        return Ok(false);
    }
    let crowded = data.clone().find(|&row| literal(row).is_some_and(|(_, rest)| marks(rest) > 0));
    crowded.map_or(Ok(true), |row| Err(Error::SourceCode { line: row.line }))
}

/// A row's word, if it is not a line of the code around the list.
pub(super) fn entry(row: Row<'_>) -> Option<Cow<'_, str>> {
    literal(row).map(|(quoted, _)| Quotes::Either.unquote(quoted))
}

/// The quoted item that a row begins with, or that follows its opening bracket, and the rest.
fn literal(row: Row<'_>) -> Option<(&str, &str)> {
    let item = |text| {
        let (quoted, rest) = Quotes::Either.split_off(text)?;
        Some((quoted, rest.trim_start_matches(is_padding)))
    };
    if let Some(found @ (_, rest)) = item(row.text) {
        return (!rest.starts_with(char::is_alphanumeric)).then_some(found);
    }
    // A tab before the bracket would make it part of a definition, and a lone item an argument.
    let cell = row.text.split('\t').next()?;
    let mut insides = cell
        .match_indices(OPENING)
        .map(|(at, _)| row.text[at + 1..].trim_start_matches(is_padding));
    let inside =
        insides.find(|inside| inside.starts_with(|letter| Quotes::Either.is_mark(letter)))?;
    item(inside).filter(|(_, rest)| rest.starts_with([',', ':']))
}

/// The quote marks in `code`, up to any comment.
fn marks(code: &str) -> usize {
    code.chars()
        .take_while(|&letter| letter != '/' && letter != '#')
        .filter(|&letter| Quotes::Either.is_mark(letter))
        .count()
}
