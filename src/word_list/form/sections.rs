//! Several lists in one file, each under a heading such as `banned:` or `[banned]`.

use std::ops::RangeInclusive;

use super::columns::Columns;
use super::item::{Item, Items};
use crate::word_list::error::Error;
use crate::word_list::lines::{HEADING_SEPARATORS, Line, data_lines};
use crate::word_list::skipped::Reason;
use crate::word_list::text::{has_structure, words_in};
use crate::word_list::word::Rules;

/// A file that headings may divide.
#[derive(Clone, Copy)]
pub(super) struct Sections<'t> {
    text: &'t str,
    rules: Rules,
    /// Whether it is a table with a column of numbers.
    has_numbers: bool,
}

/// The lists that are to be read. Each is known by the line of its heading.
pub(crate) struct Chosen<'t> {
    sections: Sections<'t>,
    headings: RangeInclusive<usize>,
}

impl<'t> Sections<'t> {
    pub(super) fn new(text: &'t str, rules: Rules, has_numbers: bool) -> Self {
        Self { text, rules: Rules { skip_capitalized: false, ..rules }, has_numbers }
    }

    /// `None` unless a heading stands above the first word, and a later one has words too. A long
    /// list may have a few stray entries such as `fax:`, which is why a heading must open the file.
    pub(super) fn choose<'a>(
        self,
        items: impl Fn() -> Items<'a>,
        columns: Columns,
    ) -> Result<Option<Chosen<'t>>, Error>
    where
        't: 'a,
    {
        let words = || {
            self.under_headings(items()).filter_map(move |(heading, _, item)| match item {
                Item::Entry(entry) if self.rules.word(&entry).is_ok() => Some((heading, entry)),
                _ => None,
            })
        };
        let mut headings = Vec::new();
        for (heading, _) in words() {
            let Some(heading) = heading else { return Ok(None) };
            if headings.last() != Some(&heading) {
                headings.push(heading);
            }
        }
        if headings.len() < 2 {
            return Ok(None);
        }
        let chosen = columns.choose_lists(headings.len(), |number| {
            let line = headings[number];
            (line, words().filter(move |&(heading, _)| heading == Some(line)).map(|(_, word)| word))
        })?;
        let headings = headings[chosen.start]..=headings[chosen.end - 1];
        Ok(Some(Chosen { sections: self, headings }))
    }

    /// Each item after the line of its heading and its own line. A heading itself is set aside.
    fn under_headings(
        self,
        items: Items<'_>,
    ) -> impl Iterator<Item = (Option<usize>, usize, Item<'_>)> {
        let mut headings = data_lines(self.text).filter(|line| line.is_heading()).peekable();
        let mut current = None;
        items.map(move |(line, item)| {
            let is_in_quoted_cell = matches!(item, Item::Aside(Reason::Unlike));
            while let Some(heading) = headings.next_if(|heading| heading.number <= line) {
                let is_row = heading.number == line && self.is_row(heading, &item);
                current = if is_in_quoted_cell || is_row { current } else { Some(heading.number) };
            }
            (current, line, if current == Some(line) { Item::Aside(Reason::Header) } else { item })
        })
    }

    /// `cat,fill in:` is a row if its `item` is a word, unless it lacks the other rows' number.
    fn is_row(self, heading: Line<'_>, item: &Item<'_>) -> bool {
        // Where symbols are kept, the heading's own colon or bracket would pass for part of a word.
        let is_word = |entry| self.rules.word(entry).is_ok() && !has_structure(entry);
        let lacks_number = self.has_numbers && !heading.heading().is_some_and(has_number);
        heading.may_be_row() && item.entry().is_some_and(is_word) && !lacks_number
    }
}

/// The last cell doesn't count, since the colon follows it: `banned, 18+:` has no row's number.
fn has_number(name: &str) -> bool {
    let is_number = |cell: &str| cell.contains(char::is_numeric) && words_in(cell).next().is_none();
    name.rsplit(HEADING_SEPARATORS).skip(1).any(is_number)
}

impl Chosen<'_> {
    /// The `items`, with the headings and the other lists set aside.
    pub(super) fn items<'a>(&'a self, items: Items<'a>) -> Items<'a> {
        Box::new(self.sections.under_headings(items).map(|(heading, line, item)| {
            let is_chosen = heading.is_some_and(|heading| self.headings.contains(&heading));
            let is_kept = is_chosen || matches!(item, Item::Aside(_));
            (line, if is_kept { item } else { Item::Aside(Reason::Unlike) })
        }))
    }
}
