//! What `check` prints for each kind of strategy, and its exit status.

use std::collections::HashSet;

use crate::program::{Output, Verdict};
use crate::verdict::rules;

tests![
    the_small_puzzles_keep_the_rules,
    a_right_strategy_passes_whatever_it_prints,
    a_failure_shows_the_whole_puzzle,
    each_wrong_answer_is_named_on_a_short_list,
    each_crash_is_named,
    only_the_first_panic_is_told,
    state_is_blamed_only_if_the_puzzle_alone_is_answered,
    one_puzzle_that_never_ends_fails,
    running_out_of_time_over_many_puzzles_is_only_slow,
    a_gigabyte_ends_a_trial,
    what_lies_beyond_the_rules_is_a_remark,
    one_failure_stops_no_other_check,
];

const STATE: &str = "keeps state between calls";

fn check(name: &str) -> Output {
    Verdict::of(&[name]).run("check")
}

fn the_small_puzzles_keep_the_rules() {
    let puzzles = rules::within();
    let mut listed_ends = HashSet::new();
    for puzzle @ rules::Puzzle { start, end, words } in &puzzles {
        let is_allowed = |word: &String| {
            word.len() == start.len() && word.bytes().all(|byte| byte.is_ascii_lowercase())
        };
        assert!(start != end && words.iter().chain([start, end]).all(is_allowed), "{puzzle:?}");
        assert_eq!(words.iter().collect::<HashSet<_>>().len(), words.len(), "{puzzle:?}");
        listed_ends.insert((words.contains(start), words.contains(end)));
    }
    assert_eq!((puzzles.len(), listed_ends.len()), (1002, 4));
}

fn a_right_strategy_passes_whatever_it_prints() {
    for name in ["talkative", "deep", "as_submitted", "with_its_own_struct"] {
        let output = check(name);
        output.assert(0, &[&format!("{name} passes the check")]);
        assert!(!output.has("Beyond") && !output.has("Ended"), "{}", output.report);
    }
}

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
            r#"  right answer: [["hit", "hot", "dot", "dog", "cog"], ["hit", "hot", "lot","#,
            r#"     "log", "cog"]]"#,
        ]
    );
    assert_eq!(output.status, Some(1));
}

fn each_wrong_answer_is_named_on_a_short_list() {
    for (name, fault) in [
        ("twice", r#"It lists ["hit", "hot", "dot", "dog", "cog"] twice."#),
        ("a_level_too_many", "which is too long."),
        ("backward", r#"which is no ladder: it doesn't begin with "hit"."#),
        ("end_listed", r#"which is no ladder: "cog" isn't in the list."#),
        ("sorted_list", "It is missing the ladder"),
        ("no_z", "It is missing the ladder"),
    ] {
        let output = check(name);
        output.assert(1, &[fault]);
        let list = output.report.lines().find(|line| line.starts_with("  list: ")).unwrap();
        assert!(list.split(',').count() <= 6 && !output.has(STATE), "{}", output.report);
    }
}

fn each_crash_is_named() {
    for (name, fault) in [
        ("start_listed", "the start is listed"),
        ("panicking", r"no way from \u{1b}[2Jhit"),
        ("recursive", "It overflowed its stack."),
        ("greedy", "It asked for more memory than the system would give."),
        ("fake_overflow", "It ended its process"),
    ] {
        check(name).assert(1, &[fault, r#"start: "hit""#]);
    }
}

fn only_the_first_panic_is_told() {
    let output = check("panicking_worker");
    output.assert(1, &["It panicked at", "the cause"]);
    assert!(!output.has("its echo"), "{}", output.report);
}

fn state_is_blamed_only_if_the_puzzle_alone_is_answered() {
    for name in ["kept_answers", "kept_index"] {
        check(name).assert(1, &[r#"list: ["hot", "dot", "dog", "lot", "log"]"#, STATE]);
    }
    let output = check("wrong_by_turns");
    output.assert(1, &["It is missing the ladder"]);
    assert!(!output.has(STATE), "{}", output.report);
}

fn one_puzzle_that_never_ends_fails() {
    check("endless").assert(1, &["It never ended", "right answer: []"]);
}

fn running_out_of_time_over_many_puzzles_is_only_slow() {
    check("slow").assert(0, &["slow passes the check, but is slow"]);
}

fn a_gigabyte_ends_a_trial() {
    let output = check("leaking");
    // A slow machine may run out of time before it has handed out so much.
    let ran_out_of_time = output.has("but is slow") || output.has("It never ended");
    if !ran_out_of_time {
        output.assert(1, &["It took over 1 GB of memory."]);
    }
}

fn what_lies_beyond_the_rules_is_a_remark() {
    check("a_to_z").assert(0, &["it can't take letters outside a to z, letters of several bytes."]);
    check("panics_at_digits").assert(0, &["it can't take letters outside a to z, repeated words."]);
}

fn one_failure_stops_no_other_check() {
    let output = Verdict::of(&["recursive", "right"]).run("check");
    output.assert(1, &["recursive fails the check.", "right passes the check"]);
}
