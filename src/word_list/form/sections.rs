//! Several lists in one file, each under a heading such as `banned:` or `[banned]`.

use std::ops::RangeInclusive;

use super::columns::Columns;
use super::item::{Item, Items};
use crate::word_list::error::Error;
use crate::word_list::lines::data_lines;
use crate::word_list::skipped::Reason;
use crate::word_list::word::Rules;

/// The lists that are to be read. Each is known by the line of its heading.
pub(crate) struct Chosen<'t> {
    text: &'t str,
    headings: RangeInclusive<usize>,
}

/// `None` unless a heading stands above the first word, and a later one has words too. A long list
/// may have a few stray entries such as `fax:`, which is why a heading must open the file.
pub(super) fn choose<'t: 'a, 'a>(
    text: &'t str,
    items: impl Fn() -> Items<'a>,
    columns: Columns,
    rules: Rules,
) -> Result<Option<Chosen<'t>>, Error> {
    let rules = Rules { skip_capitalized: false, ..rules };
    let words = || {
        under_headings(text, items()).filter_map(move |(heading, _, item)| match item {
            Item::Entry(entry) if rules.word(&entry).is_ok() => Some((heading, entry)),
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
    Ok(Some(Chosen { text, headings: headings[chosen.start]..=headings[chosen.end - 1] }))
}

impl Chosen<'_> {
    /// The `items`, with the headings and the other lists set aside.
    pub(super) fn items<'a>(&'a self, items: Items<'a>) -> Items<'a> {
        Box::new(under_headings(self.text, items).map(|(heading, line, item)| {
            let is_chosen = heading.is_some_and(|heading| self.headings.contains(&heading));
            let is_kept = is_chosen || matches!(item, Item::Aside(_));
            (line, if is_kept { item } else { Item::Aside(Reason::Unlike) })
        }))
    }
}

/// Each item after the line of its heading and its own line. A heading itself is set aside.
fn under_headings<'a>(
    text: &'a str,
    items: Items<'a>,
) -> impl Iterator<Item = (Option<usize>, usize, Item<'a>)> {
    let mut headings = data_lines(text).filter(|line| line.is_heading()).peekable();
    let mut current = None;
    items.map(move |(line, item)| {
        let is_in_quoted_cell = matches!(item, Item::Aside(Reason::Unlike));
        while let Some(heading) = headings.next_if(|heading| heading.number <= line) {
            current = if is_in_quoted_cell { current } else { Some(heading.number) };
        }
        (current, line, if current == Some(line) { Item::Aside(Reason::Header) } else { item })
    })
}
