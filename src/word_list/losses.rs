//! Refuses a list that lost so many entries that it was probably misread.

use super::error::{Advice, NO_WORDS, ONLY_HEADER, Refusal};
use super::skipped::{Reason, Skipped};
use super::text::{WORD_DIVIDERS, has_structure, is_letter, outweighs, words_in};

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
    /// The entry with the most words in it, and how many it has.
    wordiest: Tally,
    words_in_rows: usize,
}

#[derive(Clone, Copy, Default)]
struct Tally {
    count: usize,
    first: Option<Skipped>,
}

impl Losses {
    /// Notes a skipped entry or line, or with no `text` a row that had no entry.
    pub(super) fn add(&mut self, skipped: Skipped, text: &str) {
        let words = words_in(text).count();
        if words > self.wordiest.count && skipped.reason != Reason::Capitalized {
            self.wordiest = Tally { count: words, first: Some(skipped) };
        }
        // Any other symbol, such as `“` or `→`, more likely stands around words or between them.
        let is_spelling =
            |sign: char| is_letter(sign) || sign.is_numeric() || "'’-.".contains(sign);
        let tally = match skipped.reason {
            Reason::Capitalized => &mut self.capitalized,
            _ if text.is_empty() || has_structure(text) => &mut self.misfits,
            _ if text.contains(WORD_DIVIDERS) && words > 0 => {
                self.words_in_rows += words;
                &mut self.rows
            }
            Reason::Phrase => &mut self.phrases,
            Reason::Symbols if text.chars().all(is_spelling) => &mut self.symbols,
            _ => &mut self.misfits,
        };
        tally.count += 1;
        tally.first.get_or_insert(skipped);
    }

    /// There must be words, no fewer than there are losses, and not far more words lost than kept.
    pub(super) fn check(mut self, kept: usize, has_header: bool) -> Result<(), Refusal> {
        // Dropping capitals was asked for, so it is a fault only if it leaves nothing.
        if kept > 0 {
            self.capitalized = Tally::default();
        }
        // Of two causes that are as common, the later is named.
        let causes = [
            (self.misfits, None),
            (self.phrases, Some(Advice::KeepPhrases)),
            (self.symbols, Some(Advice::KeepSymbols)),
            (self.capitalized, Some(Advice::KeepCapitalized)),
            (self.rows, Some(Advice::SplitLines)),
        ];
        let skipped = causes.iter().map(|(tally, _)| tally.count).sum();
        let (cause, advice) = if kept < skipped {
            causes.into_iter().max_by_key(|(tally, _)| tally.count).unwrap_or_default()
        } else if kept == 0 {
            return Err(Refusal::NoWords(if has_header { ONLY_HEADER } else { NO_WORDS }));
        } else if outweighs(self.wordiest.count, kept) {
            (self.wordiest, Some(Advice::SplitList))
        } else if outweighs(self.words_in_rows, kept) {
            (self.rows, Some(Advice::SplitList))
        } else {
            return Ok(());
        };
        Err(Refusal::TooFewWords { kept, skipped, example: cause.first, advice })
    }
}
