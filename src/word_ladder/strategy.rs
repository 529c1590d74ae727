//! The strategies as values, for comparing them.

use std::fmt;

use super::bfs_dfs::{self, bfs_dfs};
use super::bfs_paths::{self, bfs_paths};
use super::bidirectional::{TwoEndedBfs, bidirectional};
use super::engine::graph::Graph;
use super::engine::puzzle::Puzzle;
use super::engine::store::WordId;
use super::error::Error;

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

    /// The answer of this strategy's function, and the work that its search does.
    ///
    /// This doesn't call the function. It takes the function's steps on a full index of the distinct
    /// words, so that each word counts once. That is slower, so time [`ladders`](Self::ladders).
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
        // The index has one id for each word, so that counting ids counts words.
        let puzzle = Puzzle::read(start, end, words)?;
        puzzle.solve_on_index(|graph, start, end| self.explain_on(graph, start, end))
    }

    fn explain_on(
        self,
        graph: &dyn Graph,
        start: WordId,
        end: WordId,
    ) -> Result<Explanation, Error> {
        let mut work = Explanation::default();
        match self {
            Self::BfsDfs => {
                let search = bfs_dfs::search(graph, start, end);
                work.from_end = search.level_sizes();
                work.ladders = bfs_dfs::list(graph, start, search.distances())?;
                work.paths = usize::from(!work.ladders.is_empty());
            }
            Self::BfsPaths => {
                let (search, parents) = bfs_paths::search(graph, start, end);
                work.from_start = search.level_sizes();
                work.ladders = bfs_paths::read_back(graph, &parents, search.distances(), end)?;
                work.paths = parents.count_paths(search.distances());
            }
            Self::Bidirectional => {
                let mut search = TwoEndedBfs::new(graph);
                search.meet(graph, start, end, &[]);
                work.from_start = search.from_start.level_sizes();
                work.from_end = search.from_end.level_sizes();
                work.ladders = bfs_dfs::list(graph, start, search.distances_to_end(graph))?;
                work.paths = usize::from(!work.ladders.is_empty());
            }
        }
        Ok(work)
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
/// search from one end comes to the other, only that word.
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
    /// The partial ladders that it kept track of. A depth-first walk has 1, or 0 where there is no
    /// ladder.
    ///
    /// `bfs_paths` merges the paths that arrive at one word. This is how many it merged, up to
    /// `usize::MAX`: the shortest paths from the start to each word that it reached. A plain queue
    /// of whole paths would have held at least as many.
    pub paths: usize,
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::word_ladder::engine::graph::IndexedGraph;
    use crate::word_ladder::engine::store::Words;

    /// Every path of `steps` steps from `start` to `end`, by trying each word at each place.
    fn paths(list: &[String], start: &str, end: &str, steps: usize) -> Vec<Vec<String>> {
        let changes = |a: &str, b: &str| a.bytes().zip(b.bytes()).filter(|(a, b)| a != b).count();
        if steps == 0 || changes(start, end) > steps {
            return Vec::from_iter((start == end).then(|| vec![start.to_owned()]));
        }
        let onward = list.iter().filter(|word| changes(start, word) == 1);
        let tails = onward.flat_map(|word| paths(list, word, end, steps - 1));
        tails.map(|tail| [vec![start.to_owned()], tail].concat()).collect()
    }

    /// Only a list of a million words would reach the limit on links, so this lowers it.
    #[test]
    fn any_mix_of_links_and_cliques_gives_every_ladder() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..100 {
            let codes = (0..600).filter(|code| code % 10 < 6 && code % 100 < 60 && random.bool());
            let list: Vec<String> = codes.map(|code| format!("{code:03}")).collect();
            let (start, end) = (&list[0], &list[random.usize(..list.len())]);
            let mut by_steps = (0..6).map(|steps| paths(&list, start, end, steps));
            let expected = by_steps.find(|paths| !paths.is_empty()).unwrap_or_default();
            let mut clique_counts = Vec::new();
            for max_links in [0, 300, usize::MAX] {
                let mut words = Words::new(3);
                for word in &list {
                    words.push(word);
                }
                let graph = IndexedGraph::new(words, max_links);
                clique_counts.push(graph.clique_count());
                let [from, to] = [start, end].map(|word| graph.find(word).unwrap());
                for strategy in Strategy::ALL {
                    let found = strategy.explain_on(&graph, from, to).unwrap();
                    assert_eq!(found.ladders, expected);
                    assert_eq!(Ok(found), strategy.explain(start, end, &list));
                }
            }
            assert!(clique_counts.is_sorted_by(|more, fewer| more > fewer), "{clique_counts:?}");
        }
    }
}
