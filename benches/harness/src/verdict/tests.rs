//! The ranking, the tables and the chart, from made-up results.

use std::sync::atomic::{AtomicUsize, Ordering};

use no_frills::word_ladder::{Strategy, bidirectional};

use super::chart::{self, Point};
use super::{ranking, screen, tables};
use crate::cases::ladders::{Puzzles, READING};
use crate::contender::Method;
use crate::judge::failure::Failure;
use crate::judge::log::Fault;
use crate::judge::record::{CaseResult, Check, Findings, Record};
use crate::judge::rules;
use crate::turns::Timing;

fn timed(speed: f64) -> CaseResult {
    partial(speed, 0)
}

fn partial(speed: f64, unanswered: usize) -> CaseResult {
    CaseResult::Timed { speed, answered: 10 - unanswered, unanswered }
}

fn failure() -> Failure {
    Failure::new(rules::small().remove(0), Fault::unanswered("crashed."), false)
}

/// The `results` are those of the first cases. In the rest it is as fast as the baseline.
fn record(name: &'static str, results: &[CaseResult]) -> Record {
    let check = Check::Right(Findings::default());
    let results = results.iter().copied().chain([timed(1.0); 3]).take(3).collect();
    Record { results, ..Record::new(name, check) }
}

fn cases() -> [Puzzles; 3] {
    [("easy", false), ("hard", false), ("odd", true)].map(|(name, is_unranked)| Puzzles {
        name: name.to_owned(),
        words: &["cat", "cot"],
        pairs: &[("cat", "cot")],
        is_unranked,
    })
}

/// In every case `bidirectional` is twice as fast as the baseline.
fn timings(records: &[Record]) -> [Timing; 3] {
    let times = vec![("baseline", 2.0), ("bidirectional", 1.0), (READING, 1.13)];
    let mut timings = cases().map(|case| Timing { case: case.name, times: times.clone() });
    for record in records {
        record.add_times(&mut timings);
    }
    timings
}

/// The lines under the heading.
fn ranks(records: &[Record]) -> Vec<String> {
    let ours = ["baseline", "bidirectional"];
    ranking::lines(&ours, &cases(), &timings(records), records).split_off(2)
}

#[test]
fn dropping_out_never_raises_a_rank() {
    let failed = |record| Record { later_failure: Some(failure()), ..record };
    // The more that one leaves undone, the faster it is at the rest.
    let records = [
        Record::new("unchecked", Check::Failed(failure())),
        failed(record("broken", &[CaseResult::Wrong, CaseResult::Crashed])),
        failed(record("wrong", &[timed(200.0), CaseResult::Wrong])),
        record("asleep", &[CaseResult::CannotTake, CaseResult::OutOfMemory]),
        record("weary", &[partial(1.0, 2), CaseResult::OutOfTime]),
        record("stuck", &[timed(1.0), CaseResult::OutOfTime]),
        record("begun", &[timed(0.1), partial(10.0, 9)]),
        record("nearly", &[timed(0.1), partial(0.1, 1)]),
        record("slow", &[timed(0.001), timed(0.001)]),
        record("fair", &[timed(1.4), timed(1.4)]),
        record("good", &[timed(1.5), timed(1.5)]),
    ];
    assert_eq!(
        ranks(&records),
        [
            "  1. bidirectional",
            "  2. good takes 1.33x as long.",
            "  3. fair takes 1.43x as long; ties with good.",
            "  4. baseline takes 2.00x as long.",
            "  5. slow takes 2000x as long.",
            "  6. nearly takes 20.00x as long; left 1 puzzle unanswered.",
            "  7. begun takes 2.00x as long; left 9 puzzles unanswered.",
            "  8. stuck takes 2.00x as long; left 1 whole case unanswered.",
            "  9. weary takes 2.00x as long; left 1 whole case and 2 more puzzles unanswered.",
            " 10. asleep has no time; left 2 whole cases unanswered.",
            " 11. wrong failed in the race; left 1 whole case unanswered.",
            " 12. broken failed in the race; left 2 whole cases unanswered.",
            " 13. unchecked failed the check.",
            "bidirectional loses no case.",
        ]
    );
}

