//! The report of a whole race, its chart and its exit status.

use std::fs;

use crate::program::{Output, Verdict};

tests![
    cases_beyond_the_rules_are_shown_but_do_not_count,
    those_that_fail_have_no_figure_and_rank_last,
    a_later_failure_saves_its_list,
    running_out_of_time_in_a_case_is_no_failure,
];

/// The words of the first row that begins with `case`, in the table of the users' strategies.
fn cells<'o>(output: &'o Output, case: &str) -> Vec<&'o str> {
    let (_, table) = output.report.split_once("Your strategies' speeds").unwrap();
    table.lines().find_map(|line| line.strip_prefix(case)).unwrap().split_whitespace().collect()
}

fn cases_beyond_the_rules_are_shown_but_do_not_count() {
    let verdict = Verdict::of(&["two-ended", "bidirectional", "a_to_z"]);
    let output = verdict.run("ladders");
    output.assert(0, &["a_to_z passes the check", "Time against steps is drawn in"]);
    assert_eq!(cells(&output, "every e accented†"), ["wrong"]);
    assert_eq!(cells(&output, "40320 ladders†"), ["wrong"]);
    assert!(!output.has("wrong in") && !output.has("fail"), "{}", output.report);
    assert!(fs::read_to_string(verdict.file("target/steps.svg")).unwrap().contains("a_to_z"));
}

fn those_that_fail_have_no_figure_and_rank_last() {
    let verdict = Verdict::of(&["twice", "wrong_later", "bidirectional", "as_submitted"]);
    let output = verdict.run("ladders");
    let last = "3. wrong_later failed in the race; wrong in 2 cases. 4. twice failed the check.";
    output.assert(1, &[last]);
    assert_eq!(cells(&output, "4 steps")[0], "wrong");
    assert_eq!(cells(&output, "2 steps").len(), 2, "twice is not timed");

    let chart = fs::read_to_string(verdict.file("target/steps.svg")).unwrap();
    let is_drawn = ["as_submitted", "wrong_later", "twice"].map(|name| chart.contains(name));
    assert_eq!(is_drawn, [true, false, false]);
}

fn a_later_failure_saves_its_list() {
    let verdict = Verdict::of(&["bidirectional", "crashes_later"]);
    let texts = ["crashes_later fails in the race.", "too many words", "list: the 81 words in"];
    verdict.run("lengths").assert(1, &texts);
    let read = |name| fs::read_to_string(verdict.file(name)).unwrap();
    assert_eq!(read("target/failure-1.txt").trim_end(), read("words.txt"));
}

fn running_out_of_time_in_a_case_is_no_failure() {
    let output = Verdict::of(&["bidirectional", "endless_later"]).run("lengths");
    output.assert(0, &["2. endless_later takes", "left puzzles unanswered in 1 case."]);
    assert!(cells(&output, "4 letters")[0].ends_with('*'), "{}", output.report);
}
