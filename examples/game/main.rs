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
use no_frills::word_ladder::{Dictionary, Error};
use play::Game;
use rustrict::CensorStr;
use support::cli::{self, Outcome, printable};
use support::source::{self, Source};

const HELP: &str = "\
Turn one word into another, one letter a step, in as few steps as you can.

Usage: game [START END] [options]

Par is the number of steps in a shortest ladder. Without START and END, a puzzle
is picked. Its ends are familiar words, and so is one of its best ladders. You
may play any listed word. A large list holds slurs and obscenities, so the game
shows only familiar words and those you typed. No word that a filter flags is
familiar. That filter is for English, and errs both ways: it misses some words,
and flags some harmless ones, such as wife and the German braut.

  --seed TEXT         picks the puzzle (default: today's date in UTC, as 2027-01-31)
  --par N             the par (default 5, and others if that gives too few puzzles)
  --letters N         the length of the words (default 4)
  --no-repeats        no word may be played twice
  --unmasked          show any word in a hint or a ladder; the puzzle stays the same
  --common FILE       your own familiar words; with --words alone, all of that list";

/// How many of the built-in familiar words to use. They come best first.
const FAMILIAR_WORDS: usize = 6000;

#[derive(Default)]
struct Options {
    ends: Vec<String>,
    seed: Option<String>,
    par: Option<usize>,
    letters: Option<usize>,
    no_repeats: bool,
    unmasked: bool,
    common: Option<PathBuf>,
    source: Source,
}

fn main() -> ExitCode {
    cli::exit_code(run())
}

fn run() -> Outcome {
    let mut out = io::stdout().lock();
    let Some(Options { ends, seed, par, letters, no_repeats, unmasked, common, mut source }) =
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
    let length =
        ends.first().map_or(letters.unwrap_or(4), |start| list.normalize(start).chars().count());
    let common = common.map(|common| common.load()).transpose()?;
    let candidates: Vec<&str> = match (&common, &source.path) {
        (Some(common), _) => common.words().collect(),
        (None, Some(_)) => list.words().collect(),
        (None, None) => memorable_wordlist::WORDS[..FAMILIAR_WORDS].to_vec(),
    };
    let familiar = &familiar(candidates, &dictionary, length, |word| word.is_inappropriate())?;

    let (title, start, end) = match &ends[..] {
        [] => {
            let seed = seed.unwrap_or_else(|| {
                humantime::format_rfc3339(SystemTime::now()).to_string()[..10].to_owned()
            });
            let (start, end) = pick::puzzle(&dictionary, familiar, &seed, length, par)?;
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
    writeln!(out, "{}", printable(&format!("{title}: from {start} to {end}, par {par}.")))?;
    let shown = if unmasked { &dictionary } else { familiar };
    Game { list: &list, dictionary: &dictionary, shown, end: &end, par, no_repeats }
        .play(&mut out, start)
}

/// The words that the game may show and set as ends: the listed `candidates` of one length that
/// aren't flagged.
fn familiar(
    mut candidates: Vec<&str>,
    dictionary: &Dictionary,
    letters: usize,
    is_flagged: impl Fn(&str) -> bool,
) -> Result<Dictionary, Error> {
    candidates.retain(|word| {
        word.chars().count() == letters && dictionary.contains(word) && !is_flagged(word)
    });
    Dictionary::new(candidates)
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
            Long("unmasked") => options.unmasked = true,
            Long("common") => options.common = Some(parser.value()?.into()),
            Long(name) => options.source.option(&String::from(name), &mut parser)?,
            Value(word) => options.ends.push(word.to_string_lossy().into_owned()),
            Short(_) => return Err(argument.unexpected().into()),
        }
    }
    Ok(Some(options))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flagged_word_is_never_familiar() {
        let dictionary = Dictionary::new(["cat", "cot", "dot"]).unwrap();
        let familiar = familiar(vec!["cat", "cot", "cut"], &dictionary, 3, |word| word == "cot");
        assert!(familiar.unwrap().words().eq(["cat"]));
    }
}
