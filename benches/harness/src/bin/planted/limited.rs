//! Strategies whose faults show only at some size, within the limits of LeetCode 126 or beyond them.

use std::collections::{HashMap, VecDeque};

use harness::Method;
use no_frills::word_ladder::bidirectional;

use crate::strategies::{Ladders, right, wait_for_ever, yours};

pub(crate) const ALL: &[(&str, Method)] = &yours![
    four_letters,
    ladders_of_10,
    ladders_of_256,
    lists_of_127,
    lists_of_499,
    eight_ladders,
    five_letters,
    seven_letters,
    lists_of_500,
    lists_of_600,
    slow_on_long_words,
    crashes_at_six_letters,
    word_at_a_time,
    whole_paths,
    endless_on_150,
    greedy_on_150,
    wrong_at_dead_ends,
];

/// It sees only so many `letters` of each word.
fn packed(start: &str, end: &str, words: &[&str], letters: usize) -> Ladders {
    let cut = |word: &&str| word.chars().take(letters).collect::<String>();
    bidirectional(&cut(&start), &cut(&end), words.iter().map(cut)).unwrap()
}

fn four_letters(start: &str, end: &str, words: &[&str]) -> Ladders {
    packed(start, end, words, 4)
}

fn five_letters(start: &str, end: &str, words: &[&str]) -> Ladders {
    packed(start, end, words, 5)
}

fn seven_letters(start: &str, end: &str, words: &[&str]) -> Ladders {
    packed(start, end, words, 7)
}

fn ladders_of_10(start: &str, end: &str, words: &[&str]) -> Ladders {
    right(start, end, words).into_iter().filter(|ladder| ladder.len() <= 10).collect()
}

fn ladders_of_256(start: &str, end: &str, words: &[&str]) -> Ladders {
    right(start, end, words).into_iter().filter(|ladder| ladder.len() <= 256).collect()
}

fn eight_ladders(start: &str, end: &str, words: &[&str]) -> Ladders {
    right(start, end, words).into_iter().take(8).collect()
}

fn with_room(start: &str, end: &str, words: &[&str], room: usize) -> Ladders {
    assert!(words.len() + usize::from(!words.contains(&start)) <= room, "no room");
    right(start, end, words)
}

fn lists_of_127(start: &str, end: &str, words: &[&str]) -> Ladders {
    with_room(start, end, words, 128)
}

/// It forgets that an unlisted start needs room too.
fn lists_of_499(start: &str, end: &str, words: &[&str]) -> Ladders {
    with_room(start, end, words, 500)
}

fn lists_of_500(start: &str, end: &str, words: &[&str]) -> Ladders {
    with_room(start, end, words, 501)
}

fn lists_of_600(start: &str, end: &str, words: &[&str]) -> Ladders {
    with_room(start, end, words, 601)
}

fn slow_on_long_words(start: &str, end: &str, words: &[&str]) -> Ladders {
    if start.len() > 5 { wait_for_ever() } else { right(start, end, words) }
}

/// No probe shows its fault, which needs both long words and many of them.
fn crashes_at_six_letters(start: &str, end: &str, words: &[&str]) -> Ladders {
    assert!(start.len() < 6 || words.len() < 20, "no room");
    right(start, end, words)
}

fn is_step(a: &str, b: &str) -> bool {
    a.chars().zip(b.chars()).filter(|(a, b)| a != b).count() == 1
}

/// Its two ends take turns by words and not by levels, so their first meeting may be a step too long.
fn word_at_a_time(start: &str, end: &str, words: &[&str]) -> Ladders {
    let mut steps = [start, end].map(|word| HashMap::from([(word, 0)]));
    let mut queues = [start, end].map(|word| VecDeque::from([word]));
    let mut side = 0;
    while let Some(word) = queues[side].pop_front() {
        let so_far = steps[side][word] + 1;
        for &next in words.iter().filter(|next| is_step(word, next)) {
            if let Some(rest) = steps[1 - side].get(next) {
                let ladders = right(start, end, words).into_iter();
                return ladders.filter(|ladder| ladder.len() == so_far + rest + 1).collect();
            }
            if !steps[side].contains_key(next) {
                steps[side].insert(next, so_far);
                queues[side].push_back(next);
            }
        }
        side = 1 - side;
    }
    right(start, end, words)
}

/// The textbook's queue, which is right but copies every shortest path from the start.
fn whole_paths(start: &str, end: &str, words: &[&str]) -> Ladders {
    let mut lengths = HashMap::from([(start, 1)]);
    let (mut queue, mut ladders) = (VecDeque::from([vec![start]]), Vec::new());
    while let Some(path) = queue.pop_front() {
        let last = path[path.len() - 1];
        if last == end {
            ladders.push(path.iter().map(|&word| word.to_owned()).collect());
        }
        for &next in words.iter().filter(|next| ladders.is_empty() && is_step(last, next)) {
            if *lengths.entry(next).or_insert(path.len() + 1) > path.len() {
                queue.push_back([&path[..], &[next]].concat());
            }
        }
    }
    ladders
}

fn endless_on_150(start: &str, end: &str, words: &[&str]) -> Ladders {
    if words.len() == 150 { wait_for_ever() } else { right(start, end, words) }
}

fn greedy_on_150(start: &str, end: &str, words: &[&str]) -> Ladders {
    let solve = if words.len() == 150 { crate::strategies::greedy } else { right };
    solve(start, end, words)
}

/// It has given up on the larger puzzles by then.
fn wrong_at_dead_ends(start: &str, end: &str, words: &[&str]) -> Ladders {
    if words.len() == 323 { Vec::new() } else { greedy_on_150(start, end, words) }
}
