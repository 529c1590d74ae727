//! The verdict, with strategies that have planted faults as its contenders.
//!
//! The tests in `tests/race` run it, in a folder that they have set up.

mod limited;
mod strategies;

use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use harness::{Limits, groups, verdict};

/// It is more than a stack, and even a busy machine hands it out before a strategy's time is up.
const MEGABYTES: u64 = 100;

fn main() -> ExitCode {
    let names = std::env::var("RACE_CONTENDERS").expect("a test names the contenders");
    let all = [&strategies::all(), limited::ALL].concat();
    let find = |name| *all.iter().find(|contender| contender.0 == name).unwrap();
    let contenders = names.split(',').map(find).collect::<Vec<_>>().leak();
    if std::env::var_os("RACE_IN_CRITERION").is_some() {
        groups::word_ladder(contenders);
        return ExitCode::SUCCESS;
    }
    // On any machine, only the strategies that are meant to run out of time for the small puzzles.
    let small_puzzles = Duration::from_secs(if names.starts_with("sleepy") { 1 } else { 3600 });
    verdict::main(contenders, Path::new("target"), Limits { megabytes: MEGABYTES, small_puzzles })
}
