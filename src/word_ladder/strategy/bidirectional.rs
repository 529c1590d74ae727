//! Breadth-first from both ends until they meet, then depth-first to list the ladders.

use super::bfs_dfs::BfsDfs;
use super::puzzle::Puzzle;
use super::steps::{Listing, Searches, Steps};
use crate::word_ladder::error::Error;
use crate::word_ladder::graph::{Coverage, Graph};
use crate::word_ladder::ladders::{Builder, Ladders};
use crate::word_ladder::search::TwoEndedBfs;
use crate::word_ladder::store::WordId;

/// Every shortest ladder, by a breadth-first search from both ends. This is the one to use.
///
/// A search's *frontier* is the words that it reached last. Each round takes the smaller of the two
/// frontiers one step farther, until they meet.
///
/// `end` must be in `words` and `start` need not be. The answer is empty if `end` is unlisted or
/// out of reach, and is one ladder of one word if a listed word is both ends. To ask about one list
/// more than once, build a [`Dictionary`](crate::word_ladder::Dictionary).
///
/// # Errors
///
/// - [`Error::LengthMismatch`] if the ends differ in length.
/// - [`Error::TooLarge`] if the listed words of that length hold over 512 MiB. Repeats count,
///   and an empty entry counts as one byte, so an endless list of them is refused.
/// - [`Error::TooManyLadders`] if the answer would hold over 2<sup>22</sup> words or 256 MiB of
///   text. The ladders are counted before any is listed, so this comes quickly.
///
/// # Time and space
///
/// One pass over `words`, then O(*T* + *A*) of both, for *T* bytes of words of the right
/// length and an answer of *A* bytes. Past a few megabytes, repeats take no space.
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
    let (listing, _) = Puzzle::read(start, end, words)?.solve::<Bidirectional>()?;
    Ok(listing.ladders)
}

pub(super) struct Bidirectional;

impl Steps for Bidirectional {
    const COVERAGE: Coverage = Coverage::Little;

    fn search<G: Graph>(
        graph: &G,
        start: WordId,
        end: WordId,
    ) -> Result<(Ladders<'_>, Searches), G::GaveUp> {
        // 1. Grow the smaller frontier, a level at a time, until the two meet.
        let mut search = TwoEndedBfs::new(graph);
        let mut shortest = Ladders::default();
        if let Some(meeting) = search.meet(graph, start, end, &[])? {
            // 2. From where they met, give the start's half its distances to the end too.
            let to_end = meeting.distances_to_end(graph)?;

            // 3. Keep the steps that lead from the start one nearer the end.
            shortest = Builder::new(graph).build(graph, start, to_end)?;
        }
        let TwoEndedBfs { from_start, from_end } = search;
        Ok((shortest, Searches { from_start: Some(from_start), from_end: Some(from_end) }))
    }

    fn list(shortest: &Ladders<'_>) -> Listing {
        // 4. Walk them depth-first, as `bfs_dfs` does.
        BfsDfs::list(shortest)
    }
}
