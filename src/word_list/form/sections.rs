//! Several lists in one file, each under a heading such as `banned:` or `[banned]`.

use std::ops::RangeInclusive;

use super::columns::Columns;
use super::item::{Item, Items};
use crate::word_list::error::Error;
use crate::word_list::heading::{Heading, is_spaced};
use crate::word_list::lines::{Line, SAMPLE_ROWS, data_lines, sample};
use crate::word_list::skipped::Reason;
use crate::word_list::text::{has_structure, holds_for_most};
use crate::word_list::word::Rules;

/// A file that headings may divide.
pub(crate) struct Sections<'t> {
    text: &'t str,
    rules: Rules,
    /// Whether it is a table with a column of numbers.
    has_numbers: bool,
    /// Whether most of its rows have no space after their first separator.
    is_unspaced: bool,
    /// Whether most of its words are in rows that begin as a heading does, such as `[3],cat`.
    has_marked_rows: bool,
    /// The lines such as `fax:` that divide nothing, unless a true heading stands above them.
    strays: Vec<usize>,
    /// The lists that are to be read. Each is known by the line of its heading, if it has one.
    chosen: RangeInclusive<Option<usize>>,
}

impl<'t> Sections<'t> {
    pub(super) fn new(text: &'t str, rules: Rules, has_numbers: bool, items: Items<'_>) -> Self {
        let rules = Rules { skip_capitalized: false, ..rules };
        let rows = sample(text).filter(|line| line.heading().is_none());
        let is_unspaced = holds_for_most(rows.filter_map(|row| Some(!is_spaced(row.text)?)));

        let is_marked = |line: &Line<'_>| line.heading().is_some_and(Heading::has_further_cells);
        let marked: Vec<usize> = sample(text).filter(is_marked).map(|line| line.number).collect();
        let words = items.take(SAMPLE_ROWS).filter(|(_, item)| gives_word(item, rules));
        let has_marked_rows = !marked.is_empty()
            && holds_for_most(words.map(|(line, _)| marked.binary_search(&line).is_ok()));
        let (strays, chosen) = (Vec::new(), None..=None);
        Self { text, rules, has_numbers, is_unspaced, has_marked_rows, strays, chosen }
    }

    /// `None` unless one of the `heading_lines` is a true heading, with words both above and under it.
    pub(super) fn choose<'a>(
        mut self,
        heading_lines: &[(usize, bool)],
        items: impl Fn() -> Items<'a>,
        columns: Columns,
    ) -> Result<Option<Self>, Error> {
        self.strays = self.strays(heading_lines, &items);
        let all = || self.under_headings(items());
        let word = |item: Item<'a>| match item {
            Item::Entry(entry) if self.rules.word(&entry).is_ok() => Some(entry),
            _ => None,
        };
        // No list begins after the last line that may be a true heading.
        let are_all_strays = self.strays.len() == heading_lines.len();
        let last = heading_lines.last().filter(|_| !are_all_strays).map(|&(line, _)| line);
        let mut headings = Vec::new();
        for (heading, line, item) in all() {
            if headings.last() != Some(&heading) && word(item).is_some() {
                headings.push(heading);
            }
            if Some(line) > last && headings.last() == Some(&heading) {
                break;
            }
        }
        if headings.len() < 2 {
            return Ok(None);
        }
        let chosen = columns.choose_lists(headings.len(), |number| {
            let heading = headings[number];
            let own = all().filter(move |&(other, ..)| other == heading);
            let mut words = own.filter_map(|(_, line, item)| Some((line, word(item)?))).peekable();
            let line = heading.or(words.peek().map(|&(line, _)| line));
            (line.unwrap_or_default(), words.map(|(_, word)| word))
        })?;
        Ok(Some(Self { chosen: headings[chosen.start]..=headings[chosen.end - 1], ..self }))
    }

    /// A scraped list has entries such as `fax:`, but it has more that are no words for other reasons.
    /// Even there, a heading is a true one above the first word, or after a blank line.
    fn strays<'a>(&self, headings: &[(usize, bool)], items: impl Fn() -> Items<'a>) -> Vec<usize> {
        let first_word = items().find(|(_, item)| gives_word(item, self.rules));
        let top = first_word.map_or(usize::MAX, |(line, _)| line);
        let in_list = headings.iter().filter(|&&(line, is_apart)| !is_apart && line > top);
        let strays: Vec<usize> = in_list.map(|&(line, _)| line).collect();
        let is_junk = |(line, item): &(usize, Item<'_>)| {
            let is_heading = || headings.binary_search_by_key(line, |&(line, _)| line).is_ok();
            !matches!(item, Item::Aside(_)) && !gives_word(item, Rules::default()) && !is_heading()
        };
        let is_scraped = || items().filter(is_junk).nth(headings.len()).is_some();
        if !strays.is_empty() && is_scraped() { strays } else { Vec::new() }
    }

    /// The `items`, with the headings and the other lists set aside.
    pub(super) fn items<'a>(&'a self, items: Items<'a>) -> Items<'a> {
        Box::new(self.under_headings(items).map(|(heading, line, item)| {
            let is_kept = self.chosen.contains(&heading) || matches!(item, Item::Aside(_));
            (line, if is_kept { item } else { Item::Aside(Reason::Unlike) })
        }))
    }

    /// Each item after the line of its heading and its own line. A heading itself is set aside.
    fn under_headings<'a>(
        &self,
        items: Items<'a>,
    ) -> impl Iterator<Item = (Option<usize>, usize, Item<'a>)> {
        let mut headings = data_lines(self.text)
            .filter_map(|line| Some((line.number, line.heading()?)))
            .peekable();
        let mut current = None;
        items.map(move |(line, item)| {
            let is_in_quoted_cell = matches!(item, Item::Aside(Reason::Unlike));
            while let Some((number, heading)) = headings.next_if(|&(number, _)| number <= line) {
                let is_row = number == line && self.is_row(heading, &item);
                let is_stray = current.is_none() && self.strays.binary_search(&number).is_ok();
                let is_false = is_in_quoted_cell || is_row || is_stray;
                current = if is_false { current } else { Some(number) };
            }
            (current, line, if current == Some(line) { Item::Aside(Reason::Header) } else { item })
        })
    }

    /// `cat,fill in:` is a row if its `item` is a word, unless the other rows are written otherwise.
    fn is_row(&self, heading: Heading<'_>, item: &Item<'_>) -> bool {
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
