//! The tables of speeds: one for the project's contenders, and one for the users' strategies.

use std::time::Duration;

use super::record::{Outcome, Record};
use super::turns::Timing;
use crate::support::cases::ladders::READING;

/// No line of the verdict is longer.
pub(super) const SCREEN_WIDTH: usize = 120;
const CASE_WIDTH: usize = 21;
const NARROWEST_CELL: usize = 14;

/// A name, and a cell for each case and for their mean, if there is one.
type Column<'n> = (&'n str, Vec<String>);

/// `reached` gives the words that a contender reached in the case with some index, if it can tell.
pub(crate) fn ours(
    names: &[&str],
    timings: &[Timing],
    reached: impl Fn(&str, usize) -> Option<f64>,
) -> Vec<String> {
    let mean = mean(timings);
    let rows = || timings.iter().chain(&mean);
    let cell = |name, (case, timing): (usize, &Timing)| {
        let (first, seconds) = timing.times[0];
        match (timing.speed(name, first), reached(name, case)) {
            (None, _) => "-".to_owned(),
            (Some(speed), Some(words)) => format!("{speed:.2} ({words:.0})"),
            _ if name == first => format!("1.00 ({:.1?})", Duration::from_secs_f64(seconds)),
            (Some(speed @ ..0.01), None) => figure(speed),
            (Some(speed), None) => format!("{speed:.2}"),
        }
    };
    let column = |&name| (name, rows().enumerate().map(|row| cell(name, row)).collect());
    let share = |timing| format!("{:.0}%", 100.0 * share_of_reading(timing, "bidirectional"));
    let reading = ("reading", rows().map(share).collect());
    let columns: Vec<Column> = names.iter().map(column).chain([reading]).collect();
    lay_out(rows(), &columns)
}

pub(crate) fn yours(records: &[Record], timings: &[Timing]) -> Vec<String> {
    let cell = |outcome: &Outcome| match *outcome {
        Outcome::Timed { speed, unanswered: 0, .. } => figure(speed),
        Outcome::Timed { speed, answered, unanswered } => {
            format!("{}* ({}%)", figure(speed), 100 * answered / (answered + unanswered))
        }
        Outcome::OutOfTime => "out of time".to_owned(),
        Outcome::Wrong(_) => "wrong".to_owned(),
        Outcome::Crashed(_) => "crashed".to_owned(),
    };
    let mean = mean(timings);
    let column = |Record { name, outcomes, .. }: &Record| {
        let is_partial = outcomes.iter().take(3).any(|outcome| outcome.unanswered() > 0);
        let mean = mean.iter().map(|mean| match mean.speed(name, mean.times[0].0) {
            None => "-".to_owned(),
            Some(speed) => figure(speed) + if is_partial { "*" } else { "" },
        });
        (*name, outcomes.iter().map(cell).chain(mean).collect())
    };
    let columns: Vec<Column> = records.iter().map(column).collect();
    lay_out(timings.iter().chain(&mean), &columns)
}

/// Reading is timed by itself, so noise can make it seem to take longer than the whole.
pub(super) fn share_of_reading(timing: &Timing, strategy: &str) -> f64 {
    timing.speed(strategy, READING).expect("our strategies run in every case").min(1.0)
}

fn mean(timings: &[Timing]) -> Option<Timing> {
    timings.get(..3).and_then(Timing::mean)
}

/// Two decimals would say little of a low speed.
fn figure(speed: f64) -> String {
    if speed < 0.1 { format!("1/{:.0}", speed.recip()) } else { format!("{speed:.2}") }
}

/// Columns that don't fit on the screen go in another table below.
fn lay_out<'t>(rows: impl Iterator<Item = &'t Timing>, columns: &[Column]) -> Vec<String> {
    let cases: Vec<&str> = rows.map(Timing::short_name).collect();
    let width = |(name, cells): &Column| {
        let lengths = cells.iter().map(|cell| cell.chars().count());
        lengths.fold(name.chars().count().max(NARROWEST_CELL), usize::max)
    };
    let width = columns.iter().map(width).max().unwrap_or_default();
    let line = |case: &str, cells: Vec<&str>| {
        let cells = cells.into_iter().map(|cell| format!(" {cell:<width$}"));
        cells.fold(format!("{case:<CASE_WIDTH$}"), |line, cell| line + &cell).trim_end().to_owned()
    };
    let mut lines = Vec::new();
    for columns in columns.chunks(((SCREEN_WIDTH - CASE_WIDTH) / (width + 1)).max(1)) {
        lines.push(line("", columns.iter().map(|&(name, _)| name).collect()));
        for (row, case) in cases.iter().enumerate() {
            lines.push(line(case, columns.iter().map(|(_, cells)| &*cells[row]).collect()));
        }
    }
    lines
}
