//! The verdict's judging of users' strategies.
//!
//! A test starts this same program again as a verdict with contenders of its own, and reads what
//! that prints. The usual harness would print too, and has no place for the verdict's arguments.

/// Lists a file's tests. The compiler warns of any that is left out.
macro_rules! tests {
    ($($test:ident),* $(,)?) => {
        pub(crate) const TESTS: &[(&str, fn())] = &[$((stringify!($test), $test)),*];
    };
}

mod check;
mod figures;
mod program;
mod report;
mod setting;
mod strategies;

#[path = "../../benches/support/mod.rs"]
mod support;
#[path = "../../benches/verdict/mod.rs"]
mod verdict;

use std::process::ExitCode;

use libtest_mimic::{Arguments, Trial};

fn main() -> ExitCode {
    if let Some(status) = program::be_verdict_if_asked() {
        return status;
    }
    let tests = [check::TESTS, figures::TESTS, report::TESTS, setting::TESTS].concat();
    let trial = |(name, test): (&str, fn())| {
        Trial::test(name, move || {
            test();
            Ok(())
        })
    };
    libtest_mimic::run(&Arguments::from_args(), tests.into_iter().map(trial).collect()).exit_code()
}
