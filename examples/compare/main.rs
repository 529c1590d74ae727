//! Shows the work that each ladder strategy does on one puzzle, beside the textbook's.

mod budget;
mod textbook;
mod timing;
#[path = "../support"]
mod support {
    pub(crate) mod cli;
    pub(crate) mod plural;
    pub(crate) mod reached;
    pub(crate) mod source;
}

use std::collections::HashSet;
use std::io::{self, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use budget::Budget;
use lexopt::prelude::*;
use no_frills::word_ladder::{Error, Explanation, Strategy};
use support::cli::{self, Outcome, printable};
use support::plural::counted;
use support::reached::words_reached;
use support::source::{self, Source};
use timing::{in_units, take_turns};

const HELP: &str = "\
Runs each ladder strategy on one puzzle, and shows the work that it did.

Usage: compare START END [options]

A bar is the words that a search reached at so many steps from its end of the
ladder. A search stops as soon as it finds what it seeks, so its last level may
be cut short. Our strategies take turns on the words of that length, and a time
is the middle one of many runs.

Each method is also run once as a textbook writes it, and must give the same
ladders. That code is in examples/compare/textbook.rs. It can be very slow, so
it is stopped when its time or its memory is spent. Its bfs_paths queues each
path, where ours merges the paths that arrive at one word. It also counts more
of them, since it doesn't cut the last level short.
";

/// The characters in the longest bar.
const BAR_WIDTH: usize = 50;

/// How long each of the textbook's methods may run.
const TEXTBOOK_TIME: Duration = Duration::from_millis(1500);

/// The textbook's walk calls itself for each word of a ladder, and the stack has room for so many.
const MOST_NESTED_CALLS: usize = 2000;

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
    let (letters, mut seen) = (end.chars().count(), HashSet::new());
    let of_length = list.words().filter(|word| word.chars().count() == letters);
    let words: Vec<&str> = of_length.filter(|&word| seen.insert(word)).collect();
    if !words.contains(&end.as_str()) {
        return Err(format!("END must be a listed word, and \"{end}\" is not").into());
    }
    compare(&mut out, start, end, &words)
}

fn compare(out: &mut impl Write, start: &str, end: &str, words: &[&str]) -> Outcome {
    // The ladders can be large, so only one copy of them is kept.
    let (mut ladders, mut explanations) = (Vec::new(), Vec::new());
    for strategy in Strategy::ALL {
        let mut work = strategy.explain(start, end, words).map_err(|error| match error {
            Error::TooManyLadders { .. } => {
                "there are too many ladders to list; the example `ladder` can count them".to_owned()
            }
            other => other.to_string(),
        })?;
        let first = Vec::from_iter(work.ladders.first().cloned());
        ladders = std::mem::replace(&mut work.ladders, first);
        explanations.push(work);
    }
    let (reading, times) = take_turns(start, end, words);

    let (from, to) = (&printable(start), &printable(end));
    let answer = ladders.first().map_or("No ladder".to_owned(), |ladder| {
        format!("{} of {}", counted(ladders.len(), "ladder"), counted(ladder.len() - 1, "step"))
    });
    writeln!(
        out,
        "{answer} from {from} to {to}, in {} of that length",
        counted(words.len(), "word")
    )?;
    writeln!(out, "Reading the list takes {} of each of our times.", in_units(reading))?;
    let sides = explanations.iter().flat_map(|work| work.from_start.iter().chain(&work.from_end));
    let largest = sides.copied().max().unwrap_or(1);
    for ((&strategy, work), time) in Strategy::ALL.iter().zip(&explanations).zip(times) {
        let reached = counted(words_reached(work), "word");
        write!(out, "\n{strategy}: {}, {reached} reached", in_units(time))?;
        if strategy == Strategy::BfsPaths {
            write!(out, ", {} merged", counted(work.paths, "path"))?;
        }
        writeln!(
            out,
            "\n  textbook: {}",
            run_textbook(strategy, start, end, words, &ladders, time)?
        )?;
        // From the start down to the end, so that two searches meet in the middle.
        let from_start = work.from_start.iter().enumerate().map(|level| (from, level));
        let from_end = work.from_end.iter().enumerate().rev().map(|level| (to, level));
        let cut = cut_level(work);
        for (row, (word, (steps, &size))) in from_start.chain(from_end).enumerate() {
            let bar = "█".repeat((size * BAR_WIDTH).div_ceil(largest));
            let note = if cut == Some(row) { " (cut short)" } else { "" };
            writeln!(out, "{steps:>4} from {word} {size:>6} {bar}{note}")?;
        }
    }
    Ok(())
}

/// Runs the textbook's method once, checks it against our ladders, and says how it went.
fn run_textbook(
    strategy: Strategy,
    start: &str,
    end: &str,
    words: &[&str],
    our_ladders: &[Vec<String>],
    our_seconds: f64,
) -> Outcome<String> {
    let is_deep = our_ladders.first().is_some_and(|ladder| ladder.len() > MOST_NESTED_CALLS);
    let method = match strategy {
        Strategy::BfsPaths => textbook::bfs_paths,
        _ if is_deep => return Ok("left out, since its recursion could overflow the stack".into()),
        Strategy::BfsDfs => textbook::bfs_dfs,
        _ => textbook::bidirectional,
    };
    let (budget, began) = (Budget::new(TEXTBOOK_TIME), Instant::now());
    let outcome = method(&textbook::Puzzle::new(start, end, words, &budget));
    let seconds = began.elapsed().as_secs_f64();
    let queued = match budget.paths.get() {
        0 => String::new(),
        paths => format!(", {} queued", counted(paths, "path")),
    };
    let time = in_units(seconds);
    match outcome {
        Err(why) => Ok(format!("stopped after {time}{queued}, since {why}")),
        Ok(mut ladders) => {
            ladders.sort_unstable();
            if ladders != our_ladders {
                return Err(
                    format!("the textbook's {strategy} gives other ladders than ours").into()
                );
            }
            let ratio = seconds / our_seconds;
            let decimals = usize::from(ratio < 10.0);
            Ok(format!("{time}{queued}, {ratio:.decimals$} times as long for the same answer"))
        }
    }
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
