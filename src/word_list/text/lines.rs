//! Lines, and the padding around what they hold.

pub(crate) const LINE_ENDS: [char; 2] = ['\n', '\r'];

/// Splits at LF, CRLF and CR, and gives each line with the text from its start on. What follows the
/// last break is a line too, even if empty.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = (&str, &str)> + Clone {
    let mut remaining = Some(text);
    std::iter::from_fn(move || {
        let text = remaining.take()?;
        let Some(end) = text.bytes().position(|byte| byte == b'\n' || byte == b'\r') else {
            return Some((text, text));
        };
        let (line, rest) = text.split_at(end);
        remaining = Some(rest.strip_prefix("\r\n").unwrap_or(&rest[1..]));
        Some((line, text))
    })
}

pub(crate) fn line_breaks(text: &str) -> usize {
    lines(text).count() - 1
}

pub(crate) fn trim(text: &str) -> &str {
    text.trim_matches(is_padding)
}

/// White space, and what is as invisible: a byte-order mark, a zero-width space, a mark of writing
/// direction, and the end-of-file mark of DOS.
pub(crate) fn is_padding(letter: char) -> bool {
    letter.is_whitespace()
        || matches!(letter, '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{1a}')
}

/// Padding, or a separator that a spreadsheet left over.
pub(crate) fn is_spare(letter: char) -> bool {
    is_padding(letter) || letter == ',' || letter == ';'
}
