//! Lists in JSON or source code.
//!
//! There are too many languages to parse, so this never follows the program. It finds the plain
//! lists, and refuses a file whose other text looks as if it held words too.

mod grammar;
mod lists;

use self::grammar::{List, Part, QUOTES, parts, quoted_words, skip_gap};
pub(super) use self::lists::Lists;
use super::columns::Columns;
use super::label::is_label;
use crate::word_list::error::{Error, Refusal};
use crate::word_list::lines::{Line, data_lines, line_at};
use crate::word_list::text::{outweighs, trim, words_in};

/// Fewer strings than this are settings or a call's arguments, if any list has as many.
const FEWEST_WORDS: usize = 3;

/// A file that is JSON or source code.
pub(super) struct Code<'t> {
    text: &'t str,
    /// The text without its closed lists and its comments.
    rest: String,
    /// The items in the longest of those lists.
    most_items: usize,
}

impl<'t> Code<'t> {
    /// A file is code if a list outweighs its other lines, if brackets begin and end it as they do
    /// JSON, or if it has a quoted word and a line that opens a block.
    pub(super) fn detect(text: &'t str) -> Option<Self> {
        // Most files have no bracket, and this search is much faster than the one for lists.
        "([{".chars().find(|&bracket| text.contains(bracket))?;
        let mut code = Self { text, rest: String::new(), most_items: 0 };
        let (mut longest, mut copied) = (0, 0);
        for part in parts(text) {
            let span = match part {
                Part::Comment(span) => span,
                Part::List(list) => {
                    longest = list.size.max(longest);
                    if !list.is_closed {
                        continue;
                    }
                    code.most_items = list.size.max(code.most_items);
                    list.span
                }
            };
            code.rest += &text[copied..span.start];
            copied = span.end;
        }
        code.rest += &text[copied..];

        let outweighs_rest = longest > 0 && code_lines(&code.rest).nth(longest).is_none();
        let is_bracketed = trim(text).starts_with(['[', '{']) && trim(text).ends_with([']', '}']);
        let opens_block =
            |line: Line<'_>| matches!(line.text.split_whitespace().next_back(), Some("[" | "{"));
        // A frequency list counts brackets too, but quotes no word.
        let has_quoted_word = longest > 0 || quoted_words(&code.rest).next().is_some();
        let has_block = has_quoted_word && code_lines(text).any(opens_block);
        (outweighs_rest || is_bracketed || has_block).then_some(code)
    }

    /// The lists that the caller wants.
    pub(super) fn choose(self, columns: Columns) -> Result<Lists<'t>, Refusal> {
        let text = self.text;
        let closed = || {
            parts(text).filter_map(|part| match part {
                Part::List(list) if list.is_closed => Some(list),
                _ => None,
            })
        };
        let is_long = |list: &List| list.size >= self.most_items.clamp(1, FEWEST_WORDS);
        // One too many is enough to refuse the file, however many more there are.
        let long: Vec<List> = closed().filter(is_long).take(self.most_items + 1).collect();
        if let Some(cause) = self.fault(&long) {
            return Err(self.refusal(cause).into());
        }
        drop(self.rest); // With a million short lists too, it could pass the bound on memory.
        // The short list in `"allow": [], "deny": […]` is no setting, unlike one before `"words"`.
        let rival = long.iter().rfind(|list| list.key(text).is_some_and(|key| !is_label(key)));
        let Some(rival) = rival else { return Lists::choose(text, long, columns) };
        let has_rival = |list: &List| {
            let is_array = text[list.span.start..].starts_with('[');
            is_array && list.span.start < rival.span.start && list.key(text).is_some()
        };
        let lists = closed().filter(|list| is_long(list) || has_rival(list));
        Lists::choose(text, lists.collect(), columns)
    }

    /// Why the `found` lists may not be the file's words, or not all of them.
    fn fault(&self, found: &[List]) -> Option<&'static str> {
        let items = found.iter().map(|list| list.size).sum();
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
        } else if quoted_words(&self.rest).count() > items {
            Some("more quoted words outside its lists than in them")
        } else if self
            .lines_with_strings(found)
            .any(|line| outweighs(words_in(line).count(), items))
        {
            Some("far more words on another line than in its lists")
        } else {
            None
        }
    }

    /// The lines that have a quote, and no part of the `found` lists.
    fn lines_with_strings(&self, found: &[List]) -> impl Iterator<Item = &'t str> {
        let apart = code_lines(self.text).filter(|line| {
            let next = found.get(found.partition_point(|list| list.span.end <= line.start));
            next.is_none_or(|list| list.span.start >= line.start + line.text.len())
        });
        apart.map(|line| line.text).filter(|text| text.contains(QUOTES))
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
fn code_lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    data_lines(text).filter(|line| !skip_gap(line.text).is_empty())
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
