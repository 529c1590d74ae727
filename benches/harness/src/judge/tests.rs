//! The check's puzzles keep the rules of LeetCode 126, and reach its limits.

use std::collections::HashSet;

use no_frills::word_ladder::{Dictionary, bfs_dfs};

use super::beyond::{is_beyond_rules, probes};
use super::rules::{self, Puzzle};
use crate::cases::ladders::{Puzzles, with_case_at_limits};

fn answer(Puzzle { start, end, words }: &Puzzle) -> Vec<Vec<String>> {
    bfs_dfs(start, end, words).unwrap()
}

fn puzzle(start: &str, end: &str, words: &[impl AsRef<str>]) -> Puzzle {
    let words = words.iter().map(|word| word.as_ref().to_owned()).collect();
    Puzzle { start: start.to_owned(), end: end.to_owned(), words }
}

#[test]
fn they_keep_the_rules_as_does_the_case_at_the_limits() {
    let case = with_case_at_limits(Vec::new()).remove(0);
    assert_eq!((case.words.len(), case.pairs[0].0.len(), case.is_unranked), (500, 5, false));
    let timed = case.pairs.iter().map(|(start, end)| puzzle(start, end, case.words)).collect();

    for puzzle in [rules::small(), rules::larger(), vec![rules::dead_ends()], timed].concat() {
        let Puzzle { start, end, words } = &puzzle;
        let is_allowed = |word: &String| {
            word.len() == start.len() && word.bytes().all(|byte| byte.is_ascii_lowercase())
        };
        assert!(start != end && words.iter().chain([start, end]).all(is_allowed), "{puzzle:?}");
        assert_eq!(words.iter().collect::<HashSet<_>>().len(), words.len(), "{puzzle:?}");
        assert!((1..=5).contains(&start.len()) && (1..=500).contains(&words.len()), "{puzzle:?}");
        assert!(answer(&puzzle).concat().len() <= 100_000, "{puzzle:?}");
        assert!(!is_beyond_rules(&puzzle), "{puzzle:?}");
    }
}

#[test]
fn the_small_ones_have_ladders_of_each_length_of_word_and_each_end_listed_or_not() {
    let puzzles = rules::small();
    let solvable = puzzles.iter().filter(|puzzle| !answer(puzzle).is_empty());
    let lengths: HashSet<_> = solvable.map(|puzzle| puzzle.start.len()).collect();
    let listed =
        |Puzzle { start, end, words }: &Puzzle| [start, end].map(|one| words.contains(one));
    assert_eq!((lengths.len(), puzzles.iter().map(listed).collect::<HashSet<_>>().len()), (5, 4));
}

#[test]
fn the_larger_ones_reach_the_limits_smallest_first() {
    let puzzles = rules::larger();
    assert!(puzzles.is_sorted_by_key(|puzzle| puzzle.words.len()));
    assert!(puzzles.iter().any(|puzzle| answer(puzzle)[0].len() > 256));
    assert!(puzzles.iter().any(|puzzle| answer(puzzle).len() >= 36));
    assert!(puzzles.iter().any(|one| one.words.len() == 500 && !one.words.contains(&one.start)));
}

#[test]
fn dead_ends_hang_from_both_ends_of_one_ladder() {
    let puzzle = rules::dead_ends();
    assert_eq!(answer(&puzzle).iter().map(Vec::len).collect::<Vec<_>>(), [131]);
    let dictionary = Dictionary::new(&puzzle.words).unwrap();
    for end in [&puzzle.start, &puzzle.end] {
        let paths = |far| dictionary.ladders(end, far).unwrap().count().unwrap();
        let halfway = dictionary.at_distance(end, 64).unwrap();
        assert_eq!(halfway.into_iter().map(paths).sum::<u128>(), (1 << 32) + 1);
    }
}

#[test]
fn breaking_any_one_rule_puts_a_puzzle_beyond_them() {
    let mut too_many = rules::larger().pop().unwrap();
    too_many.words.push(too_many.start.clone());
    // From an end of the ladder into its dead ends, 13 diamonds give 8,192 ladders of 27 words.
    let mut tied = rules::dead_ends();
    let dictionary = Dictionary::new(&tied.words).unwrap();
    let far = dictionary.at_distance(&tied.start, 26).unwrap().into_iter();
    let most_tied =
        far.max_by_key(|far| dictionary.ladders(&tied.start, far).unwrap().count().ok());
    tied.end = most_tied.unwrap().to_owned();

    for puzzle in [
        puzzle("a", "B", &["B"]),
        puzzle("a", "é", &["é"]),
        puzzle("a", "b", &["b", "bb"]),
        puzzle("a", "b", &["b", "b"]),
        puzzle("planet", "planes", &["planes"]),
        too_many,
        tied,
    ] {
        assert!(is_beyond_rules(&puzzle), "{puzzle:?}");
    }
}

#[test]
fn long_lists_are_probed_at_the_sizes_that_count_up_to_a_million_words() {
    let case = |(count, is_unranked)| Puzzles {
        name: String::new(),
        words: vec!["a"; count].leak(),
        pairs: &[("a", "b")],
        is_unranked,
    };
    let cases = [(1_000_001, false), (500, false), (700, false), (800, true)].map(case);
    let probe = probes(&cases).pop().unwrap();
    assert!(probe.iter().map(|(_, puzzle)| puzzle.words.len()).eq([700, 1000, 1_000_000]));
}
