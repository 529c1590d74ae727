//! Breadth-first from one end to layer the words, then depth-first to list the ladders.

use super::explanation::Explanation;
use super::puzzle::Puzzle;
use crate::word_ladder::error::Error;
use crate::word_ladder::graph::Coverage;
use crate::word_ladder::ladders::Builder;
use crate::word_ladder::search::Bfs;

/// Every shortest ladder, by a breadth-first search from one end and then a depth-first walk.
///
/// The search sorts the words into layers by their distance from `end`; the walk goes down through
/// the layers from `start`. The result is that of
/// [`bidirectional`](super::bidirectional()), which visits fewer words.
///
/// # Errors
///
/// Those of [`bidirectional`](super::bidirectional()).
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
    Ok(solve(&Puzzle::read(start, end, words)?)?.ladders)
}

pub(super) fn solve(puzzle: &Puzzle<'_>) -> Result<Explanation, Error> {
    puzzle.on_graph(Coverage::Most, |graph, start, end| {
        // 1. Layer the words by their distance from the end, as far out as the start.
        let mut search = Bfs::new(graph);
        search.search_until(graph, end, start);
        let from_end = puzzle.level_sizes(graph, &search);

        // 2. Keep the steps that lead from the start one layer down. None is a dead end.
        let shortest = Builder::new(graph).build(graph, start, search.distances());
        shortest.check_listed_size()?;

        // 3. Walk them depth-first, with one path that grows and backs up.
        let ladders = shortest.list_depth_first();
        let paths = usize::from(!ladders.is_empty());
        Ok(Explanation { ladders, from_start: Vec::new(), from_end, paths })
    })
}
