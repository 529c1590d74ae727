//! A spelling checker's file, which looks like a list of words but holds only their stems.

use crate::word_list::error::Error;
use crate::word_list::lines::{Line, lines};
use crate::word_list::text::trim;

/// Refuses a file that begins with a count, and has `stem/FLAGS` on over a quarter of its lines.
pub(super) fn refuse(text: &str) -> Result<(), Error> {
    let data = lines(text).filter(|line| line.is_data());
    let is_count = |line| first_field(line).bytes().all(|byte| byte.is_ascii_digit());
    let flagged = data.clone().filter(|&line| first_field(line).contains('/'));
    if data.clone().next().is_some_and(is_count)
        && let Some(first) = flagged.clone().next()
        && 4 * flagged.count() > data.count()
    {
        return Err(Error::Hunspell { line: first.number });
    }
    Ok(())
}

fn first_field(line: Line<'_>) -> &str {
    trim(line.text).split_whitespace().next().unwrap_or_default()
}
