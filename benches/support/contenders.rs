//! Who takes part in the ladder race.
//!
//! To race your own strategy, write it in this file as a [`Solver`], and give it a line in
//! [`CONTENDERS`].

use no_frills::word_ladder::Strategy;

use super::baselines::tuned::Baseline;

/// Each has a name of its own. Speeds are given beside the first of the project's.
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
    /// The verdict runs it only in processes of its own.
    #[allow(dead_code, reason = "it is used only once a strategy is added")]
    Yours(Solver),
}

/// Every shortest ladder from `start` to `end`, in any order. The two are different words of the
/// list, which may have repeats and words of other lengths. A letter may be any `char`: one case
/// has `é`, and another has `0` and `1`.
///
/// Run `cargo bench --bench verdict` first, which ends whatever a solver does and says how it did.
/// Criterion waits for a slow one, so its quick first try is one case:
/// `cargo bench --bench word_ladder -- '4 steps'`.
pub(crate) type Solver = fn(start: &str, end: &str, words: &[&str]) -> Vec<Vec<String>>;

pub(crate) fn names(contenders: &[(&'static str, Method)]) -> Vec<&'static str> {
    contenders.iter().map(|&(name, _)| name).collect()
}
