//! All that the reader knows about quotes.
//!
//! This is looser than CSV, since most word lists are not CSV: a quote that never closes is just a
//! character.

use std::borrow::Cow;

use super::lines::trim;

/// The marks that quote text in a file.
#[derive(Clone, Copy)]
pub(crate) enum Quotes {
    Double,
    /// Single ones too, which in most lists are apostrophes.
    Either,
}

impl Quotes {
    pub(crate) fn is_mark(self, letter: char) -> bool {
        letter == '"' || letter == '\'' && matches!(self, Self::Either)
    }

    /// The quoted text that `text` begins with, marks included, and the rest. Within it, a doubled
    /// mark stands for one.
    pub(crate) fn split_off(self, text: &str) -> Option<(&str, &str)> {
        let mark = text.chars().next().filter(|&letter| self.is_mark(letter))?;
        let mut inside = &text[1..];
        loop {
            let (_, rest) = inside.split_once(mark)?;
            match rest.strip_prefix(mark) {
                Some(more) => inside = more,
                None => return Some(text.split_at(text.len() - rest.len())),
            }
        }
    }

    /// What `text` stands for: if it is quoted as a whole, its inside without padding.
    pub(crate) fn unquote(self, text: &str) -> Cow<'_, str> {
        let Some((_, "")) = self.split_off(text) else { return Cow::Borrowed(text) };
        let (mark, inside) = (&text[..1], trim(&text[1..text.len() - 1]));
        let undoubled = inside.contains(mark).then(|| inside.replace(&mark.repeat(2), mark));
        undoubled.map_or(Cow::Borrowed(inside), Cow::Owned)
    }
}
