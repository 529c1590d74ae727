//! A pair of brackets, and the items between them.

use crate::word_list::text::Token;

/// A string with its quote marks, and its line.
pub(super) type Quoted<'t> = (&'t str, usize);

#[derive(Default)]
pub(super) struct Pair<'t> {
    pub(super) open: Token<'t>,
    /// The items that are words: they start with a string, and hold no other string and no list.
    pub(super) words: Vec<Quoted<'t>>,
    /// How many strings there are, at any depth.
    pub(super) strings: usize,
    /// Whether the words are keys, as in `{"cat": 9}`.
    pub(super) has_keys: bool,
    pub(super) items: usize,
    /// Whether the item at hand is a word so far.
    pub(super) is_in_word: bool,
}

impl<'t> Pair<'t> {
    /// Takes a token, or an inner pair that opens with it, which has this many strings. `word` is
    /// the string itself, or the one in a record such as `("cat", 9)`.
    pub(super) fn add(&mut self, token: Token<'t>, strings: usize, word: Option<Quoted<'t>>) {
        self.strings += strings;
        self.has_keys |= token.text == ":" && self.is_in_word;
        let follows_comma = ",([{".contains(token.previous);
        // Not every language has commas. But strings with a tab between them are a table's row.
        let follows_string = token.previous.ends_with(['"', '\'']) && !token.lead.ends_with('\t');
        let begins_line = token.lead.is_empty() && token.previous != ":";
        if follows_comma || word.is_some() && (follows_string || begins_line) {
            // What begins with a sign, such as `--`, may be a comment of a kind that isn't known.
            let is_name = token.text.starts_with(char::is_alphanumeric);
            self.items += usize::from(strings > 0 || is_name || "([{".contains(token.text));
            self.is_in_word = word.is_some();
            self.words.extend(word);
        } else if strings > 0 && std::mem::take(&mut self.is_in_word) {
            self.words.pop();
        }
    }

    /// Whether most items are words. A lone string in a call, an index or a record is no list.
    pub(super) fn is_list(&self, close: Token<'_>, is_inner: bool) -> bool {
        let is_lone = self.strings == 1 && self.open.line == close.line && close.previous != ",";
        let is_call = self.open.text == "(" || self.open.lead.ends_with(char::is_alphanumeric);
        // One word beside one odd item is a record if inside another pair, or if it may be JSON.
        let is_json = self.open.previous.is_empty() && !self.open.after.contains('\'');
        let wins_tie = self.strings == 1 && !is_inner && !is_json;
        let is_most = 2 * self.words.len() > self.items.saturating_sub(usize::from(wins_tie));
        is_most && !(is_lone && (is_call || is_inner && self.has_keys))
    }
}
