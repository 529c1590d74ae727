//! JSON: an array of words, or an object whose keys are words and whose values are numbers.

use std::collections::BTreeMap;

use serde_json::{Deserializer, from_str};

use crate::word_list::error::Error;
use crate::word_list::text::lines::{is_padding, line_breaks, trim};
use crate::word_list::text::rows::Row;

/// The row that the JSON opens on, if these rows are JSON. An error if it isn't flat and whole.
pub(super) fn detect<'t>(
    mut data: impl Iterator<Item = Row<'t>>,
) -> Result<Option<Row<'t>>, Error> {
    let Some(first) = data.next().filter(|row| row.text.starts_with(['[', '{'])) else {
        return Ok(None);
    };
    let text = trim(first.onward);
    let inside = text[1..].trim_start_matches(is_padding);
    // A title or a section name in brackets is followed by neither a string nor a last bracket.
    let closes = data.last().unwrap_or(first).text.ends_with([']', '}']);
    let looks_like_json = closes || first.text.len() == 1 || inside.starts_with(['"', '[', '{']);
    // Single quotes make it source code.
    if !looks_like_json || inside.starts_with('\'') {
        return Ok(None);
    }
    let is_flat =
        from_str::<Vec<String>>(text).is_ok() || from_str::<BTreeMap<String, f64>>(text).is_ok();
    if is_flat { Ok(Some(first)) } else { Err(Error::Json { line: first.line }) }
}

/// The strings of flat JSON, each with its line. Taken one by one, they keep their order.
pub(super) fn strings(first: Row<'_>) -> impl Iterator<Item = (usize, String)> {
    let (mut line, mut rest) = (first.line, first.onward);
    std::iter::from_fn(move || {
        let (between, onward) = rest.split_at(rest.find('"')?);
        line += line_breaks(between);
        let mut values = Deserializer::from_str(onward).into_iter();
        let string = values.next()?.ok()?;
        rest = &onward[values.byte_offset()..];
        Some((line, string))
    })
}
