//! The heap that reading a list takes. Counting allocations slows them, so nothing is timed here.
//!
//! `WORDS=/usr/share/dict/polish cargo bench --bench memory` runs it on 4.3 million words.

mod support {
    pub(crate) mod list;
    pub(crate) mod wordnik;
}

use std::collections::BTreeSet;

use no_frills::word_ladder::{Dictionary, Error, bidirectional};
use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

fn main() -> Result<(), Error> {
    let list = support::list::load();
    let (dictionary, peak, kept) = measure(|| Dictionary::new(list.words()));
    let words = dictionary?.len();
    assert_eq!(words, list.words().collect::<BTreeSet<_>>().len());
    println!(
        "Dictionary::new on {words} distinct words: {} bytes a word at peak, {} kept (rounded up)",
        peak.div_ceil(words),
        kept.div_ceil(words),
    );

    let five = ["cold", "cord", "card", "ward", "warm"];
    let repeats = || std::iter::repeat_n(five, 20_000_000).flatten();
    let (ladders, peak, _) = measure(|| bidirectional("cold", "warm", repeats()));
    assert_eq!(ladders?, [five]);
    println!(
        "bidirectional on five words, 20 million times each: {} MiB at peak",
        peak.div_ceil(1 << 20)
    );
    let (dictionary, peak, _) = measure(|| Dictionary::new(repeats()));
    assert_eq!(dictionary?.len(), 5);
    println!("Dictionary::new on the same: {} MiB at peak", peak.div_ceil(1 << 20));
    Ok(())
}

/// What `job` returns, the most bytes that it held at once, and those that it still holds.
fn measure<T>(job: impl FnOnce() -> T) -> (T, usize, usize) {
    HEAP.reset_peak_usage();
    let before = HEAP.current_usage();
    let outcome = job();
    (outcome, HEAP.peak_usage() - before, HEAP.current_usage() - before)
}
