//! Breadth-first from both ends until they meet, then depth-first to list the ladders.

use super::bfs_dfs::list;
use super::engine::graph::{Coverage, Graph};
use super::engine::puzzle::Puzzle;
use super::engine::search::{Bfs, Distances};
use super::engine::store::WordId;
use super::error::Error;

/// Every shortest ladder, by a breadth-first search from both ends. This is the one to use.
///
/// A search's *frontier* is the words that it reached last. Each round takes the smaller of the two
/// frontiers one step farther, until they meet.
///
/// `end` must be in `words` and `start` need not be. The answer is empty if `end` is unlisted or
/// out of reach, and is one ladder of one word if a listed word is both ends. To ask about one list
/// more than once, build a [`Dictionary`](crate::word_ladder::Dictionary).
///
/// The repository's `examples/compare/textbook.rs` has this method as a textbook writes it.
///
/// # Errors
///
/// - [`Error::LengthMismatch`] if the ends differ in length.
/// - [`Error::TooLarge`] if the listed words of that length hold over 512 MiB. Repeats count,
///   and an empty entry counts as one byte, so an endless list of them is refused.
/// - [`Error::TooManyLadders`] if the answer would hold over 2<sup>22</sup> words or 256 MiB of
///   text. This comes quickly, before any ladder is listed. [`distance`] has no such limit.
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
    // `solve` runs this a second time, on another graph, if the first one proves too slow.
    Puzzle::read(start, end, words)?.solve(Coverage::Little, |graph, start, end| {
        let mut search = TwoEndedBfs::new(graph);
        search.meet(graph, start, end, &[]);
        list(graph, start, search.distances_to_end(graph))
    })
}

/// The steps in a shortest ladder, or `None` where [`bidirectional`] finds no ladder.
///
/// It makes that function's search, by the same rules, but lists nothing. So it answers however
/// many ladders there are. A ladder has one word more than it has steps.
///
/// # Errors
///
/// [`Error::LengthMismatch`] and [`Error::TooLarge`], as for [`bidirectional`].
///
/// # Example
///
/// ```
/// use no_frills::word_ladder::distance;
///
/// let words = ["hot", "dot", "dog", "lot", "log", "cog"];
/// assert_eq!(distance("hit", "cog", words)?, Some(4));
/// assert_eq!(distance("hit", "cat", words)?, None);
/// # Ok::<(), no_frills::word_ladder::Error>(())
/// ```
pub fn distance<S: AsRef<str>>(
    start: &str,
    end: &str,
    words: impl IntoIterator<Item = S>,
) -> Result<Option<usize>, Error> {
    Puzzle::read(start, end, words)?.solve(Coverage::Little, |graph, start, end| {
        Ok(TwoEndedBfs::new(graph).meet(graph, start, end, &[]))
    })
}

/// Two searches toward each other. A `Dictionary` keeps them, to use again on the same graph.
pub(super) struct TwoEndedBfs {
    pub(super) from_start: Bfs,
    pub(super) from_end: Bfs,
}

impl TwoEndedBfs {
    pub(super) fn new(graph: &dyn Graph) -> Self {
        Self { from_start: Bfs::new(graph), from_end: Bfs::new(graph) }
    }

    /// Grows the smaller frontier until the two meet, and gives the steps in a shortest ladder that
    /// passes through no `banned` word. The ends themselves are never banned.
    pub(super) fn meet(
        &mut self,
        graph: &dyn Graph,
        start: WordId,
        end: WordId,
        banned: &[WordId],
    ) -> Option<usize> {
        let (mut smaller, mut larger) = (&mut self.from_start, &mut self.from_end);
        smaller.restart(start);
        larger.restart(end);
        for &word in banned.iter().filter(|&&word| word != start && word != end) {
            smaller.ban(word);
            larger.ban(word);
        }

        let mut have_met = start == end;
        while !have_met && !smaller.frontier().is_empty() {
            if smaller.frontier().len() > larger.frontier().len() {
                std::mem::swap(&mut smaller, &mut larger);
            }
            // The two have no word in common yet, so they can only meet in the other's frontier.
            have_met = smaller.advance_seeking(graph, larger.distances().is_at(larger.radius()));
        }
        have_met.then(|| (smaller.radius() + larger.radius()) as usize)
    }

    /// Carries the search from the end on, from the words where the two met, through words ever
    /// nearer the start. Every word on a shortest ladder then has its distance to the end.
    pub(super) fn distances_to_end(&mut self, graph: &dyn Graph) -> &Distances {
        let Self { from_start, from_end } = self;
        from_end.retain_frontier(|word| from_start.has_reached(word));
        for distance in (0..from_start.radius()).rev() {
            from_end.advance_seeking(graph, from_start.distances().is_at(distance));
        }
        from_end.distances()
    }
}
