//! The last rows of a list with counts, which may sum up the others.

use std::collections::VecDeque;

use super::item::{Item, Items};
use crate::word_list::skipped::Reason;
use crate::word_list::text::is_capitalized;

/// Capitals mark up to this many summaries, under at least that many rows without.
const MOST_SUMMARIES: usize = 5;
const FEWEST_ROWS: usize = 10;

/// Enough rows for the summaries, and for notes below them.
const HELD_BACK: usize = 32;

/// The `items`, with the last words set aside if they alone are capitalized, or if one is `total`.
pub(super) fn set_aside(items: Items<'_>) -> Items<'_> {
    let mut items = items.fuse();
    let (mut last, mut tally) = (VecDeque::new(), Some(Tally::default()));
    Box::new(std::iter::from_fn(move || {
        while let Some(counted) = tally.as_mut().filter(|_| last.len() < HELD_BACK) {
            if let Some(next) = items.next() {
                counted.add(&next.1);
                last.push_back(next);
            } else {
                tally.take()?.mark_summaries(last.make_contiguous());
            }
        }
        last.pop_front()
    }))
}

#[derive(Default)]
struct Tally {
    capitalized: usize,
    others: usize,
}

impl Tally {
    fn add(&mut self, item: &Item<'_>) {
        match word(item) {
            Some(word) if is_capitalized(word) => self.capitalized += 1,
            Some(_) => self.others += 1,
            None => {}
        }
    }

    fn mark_summaries(self, last: &mut [(usize, Item<'_>)]) {
        let words = || last.iter().rev().filter_map(|(_, item)| word(item));
        let capitalized = words().take_while(|word| is_capitalized(word)).count();
        let stand_out = capitalized == self.capitalized && self.others >= FEWEST_ROWS;
        let count = if stand_out && (1..=MOST_SUMMARIES).contains(&capitalized) {
            capitalized
        } else {
            words().take(1).filter(|word| word.eq_ignore_ascii_case("total")).count()
        };
        for (_, item) in last.iter_mut().rev().filter(|(_, item)| word(item).is_some()).take(count)
        {
            *item = Item::Aside(Reason::Header);
        }
    }
}

/// A phrase may be a note, so it tells nothing.
fn word<'a>(item: &'a Item<'_>) -> Option<&'a str> {
    item.entry().filter(|entry| !entry.contains(' '))
}
