//! A strategy must be right up to the limits of LeetCode 126, and need not be beyond them.

use std::fs;
use std::path::Path;

use crate::program::{Verdict, check};

#[test]
fn a_fault_within_the_limits_fails_on_the_shortest_list_that_shows_it() {
    for (name, texts) in [
        ("four_letters", ["which is no ladder", "list: ["]),
        ("ladders_of_10", ["its answer: []", "list: the 33 words in"]),
        ("ladders_of_256", ["its answer: []", "list: the 500 words in"]),
        ("infinity_of_500", ["its answer: []", "list: the 500 words in"]),
        ("lists_of_127", ["no room", "list: the 150 words in"]),
        ("lists_of_499", ["no room", "list: the 500 words in"]),
        ("room_for_26_neighbors", ["no room", "list: the 127 words in"]),
        ("room_for_10000_links", ["no room", "list: the 500 words in"]),
        ("room_for_100_ladders", ["its answer: 100 ladders: [[", "list: the 32 words in"]),
        ("room_for_1000_ladders", ["its answer: 1000 ladders: [[", "list: the 33 words in"]),
        ("few_of_three_letters", ["its answer: []", "list: the 150 words in"]),
        ("word_at_a_time", ["its answer: []", r#"list: ["aaa", "baa", "bba","#]),
    ] {
        let output = check(name);
        output.assert(1, &texts);
        assert!(output.report.lines().count() < 30, "{}", output.report);
    }
}

#[test]
fn a_long_list_is_saved_as_it_was_asked() {
    let verdict = Verdict::of(&["right", "few_of_three_letters"]);
    let path = Path::new("target").join("failure-2.txt").display().to_string();
    let output = verdict.run("check");
    output.assert(1, &[&format!("the 150 words in {path}")]);
    let read = |name: &str| fs::read_to_string(verdict.file(name)).unwrap();
    assert!(read(&path).lines().eq(read("asked.txt").lines()));
}

#[test]
fn only_a_wrong_answer_or_a_crash_makes_a_remark_on_sizes() {
    check("five_letters").assert(0, &["it can't take words of over 5 letters (it failed at 10)."]);
    check("lists_of_500")
        .assert(0, &["it can't take lists of over 500 words (it failed at 1000)."]);
    let output = check("slow_on_long_words");
    output.assert(0, &["right on all 1023 puzzles"]);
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
