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
use no_frills::word_ladder::{Error, Explanation, Strategy, bfs_dfs, bfs_paths, bidirectional};
use support::cli::{self, Outcome};
use support::plural::counted;
use support::source::{self, Source};

const HELP: &str = "\
Runs each ladder strategy on one puzzle, and shows the work that it did.

Usage: compare START END [options]

A bar is the words that a search reached at so many steps from its end of the
ladder. A time is the best of several runs, on the words of the right length.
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
        let time = best_time(strategy, start, end, &words);
        let reached = counted(work.from_start.iter().chain(&work.from_end).sum::<usize>(), "word");
        writeln!(
            out,
            "\n{strategy}: {time:.0?}, {reached} reached, {} held",
            counted(work.paths, "path")
        )?;
        // From the start down to the end, so that two searches meet in the middle.
        let from_start = work.from_start.iter().enumerate().map(|level| (start, level));
        let from_end = work.from_end.iter().enumerate().rev().map(|level| (end, level));
        for (word, (steps, &size)) in from_start.chain(from_end) {
            let bar = "█".repeat((size * BAR_WIDTH).div_ceil(largest));
            writeln!(out, "{steps:>4} from {word} {size:>6} {bar}")?;
        }
    }
    Ok(())
}

/// Times the function itself, since explaining adds work of its own.
fn best_time(strategy: Strategy, start: &str, end: &str, words: &[&str]) -> Duration {
    let (began, mut best) = (Instant::now(), Duration::MAX);
    while began.elapsed() < TIMING || best == Duration::MAX {
        let run_began = Instant::now();
        let _answer = black_box(match strategy {
            Strategy::BfsDfs => bfs_dfs(start, end, words),
            Strategy::BfsPaths => bfs_paths(start, end, words),
            Strategy::Bidirectional => bidirectional(start, end, words),
            later => later.explain(start, end, words).map(|work| work.ladders),
        });
        best = best.min(run_began.elapsed());
    }
    best
}
