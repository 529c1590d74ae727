//! Several lists in one file, each under a heading such as `banned:` or `[banned]`.

use std::ops::RangeInclusive;

use super::columns::Columns;
use super::item::{Item, Items};
use crate::word_list::error::Error;
use crate::word_list::heading::{Heading, is_spaced};
use crate::word_list::lines::{SAMPLE_ROWS, data_lines, sample};
use crate::word_list::skipped::Reason;
use crate::word_list::text::{has_structure, holds_for_most};
use crate::word_list::word::Rules;

/// A file that headings may divide.
#[derive(Clone, Copy)]
pub(super) struct Sections<'t> {
    text: &'t str,
    rules: Rules,
    /// Whether it is a table with a column of numbers.
    has_numbers: bool,
    /// Whether most of its rows have no space after their first separator.
    is_unspaced: bool,
    /// Whether most of its words are in rows that begin as a heading does, such as `[3],cat`.
    has_marked_rows: bool,
}

/// The lists that are to be read. Each is known by the line of its heading.
pub(crate) struct Chosen<'t> {
    sections: Sections<'t>,
    headings: RangeInclusive<usize>,
}

impl<'t> Sections<'t> {
    pub(super) fn new(text: &'t str, rules: Rules, has_numbers: bool, items: Items<'_>) -> Self {
        let rules = Rules { skip_capitalized: false, ..rules };
        let rows = sample(text).filter(|line| !line.is_heading());
        let is_unspaced = holds_for_most(rows.filter_map(|row| Some(!is_spaced(row.text)?)));

        let marked =
            sample(text).filter(|line| line.heading().is_some_and(Heading::has_further_cells));
        let marked: Vec<usize> = marked.map(|line| line.number).collect();
        let words = items.take(SAMPLE_ROWS).filter(|(_, item)| gives_word(item, rules));
        let has_marked_rows = !marked.is_empty()
            && holds_for_most(words.map(|(line, _)| marked.binary_search(&line).is_ok()));
        Self { text, rules, has_numbers, is_unspaced, has_marked_rows }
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
        let mut headings = data_lines(self.text)
            .filter_map(|line| Some((line.number, line.heading()?)))
            .peekable();
        let mut current = None;
        items.map(move |(line, item)| {
            let is_in_quoted_cell = matches!(item, Item::Aside(Reason::Unlike));
            while let Some((number, heading)) = headings.next_if(|&(number, _)| number <= line) {
                let is_row = number == line && self.is_row(heading, &item);
                current = if is_in_quoted_cell || is_row { current } else { Some(number) };
            }
            (current, line, if current == Some(line) { Item::Aside(Reason::Header) } else { item })
        })
    }

    /// `cat,fill in:` is a row if its `item` is a word, unless the other rows are written otherwise.
    fn is_row(self, heading: Heading<'_>, item: &Item<'_>) -> bool {
        // Among rows such as `[3],cat`, `[4],ice age` needs no word to be one too.
        let has_entry =
            gives_word(item, self.rules) || self.has_marked_rows && heading.has_further_cells();
        let lacks_number = self.has_numbers && !heading.has_number();
        let is_unlike = lacks_number || self.is_unspaced && heading.is_prose();
        heading.may_be_row() && has_entry && !is_unlike
    }
}

/// Where symbols are kept, a heading's own colon or bracket would pass for part of a word.
fn gives_word(item: &Item<'_>, rules: Rules) -> bool {
    item.entry().is_some_and(|entry| rules.word(entry).is_ok() && !has_structure(entry))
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
