//! A plain list: an entry on each line, or several where the caller has asked for all columns.

use super::item::{Columns, Item, Items};
use crate::word_list::error::Error;
use crate::word_list::text::{Line, Quotes, SEPARATORS, lines};

pub(crate) struct Plain<'t> {
    text: &'t str,
    quotes: Quotes,
    split: Split,
}

impl<'t> Plain<'t> {
    pub(super) fn new(text: &'t str, columns: Columns, keep_phrases: bool) -> Result<Self, Error> {
        if let Columns::One(index @ 1..) = columns {
            return Err(Error::MissingColumn { index, columns: 1 });
        }
        Ok(Self { text, quotes: Quotes::of(text), split: Split::new(columns, keep_phrases) })
    }

    pub(super) fn items(&self) -> Items<'_> {
        let lines = lines(self.text);
        if let Split::Nowhere = self.split {
            let entry = |line: Line<'t>| Item::Entry(self.quotes.strip(line.text));
            return Box::new(lines.map(move |line| {
                (line.number, Item::remark(line).unwrap_or_else(|| entry(line)))
            }));
        }
        Box::new(lines.flat_map(|line| {
            let remark = Item::remark(line);
            let data = if remark.is_some() { "" } else { line.text };
            let items = remark.into_iter().chain(self.split.entries(data, self.quotes));
            items.map(move |item| (line.number, item))
        }))
    }
}

/// Where a line or a cell is divided into entries.
#[derive(Clone, Copy)]
pub(super) enum Split {
    Nowhere,
    AtSeparators,
    AtSeparatorsAndSpaces,
}

impl Split {
    pub(super) fn new(columns: Columns, keep_phrases: bool) -> Self {
        match columns {
            Columns::All if keep_phrases => Self::AtSeparators,
            Columns::All => Self::AtSeparatorsAndSpaces,
            Columns::Unknown | Columns::One(_) => Self::Nowhere,
        }
    }

    pub(super) fn entries(self, text: &str, quotes: Quotes) -> impl Iterator<Item = Item<'_>> {
        let pieces = text.split(move |sign: char| match self {
            Self::Nowhere => false,
            Self::AtSeparators => SEPARATORS.contains(&sign),
            Self::AtSeparatorsAndSpaces => SEPARATORS.contains(&sign) || sign.is_whitespace(),
        });
        pieces
            .map(move |piece| quotes.strip(piece))
            .filter(|entry| !entry.is_empty())
            .map(Item::Entry)
    }
}
