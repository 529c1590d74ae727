//! The judge holds when its contenders, its folder or its own program are not as they should be.

use std::fs;

use crate::program::Verdict;

#[test]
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

#[test]
fn a_list_with_no_ladder_of_the_lengths_is_refused() {
    let verdict = Verdict::of(&["bidirectional"]);
    fs::write(verdict.file("words.txt"), "cat\ncot\n").unwrap();
    verdict.run("lengths").assert(1, &["the list has no ladder of these lengths"]);
}

/// One that is only missing is made, as in every other test.
#[test]
fn a_folder_that_cannot_be_made_is_named() {
    let verdict = Verdict::of(&["bidirectional", "right"]);
    fs::write(verdict.file("target"), "").unwrap();
    let output = verdict.run("ladders");
    output.assert(1, &[]);
    assert!(output.errors.starts_with("error: the verdict can't copy itself to"));
}

#[test]
fn no_judge_is_set_up_without_a_users_strategy() {
    let verdict = Verdict::of(&["bidirectional"]);
    verdict.run("lengths").assert(0, &["1. bidirectional"]);
    assert!(!verdict.file("target").exists());
}

#[test]
#[cfg_attr(not(unix), ignore = "Windows lets nobody remove a program that is running")]
fn a_new_build_in_mid_run_does_no_harm() {
    let mut verdict = Verdict::of(&["removes_the_verdict", "right"]);
    fs::hard_link(&verdict.program, verdict.file("verdict")).unwrap();
    verdict.program = verdict.file("verdict");
    verdict.run("check").assert(0, &["right passes the check"]);
    assert!(!verdict.program.exists());
}

#[test]
#[cfg_attr(not(unix), ignore = "it needs `sh`")]
fn a_program_that_a_strategy_starts_is_not_waited_for() {
    let verdict = Verdict::of(&["starts_a_program"]);
    verdict.run("check").assert(1, &["It ended its process", "exit status: 3"]);
    assert!(!verdict.file("woke").exists());
}

#[test]
#[cfg_attr(not(unix), ignore = "it needs `sh`")]
fn a_program_that_a_strategy_leaves_running_is_not_ended() {
    let verdict = Verdict::of(&["leaves_a_program"]);
    verdict.run("check").assert(0, &["leaves_a_program passes the check"]);
    fs::write(verdict.file("asked"), "").unwrap();
    verdict.wait_for_file("alive");
}

#[test]
#[cfg_attr(not(unix), ignore = "Windows lets nobody remove a trial that is still running")]
fn the_next_run_removes_what_an_interrupted_one_left_and_nothing_else() {
    let verdict = Verdict::of(&["stalls_once", "right"]);
    let mut interrupted = verdict.command("check").spawn().unwrap();
    verdict.wait_for_file("called");
    interrupted.kill().unwrap();
    assert_eq!(interrupted.wait().unwrap().code(), None);
    let scratch = verdict.file("target/tmp");
    assert_eq!(scratch.read_dir().unwrap().count(), 1);

    let in_use = [format!("trials-{}-abc", std::process::id()), "notes".to_owned()];
    for folder in &in_use {
        fs::create_dir(scratch.join(folder)).unwrap();
    }
    verdict.run("check right").assert(0, &[]);
    assert_eq!(scratch.read_dir().unwrap().count(), 2);
    assert!(in_use.iter().all(|folder| scratch.join(folder).exists()));
}

#[test]
fn a_closed_pipe_changes_no_exit_status() {
    let verdict = Verdict::of(&["two-ended", "bidirectional", "right", "twice"]);
    // A baseline can't pack these, and says so.
    verdict.list_every_word(&('一'..).take(130).collect::<String>(), 2);
    for (arguments, status) in [("check right", 0), ("check", 1), ("lengths", 1), ("help", 0)] {
        let (_, closed) = std::io::pipe().unwrap();
        let mut command = verdict.command(arguments);
        command.stdout(closed.try_clone().unwrap()).stderr(closed);
        assert_eq!(command.status().unwrap().code(), Some(status), "{arguments}");
    }
}
