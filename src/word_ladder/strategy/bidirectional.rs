//! Breadth-first from both ends until they meet, then depth-first to list the ladders.

use super::explanation::Explanation;
use super::puzzle::Puzzle;
use crate::word_ladder::error::Error;
use crate::word_ladder::graph::Coverage;
use crate::word_ladder::ladders::Builder;
use crate::word_ladder::search::TwoEndedBfs;

/// Every shortest ladder, by a breadth-first search from both ends. This is the one to use.
///
/// Each round grows whichever frontier is smaller, until the two meet. `end` must be in `words`
/// and `start` need not be. The answer is empty if `end` is unlisted or out of reach, and is one
/// ladder of one word if a listed word is both ends. To ask about one list more than once, build a
/// [`Dictionary`](crate::word_ladder::Dictionary).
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
    Ok(solve(&Puzzle::read(start, end, words)?)?.ladders)
}

pub(super) fn solve(puzzle: &Puzzle<'_>) -> Result<Explanation, Error> {
    puzzle.on_graph(Coverage::Little, |graph, start, end| {
        // 1. Grow the smaller frontier, a level at a time, until the two meet.
        let mut search = TwoEndedBfs::new(graph);
        let steps = search.meet(graph, start, end, &[]);
        let from_start = puzzle.level_sizes(graph, &search.from_start);
        let from_end = puzzle.level_sizes(graph, &search.from_end);
        if steps.is_none() {
            return Ok(Explanation { from_start, from_end, ..Explanation::default() });
        }

        // 2. From where they met, give the start's half its distances to the end too.
        let to_end = search.distances_to_end(graph);

        // 3. Keep the steps that lead from the start one nearer the end.
        let shortest = Builder::new(graph).build(graph, start, to_end);
        shortest.check_listed_size()?;

        // 4. Walk them depth-first, with one path that grows and backs up.
        let ladders = shortest.list_depth_first();
        Ok(Explanation { ladders, from_start, from_end, paths: 1 })
    })
}
