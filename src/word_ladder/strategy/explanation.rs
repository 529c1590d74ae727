//! What a strategy reports.

/// A strategy's answer, and the work that it did. See [`Strategy::explain`](super::Strategy::explain).
///
/// The counts come from the search that the function really runs. A later release may search
/// differently, and report other counts.
///
/// A side's last level may be cut short: where two searches meet, only the words that they share
/// are kept. If the end is not listed there is no search, and all the fields are empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// Every shortest ladder, as the function returns them.
    pub ladders: Vec<Vec<String>>,
    /// How many distinct words the search reached at 0, 1, 2… steps from the start. Empty if it
    /// didn't search from there.
    pub from_start: Vec<usize>,
    /// The same from the end.
    pub from_end: Vec<usize>,
    /// The most partial ladders held at once while listing: 1 for a depth-first walk, the nodes of
    /// its tree for `bfs_paths`, and 0 where there is no ladder.
    pub paths: usize,
}
