//! Formats that look like word lists from a distance, and would be misread as one.

use super::error::Error;
use super::rows::{Row, is_padding};

pub(super) fn refuse<'t>(rows: &(impl Iterator<Item = Row<'t>> + Clone)) -> Result<(), Error> {
    let Some(first) = rows.clone().next() else { return Ok(()) };
    if let Some(opened) = first.text.strip_prefix(['[', '{']) {
        // A title or a section name in brackets is followed by neither a string nor a last bracket.
        let inside = opened.trim_start_matches(is_padding);
        let closes = rows.clone().last().is_some_and(|last| last.text.ends_with([']', '}']));
        if closes || inside.is_empty() || inside.starts_with(['"', '[', '{']) {
            return Err(Error::Json { line: first.line });
        }
    }
    if first.text.bytes().all(|byte| byte.is_ascii_digit()) {
        let flagged = rows.clone().filter(|row| row.text.contains('/'));
        if let Some(row) = flagged.clone().next()
            && 4 * flagged.count() > rows.clone().count()
        {
            return Err(Error::Hunspell { line: row.line });
        }
    }
    Ok(())
}
