//! The verdict's judging of users' strategies.
//!
//! Most tests run the verdict of `tests/planted` as a program, and read what it prints.

mod check;
mod figures;
mod limits;
mod program;
mod puzzles;
mod report;
mod setting;

#[expect(dead_code, reason = "no baseline runs here")]
#[path = "../../benches/support/mod.rs"]
mod support;
#[expect(dead_code, reason = "only its parts are called here, and not its `main`")]
#[path = "../../benches/verdict/mod.rs"]
mod verdict;
