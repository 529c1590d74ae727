//! The ranking and the table, from made-up results.

use crate::support::cases::ladders::READING;
use crate::verdict::record::{Failure, Outcome, Record};
use crate::verdict::turns::Timing;
use crate::verdict::{ranking, tables};

fn timed(speed: f64) -> Outcome {
    partial(speed, 0)
}

fn partial(speed: f64, unanswered: usize) -> Outcome {
    Outcome::Timed { speed, answered: 10 - unanswered, unanswered }
}

fn failure() -> Failure {
    Failure { puzzle: 0, steps: None, what: String::new() }
}

fn record(name: &'static str, outcomes: [Outcome; 2]) -> Record {
    Record { name, outcomes: outcomes.into(), fails_only_beyond_z: false }
}

/// Two cases, in which `bidirectional` is twice as fast as the baseline.
fn timings(records: &[Record]) -> [Timing; 2] {
    let times = vec![("baseline", 2.0), ("bidirectional", 1.0), (READING, 1.13)];
    let mut timings =
        ["easy", "hard"].map(|case| Timing { case: case.into(), times: times.clone() });
    for record in records {
        record.add_times(&mut timings);
    }
    timings
}

#[test]
fn dropping_out_never_raises_a_rank() {
    // The more that one leaves undone, the faster it is at the rest.
    let records = [
        record("broken", [Outcome::Wrong(failure()), Outcome::Crashed(failure())]),
        record("wrong", [timed(200.0), Outcome::Wrong(failure())]),
        record("asleep", [Outcome::OutOfTime, Outcome::OutOfTime]),
        record("stuck", [timed(1.0), Outcome::OutOfTime]),
        record("begun", [timed(0.1), partial(10.0, 9)]),
        record("nearly", [timed(0.1), partial(0.1, 1)]),
        record("slow", [timed(0.001), timed(0.001)]),
        record("good", [timed(1.5), timed(1.5)]),
    ];
    assert_eq!(
        ranking::lines(&timings(&records), &records)[2..],
        [
            "  1. bidirectional",
            "  2. good takes 1.33x as long.",
            "  3. baseline takes 2.00x as long.",
            "  4. slow takes 2000x as long.",
            "  5. nearly takes 20.00x as long; left puzzles unanswered in 1 case.",
            "  6. begun takes 2.00x as long; left puzzles unanswered in 1 case.",
            "  7. stuck takes 2.00x as long; out of time in 1 case.",
            "  8. asleep has no time; out of time in 2 cases.",
            "  9. wrong takes 0.01x as long; wrong in 1 case.",
            " 10. broken has no time; wrong in 1 case; crashed in 1 case.",
            "bidirectional loses no case.",
        ]
    );
}

#[test]
fn a_users_strategy_can_win() {
    let records = [record("mine", [timed(1.0), timed(16.0)])];
    let lines = ranking::lines(&timings(&records), &records);
    assert_eq!(lines[2..4], ["  1. mine", "  2. bidirectional takes 2.00x as long."]);
    assert_eq!(lines.last().unwrap(), "mine loses 1 case: easy.");
}

#[test]
fn the_table_marks_each_result_and_fits_the_screen() {
    let outcomes = || [partial(0.02, 7), Outcome::OutOfTime];
    let mut records = vec![record("a", [timed(0.5), Outcome::Crashed(failure())])];
    records.push(record("b", outcomes()));
    assert_eq!(
        tables::yours(&records, &timings(&records)),
        [
            "                      a              b",
            "easy                  0.50           1/50* (30%)",
            "hard                  crashed        out of time",
        ]
    );

    records.extend(
        ["c", "d", "e", "a strategy with a long name"].map(|name| record(name, outcomes())),
    );
    let lines = tables::yours(&records, &timings(&records));
    assert!(lines.iter().all(|line| line.len() <= 120), "{lines:#?}");
    assert_eq!(lines.concat().matches("out of time").count(), 5);
}

#[test]
fn reading_is_never_more_than_all_of_the_time() {
    assert!(tables::ours(&["baseline"], &timings(&[]), |_, _| None)[1].ends_with(" 100%"));
}
