//! The verdict as a program: its arguments, the order of its work, and its exit status.

mod chart;
mod ranking;
mod screen;
mod tables;
#[cfg(test)]
mod tests;

use std::path::Path;
use std::process::ExitCode;

use no_frills::word_ladder::{Dictionary, Strategy};

use self::ranking::REFERENCE;
use crate::cases;
use crate::cases::case::Case;
use crate::cases::ladders::{self, Puzzles, STEPS};
use crate::contender::{Contenders, Method, check_names, names};
use crate::judge::record::Record;
use crate::judge::{Judge, Limits, trial};
use crate::leak::leak;
use crate::shared::cli::Outcome;
use crate::shared::plural::counted;
use crate::terminal::text;
use crate::turns::{self, Timing};
use crate::words::list;

const USAGE: &str = "\
Usage: cargo bench --bench verdict [-- check [NAME]... | TABLE]
check judges your strategies, or just those named, and times nothing.
TABLE is ladders (the default), lengths, dictionary, scale, flip or knight.
The verdict takes none of criterion's options.
Put WORDS=FILE in front to use your own list.";

/// Its files go in the folder `target`, and a user's strategy is held to the `limits`.
#[must_use]
pub fn main(contenders: &'static Contenders, target: &Path, limits: Limits) -> ExitCode {
    trial::run_if_asked(contenders, limits.megabytes);
    run(contenders, target, limits).unwrap_or_else(|error| {
        text::note(&format!("error: {error}"));
        ExitCode::FAILURE
    })
}

fn run(contenders: &Contenders, target: &Path, limits: Limits) -> Outcome<ExitCode> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let has = |option: &str| arguments.iter().any(|argument| argument == option);
    // `cargo test` leaves `--bench` out, and wants only to see that this runs.
    let seconds = |full: u64| if has("--bench") && !has("--test") { full } else { 0 };
    let mut own: Vec<&str> = arguments.iter().map(String::as_str).collect();
    own.retain(|argument| !["--bench", "--test"].contains(argument));

    check_names(contenders)?;
    let (yours, ours): (Vec<_>, Vec<_>) =
        contenders.iter().partition(|(_, method)| method.is_a_users());
    let race = |cases: &[Puzzles], full| race(&ours, &yours, cases, seconds(full), target, limits);
    match own[..] {
        ["check", ref named @ ..] => {
            let chosen = choose(names(&yours), named)?;
            let records = check(&Judge::new(target, &ladders::all(), limits)?, &chosen)?;
            return Ok(status(&records, |record| !record.has_passed_check()));
        }
        [] | ["ladders"] => {
            let (timings, records) = race(&ladders::all(), 70)?;
            draw_chart(&target.join("steps.svg"), contenders, &timings, &records)?;
            return Ok(status(&records, Record::has_failed));
        }
        ["lengths"] => {
            let cases = ladders::by_length(leak(Dictionary::new(&*list::WORDS)?));
            if cases.is_empty() {
                return Err("the list has no ladder of these lengths".into());
            }
            let (_, records) = race(&ladders::with_case_at_limits(cases), 20)?;
            return Ok(status(&records, Record::has_failed));
        }
        ["dictionary"] => print_table(&cases::dictionary::all(), seconds(30))?,
        ["scale"] => print_table(&cases::scale::all(), seconds(10))?,
        ["flip"] => print_table(&cases::flip::all(), seconds(15))?,
        ["knight"] => print_table(&cases::knight::all(), seconds(15))?,
        // It is no error: a plain `cargo bench` hands every bench what is meant for criterion.
        _ => USAGE.lines().for_each(text::note),
    }
    Ok(ExitCode::SUCCESS)
}

fn status(records: &[Record], fails_run: fn(&Record) -> bool) -> ExitCode {
    if records.iter().any(fails_run) { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}

/// Those of `yours` that are `named`, or all if none is.
fn choose(mut yours: Vec<&'static str>, named: &[&str]) -> Result<Vec<&'static str>, String> {
    if yours.is_empty() {
        return Err("add your strategy to CONTENDERS in benches/support/contenders.rs".into());
    }
    if let Some(unknown) = named.iter().find(|name| !yours.contains(name)) {
        return Err(format!("no strategy of yours is named {unknown:?}: CONTENDERS has {yours:?}"));
    }
    yours.retain(|name| named.is_empty() || named.contains(name));
    Ok(yours)
}

/// Prints each result as soon as it is known.
fn check(judge: &Judge<'_>, names: &[&'static str]) -> Outcome<Vec<Record>> {
    let mut records = Vec::new();
    for (&name, number) in names.iter().zip(1..) {
        let record = judge.check(name, number)?;
        text::print(screen::check(name, &record.check))?;
        records.push(record);
    }
    Ok(records)
}

/// Checks the users' strategies, times all the contenders that are left, and prints how they did.
fn race(
    ours: &Contenders,
    yours: &Contenders,
    cases: &[Puzzles],
    seconds: u64,
    target: &Path,
    limits: Limits,
) -> Outcome<(Vec<Timing>, Vec<Record>)> {
    if !ours.iter().any(|ours| matches!(ours, (REFERENCE, Method::Ours(Strategy::Bidirectional)))) {
        return Err(format!("CONTENDERS must keep {REFERENCE}, which the ranking needs").into());
    }
    let judge = (!yours.is_empty()).then(|| Judge::new(target, cases, limits)).transpose()?;
    let mut records = match &judge {
        Some(judge) => check(judge, &names(yours))?,
        None => Vec::new(),
    };

    let timed: Vec<Case> = cases.iter().map(|puzzles| puzzles.case(ours)).collect();
    let mut timings = take_turns(&timed, seconds);
    if let Some(judge) = judge {
        judge.time(&mut records)?;
    }
    for record in &records {
        record.add_times(&mut timings);
    }
    text::print(screen::report(cases, ours, &timings, &records))?;
    Ok((timings, records))
}

fn print_table(cases: &[Case], seconds: u64) -> std::io::Result<()> {
    text::print(tables::by_case(&take_turns(cases, seconds)))
}

fn take_turns(cases: &[Case], seconds: u64) -> Vec<Timing> {
    text::note(&format!(
        "Checking the answers of {} cases, then timing them for {seconds} s or more.",
        cases.len()
    ));
    turns::run(cases, seconds)
}

fn draw_chart(
    path: &Path,
    contenders: &Contenders,
    timings: &[Timing],
    records: &[Record],
) -> Outcome {
    let record = |name| records.iter().find(|record| record.name == name);
    let point = |name, steps| {
        let case =
            timings.iter().position(|timing| timing.short_name() == counted(steps, "step"))?;
        let result = record(name).map(|record| record.results[case]);
        chart::Point::new(steps, timings[case].seconds(name)?, result)
    };
    let line = |name| (name, STEPS.map(|steps| point(name, steps)).into());
    let mut names = names(contenders);
    names.retain(|&name| !record(name).is_some_and(Record::has_failed));
    let lines: Vec<chart::Line> = names.into_iter().map(line).collect();

    let shown = text::short_path(path);
    chart::draw(path, &format!("One question about the words of {}", list::name()), &lines)
        .map_err(|error| format!("the chart can't be saved as {shown}: {error}"))?;
    Ok(text::print(["", &format!("Time against steps is drawn in {shown}")])?)
}
