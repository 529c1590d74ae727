//! The heap that the ladders and the reader take. Counting allocations slows them, so nothing is timed here.

use std::collections::BTreeSet;

use no_frills::word_ladder::{Dictionary, Error, Strategy};
use no_frills::word_list::WordList;
use peak_alloc::PeakAlloc;

use crate::words::list::WORDS;

/// Every `PeakAlloc` has the same counters.
const HEAP: PeakAlloc = PeakAlloc;

const MEGABYTE: usize = 1_000_000;

/// Prints each figure. The program's global allocator must be a [`PeakAlloc`].
///
/// # Errors
///
/// If the library refuses a list.
pub fn main() -> Result<(), Error> {
    // `cargo bench` hands every bench what is meant for criterion, and this one has no cases to pick.
    if std::env::args().skip(1).any(|argument| argument != "--bench" && argument != "--test") {
        eprintln!("Usage: cargo bench --bench memory");
        return Ok(());
    }
    whole_list()?;
    word_files();
    repeats()?;
    dense_codes()
}

fn whole_list() -> Result<(), Error> {
    let list = &*WORDS;
    let distinct = BTreeSet::from_iter(list).len();
    for (state, prepare) in
        [("no length", (|_| ()) as fn(&Dictionary)), ("every length", Dictionary::prepare)]
    {
        let (dictionary, peak, kept) = measure(|| Dictionary::new(list).inspect(prepare));
        assert_eq!(dictionary?.len(), distinct);
        let [peak, kept] = [peak, kept].map(|bytes| bytes.div_ceil(distinct));
        println!("A Dictionary with {state} indexed: {peak} bytes a word at peak, {kept} kept");
    }
    Ok(())
}

/// Each of these files makes one of the reader's buffers as large as it can be.
fn word_files() {
    let mut worst = 0;
    let pieces = ["?\n", "#\n", "?,", ",", "[\"a\"],", "\"\",", "a:\nb\n", "a\n?\n"];
    let in_brackets = pieces.map(|piece| ("[\"a\",", piece, "]"));
    let lists = [("  a\n", "a:\n", "b"), ("  {", "\"\":[]", "\"z\":[\"a\"]}")];
    for (opening, piece, closing) in in_brackets.into_iter().chain(lists) {
        let file = format!("{opening}{}{closing}", piece.repeat((1 << 20) + 4));
        for file in [&file, &file[2..]] {
            let (_, peak, _) = measure(|| WordList::parse(file).is_ok());
            worst = worst.max(peak.div_ceil(file.len()));
        }
    }
    show("Reading an odd word file, times its size at peak", worst, 1, 20);
}

/// Memory rises until the repeats are dropped, and falls then, so the worst count must be sought.
fn repeats() -> Result<(), Error> {
    let lists = [
        "cold cord card ward warm",
        "aaaaaaaa aaaaaaab aaaaaabb aaaaabbb aaaabbbb",
        "éaaaaaaaaa ébaaaaaaaa ébbaaaaaaa ébbbaaaaaa ébbbbaaaaa",
    ];
    let counts = (1..=10).map(|step| step * 100_000 - 1000).chain([524_000, 20_000_000]);
    let (mut one_question, mut dictionary) = (0, 0);
    for (list, count) in counts.flat_map(|count| lists.map(|list| (list, count))) {
        let five: Vec<&str> = list.split(' ').collect();
        let words = || five.iter().cycle().take(count);
        for strategy in Strategy::ALL {
            let (ladders, peak, _) = measure(|| strategy.ladders(five[0], five[4], words()));
            assert_eq!(ladders?, [&five[..]]);
            one_question = one_question.max(peak);
        }
        let (steps, peak, _) = measure(|| Dictionary::new(words())?.distance(five[0], five[4]));
        assert_eq!(steps?, Some(4));
        dictionary = dictionary.max(peak);
    }
    show("One question over five words repeated, MB at peak", one_question, MEGABYTE, 100);
    show("A Dictionary of the same, MB at peak", dictionary, MEGABYTE, 100);
    Ok(())
}

fn dense_codes() -> Result<(), Error> {
    let codes: Vec<String> = (0..1_000_000).map(|code| format!("{code:06}")).collect();
    let (start, end) = ("000000", "111111");
    for strategy in Strategy::ALL {
        let (ladders, peak, _) = measure(|| strategy.ladders(start, end, &codes));
        assert_eq!(ladders?.len(), 720);
        show(
            &format!("{strategy} on the six-digit codes, MB at peak"),
            peak,
            MEGABYTE,
            if *strategy == Strategy::BfsPaths { 200 } else { 120 },
        );
    }

    let indexed = Dictionary::new(&codes)?;
    indexed.prepare();
    // Each clone has the index, and no scratch space yet.
    let (first, second) = (indexed.clone(), indexed.clone());
    let at_distance = measure(|| first.at_distance(start, 6).map(|words| words.len()));
    let toward = measure(|| second.toward(end).map(|goal| goal.distances().len()));
    for (name, (words, peak, kept), expected) in
        [("at_distance", at_distance, 9_usize.pow(6)), ("toward", toward, codes.len())]
    {
        assert_eq!(words?, expected);
        show(&format!("{name} on them, bytes a word at peak"), peak, codes.len(), 50);
        show(&format!("{name} on them, bytes a word kept"), kept, codes.len(), 32);
    }
    Ok(())
}

/// Prints `bytes` in units of `unit`, rounded up. Unlike a time, it can be held to a `bound`.
fn show(label: &str, bytes: usize, unit: usize, bound: usize) {
    let figure = bytes.div_ceil(unit);
    println!("{label}: {figure}");
    assert!(figure <= bound, "{label}: over {bound}");
}

/// What `job` returns, the most bytes that it held at once, and those that it still holds.
fn measure<T>(job: impl FnOnce() -> T) -> (T, usize, usize) {
    HEAP.reset_peak_usage();
    let before = HEAP.current_usage();
    let outcome = job();
    (outcome, HEAP.peak_usage() - before, HEAP.current_usage() - before)
}
