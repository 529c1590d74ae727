//! Shows the work that each ladder strategy does on one puzzle.

mod support {
    pub(crate) mod cli;
    pub(crate) mod digits;
    pub(crate) mod plural;
    pub(crate) mod reached;
    pub(crate) mod source;
}

use std::hint::black_box;
use std::io::{self, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use lexopt::prelude::*;
use no_frills::word_ladder::{Error, Explanation, Strategy};
use support::cli::{self, Outcome};
use support::digits::in_units;
use support::plural::counted;
use support::reached::words_reached;
use support::source::{self, Source};

const HELP: &str = "\
Runs each ladder strategy on one puzzle, and shows the work that it did.

Usage: compare START END [options]

A bar is the words that a search reached at so many steps from its end of the
ladder. A search stops as soon as it finds what it seeks, so its last level may
be cut short. A time is the best of several runs, on the words of that length.
";

/// The characters in the longest bar.
const BAR_WIDTH: usize = 50;

/// How long to keep running each strategy for its best time.
const TIMING: Duration = Duration::from_millis(100);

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
        return Err("give two words, as in `compare cold warm`; --help has more".into());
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

    let ladders = &explanations[0].ladders;
    let answer = ladders.first().map_or("No ladder".to_owned(), |ladder| {
        format!("{} of {}", counted(ladders.len(), "ladder"), counted(ladder.len() - 1, "step"))
    });
    writeln!(
        out,
        "{answer} from {start} to {end}, in {} of that length",
        counted(words.len(), "word")
    )?;
    let sides = explanations.iter().flat_map(|work| work.from_start.iter().chain(&work.from_end));
    let largest = sides.copied().max().unwrap_or(1);
    for (&strategy, work) in Strategy::ALL.iter().zip(&explanations) {
        let time = in_units(best_time(strategy, start, end, &words).as_secs_f64());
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

/// Times the function itself, since explaining adds work of its own.
fn best_time(strategy: Strategy, start: &str, end: &str, words: &[&str]) -> Duration {
    let (began, mut best) = (Instant::now(), Duration::MAX);
    while began.elapsed() < TIMING || best == Duration::MAX {
        let run_began = Instant::now();
        let _answer = black_box(strategy.ladders(start, end, words));
        best = best.min(run_began.elapsed());
    }
    best
}
