//! Shows the work that each ladder strategy does on one puzzle.

mod support {
    pub(crate) mod cli;
    pub(crate) mod plural;
    pub(crate) mod source;
}

use std::hint::black_box;
use std::io::{self, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use lexopt::prelude::*;
use no_frills::word_ladder::{Error, Explanation, Strategy, distance};
use support::cli::{self, Outcome, printable};
use support::plural::counted;
use support::source::{self, Source};

const HELP: &str = "\
Runs each ladder strategy on one puzzle, and shows the work that it did.

Usage: compare START END [options]

A bar is the words that a search reached at so many steps from its end of the
ladder. A search stops as soon as it finds what it seeks, so its last level may
be cut short. The strategies take turns on the words of that length, and a time
is the middle one of many runs.
";

/// The characters in the longest bar.
const BAR_WIDTH: usize = 50;

/// How long the strategies keep taking turns.
const TIMING: Duration = Duration::from_millis(400);

fn main() -> ExitCode {
    cli::exit_code(run())
}

fn run() -> Outcome {
    let mut out = io::stdout().lock();
    let (mut ends, mut source) = (Vec::new(), Source::default());
    let mut parser = lexopt::Parser::from_env();
    while let Some(argument) = parser.next()? {
        match argument {
            Short('h') | Long("help") => return Ok(writeln!(out, "{HELP}{}", source::HELP)?),
            Long(name) => source.option(&String::from(name), &mut parser)?,
            Value(word) => ends.push(word.to_string_lossy().into_owned()),
            Short(_) => return Err(argument.unexpected().into()),
        }
    }
    let [start, end] = &ends[..] else {
        return Err("give two words, as in `compare stone money`; --help has more".into());
    };

    let list = source.load()?;
    let (start, end) = (&list.normalize(start), &list.normalize(end));
    let letters = end.chars().count();
    let words: Vec<&str> = list.words().filter(|word| word.chars().count() == letters).collect();
    if !words.contains(&end.as_str()) {
        return Err(format!("END must be a listed word, and \"{end}\" is not").into());
    }
    let explain = |strategy: &Strategy| strategy.explain(start, end, &words);
    let explanations: Vec<Explanation> = match Strategy::ALL.iter().map(explain).collect() {
        Err(Error::TooManyLadders { .. }) => {
            return Err(
                "there are too many ladders to list; the example `ladder` can count them".into()
            );
        }
        outcome => outcome?,
    };

    let (reading, times) = take_turns(start, end, &words);
    let start = &printable(start);
    let ladders = &explanations[0].ladders;
    let answer = ladders.first().map_or("No ladder".to_owned(), |ladder| {
        format!("{} of {}", counted(ladders.len(), "ladder"), counted(ladder.len() - 1, "step"))
    });
    writeln!(
        out,
        "{answer} from {start} to {end}, in {} of that length",
        counted(words.len(), "word")
    )?;
    writeln!(out, "Reading the list takes {} of each time below.", in_units(reading))?;
    let sides = explanations.iter().flat_map(|work| work.from_start.iter().chain(&work.from_end));
    let largest = sides.copied().max().unwrap_or(1);
    for ((strategy, work), time) in Strategy::ALL.iter().zip(&explanations).zip(times) {
        let time = in_units(time);
        let (reached, paths) = (counted(words_reached(work), "word"), counted(work.paths, "path"));
        writeln!(out, "\n{strategy}: {time}, {reached} reached, {paths} carried")?;
        // From the start down to the end, so that two searches meet in the middle.
        let from_start = work.from_start.iter().enumerate().map(|level| (start, level));
        let from_end = work.from_end.iter().enumerate().rev().map(|level| (end, level));
        let cut = cut_level(work);
        for (row, (word, (steps, &size))) in from_start.chain(from_end).enumerate() {
            let bar = "█".repeat((size * BAR_WIDTH).div_ceil(largest));
            let note = if cut == Some(row) { " (cut short)" } else { "" };
            writeln!(out, "{steps:>4} from {word} {size:>6} {bar}{note}")?;
        }
    }
    Ok(())
}

/// The row of the level that holds only what its search was seeking, if it found that. Of two
/// searches that meet, it is the shorter last level.
fn cut_level(work: &Explanation) -> Option<usize> {
    let has_steps = work.ladders.first().is_some_and(|ladder| ladder.len() > 1);
    let is_from_start = match (&work.from_start[..], &work.from_end[..]) {
        ([.., a, last_a], [.., b, last_b]) => (last_a, a) <= (last_b, b),
        (from_start, _) => from_start.len() > 1,
    };
    has_steps.then(|| work.from_start.len() - usize::from(is_from_start))
}

/// The words of both sides' levels. Where two searches meet, the shorter of their last levels holds
/// just the words that they share, which count once.
fn words_reached(work: &Explanation) -> usize {
    let last_levels = work.from_start.last().zip(work.from_end.last());
    let shared = last_levels.filter(|_| !work.ladders.is_empty()).map_or(0, |(a, b)| *a.min(b));
    work.from_start.iter().chain(&work.from_end).sum::<usize>() - shared
}

/// The seconds for reading the list, and those for each strategy's function.
///
/// A machine slows down for a while now and then. Taking turns lets that hit them all alike.
fn take_turns(start: &str, end: &str, words: &[&str]) -> (f64, Vec<f64>) {
    let (mut reading, mut times) = (Vec::new(), vec![Vec::new(); Strategy::ALL.len()]);
    let began = Instant::now();
    while reading.is_empty() || began.elapsed() < TIMING {
        // From a word to itself there is nothing to search.
        reading.push(time(|| distance(end, end, words)));
        for (strategy, times) in Strategy::ALL.iter().zip(&mut times) {
            times.push(time(|| strategy.ladders(start, end, words)));
        }
    }
    (median(reading), times.into_iter().map(median).collect())
}

fn time<T>(job: impl FnOnce() -> T) -> Duration {
    let began = Instant::now();
    black_box(job());
    began.elapsed()
}

fn median(mut times: Vec<Duration>) -> f64 {
    times.sort_unstable();
    times[times.len() / 2].as_secs_f64()
}

/// A time to three significant digits, such as `1.25 ms`.
fn in_units(seconds: f64) -> String {
    // Rounding comes first, so that 999.7 µs is 1.00 ms.
    let seconds: f64 = format!("{seconds:.2e}").parse().unwrap_or(seconds);
    let units = [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs")];
    let (size, unit) = units.into_iter().find(|&(size, _)| seconds >= size).unwrap_or((1e-9, "ns"));
    let number = seconds / size;
    let decimals = usize::from(number < 99.95) + usize::from(number < 9.995);
    format!("{number:.decimals$} {unit}")
}
