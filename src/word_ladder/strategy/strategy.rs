//! The strategies as values, for comparing them.

use std::fmt;

use super::explanation::Explanation;
use super::puzzle::Puzzle;
use super::{bfs_dfs, bfs_paths, bidirectional};
use crate::word_ladder::error::Error;

/// One of the ways to find every shortest ladder. It displays as the name of its function.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strategy {
    /// That of [`bfs_dfs()`].
    BfsDfs,
    /// That of [`bfs_paths()`].
    BfsPaths,
    /// That of [`bidirectional()`].
    Bidirectional,
}

impl Strategy {
    /// Every strategy, in the order declared.
    pub const ALL: &'static [Self] = &[Self::BfsDfs, Self::BfsPaths, Self::Bidirectional];

    /// Runs this strategy's function, and reports the work that it did beside its answer.
    ///
    /// # Errors
    ///
    /// Those of [`bidirectional()`].
    ///
    /// # Example
    ///
    /// ```
    /// use no_frills::word_ladder::Strategy;
    ///
    /// // `dog` has many neighbors, and a search from there alone must visit them all.
    /// let words = ["cot", "dot", "dog", "bog", "fog", "hog", "log", "bag", "fig"];
    /// let one_end = Strategy::BfsDfs.explain("cat", "dog", words)?;
    /// assert_eq!(one_end.from_end, [1, 5, 3, 1]);
    ///
    /// let two_ends = Strategy::Bidirectional.explain("cat", "dog", words)?;
    /// assert_eq!((two_ends.from_start, two_ends.from_end), (vec![1, 1, 1, 1], vec![1]));
    /// assert_eq!(two_ends.ladders, one_end.ladders);
    /// # Ok::<(), no_frills::word_ladder::Error>(())
    /// ```
    pub fn explain<S: AsRef<str>>(
        self,
        start: &str,
        end: &str,
        words: impl IntoIterator<Item = S>,
    ) -> Result<Explanation, Error> {
        let puzzle = Puzzle::read(start, end, words)?.explained();
        match self {
            Self::BfsDfs => bfs_dfs::solve(&puzzle),
            Self::BfsPaths => bfs_paths::solve(&puzzle),
            Self::Bidirectional => bidirectional::solve(&puzzle),
        }
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::BfsDfs => "bfs_dfs",
            Self::BfsPaths => "bfs_paths",
            Self::Bidirectional => "bidirectional",
        })
    }
}
