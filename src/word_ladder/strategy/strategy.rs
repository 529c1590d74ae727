//! The strategies as values, for comparing them.

use std::fmt;

use super::bfs_dfs::{BfsDfs, bfs_dfs};
use super::bfs_paths::{BfsPaths, bfs_paths};
use super::bidirectional::{Bidirectional, bidirectional};
use super::puzzle::Puzzle;
use super::steps::Listing;
use crate::word_ladder::error::Error;
use crate::word_ladder::search::Bfs;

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

    /// Calls this strategy's function.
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
    /// for strategy in Strategy::ALL {
    ///     assert_eq!(strategy.ladders("cat", "dot", ["cot", "dot"])?, [["cat", "cot", "dot"]]);
    /// }
    /// # Ok::<(), no_frills::word_ladder::Error>(())
    /// ```
    pub fn ladders<S: AsRef<str>>(
        self,
        start: &str,
        end: &str,
        words: impl IntoIterator<Item = S>,
    ) -> Result<Vec<Vec<String>>, Error> {
        match self {
            Self::BfsDfs => bfs_dfs(start, end, words),
            Self::BfsPaths => bfs_paths(start, end, words),
            Self::Bidirectional => bidirectional(start, end, words),
        }
    }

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
        let puzzle = Puzzle::read(start, end, words)?.without_repeats();
        let (Listing { ladders, paths }, searches) = match self {
            Self::BfsDfs => puzzle.solve::<BfsDfs>(),
            Self::BfsPaths => puzzle.solve::<BfsPaths>(),
            Self::Bidirectional => puzzle.solve::<Bidirectional>(),
        }?;
        let [from_start, from_end] = [searches.from_start, searches.from_end]
            .map(|search| search.as_ref().map(Bfs::level_sizes).unwrap_or_default());
        Ok(Explanation { ladders, from_start, from_end, paths })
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

/// A strategy's answer, and the work that it did. See [`Strategy::explain`].
///
/// The counts come from the function's own steps, run on the distinct words. So they are the same
/// on every run, in any order of the list and with any repeats. A later release may search
/// differently, and report other counts.
///
/// A *level* is the words at one distance from the word that a search began at. A side's last level
/// may be cut short. Where two searches meet, it holds only the words that they share, and where a
/// search from the end comes to the start, only the start.
///
/// If the end is not listed there is no search, and all the fields are empty.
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
