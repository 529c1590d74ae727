//! What criterion's bench of the ladders calls its rows, and what a filter spares.

use crate::program::Verdict;

#[test]
fn lengths_are_parameters_and_baselines_are_marked() {
    let output = Verdict::of(&["two-ended", "bidirectional"]).in_criterion().run("--list");
    let ids: Vec<&str> =
        output.report.lines().filter_map(|line| line.strip_suffix(": benchmark")).collect();
    assert_eq!(
        ids[..6],
        [
            "words.txt: letters/baseline two-ended/4",
            "words.txt: letters/bidirectional/4",
            "words.txt: steps/baseline two-ended/1",
            "words.txt: steps/bidirectional/1",
            "words.txt: steps/baseline two-ended/2",
            "words.txt: steps/bidirectional/2",
        ]
    );
    assert!(ids.contains(&"words.txt: 500 made-up words/baseline two-ended"), "{ids:#?}");
    assert!(!output.has("reading") && !output.has("2 steps"), "{ids:#?}");
}

#[test]
fn only_a_wrong_strategy_that_the_filter_picks_stops_the_bench() {
    let bench = Verdict::of(&["bidirectional", "twice"]).in_criterion();
    bench.run("steps/bidirectional/4").assert(0, &["Testing words.txt: steps/bidirectional/4"]);
    let stopped = bench.command("steps/twice/4").output().unwrap();
    let errors = String::from_utf8(stopped.stderr).unwrap();
    assert!(errors.contains("error: twice fails on") && !stopped.status.success(), "{errors}");
}
