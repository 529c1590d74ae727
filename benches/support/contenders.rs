//! Who takes part in the ladder race.
//!
//! To race a solution to LeetCode 126, paste it into `solutions/mine.rs` beside this file, and take
//! the `//` off its two lines below. Or write a [`Solver`] in this file, and give it a line in
//! [`CONTENDERS`]. Then run `cargo bench --bench verdict -- check`.

#![allow(unsafe_code, reason = "a user's strategy may have it")]

use no_frills::word_ladder::Strategy;

use super::baselines::tuned::Baseline;
#[allow(unused_imports, reason = "it is used only once a solution is added")]
use super::solutions::solution;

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

#[derive(Clone, Copy)]
#[allow(dead_code, reason = "the last two are used only once a strategy is added")]
pub(crate) enum Method {
    /// It is given the alphabet beforehand, and is left out where it can't pack a word.
    Baseline(Baseline),
    /// The verdict can also explain its work.
    Ours(Strategy),
    /// A user's strategy. The verdict runs it only in processes of its own.
    Yours(Solver),
    /// The same, with LeetCode's signature.
    LeetCode(LeetCodeSolver),
}

/// Every shortest ladder from `start` to `end`, in any order, by the rules of LeetCode 126. The two
/// differ, and either may be missing from the list. With `end` missing there is no ladder. It must
/// keep no state between calls.
pub(crate) type Solver = fn(start: &str, end: &str, words: &[&str]) -> Vec<Vec<String>>;

/// A [`Solver`] that owns its arguments. They are made off the clock.
pub(crate) type LeetCodeSolver = fn(String, String, Vec<String>) -> Vec<Vec<String>>;

impl Method {
    pub(crate) fn is_a_users(self) -> bool {
        matches!(self, Self::Yours(_) | Self::LeetCode(_))
    }
}

pub(crate) fn names(contenders: &[(&'static str, Method)]) -> Vec<&'static str> {
    contenders.iter().map(|&(name, _)| name).collect()
}

/// A contender's figures are looked up by its name.
pub(crate) fn check_names(contenders: &[(&'static str, Method)]) -> Result<(), String> {
    let names = names(contenders);
    match names.iter().enumerate().find(|&(index, name)| names[..index].contains(name)) {
        Some((_, name)) => Err(format!("two of CONTENDERS are named {name:?}, so rename one")),
        None => Ok(()),
    }
}
