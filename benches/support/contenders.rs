//! Who takes part in the ladder race.
//!
//! To race a solution to LeetCode 126, paste it into `solutions/mine.rs` beside this file, and take
//! the `//` off its two lines below. Or write a [`harness::Solver`] in this file, and give it a line
//! in [`CONTENDERS`]. Then run `cargo bench --bench verdict -- check`.

#![allow(unsafe_code, reason = "a user's strategy may have it")]

#[allow(unused_imports, reason = "it is used only once a solution is added")]
use harness::solution;
use harness::{Baseline, Method};
use no_frills::word_ladder::Strategy;

// solution!(mine);

/// Each has a name of its own. Speeds are given beside the first of the project's.
pub(crate) const CONTENDERS: &[(&str, Method)] = &[
    ("two-ended", Method::Baseline(Baseline::TwoEnded)),
    ("astar_bag", Method::Baseline(Baseline::AstarBag)),
    ("bfs_dfs", Method::Ours(Strategy::BfsDfs)),
    ("bfs_paths", Method::Ours(Strategy::BfsPaths)),
    ("bidirectional", Method::Ours(Strategy::Bidirectional)),
    // ("mine", Method::LeetCode(mine::Solution::find_ladders)),
];
