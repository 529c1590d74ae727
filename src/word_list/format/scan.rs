//! One pass over a file, which finds its lists and measures the brackets that are code.

use super::pair::{Pair, Quoted};
use crate::word_list::text::{Token, tokens};

/// No list lies deeper than this, and each open bracket takes memory.
const MAX_DEPTH: usize = 256;

pub(super) struct List<'t> {
    pub(super) words: Vec<Quoted<'t>>,
    /// Its opening bracket, or nothing for a call on one line, such as `replace("a", "b")`.
    pub(super) bracket: &'t str,
    /// Whether its words are keys, if it takes several lines and is neither a call nor an import.
    pub(super) shape: Option<bool>,
}

#[derive(Default)]
pub(super) struct Scan<'t> {
    /// The file's first token.
    pub(super) start: Token<'t>,
    /// Whether the caller chose a column, and so takes the file for a table.
    pub(super) has_column: bool,
    /// Whether the line at hand has had an `=` outside brackets, and a separator before any `=`.
    pub(super) has_equals: bool,
    pub(super) has_separator: bool,
    pub(super) open_pairs: Vec<Pair<'t>>,
    pub(super) lists: Vec<List<'t>>,
    /// The words of statements such as `add("cat", 9);`.
    pub(super) records: Vec<Quoted<'t>>,
    /// The outermost pairs that are code: how many take several lines, and what they hold in all.
    pub(super) tall_pairs: usize,
    pub(super) lines: usize,
    pub(super) bytes: usize,
    pub(super) strings: usize,
}

impl<'t> Scan<'t> {
    pub(super) fn add(&mut self, token: Token<'t>) {
        if self.open_pairs.is_empty() {
            let is_separator = ",;".contains(token.text) || token.lead.ends_with('\t');
            self.has_separator &= !token.lead.is_empty();
            self.has_equals &= !(token.lead.is_empty() || is_separator && self.has_separator);
            self.has_separator |= is_separator && !self.has_equals;
            // In a table, `=SUM(` is a formula.
            let is_formula = self.has_column && token.after.starts_with(char::is_uppercase);
            self.has_equals |= token.text == "=" && !is_formula;
        }
        let is_frown = token.text == "(" && token.lead.ends_with(" :");
        if "([{".contains(token.text) && !is_frown && self.open_pairs.len() < MAX_DEPTH {
            self.open_pairs.push(Pair { open: token, ..Pair::default() });
        } else if let Some(pair) = self.open_pairs.pop_if(|pair| token.closes(pair.open)) {
            self.close(pair, token);
        } else if let Some(pair) = self.open_pairs.last_mut() {
            let word = token.is_string().then_some((token.text, token.line));
            pair.add(token, usize::from(token.is_string()), word);
        }
    }

    fn close(&mut self, pair: Pair<'t>, close: Token<'t>) {
        let (open, is_tall) = (pair.open, close.line > pair.open.line);
        let is_list = pair.is_list(close, !self.open_pairs.is_empty());
        let word = pair.words.first().copied().filter(|_| pair.strings == 1 && !is_list);
        let is_in_cell = self.has_separator && !(self.has_equals && is_tall);
        if let Some(outer) = self.open_pairs.last_mut() {
            outer.add(open, pair.strings, word);
        } else if !is_in_cell && !open.lead.ends_with('"') && self.is_code(&pair, close) {
            self.tall_pairs += usize::from(is_tall);
            self.lines += close.lines_so_far - open.lines_so_far + 1;
            self.bytes += open.after.len() - close.after.len();
            self.strings += pair.strings;
        }
        if is_list {
            let is_arguments = open.text == "(" && !self.has_equals;
            let bracket = if is_arguments && !is_tall { "" } else { open.text };
            let shape = (is_tall && !is_arguments).then_some(pair.has_keys);
            self.lists.push(List { words: pair.words, bracket, shape });
        } else if !is_tall && (pair.items > 1 || pair.has_keys) {
            // In a title or a table, a pair is set off from what precedes it, and ends no statement.
            let ends_statement = open.lead.ends_with(' ') && close.next_on_line() == ";";
            let is_remark = open.lead.ends_with([' ', '\t', ',', ';', '"']) && !ends_statement;
            self.records.extend(word.filter(|_| !is_remark));
        }
    }

    /// Whether an outermost pair is code. One in a definition, or around a title, is not.
    fn is_code(&self, pair: &Pair<'_>, close: Token<'_>) -> bool {
        let (open, first, next) = (pair.open, pair.open.next_on_line(), close.next_on_line());
        let is_whole = open.previous.is_empty() && tokens(close.after).next().is_none();
        let is_alone = open.lead.is_empty() && !next.starts_with(char::is_alphanumeric);
        let is_most = 2 * (open.after.len() - close.after.len()) > self.start.after.len();
        let has_code_signs = next == ";" || close.previous == "," || pair.has_keys;
        let is_wide = pair.strings > 0 && !self.has_column && (is_most || has_code_signs);
        is_whole
            || first.is_empty()
            || close.line > open.line && open.text != "(" && pair.is_list(close, false)
            || pair.strings > 0 && (is_alone || self.has_equals)
            || (is_wide || close.line > open.line) && first.starts_with(['"', '\'', '(', '[', '{'])
    }
}
