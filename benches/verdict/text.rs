//! Writes the verdict's lines so that they fit a terminal, and can't steer it.

use std::io::{self, ErrorKind, Write};
use std::path::Path;

use textwrap::{Options, WordSplitter};

use super::shared::cli::{self, printable};
use super::shared::plural::counted;
use crate::support::fault::shortened;

/// No line of the verdict is longer.
pub(super) const SCREEN_WIDTH: usize = 80;

/// A closed pipe, as with `| head`, is no error, and the exit status still tells who failed.
pub(super) fn print(lines: impl IntoIterator<Item: AsRef<str>>) -> io::Result<()> {
    let write = |line: &str| writeln!(io::stdout(), "{}", fitted(line));
    match lines.into_iter().try_for_each(|line| write(line.as_ref())) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}

/// Writes to standard error.
pub(super) fn note(line: &str) {
    fitted(line).lines().for_each(cli::note);
}

/// The rest of an indented line is indented further.
fn fitted(line: &str) -> String {
    let options = Options::new(SCREEN_WIDTH)
        .word_splitter(WordSplitter::NoHyphenation)
        .subsequent_indent(if line.starts_with(' ') { "     " } else { "" });
    textwrap::fill(&printable(line), options)
}

/// An answer as Rust writes it. One that is cut short is counted too.
pub(super) fn ladders(answer: &[Vec<String>]) -> String {
    // A wrong answer may fill the memory, and no more than this many ladders could be shown.
    let whole = format!("{:?}", &answer[..answer.len().min(1000)]);
    let shown = shortened(&whole);
    if shown == whole { whole } else { format!("{}: {shown}", counted(answer.len(), "ladder")) }
}

/// From the checkout if it can be, since a path that is broken over two lines is hard to copy.
pub(super) fn short_path(path: &Path) -> String {
    path.strip_prefix(env!("CARGO_MANIFEST_DIR")).unwrap_or(path).display().to_string()
}
