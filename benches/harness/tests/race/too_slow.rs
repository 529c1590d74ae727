//! A strategy that gives no wrong answer, but runs out of time or memory on a larger puzzle.

use std::fs;

use crate::program::{Verdict, check};

const CAUSES: &str = "Either it never ends on this puzzle, or it needs a better method.";
const CURE: &str = "keep only its parents";

#[test]
fn one_that_hangs_on_every_larger_list_is_shown_the_smallest() {
    let output = check("endless_over_16");
    output.assert(1, &["endless_over_16 is too slow", "left 14 of the 14 larger ones", CAUSES]);
    output.assert(1, &[r#"start: "a" end: "z" list: ["#, r#"right answer: [["a", "z"]]"#]);
    assert!(!output.has(CURE) && !output.has("passes"), "{}", output.report);
}

#[test]
fn the_puzzle_is_saved_and_the_later_ones_are_still_asked() {
    for (name, lacked) in [("endless_on_150", "time"), ("greedy_on_150", "memory")] {
        let (verdict, cause) = (Verdict::of(&[name]), format!("It ran out of {lacked}"));
        let output = verdict.run("check");
        output.assert(1, &["is too slow", "left 1 of the 14", &cause, "too-slow-1.txt", CAUSES]);
        assert!(!output.has(CURE), "{}", output.report);
        let saved = fs::read_to_string(verdict.file("target/too-slow-1.txt")).unwrap();
        assert_eq!(saved.lines().count(), 150);
    }
}

#[test]
fn a_time_out_hides_no_wrong_answer() {
    let texts = ["fails the check.", "its answer: []", "list: the 500 words in"];
    check("endless_and_then_wrong").assert(1, &texts);
}

#[test]
fn running_out_once_is_not_enough() {
    check("greedy_once").assert(0, &["right on all 1023 puzzles"]);
}

#[test]
fn the_cure_for_dead_ends_is_given_only_where_they_are_the_cause() {
    let outward = "outward from the words where the two searches met";
    check("whole_paths").assert(1, &["is too slow", "the 323 words in", CURE, outward]);
    let output = check("greedy_over_200");
    output.assert(1, &["is too slow", "the 323 words in"]);
    assert!(!output.has(CURE), "{}", output.report);
}

#[test]
fn a_queue_of_whole_paths_is_still_ranked_and_fails_no_race() {
    let output = Verdict::of(&["bidirectional", "whole_paths"]).run("lengths");
    output.assert(0, &["whole_paths is too slow", "2. whole_paths takes"]);
}
