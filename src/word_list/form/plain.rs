//! A plain list: an entry on each line, or several where the caller has asked for all columns.

use std::borrow::Cow;

use super::columns::Columns;
use super::frame::Frame;
use super::item::{Item, Items};
use super::label::is_label;
use crate::word_list::lines::{Line, data_lines, lines, sample};
use crate::word_list::quotes::Quotes;
use crate::word_list::skipped::Reason;
use crate::word_list::text::{WORD_DIVIDERS, without_remark, words_in};

pub(crate) struct Plain<'t> {
    text: &'t str,
    quotes: Quotes,
    frame: Option<Frame<'t>>,
    /// The line of the last title or header above a list with numbers.
    last_header: Option<usize>,
    split: Split,
}

impl<'t> Plain<'t> {
    pub(super) fn new(text: &'t str, frame: Option<Frame<'t>>, split: Split) -> Self {
        let last_header = frame.filter(|frame| frame.has_number()).and_then(|frame| {
            let is_above = |line: &Line<'t>| frame.entry(without_remark(line.text)).is_none();
            data_lines(text).take_while(is_above).last().map(|line| line.number)
        });
        Self { text, quotes: Quotes::of(text), frame, last_header, split }
    }

    pub(super) fn has_counts(&self) -> bool {
        self.frame.is_some_and(Frame::has_count)
    }

    /// Whether a header names the words, so that no later row can be the one that does.
    pub(super) fn has_header(&self) -> bool {
        let above = sample(self.text).take_while(|line| Some(line.number) <= self.last_header);
        above.flat_map(|line| words_in(line.text)).any(is_label)
    }

    pub(super) fn items(&self) -> Items<'_> {
        let items = lines(self.text).map(|line| (line.number, self.item(line)));
        if let Split::Nowhere = self.split {
            return Box::new(items);
        }
        Box::new(items.flat_map(|(line, item)| {
            let (text, other) = match item {
                Item::Entry(Cow::Borrowed(text)) => (text, None),
                other => ("", Some(other)),
            };
            self.split.entries(text, self.quotes).chain(other).map(move |item| (line, item))
        }))
    }

    fn item(&self, line: Line<'t>) -> Item<'t> {
        if line.is_comment || line.begins_with_semicolon() {
            return Item::Aside(Reason::Comment);
        }
        if !line.is_data() || Some(line.number) <= self.last_header {
            return Item::Aside(Reason::Header);
        }
        let text = without_remark(line.text);
        match (self.frame, self.split) {
            (Some(frame), _) => {
                frame.entry(text).map_or(Item::Unframed(text), |entry| Item::Entry(entry.into()))
            }
            (None, Split::Nowhere) => Item::Entry(self.quotes.strip(text)),
            (None, _) => Item::Entry(text.into()),
        }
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
            Self::AtSeparators => WORD_DIVIDERS.contains(&sign),
            Self::AtSeparatorsAndSpaces => WORD_DIVIDERS.contains(&sign) || sign.is_whitespace(),
        });
        let entries = pieces.map(move |piece| quotes.strip(piece));
        entries.filter(|entry| !entry.is_empty()).map(Item::Entry)
    }
}
