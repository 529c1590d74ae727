//! The heap that the ladders and the reader take.
//!
//! `WORDS=/usr/share/dict/polish cargo bench --bench memory` runs it on 4.3 million words.

use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

fn main() -> Result<(), no_frills::word_ladder::Error> {
    harness::memory::main()
}
