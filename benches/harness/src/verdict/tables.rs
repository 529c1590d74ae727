//! The tables of the verdict.

use std::time::Duration;

use crate::cases::ladders::Puzzles;
use crate::judge::record::{CaseResult, Record};
use crate::terminal::text::SCREEN_WIDTH;
use crate::turns::Timing;

/// It follows the name of a case that doesn't count.
pub(super) const UNRANKED: &str = "†";

/// A name, and a cell for each row.
pub(super) type Column<'n> = (&'n str, Vec<String>);

/// The first contender that runs in a case has its time, and the others their speeds beside it.
pub(super) fn ours(names: &[&str], cases: &[Puzzles], timings: &[Timing]) -> Vec<String> {
    let mean = mean(timings);
    let cell = |name, timing: &Timing| {
        let (first, seconds) = timing.times[0];
        match timing.speed(name, first) {
            None => "-".to_owned(),
            Some(_) if name == first => format!("{:.1?}", Duration::from_secs_f64(seconds)),
            Some(speed) => figure(speed),
        }
    };
    let column = |&name| (name, timings.iter().chain(&mean).map(|row| cell(name, row)).collect());
    lay_out(cases, mean.as_ref(), &names.iter().map(column).collect::<Vec<_>>())
}

pub(super) fn yours(records: &[&Record], cases: &[Puzzles], timings: &[Timing]) -> Vec<String> {
    let cell = |result: &CaseResult| match *result {
        CaseResult::Timed { speed, unanswered: 0, .. } => figure(speed),
        CaseResult::Timed { speed, answered, unanswered } => {
            format!("{}* ({}%)", figure(speed), 100 * answered / (answered + unanswered))
        }
        CaseResult::CannotTake => "can't take".to_owned(),
        CaseResult::OutOfTime => "out of time".to_owned(),
        CaseResult::OutOfMemory => "out of memory".to_owned(),
        CaseResult::Wrong => "wrong".to_owned(),
        CaseResult::Crashed => "crashed".to_owned(),
    };
    let mean = mean(timings);
    let column = |&Record { name, results, .. }: &&Record| {
        let is_partial = results.iter().take(3).any(|result| result.unanswered() > 0);
        let mean = mean.iter().map(|mean| match mean.speed(name, mean.times[0].0) {
            None => "-".to_owned(),
            Some(speed) => figure(speed) + if is_partial { "*" } else { "" },
        });
        (*name, results.iter().map(cell).chain(mean).collect())
    };
    lay_out(cases, mean.as_ref(), &records.iter().map(column).collect::<Vec<_>>())
}

/// For cases that each have contenders of their own.
pub(super) fn by_case(timings: &[Timing]) -> Vec<String> {
    let means: Vec<Timing> = timings.windows(3).filter_map(Timing::mean).collect();
    let heading = "The time of one query, and its speed beside the first. Higher is faster.";
    let mut lines = vec![String::new(), heading.to_owned()];
    for Timing { case, times } in timings.iter().chain(&means) {
        lines.push(case.clone());
        for &(name, seconds) in times {
            let (time, speed) = (Duration::from_secs_f64(seconds), times[0].1 / seconds);
            lines.push(format!("  {name:<28}{time:>10.2?}{speed:>10.2}x"));
        }
    }
    lines
}

fn mean(timings: &[Timing]) -> Option<Timing> {
    timings.get(..3).and_then(Timing::mean)
}

/// Two decimals would say little of a low speed.
fn figure(speed: f64) -> String {
    if speed < 0.1 { format!("1/{:.0}", speed.recip()) } else { format!("{speed:.2}") }
}

/// A row for each case, and one for their `mean`. Columns that don't fit go in another table below.
pub(super) fn lay_out(cases: &[Puzzles], mean: Option<&Timing>, columns: &[Column]) -> Vec<String> {
    let label =
        |case: &Puzzles| format!("{}{}", case.name, if case.is_unranked { UNRANKED } else { "" });
    let mean = mean.map(|mean| mean.short_name().to_owned());
    let labels = padded(&("", cases.iter().map(label).chain(mean).collect()));
    let mut tables: Vec<Vec<String>> = Vec::new();
    for cells in columns.iter().map(padded) {
        let has_room =
            |table: &Vec<String>| width(&table[0]) + 2 + width(&cells[0]) <= SCREEN_WIDTH;
        if !tables.last().is_some_and(has_room) {
            tables.push(labels.clone());
        }
        for (line, cell) in tables.last_mut().unwrap().iter_mut().zip(cells) {
            *line = format!("{line}  {cell}");
        }
    }
    tables.iter().flatten().map(|line| line.trim_end().to_owned()).collect()
}

/// The name and the cells, all of one width.
fn padded((name, cells): &Column) -> Vec<String> {
    let texts = || [*name].into_iter().chain(cells.iter().map(String::as_str));
    let widest = texts().map(width).max().unwrap_or_default();
    texts().map(|text| format!("{text:<widest$}")).collect()
}

fn width(text: &str) -> usize {
    text.chars().count()
}
