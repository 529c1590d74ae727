//! Prints a random knight's chance of staying on the board, and maps it for every square.

mod support {
    pub(crate) mod cli;
}

use std::f64::consts::LN_10;
use std::ffi::OsStr;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use lexopt::prelude::*;
use no_frills::knight::Board;
use support::cli::{self, Outcome, number};

const HELP: &str = "\
Prints the chance that a knight moving at random is still on the board, and a
heat map of that chance from every square.

Usage: knight SIZE MOVES ROW COL

SIZE is a side, as in 8, or rows and columns, as in 5x12. ROW and COL count from 0.
Set NO_COLOR for a map without color.";

/// Shades from low to high: characters that read as a scale alone, and terminal colors behind them.
const SHADES: [(char, u8); 8] =
    [('.', 33), (':', 39), ('-', 44), ('=', 84), ('+', 190), ('*', 220), ('#', 208), ('@', 196)];

/// The most squares drawn along a side. At two characters each, they fit 80 columns.
const MOST_DRAWN: usize = 39;

fn main() -> ExitCode {
    cli::exit_code(run())
}

fn run() -> Outcome {
    let mut out = io::stdout().lock();
    let mut values = Vec::new();
    let mut parser = lexopt::Parser::from_env();
    loop {
        // A negative number is a bad value, and no option.
        let is_negative =
            |text: &OsStr| matches!(text.as_encoded_bytes(), [b'-', b'0'..=b'9' | b'.', ..]);
        let negative = parser.try_raw_args().and_then(|mut rest| rest.next_if(is_negative));
        match negative.map_or_else(|| parser.next(), |value| Ok(Some(Value(value))))? {
            None => break,
            Some(Short('h') | Long("help")) => return Ok(writeln!(out, "{HELP}")?),
            Some(Value(value)) => values.push(value.to_string_lossy().into_owned()),
            Some(argument) => return Err(argument.unexpected().into()),
        }
    }
    let [size, moves, row, col] = &values[..] else {
        return Err("give SIZE MOVES ROW COL, as in `knight 8 10 0 0`; --help has more".into());
    };
    let board = match size.split_once(['x', 'X', '×']) {
        Some((rows, cols)) => Board::new(
            number("each side of SIZE", rows, 1)?,
            number("each side of SIZE", cols, 1)?,
        )?,
        None => Board::new(number("SIZE", size, 1)?, number("SIZE", size, 1)?)?,
    };
    let (moves, row, col) =
        (number("MOVES", moves, 0)?, number("ROW", row, 0)?, number("COL", col, 0)?);

    let chance = board.probability(moves, row, col)?;
    if chance >= 1e-4 {
        writeln!(out, "{chance}")?;
    } else if chance.is_normal() {
        writeln!(out, "{chance:e}")?;
    } else {
        match board.ln_probability(moves, row, col)? {
            f64::NEG_INFINITY => writeln!(out, "0")?,
            ln_chance @ -1e7.. => writeln!(out, "about 10^{:.3}", ln_chance / LN_10)?,
            ln_chance => writeln!(out, "about 10^({:.9e})", ln_chance / LN_10)?,
        }
    }
    match board.probabilities(moves) {
        Ok(table) => Ok(draw(&mut out, &table, (row, col))?),
        Err(error) => Ok(writeln!(out, "No map: {error}")?),
    }
}

fn draw(out: &mut impl Write, table: &[Vec<f64>], knight: (usize, usize)) -> io::Result<()> {
    let highest = table.iter().flatten().copied().fold(0.0, f64::max);
    if !highest.is_normal() {
        return writeln!(out, "No map: every square's chance rounds to 0");
    }
    let in_color =
        io::stdout().is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|set| set.is_empty());
    let paint = |text: String, color: u8| {
        if in_color { format!("\x1b[30;48;5;{color}m{text}\x1b[0m") } else { text }
    };
    let [down, across] = [table.len(), table[0].len()].map(|side| side.div_ceil(MOST_DRAWN));

    writeln!(out)?;
    for (row, chances) in table.chunks(down).enumerate() {
        for (col, chances) in chances[chances.len() / 2].chunks(across).enumerate() {
            let eighths = 8.0 * chances[chances.len() / 2] / highest;
            let (mark, color) = SHADES[(1..8).filter(|&level| eighths > f64::from(level)).count()];
            let is_knight = (row, col) == (knight.0 / down, knight.1 / across);
            write!(
                out,
                "{}",
                paint(String::from_iter([if is_knight { 'N' } else { mark }, mark]), color)
            )?;
        }
        writeln!(out)?;
    }
    let scale = SHADES.map(|(mark, color)| paint(String::from_iter([mark; 2]), color)).concat();
    writeln!(out, "\n0 {scale} {highest:.3e}   N is the knight")?;
    if (down, across) != (1, 1) {
        writeln!(out, "Each pair of characters stands for {down} by {across} squares.")?;
    }
    Ok(())
}
