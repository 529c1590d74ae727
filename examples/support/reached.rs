//! How many words a search reached, for the example `compare` and for the verdict.

use no_frills::word_ladder::Explanation;

/// The words of both sides' levels. Where two searches meet, the shorter of their last levels holds
/// just the words that they share, which count once.
pub(crate) fn words_reached(work: &Explanation) -> usize {
    let last_levels = work.from_start.last().zip(work.from_end.last());
    let shared = last_levels.filter(|_| !work.ladders.is_empty()).map_or(0, |(a, b)| *a.min(b));
    work.from_start.iter().chain(&work.from_end).sum::<usize>() - shared
}
