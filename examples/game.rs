//! A word-ladder game in the terminal.

mod support {
    pub(crate) mod cli;
    pub(crate) mod source;
}

use std::io::{self, BufRead, Write};
use std::num::NonZeroUsize;
use std::process::ExitCode;
use std::time::SystemTime;

use lexopt::prelude::*;
use no_frills::word_ladder::{Dictionary, Error};
use no_frills::word_list::normalize;
use support::cli::{self, Outcome};
use support::source::{self, Source};

const HELP: &str = "\
Turn one word into another, one letter a step, in as few steps as you can.

Usage: game [options]

  --seed TEXT         picks the puzzle (default: today's date, in UTC)
  --par N             the steps in a best ladder (default 4)
  --letters N         the length of the words (default 4)";

/// Random starts to try before asking whether any word has so high a par.
const ATTEMPTS: usize = 100;

fn main() -> ExitCode {
    cli::exit_code(run())
}

fn run() -> Outcome {
    let mut out = io::stdout().lock();
    let mut seed = humantime::format_rfc3339(SystemTime::now()).to_string()[..10].to_owned();
    let (mut par, mut letters, mut source) = (4, 4, Source::default());
    let mut parser = lexopt::Parser::from_env();
    while let Some(argument) = parser.next()? {
        match argument {
            Short('h') | Long("help") => return Ok(writeln!(out, "{HELP}{}", source::HELP)?),
            Long("seed") => seed = parser.value()?.string()?,
            Long("par") => par = parser.value()?.parse::<NonZeroUsize>()?.get(),
            Long("letters") => letters = parser.value()?.parse()?,
            Long(name) => source.option(&String::from(name), &mut parser)?,
            _ => return Err(argument.unexpected().into()),
        }
    }

    let dictionary = source.load()?;
    let (start, end) = pick_puzzle(&dictionary, &seed, letters, par)?;
    writeln!(out, "Puzzle {seed}: from {start} to {end}, par {par}.")?;
    writeln!(out, "Change one letter a step. Type ? for a hint, or ! to give up.")?;
    let (ladder, hints) = play(&mut out, &dictionary, start, end)?;

    let steps = ladder.len() - 1;
    if ladder[steps] == end {
        let score =
            if steps == par { "Par!".to_owned() } else { format!("{} over par.", steps - par) };
        writeln!(out, "{score} Steps: {steps}, par: {par}, hints: {hints}.")?;
    } else {
        writeln!(out, "Not solved. Par was {par}.")?;
    }
    // Of all the best ladders, show the one most like the player's.
    let strays = |word| u64::from(!ladder.iter().any(|played| played == word));
    let best = dictionary.ladders(start, end)?.cheapest(strays).unwrap_or_default();
    writeln!(out, "Your ladder:   {}", ladder.join(" "))?;
    Ok(writeln!(out, "A best ladder: {}", best.join(" "))?)
}

fn pick_puzzle<'d>(
    dictionary: &'d Dictionary,
    seed: &str,
    letters: usize,
    par: usize,
) -> Outcome<(&'d str, &'d str)> {
    let number =
        seed.bytes().fold(0_u64, |number, byte| number.wrapping_mul(257).wrapping_add(byte.into()));
    let mut random = fastrand::Rng::with_seed(number);
    let mut starts: Vec<&str> =
        dictionary.words().filter(|word| word.chars().count() == letters).collect();
    random.shuffle(&mut starts);
    for &start in starts.iter().take(ATTEMPTS) {
        if let Some(end) = random.choice(dictionary.at_distance(start, par)?) {
            return Ok((start, end));
        }
    }
    // An end of the hardest pair has puzzles of every par that there is.
    let (start, farthest) = dictionary
        .hardest(letters)?
        .ok_or(format!("no two words of {letters} letters are a step apart"))?;
    let highest = dictionary.distance(start, farthest)?.unwrap_or_default();
    let end = random.choice(dictionary.at_distance(start, par)?);
    Ok((start, end.ok_or(format!("the highest par for {letters} letters is {highest}"))?))
}

/// Takes moves until the end is reached or the player stops. Returns them, and the hints taken.
fn play(
    out: &mut impl Write,
    dictionary: &Dictionary,
    start: &str,
    end: &str,
) -> Outcome<(Vec<String>, usize)> {
    let mut lines = io::stdin().lock().split(b'\n');
    let (mut ladder, mut hints) = (vec![start.to_owned()], 0);
    while let Some(word) = ladder.last().filter(|&word| word != end) {
        write!(out, "{word} > ")?;
        out.flush()?;
        let Some(line) = lines.next() else {
            writeln!(out)?;
            break;
        };
        match normalize(&String::from_utf8_lossy(&line?)).as_str() {
            "" => {}
            "!" => break,
            "?" => {
                hints += 1;
                writeln!(out, "Try {}.", dictionary.hints(word, end)?.join(" or "))?;
            }
            played => match dictionary.check([word, played]) {
                Ok(()) => ladder.push(played.to_owned()),
                Err(Error::BadMove { fault, .. }) => writeln!(out, "No: {played} {fault}.")?,
                Err(error) => return Err(error.into()),
            },
        }
    }
    Ok((ladder, hints))
}
