//! Solves the two flip contests, from arguments or from standard input.

mod support {
    pub(crate) mod cli;
}

use std::io::{self, BufWriter, IsTerminal, Read, StdoutLock, Write};
use std::process::ExitCode;

use lexopt::prelude::*;
use no_frills::flip::{self, Error};
use support::cli::{self, Outcome};

const HELP: &str = "\
Solves a flip puzzle. A flip turns over two adjacent cells.

Usage: flip ROW              bricks, as in: flip BWWB
       flip START TARGET     coins, as in: flip '*oo*' '****'
       flip [bricks|coins] < FILE

bricks  Make a row of W and B all one color. In FILE, each row may have its
        length before it, and then the number of cases may come first.
coins   Turn one row of * and o into another.

The answer is the fewest flips and, for bricks, where each begins, counting from
1. When FILE's answers go to a file or a pipe, they are as a contest's judge wants
them: a line with the count or -1, and then one with the positions, if any.";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Puzzle {
    Bricks,
    Coins,
}

impl Puzzle {
    fn of(input: &str) -> Self {
        if input.trim_start().starts_with(['*', 'o', 'O']) { Self::Coins } else { Self::Bricks }
    }
}

fn main() -> ExitCode {
    cli::exit_code(run())
}

fn run() -> Outcome {
    let (mut named, mut rows) = (None, Vec::new());
    let mut parser = lexopt::Parser::from_env();
    while let Some(argument) = parser.next()? {
        match argument {
            Short('h') | Long("help") => return Ok(writeln!(io::stdout(), "{HELP}")?),
            Value(name) if name == "bricks" => named = Some(Puzzle::Bricks),
            Value(name) if name == "coins" => named = Some(Puzzle::Coins),
            Value(row) => rows.push(row.to_string_lossy().into_owned()),
            _ => return Err(argument.unexpected().into()),
        }
    }
    let is_labelled = !rows.is_empty() || io::stdout().is_terminal();
    let mut out = Output { out: BufWriter::new(io::stdout().lock()), is_labelled };
    match (named.or_else(|| rows.first().map(|row| Puzzle::of(row))), &rows[..]) {
        (_, []) => solve_input(named, &mut out)?,
        (Some(Puzzle::Bricks), [row]) => out.flips(flip::bricks(row)?)?,
        (Some(Puzzle::Coins), [start, target]) => {
            out.count(flip::coins(start, target)?)?;
        }
        _ => return Err(
            "give one ROW of W and B, or START and TARGET of * and o, in quotes; --help has more"
                .into(),
        ),
    }
    Ok(out.out.flush()?)
}

fn solve_input(named: Option<Puzzle>, out: &mut Output) -> Outcome {
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes)?;
    // A damaged byte becomes a bad cell, which is then reported with its line.
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let mut input = Input::new(&text);
    match named.unwrap_or_else(|| Puzzle::of(&text)) {
        Puzzle::Bricks => bricks(&mut input, out)?,
        Puzzle::Coins => coins(&mut input, out)?,
    }
    input.finish()
}

fn bricks(input: &mut Input<'_>, out: &mut Output) -> Outcome {
    match input.tokens.as_slice() {
        // A count of cases is a number that no row follows.
        [(_, first), rest @ ..]
            if is_number(first)
                && !rest
                    .first()
                    .is_some_and(|(_, next)| next.starts_with(['W', 'B', 'w', 'b'])) =>
        {
            for _ in 0..input.number("the number of cases")? {
                let length = input.number("the length of a row")?;
                bricks_case(input, out, Some(length))?;
            }
        }
        [] => return bricks_case(input, out, None),
        _ => {
            while let Some((_, next)) = input.tokens.as_slice().first() {
                let length =
                    is_number(next).then(|| input.number("the length of a row")).transpose()?;
                bricks_case(input, out, length)?;
            }
        }
    }
    Ok(())
}

fn bricks_case(input: &mut Input<'_>, out: &mut Output, length: Option<usize>) -> Outcome {
    let row = if length == Some(0) { "" } else { input.token("a row of W and B")? };
    let answer = flip::bricks(row).map_err(|error| at_line(input.line, error))?;
    if let Some(length) = length.filter(|&length| length != row.len()) {
        return Err(at_line(input.line, format!("expected {length} cells, found {}", row.len())));
    }
    Ok(out.flips(answer)?)
}

fn is_number(token: &str) -> bool {
    token.starts_with(char::is_numeric)
}

fn coins(input: &mut Input<'_>, out: &mut Output) -> Outcome {
    let (start, start_line) = (input.token("a row of * and o")?, input.line);
    match flip::coins(start, input.token("a second row of * and o")?) {
        Ok(flips) => Ok(out.count(flips)?),
        Err(error @ Error::BadCell { argument: "start", .. }) => Err(at_line(start_line, error)),
        Err(error) => Err(at_line(input.line, error)),
    }
}

fn at_line(line: usize, problem: impl std::fmt::Display) -> Box<dyn std::error::Error> {
    format!("line {line}: {problem}").into()
}

struct Output {
    out: BufWriter<StdoutLock<'static>>,
    /// A reader wants labels, and a contest's judge wants bare numbers.
    is_labelled: bool,
}

impl Output {
    fn count(&mut self, flips: Option<usize>) -> io::Result<()> {
        match (flips, self.is_labelled) {
            (Some(flips), true) => writeln!(self.out, "Fewest flips: {flips}"),
            (Some(flips), false) => writeln!(self.out, "{flips}"),
            (None, true) => writeln!(self.out, "No flips can solve it."),
            (None, false) => writeln!(self.out, "-1"),
        }
    }

    fn flips(&mut self, flips: Option<Vec<usize>>) -> io::Result<()> {
        self.count(flips.as_ref().map(Vec::len))?;
        let positions: Vec<String> =
            flips.into_iter().flatten().map(|flip| (flip + 1).to_string()).collect();
        let label = if self.is_labelled { "Positions, counting from 1: " } else { "" };
        if positions.is_empty() {
            Ok(())
        } else {
            writeln!(self.out, "{label}{}", positions.join(" "))
        }
    }
}

/// The input as tokens between white space, which is how contests read it.
struct Input<'t> {
    tokens: std::vec::IntoIter<(usize, &'t str)>,
    /// The line of the last token taken.
    line: usize,
}

impl<'t> Input<'t> {
    fn new(text: &'t str) -> Self {
        let tokens = (1..)
            .zip(text.lines())
            .flat_map(|(line, text)| text.split_whitespace().map(move |token| (line, token)));
        Self { tokens: tokens.collect::<Vec<_>>().into_iter(), line: 0 }
    }

    fn token(&mut self, wanted: &str) -> Outcome<&'t str> {
        let missing = || at_line(self.line + 1, format!("expected {wanted}, but the input ends"));
        let token;
        (self.line, token) = self.tokens.next().ok_or_else(missing)?;
        Ok(token)
    }

    fn number(&mut self, wanted: &str) -> Outcome<usize> {
        let token = self.token(wanted)?;
        let problem = || at_line(self.line, format!("expected {wanted}, found \"{token:.20}\""));
        cli::number(wanted, token, 0).map_err(|_| problem())
    }

    fn finish(mut self) -> Outcome {
        let extra = self.tokens.next();
        extra.map_or(Ok(()), |(line, _)| {
            Err(at_line(line, "there is more input after the last row"))
        })
    }
}
