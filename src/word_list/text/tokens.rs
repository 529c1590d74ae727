//! From text to the tokens of JSON and source code.

use hifijson::str::LexAlloc;

use super::lines::{LINE_ENDS, is_padding, line_breaks};

/// A quoted string with its marks, or any other single character. Comments and padding are neither.
#[derive(Clone, Copy, Default)]
pub(crate) struct Token<'t> {
    pub(crate) text: &'t str,
    /// The text of the token before it.
    pub(crate) previous: &'t str,
    /// The text of its line, from the first token up to this one.
    pub(crate) lead: &'t str,
    /// The rest of the file.
    pub(crate) after: &'t str,
    /// From 1.
    pub(crate) line: usize,
    /// How many lines have a token, up to and with this one.
    pub(crate) lines_so_far: usize,
}

impl<'t> Token<'t> {
    pub(crate) fn is_string(self) -> bool {
        self.text.len() > 1 && self.text.starts_with(['"', '\''])
    }

    /// Whether this is the bracket that matches `open`, and not the mouth of a `:)`.
    pub(crate) fn closes(self, open: Self) -> bool {
        let is_match = matches!([open.text, self.text], ["(", ")"] | ["[", "]"] | ["{", "}"]);
        is_match && [self.previous, self.text] != [":", ")"]
    }

    /// The text of the next token, or nothing if that is on a later line.
    pub(crate) fn next_on_line(self) -> &'t str {
        tokens(self.after).next().filter(|next| next.line == 1).map_or("", |next| next.text)
    }
}

pub(crate) fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    let (mut last, mut line_start) = (Token { after: text, ..Token::default() }, 0);
    // For each mark, the last line on which it failed to close. Trying again would be quadratic.
    let mut unclosed = [0; 2];
    std::iter::from_fn(move || {
        let rest = skip_comments(last.after);
        let (start, first) = (text.len() - rest.len(), rest.chars().next()?);
        let line = last.line.max(1) + line_breaks(&last.after[..last.after.len() - rest.len()]);
        line_start = if line > last.line { start } else { line_start };
        let (lead, unclosed) = (&text[line_start..start], &mut unclosed[usize::from(first == '"')]);
        // After a letter it is an apostrophe, and after `&` a lifetime of Rust's.
        let is_apostrophe = lead.ends_with(|sign: char| sign.is_alphanumeric() || sign == '&');
        let mut length = first.len_utf8();
        if (first == '"' || first == '\'' && !is_apostrophe) && *unclosed < line {
            (length, *unclosed) = string_length(rest.as_bytes()).map_or((1, line), |all| (all, 0));
        }
        let lines_so_far = last.lines_so_far + usize::from(line > last.line);
        let (text, after) = rest.split_at(length);
        last = Token { text, previous: last.text, lead, after, line, lines_so_far };
        Some(last)
    })
}

/// `text` without the padding and the comments that it begins with.
fn skip_comments(mut text: &str) -> &str {
    loop {
        text = match text.trim_start_matches(is_padding) {
            rest if rest.starts_with("/*") => rest[2..].split_once("*/").unwrap_or_default().1,
            rest if !rest.starts_with('#') && !rest.starts_with("//") => return rest,
            rest => rest.split_once(LINE_ENDS).unwrap_or_default().1,
        };
    }
}

/// The bytes of the string that `text` begins with, if it closes on its line. A mark doesn't close
/// it after a backslash, nor where it is doubled.
fn string_length(text: &[u8]) -> Option<usize> {
    let (mark, mut at) = (text[0], 1);
    loop {
        match text[at..] {
            [] | [b'\n' | b'\r', ..] | [b'\\', b'\n' | b'\r', ..] => return None,
            [byte, next, ..] if byte == b'\\' || byte == mark && next == mark => at += 2,
            [byte, ..] if byte == mark => return Some(at + 1),
            _ => at += 1,
        }
    }
}

/// What a quoted string stands for. Where it has an escape that JSON lacks, the backslashes stay.
pub(crate) fn unescape(string: &str) -> String {
    let (mark, inside) = (&string[..1], &string[1..string.len() - 1]);
    let as_json = inside.replace("\\'", "'") + "\"";
    let mut lexer = hifijson::SliceLexer::new(as_json.as_bytes());
    let is_escaped = inside.contains('\\');
    let text = lexer.str_string().ok().filter(|_| is_escaped && lexer.as_slice().is_empty());
    text.map_or_else(|| inside.replace(&mark.repeat(2), mark), String::from)
}
