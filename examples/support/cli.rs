//! What every example does with its arguments, and how it ends.

use std::error::Error;
use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::num::{IntErrorKind, ParseIntError};
use std::process::ExitCode;
use std::str::FromStr;

pub(crate) type Outcome<T = ()> = Result<T, Box<dyn Error>>;

/// Turns an error into one line and a failing exit code. A closed pipe, as with `| head`, is none.
pub(crate) fn exit_code(outcome: Outcome) -> ExitCode {
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    note(&format!("error: {error}"));
    ExitCode::FAILURE
}

/// Writes a line to standard error. If that fails, there is nowhere left to say so.
pub(crate) fn note(text: &str) {
    let _written = writeln!(io::stderr(), "{}", printable(text));
}

/// Text from a user or a list, with escapes for whatever could steer a terminal or reorder a line.
pub(crate) fn printable(text: &str) -> String {
    let is_direction_mark = |sign| matches!(sign, '\u{61c}' | '\u{200e}' | '\u{200f}');
    // Unicode's separators of lines and paragraphs, and its overrides and isolates of direction.
    let is_layout = |sign| matches!(sign, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let show = |sign: char| {
        if sign.is_control() || is_direction_mark(sign) || is_layout(sign) {
            sign.escape_default().to_string()
        } else {
            sign.to_string()
        }
    };
    text.chars().map(show).collect()
}

/// The argument `name` as a whole number of at least `least`.
pub(crate) fn number<T>(name: &str, text: &str, least: T) -> Result<T, String>
where
    T: FromStr<Err = ParseIntError> + Copy + PartialOrd + Display,
{
    match text.trim().parse() {
        Ok(number) if number >= least => Ok(number),
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => {
            Err(format!("{name} is too large: {text}"))
        }
        _ => Err(format!("{name} must be a whole number from {least} up, not {text:?}")),
    }
}
