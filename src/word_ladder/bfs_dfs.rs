//! Breadth-first from one end to layer the words, then depth-first to list the ladders.

use super::engine::graph::{Coverage, Graph};
use super::engine::puzzle::Puzzle;
use super::engine::search::{Bfs, Distances, Neighbors};
use super::engine::store::WordId;
use super::error::Error;
use super::ladders::{LaddersBuilder, Node};

/// Every shortest ladder, by a breadth-first search from one end and then a depth-first walk.
///
/// The search remembers only each word's distance from `end`. The walk sets out from `start`, and
/// takes every step that leads one nearer. The result is that of
/// [`bidirectional`](super::bidirectional()), which visits fewer words.
///
/// The repository's `examples/compare/textbook.rs` has this method as a textbook writes it.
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
    // `solve` runs this a second time, on another graph, if the first one proves too slow.
    Puzzle::read(start, end, words)?.solve(Coverage::Most, |graph, start, end| {
        list(graph, start, search(graph, start, end).distances())
    })
}

/// Gives each word its distance from the end, a level at a time, as far out as the start.
pub(super) fn search(graph: &dyn Graph, start: WordId, end: WordId) -> Bfs {
    let beside_start = Neighbors::of(graph, start);
    let mut search = Bfs::starting_at(graph, end);
    while !search.has_reached(start) && !search.frontier().is_empty() {
        if beside_start.among(search.frontier()).is_empty() {
            search.advance(graph);
        } else {
            // The last level is often the largest, and no other word of it is needed.
            search.advance_to(start);
        }
    }
    search
}

/// Walks depth-first from the start, always to a word one nearer the end, so it meets no dead end.
pub(super) fn list(
    graph: &dyn Graph,
    start: WordId,
    to_end: &Distances,
) -> Result<Vec<Vec<String>>, Error> {
    // A second, small search from the start collects those steps first. Many ladders may take one
    // step, and it is then looked up only once. This also shows if there are too many ladders.
    let downhill = LaddersBuilder::new(graph).build(graph, start, to_end);
    downhill.check_listed_size()?;
    let Some(steps) = downhill.steps() else { return Ok(Vec::new()) };

    let mut ladders = Vec::new();
    let mut path: Vec<&str> = Vec::new();
    // The turns not yet taken, each with its place in the path. Recursion could overflow.
    let mut stack = vec![(0, Node::START)];
    while let Some((place, node)) = stack.pop() {
        path.truncate(place);
        path.push(downhill.word(node));
        if place == steps {
            ladders.push(path.iter().copied().map(String::from).collect());
        }
        // The first in order goes on top, so that the ladders come out sorted.
        stack.extend(downhill.successors(node).iter().rev().map(|&next| (place + 1, next)));
    }
    Ok(ladders)
}
