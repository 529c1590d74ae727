//! Refuses a list that lost so many entries that it was probably misread.

use super::error::Error;
use super::skipped::{Reason, Skipped};
use super::text::{SEPARATORS, has_structure, is_letter};

/// The entries that gave no word, by the choice of `Reader` that would keep them.
#[derive(Default)]
pub(super) struct Losses {
    phrases: Tally,
    symbols: Tally,
    capitalized: Tally,
    /// Lines of several cells, in a file where too few have them to make a table.
    rows: Tally,
    /// No choice would make words of these.
    misfits: Tally,
}

#[derive(Clone, Copy, Default)]
struct Tally {
    count: usize,
    first: Option<Skipped>,
}

impl Losses {
    /// Notes a skipped entry, or a row that had none.
    pub(super) fn add(&mut self, skipped: Skipped, entry: Option<&str>) {
        let tally = match (skipped.reason, entry) {
            (Reason::Capitalized, _) => &mut self.capitalized,
            (_, None) => &mut self.misfits,
            (_, Some(entry)) if has_structure(entry) => &mut self.misfits,
            (_, Some(row)) if row.contains(SEPARATORS) => {
                if row.contains(is_letter) {
                    &mut self.rows
                } else {
                    &mut self.misfits
                }
            }
            (Reason::Phrase, _) => &mut self.phrases,
            _ => &mut self.symbols,
        };
        tally.count += 1;
        tally.first.get_or_insert(skipped);
    }

    /// There must be words, and no fewer than there are losses.
    pub(super) fn check(mut self, kept: usize) -> Result<(), Error> {
        // Dropping capitals was asked for, so it is a fault only if it leaves nothing.
        if kept > 0 {
            self.capitalized = Tally::default();
        }
        // Of two causes that are as common, the later is named.
        let causes = [
            (self.misfits, NO_LIST),
            (self.phrases, "Reader::keep_phrases(true) keeps entries with spaces"),
            (self.symbols, "Reader::keep_symbols(true) keeps such entries"),
            (self.capitalized, "Reader::skip_capitalized(false) keeps such entries"),
            (self.rows, "Reader::all_columns(true) takes each cell of such lines"),
        ];
        let skipped = causes.iter().map(|(tally, _)| tally.count).sum();
        if kept >= usize::max(skipped, 1) {
            return Ok(());
        }
        let (commonest, advice) =
            causes.into_iter().max_by_key(|(tally, _)| tally.count).unwrap_or_default();
        Err(Error::TooFewWords { kept, skipped, example: commonest.first, advice })
    }
}

const NO_LIST: &str = "this is no list or table that can be read, \
                       so take the words out and pass them to Dictionary::new";
