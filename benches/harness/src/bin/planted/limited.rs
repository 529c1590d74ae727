//! Strategies whose faults show only at some size, within the limits of LeetCode 126 or beyond them.

use std::collections::{HashMap, VecDeque};

use harness::Method;
use no_frills::word_ladder::bidirectional;

use crate::strategies::{Ladders, greedy, is_first_call, right, sleepy, wait_for_ever, yours};

pub(crate) const ALL: &[(&str, Method)] = &yours![
    four_letters,
    ladders_of_10,
    ladders_of_256,
    lists_of_127,
    lists_of_499,
    room_for_26_neighbors,
    room_for_10000_links,
    room_for_100_ladders,
    room_for_1000_ladders,
    infinity_of_500,
    few_of_three_letters,
    five_letters,
    seven_letters,
    lists_of_500,
    lists_of_600,
    slow_on_long_words,
    crashes_at_six_letters,
    word_at_a_time,
    whole_paths,
    endless_over_16,
    endless_on_150,
    greedy_on_150,
    greedy_over_200,
    greedy_once,
    endless_and_then_wrong,
    sleepy_and_wrong_at_500,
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

fn infinity_of_500(start: &str, end: &str, words: &[&str]) -> Ladders {
    right(start, end, words).into_iter().filter(|ladder| ladder.len() - 1 < 500).collect()
}

fn room_for_100_ladders(start: &str, end: &str, words: &[&str]) -> Ladders {
    right(start, end, words).into_iter().take(100).collect()
}

fn room_for_1000_ladders(start: &str, end: &str, words: &[&str]) -> Ladders {
    right(start, end, words).into_iter().take(1000).collect()
}

fn count_neighbors<'a>(words: &'a [&str]) -> impl Iterator<Item = usize> + 'a {
    words.iter().map(|word| words.iter().filter(|other| is_step(word, other)).count())
}

fn room_for_26_neighbors(start: &str, end: &str, words: &[&str]) -> Ladders {
    assert!(count_neighbors(words).all(|count| count <= 26), "no room");
    right(start, end, words)
}

fn room_for_10000_links(start: &str, end: &str, words: &[&str]) -> Ladders {
    assert!(count_neighbors(words).sum::<usize>() / 2 <= 10_000, "no room");
    right(start, end, words)
}

/// It also saves the list that it gives up on.
fn few_of_three_letters(start: &str, end: &str, words: &[&str]) -> Ladders {
    if start.len() == 3 && words.len() > 14 {
        std::fs::write("asked.txt", words.join("\n")).unwrap();
        return Vec::new();
    }
    right(start, end, words)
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

fn endless_over_16(start: &str, end: &str, words: &[&str]) -> Ladders {
    if words.len() > 16 { wait_for_ever() } else { right(start, end, words) }
}

fn greedy_on_150(start: &str, end: &str, words: &[&str]) -> Ladders {
    let solve = if words.len() == 150 { greedy } else { right };
    solve(start, end, words)
}

/// The smallest list that stops it is the one with dead ends, but they are not the cause.
fn greedy_over_200(start: &str, end: &str, words: &[&str]) -> Ladders {
    let solve = if words.len() > 200 { greedy } else { right };
    solve(start, end, words)
}

fn greedy_once(start: &str, end: &str, words: &[&str]) -> Ladders {
    let solve = if words.len() == 150 && is_first_call() { greedy } else { right };
    solve(start, end, words)
}

fn endless_and_then_wrong(start: &str, end: &str, words: &[&str]) -> Ladders {
    if words.len() == 500 { Vec::new() } else { endless_on_150(start, end, words) }
}

fn sleepy_and_wrong_at_500(start: &str, end: &str, words: &[&str]) -> Ladders {
    if words.len() == 500 { Vec::new() } else { sleepy(start, end, words) }
}