#[test]
fn a_users_strategy_can_win() {
    assert_eq!(
        ranks(&[record("mine", &[timed(1.0), timed(16.0)])]),
        [
            "  1. mine",
            "  2. bidirectional takes 2.00x as long.",
            "  3. baseline takes 4.00x as long.",
            "mine loses 2 cases: easy; odd.",
            "bidirectional loses 1 case: hard.",
        ]
    );
}

#[test]
fn a_case_beyond_the_rules_changes_no_rank_but_can_be_lost() {
    let records = [
        record("narrow", &[timed(1.5), timed(1.5), CaseResult::Crashed]),
        record("wide", &[timed(0.5), timed(0.5), timed(1000.0)]),
    ];
    assert_eq!(
        ranks(&records)[1..],
        [
            "  2. narrow takes 1.33x as long.",
            "  3. baseline takes 2.00x as long.",
            "  4. wide takes 4.00x as long.",
            "bidirectional loses 1 case: odd.",
        ]
    );
}

#[test]
fn the_table_marks_each_result_and_fits_the_screen() {
    let table = |records: &[Record]| {
        tables::yours(&records.iter().collect::<Vec<_>>(), &cases(), &timings(records))
    };
    let slow = |name| record(name, &[partial(0.02, 7), CaseResult::OutOfTime]);
    assert_eq!(
        table(&[record("a", &[timed(0.5), CaseResult::Crashed]), slow("b")]),
        [
            "      a        b",
            "easy  0.50     1/50* (30%)",
            "hard  crashed  out of time",
            "odd†  1.00     1.00",
        ]
    );

    let lines = table(&["a", "b", "c", "d", "e", "a strategy with a long name"].map(slow));
    assert!(lines.iter().all(|line| line.chars().count() <= 80), "{lines:#?}");
    assert_eq!(lines.concat().matches("out of time").count(), 6);
}

#[test]
fn the_chart_draws_no_point_from_under_half_of_the_puzzles_and_no_line_across_it() {
    let point = |(steps, unanswered)| Point::new(steps, 0.5, Some(partial(1.0, unanswered)));
    let points = [(1, 0), (2, 5), (3, 6), (4, 0), (5, 0)].map(point);
    let file = tempfile::NamedTempFile::new().unwrap();
    chart::draw(file.path(), "A title", &[("mine", points.into())]).unwrap();

    // The first color's lines are the legend's sample, and one on each side of the gap.
    let picture = std::fs::read_to_string(file.path()).unwrap();
    let lines = picture.lines().filter(|tag| tag.contains("polyline") && tag.contains("#969696"));
    assert_eq!(lines.map(|line| line.matches(',').count()).collect::<Vec<_>>(), [2, 2, 2]);
}

#[test]
fn reading_is_never_more_than_all_of_the_time() {
    let percent = |name| screen::percent_reading(&timings(&[])[0], name).to_string();
    assert_eq!(percent("bidirectional"), "100");
}

/// Criterion asks for a contender only if its filter picks it.
#[test]
fn a_case_checks_only_the_contenders_that_are_timed() {
    static CALLS: AtomicUsize = AtomicUsize::new(0);
    let counted = Method::Yours(|start, end, words| {
        CALLS.fetch_add(1, Ordering::Relaxed);
        bidirectional(start, end, words).unwrap()
    });
    let case = cases()[0].case(&[("counted", counted), ("ours", Method::Ours(Strategy::BfsDfs))]);
    let calls_after = |index| {
        case.contender(index);
        CALLS.load(Ordering::Relaxed)
    };
    assert_eq!([1, 0, 0].map(calls_after), [0, 1, 1]);
}
