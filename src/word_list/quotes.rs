//! The quotes around an entry of a plain list or a table.

use std::borrow::Cow;

use super::lines::{Line, sample};
use super::text::{holds_for_most, inside_quotes, is_spare, trim};

/// The marks that quote an entry in a plain list or a table.
#[derive(Clone, Copy)]
pub(super) struct Quotes(&'static [char]);

impl Quotes {
    /// Single quotes count only if most lines begin with a pair, since in `'n'` they are apostrophes.
    pub(super) fn of(text: &str) -> Self {
        let begins_quoted = |line: Line<'_>| {
            let mut pieces = trim(line.text).strip_prefix('\'').unwrap_or_default().split('\'');
            pieces.nth(1).is_some_and(|after| after.chars().next().is_none_or(is_spare))
        };
        let has_pairs = holds_for_most(sample(text).map(begins_quoted));
        Self(if has_pairs { &['"', '\''] } else { &['"'] })
    }

    /// A cell without the padding, spare separators and quotes around it.
    pub(super) fn strip(self, cell: &str) -> Cow<'_, str> {
        let cell = cell.trim_matches(is_spare);
        let quoted = |&mark: &char| Some((mark, trim(inside_quotes(cell, mark)?)));
        match self.0.iter().find_map(quoted) {
            None => cell.into(),
            Some((mark, inside)) if !inside.contains(mark) => inside.into(),
            Some((mark, inside)) => {
                inside.replace(&format!("{mark}{mark}"), &mark.to_string()).into()
            }
        }
    }
}
