//! Writes the verdict's lines so that they fit a terminal, and can't steer it.

use std::io::{self, Write};
use std::path::Path;

use textwrap::{Options, WordSplitter};

use super::shared::cli::{self, printable};

/// No line of the verdict is longer.
pub(super) const SCREEN_WIDTH: usize = 80;

pub(super) fn print(lines: impl IntoIterator<Item: AsRef<str>>) -> io::Result<()> {
    lines.into_iter().try_for_each(|line| writeln!(io::stdout(), "{}", fitted(line.as_ref())))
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

/// From the checkout if it can be, since a path that is broken over two lines is hard to copy.
pub(super) fn short_path(path: &Path) -> String {
    path.strip_prefix(env!("CARGO_MANIFEST_DIR")).unwrap_or(path).display().to_string()
}
