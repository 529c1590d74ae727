//! A word-ladder game in the terminal.

mod pick;
mod play;

#[path = "../support"]
mod support {
    pub(crate) mod cli;
    pub(crate) mod plural;
    pub(crate) mod source;
}

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::SystemTime;

use lexopt::prelude::*;
use no_frills::word_ladder::Dictionary;
use play::Game;
use support::cli::{self, Outcome};
use support::source::{self, Source};

const HELP: &str = "\
Turn one word into another, one letter a step, in as few steps as you can.

Usage: game [START END] [options]

Par is the number of steps in a shortest ladder. Without START and END, a puzzle
is picked. Its ends are familiar words, and so is one of its best ladders. You
may play any listed word. The built-in list is unfiltered, and holds slurs and
obscenities, so the game itself shows only familiar words and those you typed.

  --seed TEXT         picks the puzzle (default: today's date in UTC, as 2027-01-31)
  --par N             the par (default 5, and others if that gives too few puzzles)
  --letters N         the length of the words (default 4)
  --no-repeats        no word may be played twice
  --common FILE       your own familiar words; with --words alone, all words are";

/// How many of the built-in familiar words to use. They come best first.
const FAMILIAR_WORDS: usize = 6000;

#[derive(Default)]
struct Options {
    ends: Vec<String>,
    seed: Option<String>,
    par: Option<usize>,
    letters: Option<usize>,
    no_repeats: bool,
    common: Option<PathBuf>,
    source: Source,
}

fn main() -> ExitCode {
    cli::exit_code(run())
}

fn run() -> Outcome {
    let mut out = io::stdout().lock();
    let Some(Options { ends, seed, par, letters, no_repeats, common, mut source }) =
        parse_options()?
    else {
        return Ok(writeln!(out, "{HELP}{}", source::HELP)?);
    };
    // The options for reading a file serve both files, but a choice of columns only the first.
    let common = common.map(|path| match source.path {
        Some(_) => Source { path: Some(path), reader: source.reader.clone().all_columns(false) },
        None => Source { path: Some(path), ..std::mem::take(&mut source) },
    });
    let list = source.load()?;
    let dictionary = Dictionary::new(&list)?;
    let is_listed = |word: &&str| dictionary.contains(word);
    let familiar = match (common, &source.path) {
        (Some(common), _) => &Dictionary::new(common.load()?.words().filter(is_listed))?,
        (None, Some(_)) => &dictionary,
        (None, None) => &Dictionary::new(
            memorable_wordlist::WORDS[..FAMILIAR_WORDS].iter().copied().filter(is_listed),
        )?,
    };

    let (title, start, end) = match &ends[..] {
        [] => {
            let seed = seed.unwrap_or_else(|| {
                humantime::format_rfc3339(SystemTime::now()).to_string()[..10].to_owned()
            });
            let (start, end) =
                pick::puzzle(&dictionary, familiar, &seed, letters.unwrap_or(4), par)?;
            (format!("Puzzle {seed}"), start.to_owned(), end.to_owned())
        }
        [_, _] if seed.is_some() || par.is_some() || letters.is_some() => {
            return Err(
                "--seed, --par and --letters pick a puzzle, so they can't go with START and END"
                    .into(),
            );
        }
        [start, end] => ("Puzzle".to_owned(), list.normalize(start), list.normalize(end)),
        _ => return Err("give two words or none, as in `game cold warm`; --help has more".into()),
    };
    let par = match dictionary.distance(&start, &end)? {
        None => return Err(format!("no ladder leads from {start} to {end}").into()),
        Some(0) => return Err("START and END must be different words".into()),
        Some(par) => par,
    };
    writeln!(out, "{title}: from {start} to {end}, par {par}.")?;
    Game { list: &list, dictionary: &dictionary, familiar, end: &end, par, no_repeats }
        .play(&mut out, start)
}

/// `None` if help is asked for.
fn parse_options() -> Outcome<Option<Options>> {
    let mut options = Options::default();
    let mut parser = lexopt::Parser::from_env();
    while let Some(argument) = parser.next()? {
        match argument {
            Short('h') | Long("help") => return Ok(None),
            Long("seed") => options.seed = Some(parser.value()?.to_string_lossy().into_owned()),
            Long("par") => {
                options.par = Some(cli::number("--par", &parser.value()?.to_string_lossy(), 1)?);
            }
            Long("letters") => {
                options.letters =
                    Some(cli::number("--letters", &parser.value()?.to_string_lossy(), 1)?);
            }
            Long("no-repeats") => options.no_repeats = true,
            Long("common") => options.common = Some(parser.value()?.into()),
            Long(name) => options.source.option(&String::from(name), &mut parser)?,
            Value(word) => options.ends.push(word.to_string_lossy().into_owned()),
            Short(_) => return Err(argument.unexpected().into()),
        }
    }
    Ok(Some(options))
}
