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
    // So that no test depends on the machine, only those strategies lack time that are meant to.
    let seconds = |is_short: bool| Duration::from_secs(if is_short { 2 } else { 3600 });
    let limits = Limits {
        megabytes: MEGABYTES,
        small_puzzles: seconds(names.starts_with("sleepy")),
        whole_check: seconds(names == "endless_over_16"),
    };
    verdict::main(contenders, Path::new("target"), limits)
}
