//! Says what is wrong with an answer to a ladder puzzle.

use no_frills::word_ladder::bidirectional;

use crate::terminal::text::shortened;

/// Every shortest ladder, sorted. The library's tests hold this function to an oracle.
pub(crate) fn right_answer((start, end): (&str, &str), words: &[&str]) -> Vec<Vec<String>> {
    bidirectional(start, end, words).expect("a puzzle's ends are of one length")
}

/// The first fault of each kind in the ladders that were `found`, in words that follow "It".
pub(crate) fn fault(
    pair: (&str, &str),
    words: &[&str],
    found: &mut [Vec<String>],
    expected: &[Vec<String>],
) -> Option<String> {
    found.sort_unstable();
    let stray = found.iter().find(|ladder| expected.binary_search(ladder).is_err());
    let repeated = found.windows(2).find(|two| two[0] == two[1]).map(|two| &two[0]);
    let missing = expected.iter().find(|ladder| found.binary_search(ladder).is_err());
    let show = |ladder: &[String]| shortened(&format!("{ladder:?}"));
    let faults = [
        stray.map(|ladder| match broken_rule(pair, words, ladder) {
            Some(rule) => format!("lists {}, which is no ladder: {rule}.", show(ladder)),
            None => format!("lists {}, which is too long.", show(ladder)),
        }),
        repeated.map(|ladder| format!("lists {} twice.", show(ladder))),
        missing.map(|ladder| format!("is missing the ladder {}.", show(ladder))),
    ];
    faults.into_iter().flatten().reduce(|first, second| format!("{first} It {second}"))
}

fn broken_rule((start, end): (&str, &str), words: &[&str], ladder: &[String]) -> Option<String> {
    if ladder.first().is_none_or(|first| first != start) {
        return Some(format!("it doesn't begin with {start:?}"));
    }
    if ladder.last().is_none_or(|last| last != end) {
        return Some(format!("it doesn't end with {end:?}"));
    }
    if let Some(word) = ladder[1..].iter().find(|word| !words.contains(&word.as_str())) {
        return Some(format!("{word:?} isn't in the list"));
    }
    let (from, to) = ladder.iter().zip(&ladder[1..]).find(|(from, to)| !is_step(from, to))?;
    Some(format!("{from:?} to {to:?} isn't a change of one letter"))
}

fn is_step(from: &str, to: &str) -> bool {
    let changes = from.chars().zip(to.chars()).filter(|(old, new)| old != new).count();
    changes == 1 && from.chars().count() == to.chars().count()
}
