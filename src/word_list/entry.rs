//! From an entry to a word.

use std::borrow::Cow;

use unicode_normalization::char::is_combining_mark;
use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::rows::trim;
use super::skipped::Reason;

/// Trims a typed word, lower-cases it and composes it (NFC), as the reader does by default.
///
/// Pass a player's input through this before looking it up. Time and space are linear.
///
/// ```
/// use no_frills::word_list::normalize;
///
/// assert_eq!(normalize(" CAFE\u{301}\n"), "café");
/// assert_eq!(normalize("ΟΔΟΣ"), "οδος");
/// ```
#[must_use]
pub fn normalize(word: &str) -> String {
    compose(trim(word).to_lowercase().into()).into_owned()
}

/// Which entries are kept, and in which case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Rules {
    pub(super) keep_case: bool,
    pub(super) keep_symbols: bool,
    pub(super) skip_capitalized: bool,
}

impl Rules {
    pub(super) fn word(self, entry: &str) -> Result<Cow<'_, str>, Reason> {
        if entry.is_empty() {
            return Err(Reason::Symbols);
        }
        // Most entries need nothing done: no letter before the combining marks can compose.
        if entry.chars().all(|letter| letter < '\u{300}' && letter.is_lowercase()) {
            return Ok(Cow::Borrowed(entry));
        }
        if entry.contains(char::is_whitespace) {
            return Err(Reason::Phrase);
        }
        if !entry
            .chars()
            .all(|letter| is_letter(letter) || self.keep_symbols && !letter.is_control())
        {
            return Err(Reason::Symbols);
        }
        let lower = entry.to_lowercase();
        if self.skip_capitalized && lower != entry {
            return Err(Reason::Capitalized);
        }
        Ok(compose(if self.keep_case { entry.into() } else { lower.into() }))
    }
}

pub(super) fn is_letter(letter: char) -> bool {
    letter.is_alphabetic() || is_combining_mark(letter)
}

fn compose(word: Cow<'_, str>) -> Cow<'_, str> {
    if is_nfc(&word) { word } else { word.nfc().collect() }
}
