//! The heap that a `Dictionary` takes. Counting allocations slows them, so nothing is timed here.
//!
//! `WORDS=/usr/share/dict/polish cargo bench --bench memory` runs it on 4.3 million words.

mod support {
    pub(crate) mod list;
    pub(crate) mod wordnik;
}

use no_frills::word_ladder::{Dictionary, Error};
use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

fn main() -> Result<(), Error> {
    let list = support::list::load();
    HEAP.reset_peak_usage();
    let before = HEAP.current_usage();
    let dictionary = Dictionary::new(list.words())?;
    let (peak, kept) = (HEAP.peak_usage() - before, HEAP.current_usage() - before);
    let words = dictionary.len();
    println!(
        "Dictionary::new on {words} distinct words: {} bytes a word at peak, {} kept (rounded up)",
        peak.div_ceil(words),
        kept.div_ceil(words),
    );
    Ok(())
}
