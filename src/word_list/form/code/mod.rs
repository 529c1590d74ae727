//! Lists in JSON or source code.
//!
//! There are too many languages to parse, so this never follows the program. It finds the plain
//! lists, and refuses a file whose other text looks as if it held words too.

mod grammar;
mod lists;

use self::grammar::{List, lists, quoted_words, skip_gap};
pub(super) use self::lists::Lists;
use super::item::Columns;
use crate::word_list::error::Error;
use crate::word_list::text::{line_at, lines, trim};

/// Fewer strings than this are settings or a call's arguments, if any list has as many.
const FEWEST_WORDS: usize = 3;

/// A file that is JSON or source code.
pub(super) struct Code<'t> {
    text: &'t str,
    /// The text without its closed lists.
    rest: String,
    /// The items in the longest of those.
    most_items: usize,
}

impl<'t> Code<'t> {
    /// A file is code if a list outweighs its other lines, if brackets begin and end it as they do
    /// JSON, or if a line opens a block.
    pub(super) fn detect(text: &'t str) -> Option<Self> {
        // Most files have no bracket, and this search is much faster than the one for lists.
        "([{".chars().find(|&bracket| text.contains(bracket))?;
        let mut code = Self { text, rest: String::new(), most_items: 0 };
        let (mut longest, mut copied) = (0, 0);
        for list in lists(text) {
            longest = list.size.max(longest);
            if list.is_closed {
                code.most_items = list.size.max(code.most_items);
                code.rest += &text[copied..list.span.start];
                copied = list.span.end;
            }
        }
        code.rest += &text[copied..];

        let outweighs_rest = longest > 0 && code_lines(&code.rest).nth(longest).is_none();
        let is_bracketed = trim(text).starts_with(['[', '{']) && trim(text).ends_with([']', '}']);
        let opens_block =
            |line: &str| matches!(line.split_whitespace().next_back(), Some("[" | "{"));
        (outweighs_rest || is_bracketed || code_lines(text).any(opens_block)).then_some(code)
    }

    /// The lists that the caller wants.
    pub(super) fn choose(self, columns: Columns) -> Result<Lists<'t>, Error> {
        let fewest = FEWEST_WORDS.min(self.most_items);
        let found = lists(self.text).filter(|list| list.is_closed && list.size >= fewest);
        // One too many is enough to refuse the file, however many more there are.
        let found: Vec<List> = found.take(self.most_items + 1).collect();
        match self.fault(&found) {
            Some(cause) => Err(self.refusal(cause)),
            None => Lists::choose(self.text, found, columns),
        }
    }

    /// Why the `found` lists may not be the file's words, or not all of them.
    fn fault(&self, found: &[List]) -> Option<&'static str> {
        let is_left_open =
            |[open, close]: [char; 2]| self.rest.rfind(open) > self.rest.rfind(close);
        if [['(', ')'], ['[', ']'], ['{', '}']].into_iter().any(is_left_open) {
            Some("a bracket that never closes")
        } else if found.is_empty() {
            Some("no list of quoted words")
        } else if found.len() > self.most_items {
            Some("many short lists, which may be records or meanings")
        } else if has_words_in_a_row(&self.rest) {
            Some("a list that is cut short, or holds more than words")
        } else if quoted_words(&self.rest).count() > found.iter().map(|list| list.size).sum() {
            Some("more quoted words outside its lists than in them")
        } else {
            None
        }
    }

    fn refusal(&self, cause: &'static str) -> Error {
        let code = skip_gap(self.text);
        let line = line_at(self.text, self.text.len() - code.len());
        if code.starts_with(['[', '{']) {
            Error::Json { line, cause }
        } else {
            Error::SourceCode { line, cause }
        }
    }
}

/// The lines that have more than commas and comments.
fn code_lines(text: &str) -> impl Iterator<Item = &str> {
    lines(text).map(|line| line.text).filter(|line| !skip_gap(line).is_empty())
}

/// Whether there are as many quoted words as make a list, with only gaps between them.
fn has_words_in_a_row(text: &str) -> bool {
    let (mut in_a_row, mut last_end) = (0, 0);
    quoted_words(text).any(|word| {
        let follows_last = skip_gap(&text[last_end..word.start]).is_empty();
        in_a_row = if follows_last { in_a_row + 1 } else { 1 };
        last_end = word.end;
        in_a_row == FEWEST_WORDS
    })
}
