//! The ratios of `docs/benchmarks.md`, from contenders that take turns.
//!
//! With no argument it says which ladder strategy wins and why, and draws the README's chart. A word
//! after `--` picks another table, and `check` only checks the users' strategies. Put `WORDS=FILE`
//! in front to use your own list.

mod support {
    pub(crate) mod contenders;
}

use std::path::Path;
use std::process::ExitCode;

fn main() -> ExitCode {
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap();
    harness::verdict::main(support::contenders::CONTENDERS, target, harness::Limits::USUAL)
}
