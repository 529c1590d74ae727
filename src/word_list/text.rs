//! The kinds of sign in a file: letters, padding and punctuation.

pub(super) const LINE_ENDS: [char; 2] = ['\n', '\r'];

/// What may divide the cells of a table, besides spaces. Of two that do as well, the first is taken.
pub(super) const SEPARATORS: [char; 4] = ['\t', ';', ',', '|'];

/// What divides several words on a line. The commas of Chinese, Japanese and Arabic make no table.
pub(super) const WORD_DIVIDERS: [char; 7] = ['\t', ';', ',', '|', '，', '、', '،'];

pub(super) fn trim(text: &str) -> &str {
    text.trim_matches(is_padding)
}

/// White space, and what is as invisible: a byte-order mark, a zero-width space, a mark of writing
/// direction, and the end-of-file mark of DOS.
pub(super) fn is_padding(sign: char) -> bool {
    sign.is_whitespace()
        || matches!(sign, '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{1a}')
}

/// Padding, or a separator that a spreadsheet left over.
pub(super) fn is_spare(sign: char) -> bool {
    is_padding(sign) || SEPARATORS.contains(&sign)
}

/// What lies between the `mark`s around `text`, if any other mark in it is doubled.
pub(super) fn inside_quotes(text: &str, mark: char) -> Option<&str> {
    let inside = text.strip_prefix(mark)?.strip_suffix(mark)?;
    inside.split(|sign| sign != mark).all(|marks| marks.len() % 2 == 0).then_some(inside)
}

/// What stands before a ` # ` that isn't in quotes.
pub(super) fn without_remark(text: &str) -> &str {
    let (bytes, mut is_quoted) = (text.as_bytes(), false);
    for (place, &byte) in bytes.iter().enumerate().filter(|&(_, &byte)| byte <= b'#') {
        is_quoted ^= byte == b'"';
        if matches!(bytes[place..], [b' ' | b'\t', b'#', b' ', ..]) && !is_quoted {
            return &text[..place];
        }
    }
    text
}

/// A combining mark counts as a letter, as Hindi and Thai need.
pub(super) fn is_letter(sign: char) -> bool {
    sign.is_alphabetic() || !sign.is_ascii() && unicode_normalization::char::is_combining_mark(sign)
}

pub(super) fn is_word(text: &str) -> bool {
    !text.is_empty() && text.chars().all(is_letter)
}

pub(super) fn is_capitalized(text: &str) -> bool {
    text.starts_with(char::is_uppercase)
}

/// Each run of letters that touches no digit. The letters of the escape `\u043a` are no words.
pub(super) fn words_in(text: &str) -> impl Iterator<Item = &str> {
    text.split(|sign| !is_letter(sign) && !sign.is_numeric()).filter(|word| is_word(word))
}

/// Whether the sign at `place` is a letter, and not the `e` of a number such as `1.5e-3`.
pub(super) fn is_letter_at(text: &str, (place, sign): (usize, char)) -> bool {
    let is_digit = |sign: char| sign.is_ascii_digit();
    let has_power = || text[place + 1..].trim_start_matches(['-', '+']).starts_with(is_digit);
    is_letter(sign)
        && !(matches!(sign, 'e' | 'E') && text[..place].ends_with(is_digit) && has_power())
}

/// Whether so many `words` were left out that they must be the list, and not those that were `kept`.
pub(super) fn outweighs(words: usize, kept: usize) -> bool {
    words >= 4 && words > 2 * kept
}

/// Whether text has punctuation that joins fields or values, as `cat:pet` and `add("cat")` do.
pub(super) fn has_structure(text: &str) -> bool {
    text.contains(['/', '\\', ':', '=', '"', '<', '>', '(', ')', '[', ']', '{', '}'])
}

/// Whether a cell holds one word and nothing else, if perhaps with a hyphen or an apostrophe.
pub(super) fn is_single_word(cell: &str) -> bool {
    cell.starts_with(is_letter) && !cell.contains(is_spare) && !has_structure(cell)
}

pub(super) fn holds_for_most(tests: impl Iterator<Item = bool>) -> bool {
    tests.map(|holds| if holds { 1 } else { -1 }).sum::<i64>() > 0
}
