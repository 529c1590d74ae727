//! Solves the two flip contests from standard input.

mod support {
    pub(crate) mod cli;
}

use std::io::{self, BufWriter, Read, Write};
use std::process::ExitCode;

use lexopt::prelude::*;
use no_frills::flip::{self, Error};
use support::cli::{self, Outcome};

const HELP: &str = "\
Solves a flip puzzle from standard input. A flip turns over two adjacent cells.

Usage: flip [bricks|coins] < FILE

Without a name, input that starts with a number is bricks.

bricks  In: the number of cases, then for each its length and its row of W and B.
        Out: -1, or the fewest flips that make the row one color and then, if
        there are any, their positions counted from 1.
coins   In: two rows of * and o.
        Out: the fewest flips that turn the first into the second, or -1.";

fn main() -> ExitCode {
    cli::exit_code(run())
}

fn run() -> Outcome {
    let mut out = BufWriter::new(io::stdout().lock());
    let mut is_bricks = None;
    let mut parser = lexopt::Parser::from_env();
    while let Some(argument) = parser.next()? {
        match argument {
            Short('h') | Long("help") => return Ok(writeln!(out, "{HELP}")?),
            Value(name) if name == "bricks" || name == "coins" => {
                is_bricks = Some(name == "bricks");
            }
            _ => return Err(argument.unexpected().into()),
        }
    }

    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes)?;
    // A damaged byte becomes a bad cell, which is then reported with its line.
    let text = String::from_utf8_lossy(&bytes);
    let text = text.trim_start_matches('\u{feff}');
    let mut input = Input::new(text);
    if is_bricks.unwrap_or_else(|| text.trim_start().starts_with(char::is_numeric)) {
        bricks(&mut input, &mut out)?;
    } else {
        coins(&mut input, &mut out)?;
    }
    input.finish()?;
    Ok(out.flush()?)
}

fn bricks(input: &mut Input<'_>, out: &mut impl Write) -> Outcome {
    for _ in 0..input.number("the number of cases")? {
        let length = input.number("the length of a row")?;
        let row = if length == 0 { "" } else { input.token("a row of W and B")? };
        let answer = flip::bricks(row).map_err(|error| at_line(input.line, error))?;
        if row.len() != length {
            return Err(at_line(
                input.line,
                format!("expected {length} cells, found {}", row.len()),
            ));
        }
        let Some(flips) = answer else {
            writeln!(out, "-1")?;
            continue;
        };
        writeln!(out, "{}", flips.len())?;
        if !flips.is_empty() {
            let positions: Vec<String> = flips.iter().map(|flip| (flip + 1).to_string()).collect();
            writeln!(out, "{}", positions.join(" "))?;
        }
    }
    Ok(())
}

fn coins(input: &mut Input<'_>, out: &mut impl Write) -> Outcome {
    let (start, start_line) = (input.token("a row of * and o")?, input.line);
    match flip::coins(start, input.token("a second row of * and o")?) {
        Ok(Some(flips)) => Ok(writeln!(out, "{flips}")?),
        Ok(None) => Ok(writeln!(out, "-1")?),
        Err(error @ Error::BadCell { argument: "start", .. }) => Err(at_line(start_line, error)),
        Err(error) => Err(at_line(input.line, error)),
    }
}

fn at_line(line: usize, problem: impl std::fmt::Display) -> Box<dyn std::error::Error> {
    format!("line {line}: {problem}").into()
}

/// The input as tokens between white space, which is how contests read it.
struct Input<'t> {
    tokens: Box<dyn Iterator<Item = (usize, &'t str)> + 't>,
    /// The line of the last token taken.
    line: usize,
}

impl<'t> Input<'t> {
    fn new(text: &'t str) -> Self {
        let tokens = (1..)
            .zip(text.lines())
            .flat_map(|(line, text)| text.split_whitespace().map(move |token| (line, token)));
        Self { tokens: Box::new(tokens), line: 0 }
    }

    fn token(&mut self, wanted: &str) -> Outcome<&'t str> {
        let missing = || at_line(self.line + 1, format!("expected {wanted}, but the input ends"));
        let token;
        (self.line, token) = self.tokens.next().ok_or_else(missing)?;
        Ok(token)
    }

    fn number(&mut self, wanted: &str) -> Outcome<usize> {
        let token = self.token(wanted)?;
        token
            .parse()
            .map_err(|_| at_line(self.line, format!("expected {wanted}, found \"{token:.20}\"")))
    }

    fn finish(mut self) -> Outcome {
        let extra = self.tokens.next();
        extra.map_or(Ok(()), |(line, _)| {
            Err(at_line(line, "there is more input after the last row"))
        })
    }
}
