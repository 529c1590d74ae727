//! The ratios of `docs/benchmarks.md`, from contenders that take turns.
//!
//! With no argument it says which ladder strategy wins and why, and draws the README's chart. A word
//! after `--` picks another table. Put `WORDS=FILE` in front to use your own list.

mod support;
mod verdict {
    pub(crate) mod chart;
    pub(crate) mod judge;
    mod progress;
    mod ranking;
    pub(crate) mod record;
    pub(crate) mod screen;
    mod tables;
    pub(crate) mod trial;
    pub(crate) mod turns;
}
#[path = "../examples/support"]
mod shared {
    #[expect(dead_code, reason = "only `printable` is needed")]
    pub(crate) mod cli;
    pub(crate) mod plural;
    pub(crate) mod reached;
}

use std::error::Error;
use std::io;
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use no_frills::word_ladder::Dictionary;
use support::case::{Case, assert_distinct, leak};
use support::cases::ladders::{self, Puzzles, STEPS, of_steps};
use support::contenders::{CONTENDERS, Method, names};
use support::{cases, list};
use verdict::judge::Judge;
use verdict::record::Record;
use verdict::turns::{self, Timing};
use verdict::{chart, screen, trial};

const USAGE: &str = "\
Usage: cargo bench --bench verdict [-- TABLE]
TABLE is ladders (the default), lengths, dictionary, scale, flip or knight.
The verdict takes none of criterion's options. Put WORDS=FILE in front to use your own list.";

/// What a user's strategy gets for each case.
const TIME_LIMIT: Duration = Duration::from_secs(2);

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let has = |option: &str| arguments.iter().any(|argument| argument == option);
    // `cargo test` leaves `--bench` out, and wants only to see that this runs.
    let seconds = |full: u64| if has("--bench") && !has("--test") { full } else { 0 };
    let mut own: Vec<&str> = arguments.iter().map(String::as_str).collect();
    own.retain(|argument| !["--bench", "--test"].contains(argument));
    match own[..] {
        [] | ["ladders"] => {
            let (timings, records) = race(&ladders::all(), seconds(70))?;
            draw_chart(&timings, &records)?;
            return Ok(exit_code(&records));
        }
        ["lengths"] => {
            let dictionary = leak(Dictionary::new(&*list::WORDS)?);
            let (_, records) = race(&ladders::by_length(dictionary), seconds(20))?;
            return Ok(exit_code(&records));
        }
        ["dictionary"] => print_table(&cases::dictionary::all(), seconds(30)),
        ["scale"] => print_table(&cases::scale::all(), seconds(10)),
        ["flip"] => print_table(&cases::flip::all(), seconds(15)),
        ["knight"] => print_table(&cases::knight::all(), seconds(15)),
        // It is no error: a plain `cargo bench` hands every bench what is meant for criterion.
        _ => eprintln!("{USAGE}"),
    }
    Ok(ExitCode::SUCCESS)
}

/// Times the project's contenders, judges the users' strategies, and prints how they all did.
fn race(puzzles: &[Puzzles], seconds: u64) -> io::Result<(Vec<Timing>, Vec<Record>)> {
    if puzzles.is_empty() {
        list::fail("the list has no ladder of these lengths");
    }
    assert_distinct(&names(CONTENDERS));
    let (yours, ours): (Vec<_>, Vec<_>) =
        CONTENDERS.iter().partition(|(_, method)| matches!(method, Method::Yours(_)));
    trial::run_if_asked(puzzles, &ours, &yours);
    if !yours.is_empty() && !list::can_be_read_again() {
        list::fail("each trial of your strategy reads WORDS again, so save the list in a file");
    }
    let cases: Vec<Case> = puzzles.iter().map(|puzzles| puzzles.clone().case(&ours)).collect();
    let mut timings = take_turns(&cases, seconds);

    let judge = Judge { arguments: std::env::args().skip(1).collect(), time_limit: TIME_LIMIT };
    let records = judge.records(puzzles, &names(&yours))?;
    for record in &records {
        record.add_times(&mut timings);
    }
    screen::print(puzzles, &ours, &timings, &records);
    Ok((timings, records))
}

fn exit_code(records: &[Record]) -> ExitCode {
    if records.iter().any(Record::has_failed) { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}

fn print_table(cases: &[Case], seconds: u64) {
    let timings = take_turns(cases, seconds);
    let means: Vec<Timing> = timings.windows(3).filter_map(Timing::mean).collect();
    println!(
        "\nThe time of one query, and the speed beside the first of each case. Higher is faster."
    );
    for Timing { case, times } in timings.iter().chain(&means) {
        println!("{case}");
        for &(name, seconds) in times {
            let (time, speed) = (Duration::from_secs_f64(seconds), times[0].1 / seconds);
            println!("  {name:<28}{time:>10.2?}{speed:>10.2}x");
        }
    }
}

fn take_turns(cases: &[Case], seconds: u64) -> Vec<Timing> {
    eprintln!(
        "Checking the answers of {} cases, then timing them for {seconds} s or more.",
        cases.len()
    );
    turns::run(cases, seconds)
}

fn draw_chart(timings: &[Timing], records: &[Record]) -> Result<(), Box<dyn Error>> {
    let point = |name, steps| {
        let case = timings.iter().position(|timing| timing.short_name() == of_steps(steps))?;
        let is_partial =
            records.iter().any(|one| one.name == name && one.outcomes[case].unanswered() > 0);
        Some(chart::Point { steps, seconds: timings[case].seconds(name)?, is_partial })
    };
    let line = |name| (name, STEPS.into_iter().filter_map(|steps| point(name, steps)).collect());
    let lines: Vec<chart::Line> = names(CONTENDERS).into_iter().map(line).collect();
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("steps.svg");
    chart::draw(&path, &format!("One question about the words of {}", list::name()), &lines)?;
    println!("\nTime against steps is drawn in {}", path.display());
    Ok(())
}
