//! The grammar of a plain list. It is the same in every language.
//!
//! ```text
//! list = opening gap item (gap item)* gap closing
//! item = string | string ":" value | opening string "," value closing
//! gap  = any commas, white space and comments
//! ```
//!
//! Each function takes the text from some place on. Most return what is left after their part.

use std::ops::Range;

use hifijson::str::LexAlloc;

use crate::word_list::lines::BlockComments;
use crate::word_list::text::{LINE_ENDS, is_padding, is_word};

const OPENING: [char; 3] = ['(', '[', '{'];
const CLOSING: [char; 3] = [')', ']', '}'];
pub(super) const QUOTES: [char; 2] = ['"', '\''];

/// An opening bracket and the items that follow it.
pub(super) struct List {
    /// In bytes, with its brackets.
    pub(super) span: Range<usize>,
    pub(super) size: usize,
    /// If not, it was cut short or goes on with something that is no item.
    pub(super) is_closed: bool,
}

impl List {
    /// The `words` of `"words": [`.
    pub(super) fn key<'t>(&self, text: &'t str) -> Option<&'t str> {
        let quoted = text[..self.span.start].trim_end().strip_suffix(':')?.trim_end();
        quoted.strip_suffix(QUOTES)?.rsplit(QUOTES).next()
    }

    /// Each item's string without its quotes, and the place where the item begins.
    pub(super) fn strings<'t>(
        &self,
        text: &'t str,
    ) -> impl Iterator<Item = (usize, &'t str)> + use<'t> {
        let mut rest = skip_gap(&text[self.span.start + 1..]);
        std::iter::from_fn(move || {
            let place = text.len() - rest.len();
            let (string, after) = item(rest)?;
            rest = skip_gap(after);
            Some((place, string))
        })
    }
}

/// What the reader can make out in code.
pub(super) enum Part {
    List(List),
    /// Only one that begins its line, since a later `#` may be code, as in a minified file.
    Comment(Range<usize>),
}

/// Every comment, and every list that has an item or a key, in linear time.
pub(super) fn parts(text: &str) -> impl Iterator<Item = Part> {
    let (mut next, mut end_of_gap, mut line_has_equals) = (0, 0, false);
    let (mut blocks, mut begins_line) = (BlockComments::default(), true);
    std::iter::from_fn(move || {
        loop {
            let start = next;
            if std::mem::take(&mut begins_line)
                && let Some(after) = blocks.skip(&text[start..]).or(skip_line(&text[start..]))
            {
                next = text.len() - after.len();
                return Some(Part::Comment(start..next));
            }
            next += 1;
            match text.as_bytes().get(start)? {
                b'\n' | b'\r' => (begins_line, line_has_equals) = (true, false),
                b'=' => line_has_equals = true,
                // Anywhere else, round brackets hold a remark or a call's arguments.
                b'(' if !line_has_equals => {}
                // The `#` of `{#n=0}` begins no comment, so a gap that led to no item is searched
                // too. Skipping to its end from each bracket in it would take quadratic time.
                b'(' | b'[' | b'{'
                    if start >= end_of_gap || item(text[next..].trim_start()).is_some() =>
                {
                    let list = list_at(text, start);
                    if list.size > 0 || list.is_closed && list.key(text).is_some() {
                        next = list.span.end;
                        return Some(Part::List(list));
                    }
                    end_of_gap = list.span.end;
                }
                _ => {}
            }
        }
    })
}

/// The line end and what follows it, if `text` begins with a line that is a comment.
fn skip_line(text: &str) -> Option<&str> {
    let text = text.trim_start_matches([' ', '\t']);
    let is_comment = text.starts_with(';') || is_line_comment(text);
    is_comment.then(|| text.trim_start_matches(|sign| !LINE_ENDS.contains(&sign)))
}

fn is_line_comment(text: &str) -> bool {
    ["//", "#", "--"].iter().any(|mark| text.starts_with(mark))
}

fn list_at(text: &str, start: usize) -> List {
    let (mut rest, mut size) = (skip_gap(&text[start + 1..]), 0);
    while let Some((_, after)) = item(rest) {
        rest = skip_gap(after);
        size += 1;
    }
    let is_closed = rest.starts_with(CLOSING);
    List { span: start..text.len() - rest.len() + usize::from(is_closed), size, is_closed }
}

/// An item's string, and what follows the item.
fn item(text: &str) -> Option<(&str, &str)> {
    if let Some(inside) = text.strip_prefix(OPENING) {
        let (string, rest) = string(inside.trim_start())?;
        return Some((string, skip_value(rest, ',')?.trim_start().strip_prefix(CLOSING)?));
    }
    let (string, rest) = string(text)?;
    Some((string, skip_value(rest, ':').unwrap_or(rest)))
}

/// What is between the quotes of a string that closes on its line, and what follows it.
fn string(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix(QUOTES)?;
    let (mark, mut is_escaped) = (text.as_bytes()[0], false);
    let length = inside.bytes().position(|byte| {
        let is_end = byte == b'\n' || byte == b'\r' || byte == mark && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        is_end
    })?;
    let rest = inside[length..].strip_prefix(char::from(mark))?;
    // In some languages `'it''s'` is one string, and must not pass for two.
    (!rest.starts_with(QUOTES)).then_some((&inside[..length], rest))
}

/// `sign`, and then a number or `true`.
fn skip_value(text: &str, sign: char) -> Option<&str> {
    let value = text.trim_start().strip_prefix(sign)?.trim_start();
    let after_number = value.trim_start_matches(|sign| "0123456789+-.eE".contains(sign));
    let after_true = value.strip_prefix("true").or(value.strip_prefix("True"));
    after_true.or((after_number.len() < value.len()).then_some(after_number))
}

pub(super) fn skip_gap(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(|sign| sign == ',' || is_padding(sign));
        if let Some(comment) = text.strip_prefix("/*") {
            text = comment.split_once("*/").unwrap_or_default().1;
        } else if is_line_comment(text) {
            text = text.split_once(LINE_ENDS).unwrap_or_default().1;
        } else {
            return text;
        }
    }
}

/// What the inside of a string stands for. `None` if it has an escape that JSON lacks.
pub(super) fn unescape(string: &str) -> Option<String> {
    let closed = format!("{string}\"");
    let mut lexer = hifijson::SliceLexer::new(closed.as_bytes());
    let text = lexer.str_string().ok()?;
    lexer.as_slice().is_empty().then(|| text.into())
}

/// The place of each single word in quotes, wherever it stands, with its quotes.
pub(super) fn quoted_words(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut marks = text.match_indices(QUOTES).map(|(place, _)| place).peekable();
    std::iter::from_fn(move || {
        loop {
            let open = marks.next()?;
            let ends_word = |&close: &usize| is_word(&text[open + 1..close]);
            if let Some(close) = marks.next_if(ends_word) {
                return Some(open..close + 1);
            }
        }
    })
}
