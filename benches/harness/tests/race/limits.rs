//! A strategy must be right up to the limits of LeetCode 126, and need not be beyond them.

use std::fs;
use std::path::Path;

use crate::program::{Verdict, check};

const DEAD_ENDS: &str = "a list with one ladder and many dead ends";

#[test]
fn a_fault_within_the_limits_fails_on_the_shortest_list_that_shows_it() {
    for (name, texts) in [
        ("four_letters", ["which is no ladder", "list: ["]),
        ("ladders_of_10", ["its answer: []", "list: ["]),
        ("ladders_of_256", ["its answer: []", "list: the 500 words in"]),
        ("lists_of_127", ["no room", "list: the 150 words in"]),
        ("lists_of_499", ["no room", "list: the 500 words in"]),
        ("eight_ladders", ["It is missing the ladder", "its answer: 8 ladders: [["]),
        ("word_at_a_time", ["its answer: []", "words in target"]),
        ("wrong_at_dead_ends", ["its answer: []", "list: the 323 words in"]),
    ] {
        let output = check(name);
        output.assert(1, &texts);
        assert!(output.report.lines().count() < 30, "{}", output.report);
    }
}

#[test]
fn a_long_list_is_saved_as_it_was_asked() {
    let verdict = Verdict::of(&["right", "lists_of_127"]);
    let path = Path::new("target").join("failure-2.txt").display().to_string();
    let output = verdict.run("check");
    output.assert(1, &[&format!("the 150 words in {path}")]);
    let saved = fs::read_to_string(verdict.file(&path)).unwrap();
    assert_eq!(saved.lines().count(), 150);
}

#[test]
fn running_out_of_time_or_memory_on_the_larger_puzzles_is_a_remark() {
    for (name, lacked) in [("endless_on_150", "time"), ("greedy_on_150", "memory")] {
        let remark = format!("It ran out of {lacked} on the larger puzzles, after 18 of 36.");
        let output = check(name);
        output.assert(0, &["right on the 1021 of 1039 puzzles it answered", &remark]);
        assert!(!output.has(DEAD_ENDS), "{}", output.report);
    }
}

#[test]
fn a_queue_of_whole_paths_is_told_its_cure() {
    check("whole_paths").assert(0, &["whole_paths passes", DEAD_ENDS, "keep only its parents"]);
}

#[test]
fn only_a_wrong_answer_or_a_crash_makes_a_remark_on_sizes() {
    check("five_letters").assert(0, &["it can't take words of over 5 letters (it failed at 10)."]);
    check("lists_of_500")
        .assert(0, &["it can't take lists of over 500 words (it failed at 1000)."]);
    let output = check("slow_on_long_words");
    output.assert(0, &["right on all 1039 puzzles"]);
    assert!(!output.has("can't take"), "{}", output.report);
}

#[test]
fn a_case_that_a_strategy_cannot_take_is_unanswered_and_no_failure() {
    let names = ["bidirectional", "five_letters", "seven_letters", "lists_of_500", "lists_of_600"];
    let verdict = Verdict::of(&names);
    verdict.list_every_word("abcde", 4);
    verdict.list_every_word("ab", 7);
    let output = verdict.run("lengths");
    output.assert(0, &["letters (it failed at 7)", "words (it failed at 625)"]);

    let are_skipped = |case| {
        let cells = output.cells(case).join(" ").replace("can't take", "-");
        cells.split(' ').map(|cell| cell == "-").collect::<Vec<_>>()
    };
    assert_eq!(are_skipped("4 letters"), [false, false, true, true]);
    assert_eq!(are_skipped("7 letters"), [true, false, false, false]);
    assert_eq!(are_skipped("500 made-up words"), [false; 4]);
    let ranking = output.report.split_whitespace().collect::<Vec<_>>().join(" ");
    assert_eq!(ranking.matches("left 1 whole case").count(), 3, "{}", output.report);
}

#[test]
fn a_fault_beyond_the_limits_that_no_probe_found_is_shown_but_is_no_failure() {
    let verdict = Verdict::of(&["bidirectional", "crashes_at_six_letters"]);
    verdict.list_every_word("ab", 7);
    let output = verdict.run("lengths");
    output.assert(0, &["left 1 whole case", "which is no failure. It panicked"]);
    assert_eq!(output.cells("7 letters"), ["crashed"]);
}

#[test]
fn a_fault_within_the_limits_is_not_hidden_by_a_shorter_one_beyond_them() {
    let verdict = Verdict::of(&["bidirectional", "wrong_later"]);
    verdict.list_every_word("ab", 7);
    verdict.run("lengths").assert(1, &["wrong_later fails in the race.", "the 81 words in"]);
}
