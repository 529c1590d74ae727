//! The four results of a case, from real trials.

use std::time::Duration;

use no_frills::word_ladder::Strategy;

use crate::strategies;
use crate::support::cases::ladders::Puzzles;
use crate::support::contenders::{Method, Solver};
use crate::verdict::judge::Judge;
use crate::verdict::record::{Outcome, Record};
use crate::verdict::trial;

fn plain() -> Puzzles {
    let words = &["cat", "cot", "cog", "dot", "dog"];
    let pairs = &[("cat", "dog"), ("cot", "dog"), ("cat", "cot")];
    Puzzles { name: "plain".to_owned(), words, pairs }
}

fn accented() -> Puzzles {
    let words = &["bat", "bét", "béd", "réd", "rét"];
    Puzzles { name: "accented".to_owned(), words, pairs: &[("bat", "réd")] }
}

/// Each trial's process runs the calling test again, and ends here. So a test calls this only once.
fn judge(solver: Solver, cases: &[Puzzles]) -> Record {
    let ours = [("bidirectional", Method::Ours(Strategy::Bidirectional))];
    trial::run_if_asked(cases, &ours, &[("mine", Method::Yours(solver))]);
    let test = std::thread::current().name().unwrap().to_owned();
    let arguments = vec![test, "--exact".to_owned(), "--nocapture".to_owned()];
    let judge = Judge { arguments, time_limit: Duration::from_secs(1) };
    judge.records(cases, &["mine"]).unwrap().remove(0)
}

#[test]
fn a_right_strategy_has_a_speed_whatever_it_prints() {
    let record = judge(strategies::talkative, &[plain()]);
    let [Outcome::Timed { speed, answered: 3, unanswered: 0 }] = record.outcomes[..] else {
        panic!("{record:?}")
    };
    assert!(speed.is_normal() && !record.has_failed());
}

#[test]
fn running_out_of_time_is_no_failure() {
    let record = judge(strategies::endless, &[plain()]);
    assert!(matches!(record.outcomes[..], [Outcome::OutOfTime]), "{record:?}");
    assert!(!record.has_failed());
}

#[test]
fn a_speed_comes_from_the_puzzles_that_were_answered() {
    let record = judge(strategies::endless_past_one_step, &[plain()]);
    let is_partial =
        matches!(record.outcomes[..], [Outcome::Timed { answered: 1, unanswered: 2, .. }]);
    assert!(is_partial, "{record:?}");
}

#[test]
fn the_shortest_wrong_puzzle_of_all_the_cases_is_shown() {
    let cases = [accented(), plain()];
    let record = judge(strategies::first_only, &cases);
    assert!(matches!(record.outcomes[..], [Outcome::Wrong(_), Outcome::Wrong(_)]), "{record:?}");
    assert!(record.has_failed());
    assert_eq!(
        record.shortest_failure(&cases),
        [
            r#"mine fails on "cot" to "dog" (2 steps), in the case "plain"."#,
            r#"  It lacks the ladder ["cot", "dot", "dog"]"#
        ]
    );
}

/// Each fails on the shortest puzzle, and the words are in what it is told.
macro_rules! failures {
    ($($solver:ident: $outcome:ident, $words:literal;)*) => {$(
        #[test]
        fn $solver() {
            let record = judge(strategies::$solver, &[plain()]);
            assert!(matches!(record.outcomes[..], [Outcome::$outcome(_)]), "{record:?}");
            let [puzzle, what] = &record.shortest_failure(&[plain()])[..] else { panic!("{record:?}") };
            assert!(puzzle.contains(r#""cat" to "cot" (1 step)"#), "{puzzle}");
            assert!(what.contains($words) && record.has_failed(), "{what}");
        }
    )*};
}

failures! {
    twice: Wrong, r#"It has a ladder too many, ["cat", "cot"]"#;
    backward: Wrong, r#"It lacks the ladder ["cat", "cot"], and has a ladder too many, ["cot", "cat"]"#;
    panicking: Crashed, r"no way from \u{1b}[2Jcat";
    recursive: Crashed, "It overflowed its stack";
    greedy: Crashed, "It ran out of memory";
    exiting: Crashed, "It ended its process";
}

#[test]
fn a_strategy_for_a_to_z_is_told_so_and_goes_on() {
    let cases = [accented(), plain()];
    let record = judge(strategies::a_to_z, &cases);
    assert!(
        matches!(record.outcomes[..], [Outcome::Wrong(_), Outcome::Timed { .. }]),
        "{record:?}"
    );
    assert!(record.shortest_failure(&cases)[2].contains("only on letters beyond a to z"));
}

#[test]
fn another_fault_is_not_blamed_on_the_letters() {
    let record = judge(strategies::first_only, &[accented()]);
    assert!(record.has_failed() && !record.fails_only_beyond_z, "{record:?}");
}
