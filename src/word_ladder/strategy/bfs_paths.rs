//! Breadth-first from one end to prune the dead ends, then breadth-first over the paths themselves.

use std::ops::Range;

use super::bfs_dfs::BfsDfs;
use super::puzzle::Puzzle;
use super::steps::{Listing, Searches, Steps};
use crate::word_ladder::error::Error;
use crate::word_ladder::graph::{Coverage, Graph};
use crate::word_ladder::ladders::{Ladders, Node};
use crate::word_ladder::store::WordId;

/// Every shortest ladder, by growing all the paths together, a level at a time.
///
/// The paths share their beginnings in a tree of parent pointers. A breadth-first search from `end`
/// first rules out the dead ends, so the tree never outgrows the answer. The result is that of
/// [`bidirectional`](super::bidirectional()), which visits fewer words.
///
/// # Errors
///
/// Those of [`bidirectional`](super::bidirectional()).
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
    let (listing, _) = Puzzle::read(start, end, words)?.solve::<BfsPaths>()?;
    Ok(listing.ladders)
}

pub(super) struct BfsPaths;

impl Steps for BfsPaths {
    const COVERAGE: Coverage = BfsDfs::COVERAGE;

    fn search<G: Graph>(
        graph: &G,
        start: WordId,
        end: WordId,
    ) -> Result<(Ladders<'_>, Searches), G::GaveUp> {
        // 1. Layer the words and prune the dead ends as `bfs_dfs` does, so that each path will arrive.
        BfsDfs::search(graph, start, end)
    }

    fn list(shortest: &Ladders<'_>) -> Listing {
        // 2. Grow all the paths together, one word in each round.
        let (tree, leaves) = grow_paths(shortest);

        // 3. Read each ladder back from its leaf to the root.
        let ladders = tree[leaves].iter().map(|leaf| read_back(shortest, &tree, leaf)).collect();
        Listing { ladders, paths: tree.len() }
    }
}

/// A path from the start: its last word, and the path before that.
struct Path {
    last: Node,
    /// An index into the tree. The root points at itself.
    parent: usize,
}

/// The tree of paths, and where its last level is. Children come in order, so each level is sorted.
fn grow_paths(shortest: &Ladders<'_>) -> (Vec<Path>, Range<usize>) {
    let Some(steps) = shortest.steps() else { return (Vec::new(), 0..0) };
    let mut tree = vec![Path { last: Node::START, parent: 0 }];
    let mut level = 0..1;
    for _ in 0..steps {
        for parent in level.clone() {
            let successors = shortest.successors(tree[parent].last);
            tree.extend(successors.iter().map(|&last| Path { last, parent }));
        }
        level = level.end..tree.len();
    }
    (tree, level)
}

fn read_back(shortest: &Ladders<'_>, tree: &[Path], leaf: &Path) -> Vec<String> {
    let mut ladder = vec![String::new(); shortest.steps().map_or(0, |steps| steps + 1)];
    let mut path = leaf;
    for word in ladder.iter_mut().rev() {
        *word = String::from(shortest.word(path.last));
        path = &tree[path.parent];
    }
    ladder
}
