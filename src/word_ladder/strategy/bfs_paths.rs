//! Breadth-first from one end to prune the dead ends, then breadth-first over the paths themselves.

use std::ops::Range;

use super::explanation::Explanation;
use super::puzzle::Puzzle;
use crate::word_ladder::error::Error;
use crate::word_ladder::graph::Coverage;
use crate::word_ladder::ladders::{Builder, Ladders, Node};
use crate::word_ladder::search::Bfs;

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
    Ok(solve(&Puzzle::read(start, end, words)?)?.ladders)
}

pub(super) fn solve(puzzle: &Puzzle<'_>) -> Result<Explanation, Error> {
    puzzle.on_graph(Coverage::Most, |graph, start, end| {
        // 1. Layer the words by their distance from the end, as far out as the start.
        let mut search = Bfs::new(graph);
        search.search_until(graph, end, start);
        let from_end = puzzle.level_sizes(graph, &search);

        // 2. Prune every step that doesn't lead one layer down, so that each path will arrive.
        let shortest = Builder::new(graph).build(graph, start, search.distances());
        shortest.check_listed_size()?;

        // 3. Grow all the paths together, one word in each round.
        let (tree, leaves) = grow_paths(&shortest);

        // 4. Read each ladder back from its leaf to the root.
        let ladders = tree[leaves].iter().map(|leaf| read_back(&shortest, &tree, leaf)).collect();
        Ok(Explanation { ladders, from_start: Vec::new(), from_end, paths: tree.len() })
    })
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
