//! Breadth-first from one end to layer the words, then depth-first to list the ladders.

use super::puzzle::Puzzle;
use super::steps::{Listing, Searches, Steps};
use crate::word_ladder::error::Error;
use crate::word_ladder::graph::{Coverage, Graph};
use crate::word_ladder::ladders::{Builder, Ladders};
use crate::word_ladder::search::Bfs;
use crate::word_ladder::store::WordId;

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
    let (listing, _) = Puzzle::read(start, end, words)?.solve::<BfsDfs>()?;
    Ok(listing.ladders)
}

pub(super) struct BfsDfs;

impl Steps for BfsDfs {
    const COVERAGE: Coverage = Coverage::Most;

    fn search<G: Graph>(
        graph: &G,
        start: WordId,
        end: WordId,
    ) -> Result<(Ladders<'_>, Searches), G::GaveUp> {
        // 1. Layer the words by their distance from the end, as far out as the start.
        let mut search = Bfs::new(graph);
        search.search_until(graph, end, start)?;

        // 2. Keep the steps that lead from the start one layer down. None is a dead end.
        let shortest = Builder::new(graph).build(graph, start, search.distances())?;
        Ok((shortest, Searches { from_start: None, from_end: Some(search) }))
    }

    fn list(shortest: &Ladders<'_>) -> Listing {
        // 3. Walk them depth-first, with one path that grows and backs up.
        Listing { ladders: shortest.list_depth_first(), paths: usize::from(!shortest.is_empty()) }
    }
}
