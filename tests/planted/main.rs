//! The verdict, with strategies that have planted faults as its contenders.
//!
//! It has no tests of its own. Those of `tests/race` run it, in a folder that they have set up.

mod limited;
mod strategies;

#[path = "../../benches/support/mod.rs"]
mod support;
#[path = "../../benches/verdict/mod.rs"]
mod verdict;

use std::path::Path;
use std::process::ExitCode;

use support::contenders::CONTENDERS;
use verdict::Megabytes;

/// It is more than a stack, and even a busy machine hands it out before a strategy's time is up.
const MEMORY: Megabytes = Megabytes(100);

fn main() -> ExitCode {
    let Ok(names) = std::env::var("RACE_CONTENDERS") else { return ExitCode::SUCCESS };
    let all = [&strategies::all(), limited::ALL, CONTENDERS].concat();
    let find = |name| *all.iter().find(|contender| contender.0 == name).unwrap();
    let contenders: Vec<_> = names.split(',').map(find).collect();
    verdict::main(contenders.leak(), Path::new("target"), MEMORY)
}
