//! The report of a whole race, its chart and its exit status.

use std::fs;

use crate::program::Verdict;

#[test]
fn cases_beyond_the_rules_are_shown_but_do_not_count() {
    let verdict = Verdict::of(&["two-ended", "bidirectional", "a_to_z"]);
    let output = verdict.run("ladders");
    output.assert(0, &["a_to_z passes the check", "Time against steps is drawn in"]);
    assert_eq!(output.cells("every e accented†"), ["can't", "take"]);
    assert_eq!(output.cells("40320 ladders†"), ["can't", "take"]);
    let (_, ranks) = output.report.split_once("  1. ").unwrap();
    assert!(!ranks.contains("whole") && !output.has("fail"), "{}", output.report);
    assert!(fs::read_to_string(verdict.file("target/steps.svg")).unwrap().contains("a_to_z"));
}

#[test]
fn those_that_fail_have_no_figure_and_rank_last() {
    let verdict = Verdict::of(&["twice", "wrong_later", "bidirectional", "as_submitted"]);
    let output = verdict.run("ladders");
    output.assert(1, &["3. wrong_later failed in the race; left 2 whole cases", "4. twice failed"]);
    assert_eq!(output.cells("4 steps")[0], "wrong");
    assert_eq!(output.cells("2 steps").len(), 2, "twice is not timed");

    let chart = fs::read_to_string(verdict.file("target/steps.svg")).unwrap();
    let is_drawn = ["as_submitted", "wrong_later", "twice"].map(|name| chart.contains(name));
    assert_eq!(is_drawn, [true, false, false]);
}

#[test]
fn a_later_failure_saves_its_list() {
    let verdict = Verdict::of(&["bidirectional", "crashes_later"]);
    let texts = ["crashes_later fails in the race.", "too many words", "list: the 81 words in"];
    verdict.run("lengths").assert(1, &texts);
    let read = |name| fs::read_to_string(verdict.file(name)).unwrap();
    assert_eq!(read("target/failure-1.txt"), read("words.txt"));
}

#[test]
fn running_out_of_time_in_a_case_is_no_failure() {
    let output = Verdict::of(&["bidirectional", "endless_later"]).run("lengths");
    output.assert(0, &["2. endless_later takes", "puzzles unanswered."]);
    assert!(output.cells("4 letters")[0].ends_with('*'), "{}", output.report);
}

#[test]
fn no_timed_call_has_the_list_of_the_one_before() {
    let output = Verdict::of(&["bidirectional", "refuses_a_known_list"]).run("lengths");
    output.assert(0, &["refuses_a_known_list takes"]);
}
