//! Chooses among a file's lists, and takes the entries out of them.

use std::ops::Range;

use super::grammar::{List, quoted_words, unescape};
use crate::word_list::error::{EMPTY_LIST, Refusal};
use crate::word_list::form::columns::Columns;
use crate::word_list::form::item::{Item, Items};
use crate::word_list::lines::{Line, line_at, lines};
use crate::word_list::skipped::Reason;
use crate::word_list::text::{is_letter, trim};

/// The lists of a file that are to be read.
pub(crate) struct Lists<'t> {
    text: &'t str,
    /// In the order of the file.
    lists: Vec<List>,
}

impl<'t> Lists<'t> {
    pub(super) fn choose(
        text: &'t str,
        mut lists: Vec<List>,
        columns: Columns,
    ) -> Result<Self, Refusal> {
        let chosen = columns.choose_lists(lists.len(), |number| {
            let list = &lists[number];
            (line_at(text, list.span.start), list.strings(text).map(|(_, string)| string))
        })?;
        let lists: Vec<List> = lists.drain(chosen).collect();
        let has_entries = lists.iter().any(|list| list.size > 0);
        if has_entries { Ok(Self { text, lists }) } else { Err(Refusal::NoWords(EMPTY_LIST)) }
    }

    pub(crate) fn items(&self) -> Items<'_> {
        let mut strings = self.lists.iter().flat_map(|list| list.strings(self.text)).peekable();
        let mut lines = lines(self.text);
        // The line at hand, and whether it has given an entry.
        let (mut current, mut has_entries) = (lines.next(), false);
        Box::new(std::iter::from_fn(move || {
            loop {
                let line = current?;
                let is_on_line = |&(place, _): &(usize, _)| place < line.start + line.text.len();
                if let Some((_, string)) = strings.next_if(is_on_line) {
                    has_entries = true;
                    return Some((line.number, entry(string)));
                }
                let reason = self.reason_to_report(line, has_entries);
                (current, has_entries) = (lines.next(), false);
                if let Some(reason) = reason {
                    return Some((line.number, Item::Aside(reason)));
                }
            }
        }))
    }

    /// A line is reported if it has letters but no entry, or has a quoted word that isn't read.
    fn reason_to_report(&self, line: Line<'_>, has_entries: bool) -> Option<Reason> {
        let is_reported = if has_entries {
            quoted_words(line.text).any(|word| self.is_left_out(line, word))
        } else {
            line.text.contains(is_letter)
        };
        is_reported.then_some(if line.is_comment { Reason::Comment } else { Reason::Unlike })
    }

    /// The key in `"words": [` only names what follows it.
    fn is_left_out(&self, line: Line<'_>, word: Range<usize>) -> bool {
        let place = line.start + word.start;
        let next_list = self.lists.partition_point(|list| list.span.end <= place);
        let is_read = self.lists.get(next_list).is_some_and(|list| list.span.contains(&place));
        let value = line.text[word.end..].trim_start().strip_prefix(':').unwrap_or_default();
        !is_read && !value.trim_start().starts_with(['[', '{'])
    }
}

fn entry(string: &str) -> Item<'_> {
    if !string.contains('\\') {
        return Item::Entry(trim(string).into());
    }
    unescape(string)
        .map_or(Item::Lost(Reason::Symbols), |text| Item::Entry(trim(&text).to_owned().into()))
}
