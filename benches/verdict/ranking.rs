//! Puts the contenders in order, so that dropping out of a case never raises a rank.

use super::record::{Outcome, Record};
use super::turns::{Timing, geometric_mean};
use crate::shared::plural::counted;
use crate::support::cases::ladders::READING;

/// Two contenders tie unless one is more than this many times as fast.
const TIE: f64 = 1.2;

/// What a contender left undone. Less ranks higher, and the first field that differs decides.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Shortfall {
    cases_failed: usize,
    cases_out_of_time: usize,
    /// In the cases that it answered part of.
    puzzles_unanswered: usize,
}

impl Shortfall {
    fn of(outcomes: &[Outcome]) -> Self {
        Self {
            cases_failed: count(outcomes, |outcome| outcome.failure().is_some()),
            cases_out_of_time: count(outcomes, |outcome| matches!(outcome, Outcome::OutOfTime)),
            puzzles_unanswered: outcomes.iter().map(Outcome::unanswered).sum(),
        }
    }
}

fn count(outcomes: &[Outcome], test: fn(&Outcome) -> bool) -> usize {
    outcomes.iter().filter(|outcome| test(outcome)).count()
}

/// The numbered lines, under their heading and over the cases that the winner loses. The `timings`
/// have the times of the `records` too.
pub(crate) fn lines(timings: &[Timing], records: &[Record]) -> Vec<String> {
    let outcomes = |name: &str| {
        let record = records.iter().find(|record| record.name == name);
        record.map_or(&[][..], |record| &record.outcomes)
    };
    let timed = timings.iter().flat_map(|timing| &timing.times).map(|&(name, _)| name);
    let mut ranked: Vec<&str> = timed.chain(records.iter().map(|record| record.name)).collect();
    ranked.retain(|&name| name != READING);
    ranked.sort_unstable();
    ranked.dedup();
    // A baseline may be left out of some cases, so all are measured by one that never is.
    let speed = |name| mean_speed(timings, name, "bidirectional").unwrap_or(0.0);
    ranked.sort_by(|a, b| speed(b).total_cmp(&speed(a)));
    ranked.sort_by_key(|name| Shortfall::of(outcomes(name)));

    let winner = ranked[0];
    let mut lines =
        vec![format!("Ranked by the geometric mean of the cases. Within {TIE}x is a tie.")];
    if !records.is_empty() {
        lines.push(
            "Before speed come the fewest cases wrong or crashed, then out of time, \
             then the fewest puzzles left unanswered."
                .to_owned(),
        );
    }
    lines.push(format!("  1. {winner}"));
    for (place, name) in (2..).zip(&ranked[1..]) {
        let time = match mean_speed(timings, winner, name) {
            None => "has no time".to_owned(),
            Some(ratio @ 100.0..) => format!("takes {ratio:.0}x as long"),
            Some(ratio) => format!("takes {ratio:.2}x as long"),
        };
        lines.push(format!("{place:>3}. {name} {time}{}.", remarks(outcomes(name))));
    }

    let is_lost = |&(case, timing): &(usize, &Timing)| {
        let is_rival = |name: &str| {
            let is_partial = outcomes(name).get(case).is_some_and(|one| one.unanswered() > 0);
            Shortfall::of(outcomes(name)).cases_failed == 0 && !is_partial
        };
        ranked.iter().any(|name| is_rival(name) && timing.speed(name, winner) > Some(TIE))
    };
    let lost = timings.iter().enumerate().filter(is_lost).map(|(_, timing)| timing.short_name());
    lines.push(match &lost.collect::<Vec<_>>()[..] {
        [] => format!("{winner} loses no case."),
        lost => format!("{winner} loses {}: {}.", counted(lost.len(), "case"), lost.join("; ")),
    });
    lines
}

/// Over the cases that both have a time in, if there are any.
fn mean_speed(timings: &[Timing], name: &str, beside: &str) -> Option<f64> {
    let mut speeds = timings.iter().filter_map(|timing| timing.speed(name, beside)).peekable();
    speeds.peek().is_some().then(|| geometric_mean(speeds))
}

fn remarks(outcomes: &[Outcome]) -> String {
    let counts = [
        ("wrong", count(outcomes, |outcome| matches!(outcome, Outcome::Wrong(_)))),
        ("crashed", count(outcomes, |outcome| matches!(outcome, Outcome::Crashed(_)))),
        ("out of time", count(outcomes, |outcome| matches!(outcome, Outcome::OutOfTime))),
        ("left puzzles unanswered", count(outcomes, |outcome| outcome.unanswered() > 0)),
    ];
    let remark =
        |(what, cases)| (cases > 0).then(|| format!("; {what} in {}", counted(cases, "case")));
    counts.into_iter().filter_map(remark).collect()
}
