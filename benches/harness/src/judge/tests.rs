//! The check's puzzles keep the rules of LeetCode 126, and reach its limits.

use std::collections::HashSet;

use no_frills::word_ladder::{Dictionary, bfs_dfs};

use super::beyond::{is_beyond_rules, probes};
use super::extremes;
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

    for puzzle in [rules::small(), extremes::all(), timed].concat() {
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

fn neighbors(word: &str, puzzle: &Puzzle) -> usize {
    let changes = |other: &str| word.bytes().zip(other.bytes()).filter(|(a, b)| a != b).count();
    puzzle.words.iter().filter(|other| changes(other) == 1).count()
}

/// The letters in a word, and the words in the list.
fn size(puzzle: &Puzzle) -> (usize, usize) {
    (puzzle.start.len(), puzzle.words.len())
}

#[test]
fn the_ring_has_no_shortcut() {
    for puzzle in &rules::small()[2..9] {
        assert!(puzzle.words.iter().all(|word| neighbors(word, puzzle) == 2), "{puzzle:?}");
        assert_eq!(answer(puzzle).concat().len(), 4, "{puzzle:?}");
    }
}

#[test]
fn the_larger_ones_come_smallest_first() {
    let sizes: Vec<usize> = extremes::all().iter().map(|puzzle| puzzle.words.len()).collect();
    assert_eq!(sizes, [26, 32, 33, 50, 127, 150, 323, 500, 500, 500, 500, 500, 500, 500]);
}

#[test]
fn a_start_has_every_neighbor() {
    let puzzle = extremes::most_neighbors();
    assert_eq!(neighbors(&puzzle.start, &puzzle), 125);
    assert_eq!(answer(&puzzle), [["aaaaa", "aaaaz", "zaaaz"], ["aaaaa", "zaaaa", "zaaaz"]]);
}

#[test]
fn each_length_of_word_has_a_list_full_of_links() {
    let puzzles = extremes::most_links();
    let links = |puzzle: &Puzzle| {
        puzzle.words.iter().map(|word| neighbors(word, puzzle)).sum::<usize>() / 2
    };
    assert_eq!(puzzles.each_ref().map(size), [(1, 26), (2, 500), (3, 500), (4, 500), (5, 500)]);
    assert_eq!(puzzles.each_ref().map(links), [325, 10_636, 5_162, 3_750, 3_202]);
    assert!(puzzles.iter().all(|puzzle| !answer(puzzle).is_empty()));
}

#[test]
fn ladders_tie_by_the_hundred_and_by_the_thousand() {
    assert_eq!(answer(&extremes::most_ties()).len(), 120);
    let ladders = answer(&extremes::longest_answer());
    assert_eq!((ladders.len(), ladders.concat().len()), (3456, 62_208));
}

#[test]
fn one_ladder_passes_through_a_whole_list_and_one_breaks_in_its_middle() {
    let [whole, broken] = extremes::most_steps();
    assert_eq!(answer(&whole).iter().map(Vec::len).collect::<Vec<_>>(), [501]);
    assert!(!whole.words.contains(&whole.start) && answer(&broken).is_empty());
    let halves = Dictionary::new(&broken.words).unwrap();
    assert_eq!(halves.components(5).iter().map(Vec::len).collect::<Vec<_>>(), [250, 250]);
}

#[test]
fn short_words_come_in_long_lists() {
    let puzzles = extremes::short_words();
    assert_eq!(puzzles.each_ref().map(size), [(2, 50), (3, 150), (4, 500)]);
    assert!(puzzles.iter().all(|puzzle| answer(puzzle)[0].len() > puzzle.start.len() + 1));
}

#[test]
fn dead_ends_hang_from_both_ends_of_one_ladder() {
    let puzzle = extremes::dead_ends();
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
    let [mut too_many, _] = extremes::most_steps();
    too_many.words.push(too_many.start.clone());
    // From an end of the ladder into its dead ends, 13 diamonds give 8,192 ladders of 27 words.
    let mut tied = extremes::dead_ends();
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
