//! What `check` prints for each kind of strategy, and its exit status.

use crate::program::{Verdict, check};

const STATE: &str = "keeps state between calls";
const CHANCE: &str = "wrong only now and then";

#[test]
fn a_right_strategy_passes_whatever_it_prints() {
    for name in ["talkative", "deep", "as_submitted", "with_its_own_struct"] {
        let output = check(name);
        output.assert(0, &[&format!("{name} passes the check")]);
        assert!(!output.has("Beyond") && !output.has("says so"), "{}", output.report);
    }
}

#[test]
fn a_failure_shows_the_whole_puzzle() {
    let output = check("first_only");
    assert_eq!(
        output.report.lines().collect::<Vec<_>>(),
        [
            "first_only fails the check.",
            r#"  It is missing the ladder ["hit", "hot", "lot", "log", "cog"]."#,
            r#"  start: "hit""#,
            r#"  end: "cog""#,
            r#"  list: ["hot", "dot", "dog", "lot", "log", "cog"]"#,
            r#"  its answer: [["hit", "hot", "dot", "dog", "cog"]]"#,
            r#"  right answer: [["hit", "hot", "dot", "dog", "cog"], ["hit", "hot", "lot","#,
            r#"     "log", "cog"]]"#,
        ]
    );
    assert_eq!(output.status, Some(1));
}

#[test]
fn each_wrong_answer_is_named_on_a_short_list() {
    for (name, fault) in [
        ("twice", r#"It lists ["hit", "hot", "dot", "dog", "cog"] twice."#),
        ("a_level_too_many", "which is too long."),
        ("backward", r#"which is no ladder: it doesn't begin with "hit"."#),
        ("flooding", "its answer: 100000 ladders: [["),
        ("end_listed", r#"which is no ladder: "cog" isn't in the list."#),
        ("sorted_list", "It is missing the ladder"),
        ("no_z", "It is missing the ladder"),
    ] {
        let output = check(name);
        output.assert(1, &[fault]);
        let list = output.report.lines().find(|line| line.starts_with("  list: ")).unwrap();
        assert!(list.split(',').count() <= 7 && !output.has(STATE), "{}", output.report);
    }
}

#[test]
fn each_crash_is_named() {
    for (name, fault) in [
        ("start_listed", "the start is listed"),
        ("panicking", r"no way from \u{1b}[2Jhit"),
        ("fake_overflow", "It ended its process"),
    ] {
        check(name).assert(1, &[fault, r#"start: "hit""#]);
    }
}

/// This fails under Wine, where such a thread just ends, with no message.
#[test]
fn a_stack_overflow_is_named() {
    check("recursive").assert(1, &["It overflowed its stack.", r#"start: "hit""#]);
}

#[test]
fn only_the_first_panic_is_told() {
    let output = check("panicking_worker");
    output.assert(1, &["It panicked at", "the cause"]);
    assert!(!output.has("its echo"), "{}", output.report);
}

#[test]
fn a_fault_that_the_puzzle_alone_does_not_repeat_has_both_its_causes_named() {
    for name in ["kept_answers", "kept_index", "deadlocked"] {
        check(name).assert(1, &[r#"list: ["hot", "dot", "dog", "lot", "log"]"#, STATE, CHANCE]);
    }
    check("wrong_once").assert(1, &["It is missing the ladder", STATE, CHANCE]);
}

#[test]
fn one_puzzle_that_never_ends_fails() {
    check("endless")
        .assert(1, &["endless fails the check. It ran out of time", "right answer: []"]);
}

#[test]
fn a_time_out_that_does_not_repeat_is_no_failure() {
    check("stalls_once").assert(0, &["right on all 1023 puzzles"]);
}

#[test]
fn where_time_is_short_only_the_small_puzzles_are_cut() {
    let texts = ["sleepy passes the check", "There was time to ask only", "of the 1009 small"];
    check("sleepy").assert(0, &texts);
    check("sleepy_and_wrong_at_500").assert(1, &["fails the check.", "list: the 500 words in"]);
}

#[test]
fn running_out_of_memory_on_a_small_puzzle_fails() {
    check("leaking").assert(1, &["It ran out of memory: it took over 100 MB."]);
    check("greedy").assert(1, &["It ran out of memory: it asked for more than the system would"]);
}

#[test]
fn only_the_strategies_that_are_named_are_checked() {
    let verdict = Verdict::of(&["bidirectional", "twice", "right", "talkative"]);
    verdict.run("check twice --bench").assert(1, &["twice fails the check."]);
    let output = verdict.run("check right talkative");
    output.assert(0, &["right passes", "talkative passes"]);
    assert!(!output.has("twice"), "{}", output.report);

    for name in ["rihgt", "bidirectional"] {
        let output = verdict.run(&format!("check right {name}"));
        output.assert(1, &[&format!("no strategy of yours is named {name:?}"), r#""talkative""#]);
        assert_eq!(output.report, "");
    }
}

#[test]
fn what_lies_beyond_the_rules_is_a_remark() {
    check("a_to_z").assert(0, &["it can't take letters outside a to z, letters of several bytes."]);
    check("panics_at_digits").assert(0, &["it can't take letters outside a to z, repeated words."]);
}

#[test]
fn one_failure_stops_no_other_check() {
    let output = Verdict::of(&["panicking", "right"]).run("check");
    output.assert(1, &["panicking fails the check.", "right passes the check"]);
}
