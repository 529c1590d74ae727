//! The ratios of `docs/benchmarks.md`, from contenders that take turns.
//!
//! With no argument it says which ladder strategy wins and why, and draws the README's chart. A word
//! after `--` picks another table. Put `WORDS=FILE` in front to use your own list.

mod support;
mod verdict {
    pub(crate) mod chart;
    pub(crate) mod screen;
    pub(crate) mod turns;
}

use std::error::Error;
use std::path::Path;
use std::time::Duration;

use no_frills::word_ladder::Dictionary;
use support::case::{Case, leak};
use support::cases::ladders::{self, Puzzles, STEPS, of_steps};
use support::contenders::CONTENDERS;
use support::{cases, list};
use verdict::turns::{self, Timing};
use verdict::{chart, screen};

const USAGE: &str = "\
Usage: cargo bench --bench verdict [-- TABLE]
TABLE is ladders (the default), lengths, dictionary, scale, flip or knight.
The verdict takes none of criterion's options. Put WORDS=FILE in front to use your own list.";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let has = |option: &str| arguments.iter().any(|argument| argument == option);
    // `cargo test` leaves `--bench` out, and wants only to see that this runs.
    let seconds = |full: u64| if has("--bench") && !has("--test") { full } else { 0 };
    let mut own: Vec<&str> = arguments.iter().map(String::as_str).collect();
    own.retain(|argument| !["--bench", "--test"].contains(argument));
    match own[..] {
        [] | ["ladders"] => draw_chart(&compare_strategies(&ladders::all(), seconds(70)))?,
        ["lengths"] => {
            let dictionary = leak(Dictionary::new(&*list::WORDS)?);
            compare_strategies(&ladders::by_length(dictionary), seconds(20));
        }
        ["dictionary"] => print_table(&cases::dictionary::all(), seconds(30)),
        ["scale"] => print_table(&cases::scale::all(), seconds(10)),
        ["flip"] => print_table(&cases::flip::all(), seconds(15)),
        ["knight"] => print_table(&cases::knight::all(), seconds(15)),
        // It is no error: a plain `cargo bench` hands every bench what is meant for criterion.
        _ => eprintln!("{USAGE}"),
    }
    Ok(())
}

fn compare_strategies(puzzles: &[Puzzles], seconds: u64) -> Vec<Timing> {
    if puzzles.is_empty() {
        list::fail("the list has no ladder of these lengths");
    }
    let cases: Vec<Case> = puzzles.iter().cloned().map(Puzzles::case).collect();
    let timings = take_turns(&cases, seconds);
    screen::print(puzzles, &timings);
    timings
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

fn draw_chart(timings: &[Timing]) -> Result<(), Box<dyn Error>> {
    let of_steps =
        |steps| timings.iter().find(|timing| timing.case == list::label(&of_steps(steps)));
    let line = |&(name, _): &(&'static str, _)| {
        let point = |steps| Some((steps, of_steps(steps)?.seconds(name)?));
        let points: Vec<_> = STEPS.into_iter().filter_map(point).collect();
        (!points.is_empty()).then_some((name, points))
    };
    let lines: Vec<chart::Line> = CONTENDERS.iter().filter_map(line).collect();
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("steps.svg");
    chart::draw(&path, &format!("One question about the words of {}", list::name()), &lines)?;
    println!("\nTime against steps is drawn in {}", path.display());
    Ok(())
}
