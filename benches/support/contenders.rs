//! Who takes part in the ladder race.
//!
//! To race your own strategy, write it in this file and give it a line in [`CONTENDERS`]. It is then
//! checked, timed by criterion, and shown, ranked and drawn by the verdict.

use no_frills::word_ladder::Strategy;

use super::baselines::tuned::Baseline;

/// Each has a name of its own. Speeds are given beside the first.
pub(crate) const CONTENDERS: &[(&str, Method)] = &[
    ("two-ended", Method::Baseline(Baseline::TwoEnded)),
    ("astar_bag", Method::Baseline(Baseline::AstarBag)),
    ("bfs_dfs", Method::Ours(Strategy::BfsDfs)),
    ("bfs_paths", Method::Ours(Strategy::BfsPaths)),
    ("bidirectional", Method::Ours(Strategy::Bidirectional)),
    // ("mine", Method::Yours(mine)),
];

#[derive(Clone, Copy)]
pub(crate) enum Method {
    /// It is given the alphabet beforehand, and is left out where it can't pack a word.
    Baseline(Baseline),
    /// The verdict can also explain its work.
    Ours(Strategy),
    #[allow(dead_code, reason = "it is used only once a strategy is added")]
    Yours(Solver),
}

/// Every shortest ladder from `start` to `end`, in any order. The two are different words of the
/// list, which may have repeats and words of other lengths.
type Solver = fn(start: &str, end: &str, words: &[&str]) -> Vec<Vec<String>>;
