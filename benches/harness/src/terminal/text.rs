//! Writes the verdict's lines so that they fit a terminal, and can't steer it.

use std::io::{self, ErrorKind, Write};
use std::path::Path;

use textwrap::{Options, WordSplitter};

use crate::shared::cli::{self, printable};
use crate::shared::plural::counted;

/// No line of the verdict is longer.
pub(crate) const SCREEN_WIDTH: usize = 80;

/// A ladder, an answer or a panic's message may be of any length.
const MOST_CHARACTERS: usize = 400;

/// A closed pipe, as with `| head`, is no error, and the exit status still tells who failed.
pub(crate) fn print(lines: impl IntoIterator<Item: AsRef<str>>) -> io::Result<()> {
    let write = |line: &str| writeln!(io::stdout(), "{}", fitted(line));
    match lines.into_iter().try_for_each(|line| write(line.as_ref())) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}

/// Writes to standard error.
pub(crate) fn note(line: &str) {
    fitted(line).lines().for_each(cli::note);
}

/// The rest of an indented line is indented further.
fn fitted(line: &str) -> String {
    let options = Options::new(SCREEN_WIDTH)
        .word_splitter(WordSplitter::NoHyphenation)
        .subsequent_indent(if line.starts_with(' ') { "     " } else { "" });
    textwrap::fill(&printable(line), options)
}

pub(crate) fn shortened(text: &str) -> String {
    let cut = if text.chars().nth(MOST_CHARACTERS).is_some() { "…" } else { "" };
    format!("{text:.MOST_CHARACTERS$}{cut}")
}

/// An answer as Rust writes it. One that is cut short is counted too.
pub(crate) fn ladders(answer: &[Vec<String>]) -> String {
    // A wrong answer may fill the memory, and no more than this many ladders could be shown.
    let whole = format!("{:?}", &answer[..answer.len().min(1000)]);
    let shown = shortened(&whole);
    if shown == whole { whole } else { format!("{}: {shown}", counted(answer.len(), "ladder")) }
}

/// From the checkout if it can be, since a path that is broken over two lines is hard to copy.
pub(crate) fn short_path(path: &Path) -> String {
    // Cargo runs a bench in the checkout.
    let checkout = std::env::current_dir().unwrap_or_default();
    path.strip_prefix(checkout).unwrap_or(path).display().to_string()
}
