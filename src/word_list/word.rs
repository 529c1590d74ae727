//! From an entry to a word.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use unicode_normalization::char::is_combining_mark;
use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::skipped::Reason;
use super::text::{is_letter, trim};

const FIRST_COMBINING_MARK: char = '\u{300}';
const COMBINING_DOT_ABOVE: char = '\u{307}';
pub(super) const HEBREW_GERESH: char = '\u{5f3}';
const CYRILLIC: RangeInclusive<char> = '\u{400}'..='\u{52f}';

/// The zero-width non-joiner and joiner, and the scripts that spell with them.
pub(super) const JOINERS: RangeInclusive<char> = '\u{200c}'..='\u{200d}';
const ARABIC_TO_MYANMAR: RangeInclusive<char> = '\u{600}'..='\u{109f}';
const KHMER_AND_MONGOLIAN: RangeInclusive<char> = '\u{1780}'..='\u{18af}';
const ARABIC_LIGATURES: RangeInclusive<char> = '\u{fb50}'..='\u{fefc}';

/// Trims a typed word, lower-cases it and composes it (NFC), as the reader does by default.
///
/// To look up a player's input in a list, prefer [`WordList::normalize`](super::WordList::normalize),
/// which knows whether that list is Turkish or kept its capitals.
///
/// ```
/// use no_frills::word_list::normalize;
///
/// assert_eq!(normalize(" CAFE\u{301}\n"), "café");
/// assert_eq!(normalize("ΟΔΟΣ"), "οδος");
/// ```
#[must_use]
pub fn normalize(word: &str) -> String {
    Case::Lower.normalize(word)
}

/// What becomes of capitals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Case {
    #[default]
    Lower,
    /// Lower case, in which `I` is `ı`.
    Turkish,
    Kept,
}

impl Case {
    pub(super) fn normalize(self, word: &str) -> String {
        self.apply(compose(trim(word).into())).into_owned()
    }

    /// The word must be composed, so that `İ` is one letter.
    fn apply(self, mut word: Cow<'_, str>) -> Cow<'_, str> {
        if self == Self::Kept {
            return word;
        }
        if self == Self::Turkish {
            word = word.replace('I', "ı").into();
        }
        let mut lower = word.to_lowercase();
        // Unicode's rule for `İ` leaves its dot behind as a second letter.
        if lower.contains(COMBINING_DOT_ABOVE) {
            lower = lower.replace("i\u{307}", "i");
        }
        compose(lower.into())
    }
}

/// Whether text has a letter that only the Turkish alphabet and its kin have.
pub(super) fn has_turkish_i(text: &str) -> bool {
    ["ı", "İ", "I\u{307}"].iter().any(|letter| text.contains(letter))
}

/// An entry without the capital that begins a name. `İzmir` is spelled so in many languages.
pub(super) fn without_initial(entry: &str) -> &str {
    let rest = entry.strip_prefix('İ').or(entry.strip_prefix("I\u{307}"));
    rest.filter(|rest| rest.starts_with(char::is_lowercase)).unwrap_or(entry)
}

/// Which entries are kept, and in which case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Rules {
    pub(super) case: Case,
    pub(super) keep_phrases: bool,
    pub(super) keep_symbols: bool,
    pub(super) skip_capitalized: bool,
}

impl Rules {
    pub(super) fn word(self, entry: &str) -> Result<Cow<'_, str>, Reason> {
        if entry.is_empty() {
            return Err(Reason::Symbols);
        }
        // Most entries need nothing done: no letter before the combining marks can compose.
        if entry.chars().all(|letter| letter < FIRST_COMBINING_MARK && letter.is_lowercase()) {
            return Ok(Cow::Borrowed(entry));
        }
        let divides = |c: char| c.is_whitespace() && (!self.keep_phrases || c.is_control());
        if entry.contains(divides) {
            return Err(Reason::Phrase);
        }
        if has_a_pile_of_marks(entry) {
            return Err(Reason::Symbols);
        }
        let word = compose(entry.into());
        let is_allowed = |(at, sign): (usize, char)| {
            is_letter(sign)
                || sign.is_whitespace()
                || self.keep_symbols && !sign.is_control()
                || is_spelling(&word[..at], sign, &word[at + sign.len_utf8()..])
        };
        if !word.char_indices().all(is_allowed) {
            return Err(Reason::Symbols);
        }
        if self.skip_capitalized && word.to_lowercase() != word {
            return Err(Reason::Capitalized);
        }
        Ok(self.case.apply(word))
    }
}

/// No script puts hundreds of marks on one letter, and composing them takes much memory.
fn has_a_pile_of_marks(entry: &str) -> bool {
    const MOST_BYTES: usize = 1024;
    let mut piles = entry.split(|sign| !is_combining_mark(sign));
    entry.len() > MOST_BYTES && piles.any(|marks| marks.len() > MOST_BYTES)
}

/// Whether a sign that is no letter is, in this place, part of a language's spelling.
fn is_spelling(before: &str, sign: char, after: &str) -> bool {
    let is_between = |kind: fn(char) -> bool| before.ends_with(kind) && after.starts_with(kind);
    match sign {
        // Catalan.
        '·' => is_between(is_letter),
        HEBREW_GERESH => before.ends_with(is_letter),
        // Ukrainian and Belarusian.
        '\'' | '’' => is_between(|letter| CYRILLIC.contains(&letter)),
        _ => JOINERS.contains(&sign) && before.ends_with(takes_joiner),
    }
}

fn takes_joiner(sign: char) -> bool {
    let ranges = [ARABIC_TO_MYANMAR, KHMER_AND_MONGOLIAN, ARABIC_LIGATURES, JOINERS];
    ranges.iter().any(|range| range.contains(&sign))
}

fn compose(word: Cow<'_, str>) -> Cow<'_, str> {
    if is_nfc(&word) { word } else { word.nfc().collect() }
}
