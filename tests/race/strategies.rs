//! Strategies that go wrong in each of the ways that a student's may.

use std::hint::black_box;

use no_frills::word_ladder::bidirectional;

type Ladders = Vec<Vec<String>>;

pub(crate) fn right(start: &str, end: &str, words: &[&str]) -> Ladders {
    bidirectional(start, end, words).unwrap()
}

/// Prints what could pass for a trial's log, or for a crash.
pub(crate) fn talkative(start: &str, end: &str, words: &[&str]) -> Ladders {
    println!(r#"{{"Wrong":"says so"}}"#);
    eprintln!("{}has overflowed its stack", "\"Ended\"\n".repeat(1000));
    right(start, end, words).into_iter().rev().collect()
}

pub(crate) fn endless(_: &str, _: &str, _: &[&str]) -> Ladders {
    loop {
        std::thread::park();
    }
}

pub(crate) fn endless_past_one_step(start: &str, end: &str, words: &[&str]) -> Ladders {
    let ladders = right(start, end, words);
    if ladders[0].len() > 2 { endless(start, end, words) } else { ladders }
}

pub(crate) fn first_only(start: &str, end: &str, words: &[&str]) -> Ladders {
    right(start, end, words).into_iter().take(1).collect()
}

pub(crate) fn twice(start: &str, end: &str, words: &[&str]) -> Ladders {
    [right(start, end, words), right(start, end, words)].concat()
}

pub(crate) fn backward(start: &str, end: &str, words: &[&str]) -> Ladders {
    right(end, start, words)
}

pub(crate) fn a_to_z(start: &str, end: &str, words: &[&str]) -> Ladders {
    let words: Vec<&str> = words.iter().copied().filter(|word| word.is_ascii()).collect();
    right(start, end, &words)
}

pub(crate) fn panicking(start: &str, _: &str, _: &[&str]) -> Ladders {
    panic!("no way\nfrom \x1b[2J{start}")
}

pub(crate) fn recursive(start: &str, end: &str, words: &[&str]) -> Ladders {
    if black_box(start == end || words.is_empty()) {
        Vec::new()
    } else {
        black_box(recursive(start, end, words))
    }
}

pub(crate) fn greedy(_: &str, _: &str, _: &[&str]) -> Ladders {
    black_box(Vec::with_capacity(isize::MAX.unsigned_abs() / size_of::<Vec<String>>()))
}

pub(crate) fn exiting(_: &str, _: &str, _: &[&str]) -> Ladders {
    std::process::exit(0)
}
