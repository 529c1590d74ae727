//! Puts the contenders in order, so that dropping out of a case never raises a rank.

use crate::cases::ladders::{Puzzles, READING};
use crate::judge::record::{CaseResult, Record};
use crate::shared::plural::counted;
use crate::turns::{Timing, geometric_mean};

/// A baseline may be left out of some cases, so all are measured by one that never is.
pub(super) const REFERENCE: &str = "bidirectional";

/// Two contenders tie unless one is more than this many times as fast.
const TIE: f64 = 1.2;

/// What a contender left undone. Less ranks higher, and the first field that differs decides.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Shortfall {
    failed_check: bool,
    failed: bool,
    cases_unanswered: usize,
    /// In the cases that it answered part of.
    puzzles_unanswered: usize,
}

impl Shortfall {
    fn unanswered(self) -> Option<String> {
        match (self.cases_unanswered, self.puzzles_unanswered) {
            (0, 0) => None,
            (0, puzzles) => Some(counted(puzzles, "puzzle")),
            (cases, 0) => Some(counted(cases, "whole case")),
            (cases, puzzles) => Some(format!(
                "{} and {}",
                counted(cases, "whole case"),
                counted(puzzles, "more puzzle")
            )),
        }
    }
}

/// How a contender did in the cases that count.
struct Standing {
    name: &'static str,
    shortfall: Shortfall,
    /// Beside the reference, over the cases in which it has a time. One that failed has none.
    speed: Option<f64>,
}

impl Standing {
    /// The project's own contenders have no `record`.
    fn new(name: &'static str, record: Option<&Record>, counting: &[(usize, &Timing)]) -> Self {
        let results = || counting.iter().filter_map(|&(case, _)| record?.results.get(case));
        let is_unanswered = |result: &&CaseResult| !matches!(result, CaseResult::Timed { .. });
        let shortfall = Shortfall {
            failed_check: record.is_some_and(Record::has_failed_check),
            failed: record.is_some_and(Record::has_failed),
            cases_unanswered: results().filter(is_unanswered).count(),
            puzzles_unanswered: results().map(|result| result.unanswered()).sum(),
        };
        let speeds: Vec<f64> =
            counting.iter().filter_map(|(_, timing)| timing.speed(name, REFERENCE)).collect();
        let has_speed = !speeds.is_empty() && !shortfall.failed;
        let speed = has_speed.then(|| geometric_mean(speeds.into_iter()));
        Self { name, shortfall, speed }
    }

    fn times_as_long_as(&self, other: &Self) -> Option<f64> {
        Some(other.speed? / self.speed?)
    }

    /// What the ranking says of it, under those that rank `above` it.
    fn describe(&self, above: &[Self]) -> String {
        // The reference leaves nothing undone, so neither does the winner.
        let (name, Some(winner)) = (self.name, above.first()) else { return self.name.to_owned() };
        let mut parts = vec![match self.times_as_long_as(winner) {
            _ if self.shortfall.failed_check => format!("{name} failed the check"),
            _ if self.shortfall.failed => format!("{name} failed in the race"),
            None => format!("{name} has no time"),
            Some(ratio @ 100.0..) => format!("{name} takes {ratio:.0}x as long"),
            Some(ratio) => format!("{name} takes {ratio:.2}x as long"),
        }];
        let is_tied = |other: &&Self| {
            self.shortfall == other.shortfall
                && self.times_as_long_as(other).is_some_and(|ratio| ratio <= TIE)
        };
        parts.extend(above.iter().find(is_tied).map(|other| format!("ties with {}", other.name)));
        parts.extend(self.shortfall.unanswered().map(|what| format!("left {what} unanswered")));
        parts.join("; ") + "."
    }
}

/// The numbered lines, under their heading and over the cases that the winner loses. The `timings`
/// are those of the `cases`, and have the times of the `records` too.
pub(super) fn lines(
    ours: &[&'static str],
    cases: &[Puzzles],
    timings: &[Timing],
    records: &[Record],
) -> Vec<String> {
    let counting: Vec<(usize, &Timing)> =
        timings.iter().enumerate().filter(|&(case, _)| !cases[case].is_unranked).collect();
    let ours = ours.iter().map(|name| Standing::new(name, None, &counting));
    let yours = records.iter().map(|record| Standing::new(record.name, Some(record), &counting));
    let mut ranked: Vec<Standing> = ours.chain(yours).collect();
    ranked.sort_by(|a, b| b.speed.unwrap_or(0.0).total_cmp(&a.speed.unwrap_or(0.0)));
    ranked.sort_by_key(|standing| standing.shortfall);

    let mut lines = vec![format!(
        "Ranked by the geometric mean of the cases that count. Within {TIE}x is a tie."
    )];
    if !records.is_empty() {
        let order = "Before speed come right answers, then the fewest whole cases unanswered, and \
                     then the fewest puzzles.";
        lines.push(order.to_owned());
    }
    for (index, standing) in ranked.iter().enumerate() {
        lines.push(format!("{:>3}. {}", index + 1, standing.describe(&ranked[..index])));
    }
    lines.push(losses(ranked[0].name, timings, records));
    if ranked[0].name != REFERENCE {
        lines.push(losses(REFERENCE, timings, records));
    }
    lines
}

/// The cases, whether they count or not, in which a right contender answers every puzzle faster.
fn losses(name: &str, timings: &[Timing], records: &[Record]) -> String {
    let is_lost = |&(case, timing): &(usize, &Timing)| {
        let is_rival = |rival: &str| match records.iter().find(|record| record.name == rival) {
            Some(record) => !record.has_failed() && record.results[case].unanswered() == 0,
            None => rival != READING,
        };
        let mut rivals = timing.times.iter().filter(|(rival, _)| is_rival(rival));
        rivals.any(|(rival, _)| timing.speed(rival, name) > Some(TIE))
    };
    let lost = timings.iter().enumerate().filter(is_lost).map(|(_, timing)| timing.short_name());
    match &lost.collect::<Vec<_>>()[..] {
        [] => format!("{name} loses no case."),
        lost => format!("{name} loses {}: {}.", counted(lost.len(), "case"), lost.join("; ")),
    }
}
