//! The judge holds when its contenders, its folder or its own program are not as they should be.

use std::fs;

use crate::program::Verdict;

tests![
    faulty_contenders_are_refused_before_any_timing,
    a_folder_that_cannot_be_made_is_named,
    a_new_build_in_mid_run_does_no_harm,
    a_program_that_a_strategy_starts_is_not_waited_for,
];

fn faulty_contenders_are_refused_before_any_timing() {
    for (names, argument, cause) in [
        (["two-ended", "right"], "ladders", "CONTENDERS must keep bidirectional"),
        (["two-ended", "renamed"], "ladders", "CONTENDERS must keep bidirectional"),
        (["right", "right"], "check", r#"two of CONTENDERS are named "right""#),
        (["two-ended", "bidirectional"], "check", "add your strategy to CONTENDERS"),
    ] {
        let output = Verdict::of(&names).run(argument);
        output.assert(1, &[cause]);
        assert!(output.errors.starts_with("error: ") && output.report.is_empty());
    }
}

/// One that is only missing is made, as in every other test.
fn a_folder_that_cannot_be_made_is_named() {
    let verdict = Verdict::of(&["bidirectional", "right"]);
    fs::write(verdict.file("target"), "").unwrap();
    let output = verdict.run("ladders");
    output.assert(1, &[]);
    assert!(output.errors.starts_with("error: the verdict can't copy itself to"));
}

fn a_new_build_in_mid_run_does_no_harm() {
    // Windows lets nobody remove a program that is running.
    if cfg!(unix) {
        let mut verdict = Verdict::of(&["removes_the_verdict", "right"]);
        fs::hard_link(&verdict.program, verdict.file("verdict")).unwrap();
        verdict.program = verdict.file("verdict");
        verdict.run("check").assert(0, &["right passes the check"]);
        assert!(!verdict.program.exists());
    }
}

fn a_program_that_a_strategy_starts_is_not_waited_for() {
    // It needs `sh`.
    if cfg!(unix) {
        let verdict = Verdict::of(&["starts_a_program"]);
        verdict.run("check").assert(1, &["It ended its process", "exit status: 3"]);
        assert!(!verdict.file("woke").exists());
    }
}
