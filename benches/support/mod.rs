//! The cases and their baselines, written once for the criterion benches and for the verdict.

pub(crate) mod case;
pub(crate) mod contenders;
pub(crate) mod fault;
pub(crate) mod grown;
pub(crate) mod list;
pub(crate) mod puzzles;
pub(crate) mod solutions;
pub(crate) mod solve;

pub(crate) mod cases {
    pub(crate) mod dictionary;
    pub(crate) mod flip;
    pub(crate) mod knight;
    pub(crate) mod ladders;
    pub(crate) mod scale;
}

mod baselines {
    pub(super) mod adjacency;
    pub(super) mod packing;
    pub(super) mod padded_table;
    pub(super) mod plain_loops;
    pub(super) mod tuned;
}
