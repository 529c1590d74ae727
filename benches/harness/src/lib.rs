//! What the benches of `no-frills` share, so that it is compiled once. `docs/design.md` has a map.

pub mod groups;
pub mod memory;
pub mod verdict;

mod contender;
mod judge;
mod leak;
mod turns;

mod baselines {
    pub(crate) mod adjacency;
    pub(crate) mod packing;
    pub(crate) mod padded_table;
    pub(crate) mod plain_loops;
    pub(crate) mod tuned;
}

mod cases {
    pub(crate) mod case;
    pub(crate) mod dictionary;
    pub(crate) mod flip;
    pub(crate) mod knight;
    pub(crate) mod ladders;
    pub(crate) mod scale;
}

mod terminal {
    pub(crate) mod progress;
    pub(crate) mod text;
}

mod words {
    pub(crate) mod grown;
    pub(crate) mod list;
    pub(crate) mod puzzles;
}

// The examples are in the package and this crate is not, so what both need is theirs.
#[path = "../../../examples/support"]
mod shared {
    #[expect(dead_code, reason = "the verdict parses no number, and has an exit status of its own")]
    pub(crate) mod cli;
    pub(crate) mod plural;
    pub(crate) mod reached;
}

pub use baselines::tuned::Baseline;
pub use contender::{Contenders, LeetCodeSolver, Method, Solver};
pub use judge::Limits;
