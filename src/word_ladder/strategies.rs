//! The three ways to answer one question about a list.

use super::error::Error;
use super::graph::{Chains, Graph, Hashed};
use super::ladders::Ladders;
use super::limits::{MAX_ANSWER_BYTES, MAX_ANSWER_WORDS};
use super::search::{self, Search};
use super::sift::{Ends, Sifted, sift};

/// Every shortest ladder, by a breadth-first search from both ends. This is the one to use.
///
/// Each round grows whichever frontier is smaller, until the two meet. `end` must be in `words`
/// and `start` need not be. The answer is empty if `end` is unlisted or out of reach, and is one
/// ladder of one word if a listed word is both ends. To ask about one list more than once, build a
/// [`Dictionary`](super::Dictionary).
///
/// # Errors
///
/// - [`Error::LengthMismatch`] if the ends differ in length.
/// - [`Error::TooLarge`] if the listed words of that length hold over 512 MiB, repeats included.
/// - [`Error::TooManyLadders`] if the answer would hold over 2<sup>22</sup> words or 256 MiB of
///   text. The ladders are counted before any is listed, so this comes quickly.
///
/// # Time and space
///
/// One pass over `words`, then O(*T* + *A*) of both, for [*T*](super#costs) bytes of words of the
/// right length and an answer of *A* bytes.
///
/// # Example
///
/// ```
/// use no_frills::word_ladder::bidirectional;
///
/// let words = ["hot", "dot", "dog", "lot", "log", "cog"];
/// assert_eq!(
///     bidirectional("hit", "cog", words)?,
///     [["hit", "hot", "dot", "dog", "cog"], ["hit", "hot", "lot", "log", "cog"]],
/// );
/// assert!(bidirectional("hit", "cat", words)?.is_empty());
/// # Ok::<(), no_frills::word_ladder::Error>(())
/// ```
pub fn bidirectional<S: AsRef<str>>(
    start: &str,
    end: &str,
    words: impl IntoIterator<Item = S>,
) -> Result<Vec<Vec<String>>, Error> {
    Strategy::Bidirectional.solve(sift(start, end, words)?)
}

/// Every shortest ladder, by a breadth-first search from one end and then a depth-first walk.
///
/// The search sorts the words into layers by their distance from `end`; the walk goes down through
/// the layers from `start`. The result is that of [`bidirectional`], which visits fewer words.
///
/// # Errors
///
/// Those of [`bidirectional`].
///
/// # Time and space
///
/// The same bounds as [`bidirectional`].
///
/// # Example
///
/// ```
/// use no_frills::word_ladder::bfs_dfs;
///
/// assert_eq!(bfs_dfs("bar", "bän", ["bär", "bän"])?, [["bar", "bär", "bän"]]);
/// # Ok::<(), no_frills::word_ladder::Error>(())
/// ```
pub fn bfs_dfs<S: AsRef<str>>(
    start: &str,
    end: &str,
    words: impl IntoIterator<Item = S>,
) -> Result<Vec<Vec<String>>, Error> {
    Strategy::BfsDfs.solve(sift(start, end, words)?)
}

/// Every shortest ladder, by growing all the paths together, a level at a time.
///
/// The paths share their beginnings in a tree of parent pointers. A breadth-first search from `end`
/// first rules out the dead ends, so the tree never outgrows the answer. The result is that of
/// [`bidirectional`], which visits fewer words.
///
/// # Errors
///
/// Those of [`bidirectional`].
///
/// # Time and space
///
/// The same bounds as [`bidirectional`].
///
/// # Example
///
/// ```
/// use no_frills::word_ladder::bfs_paths;
///
/// let ladders = bfs_paths("at", "on", ["an", "ot", "on"])?;
/// assert_eq!(ladders, [["at", "an", "on"], ["at", "ot", "on"]]);
/// # Ok::<(), no_frills::word_ladder::Error>(())
/// ```
pub fn bfs_paths<S: AsRef<str>>(
    start: &str,
    end: &str,
    words: impl IntoIterator<Item = S>,
) -> Result<Vec<Vec<String>>, Error> {
    Strategy::BfsPaths.solve(sift(start, end, words)?)
}

#[derive(Clone, Copy)]
enum Strategy {
    BfsDfs,
    BfsPaths,
    Bidirectional,
}

impl Strategy {
    fn solve(self, puzzle: Option<(Sifted, Ends)>) -> Result<Vec<Vec<String>>, Error> {
        match puzzle {
            None => Ok(Vec::new()),
            Some((Sifted::Packed(keys), ends)) => self.run(&Chains::new(&keys), ends),
            Some((Sifted::General(words), ends)) => {
                self.run(&Chains::new(&Hashed::new(&words)), ends)
            }
        }
    }

    fn run(self, graph: &impl Graph, Ends { start, end }: Ends) -> Result<Vec<Vec<String>>, Error> {
        let ladders = match self {
            Self::BfsDfs | Self::BfsPaths => {
                Ladders::trace(graph, start, search::from_one_end(graph, start, end).as_ref())
            }
            Self::Bidirectional => {
                Ladders::trace(graph, start, Search::new(graph).guide(graph, start, end))
            }
        };
        check_size(&ladders)?;
        Ok(match self {
            Self::BfsDfs | Self::Bidirectional => ladders.list_depth_first(),
            Self::BfsPaths => ladders.list_level_by_level(),
        })
    }
}

fn check_size(ladders: &Ladders<'_>) -> Result<(), Error> {
    let size = ladders.listed_size();
    if size.words > MAX_ANSWER_WORDS {
        Err(Error::TooManyLadders { limit: MAX_ANSWER_WORDS })
    } else if size.bytes > MAX_ANSWER_BYTES {
        Err(Error::TooManyLadders { limit: MAX_ANSWER_BYTES })
    } else {
        Ok(())
    }
}
