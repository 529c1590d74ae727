//! Breadth-first from the start, carrying the paths, which are then read back from the end.
//!
//! The textbook keeps a queue of whole paths, and that grows exponentially. But paths that arrive
//! at one word have the same future. So here they are merged: the word is in the frontier once, and
//! keeps all its *parents*, the words of the level before that lead to it.

use ahash::AHashMap;

use super::engine::graph::{CliqueId, Coverage, Graph};
use super::engine::puzzle::Puzzle;
use super::engine::search::{Bfs, Distances, Neighbors};
use super::engine::store::{LinkedLists, WordId};
use super::error::{Error, check_answer_bytes, check_answer_words};
use super::limits::to_u32;

/// Every shortest ladder, by a breadth-first search from the start that carries all the paths.
///
/// Each word that the search reaches keeps all the words that lead to it, dead ends too. The
/// ladders are read back from `end` through those, with no second search. Remembering them makes it
/// slower than [`bfs_dfs`](super::bfs_dfs()). The result is that of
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
    Puzzle::read(start, end, words)?.solve(Coverage::Most, |graph, start, end| {
        let (search, parents) = search(graph, start, end);
        read_back(&parents, search.distances(), end)
    })
}

/// Adds levels from the start until one holds the end, and notes every parent of every word.
pub(super) fn search(graph: &dyn Graph, start: WordId, end: WordId) -> (Bfs, Parents<'_>) {
    let beside_end = Neighbors::of(graph, end);
    let mut parents = Parents::new(graph);
    let mut search = Bfs::from(graph, start);
    while !search.has_reached(end) && !search.frontier().is_empty() {
        let parents_of_end = beside_end.among(search.frontier());
        if parents_of_end.is_empty() {
            parents.share(&search);
            search.advance_by_steps(graph, |step| parents.add(step.to, step.from));
        } else {
            // The last level is often the largest, and no other word of it is needed.
            for parent in parents_of_end {
                parents.add(end, parent);
            }
            search.advance_to(end);
        }
    }
    (search, parents)
}

/// The last words of a ladder: one word, and the place of the shorter ending that follows it.
#[derive(Clone, Copy)]
struct Ending {
    word: WordId,
    rest: u32,
}

/// Grows the ladders backward from the end, a level at a time, putting each parent before each
/// ending. Every word has a way back to the start, so no ending is wasted.
pub(super) fn read_back(
    parents: &Parents<'_>,
    from_start: &Distances,
    end: WordId,
) -> Result<Vec<Vec<String>>, Error> {
    let Some(steps) = from_start.get(end) else { return Ok(Vec::new()) };
    let length = steps as usize + 1;
    let mut endings = vec![Ending { word: end, rest: 0 }];
    let mut level = 0..1;
    for _ in 0..steps {
        let mut longer = Vec::new();
        let mut first = to_u32(level.start);
        for alike in endings[level.clone()].chunk_by(|a, b| a.word == b.word) {
            let places = first..first + to_u32(alike.len());
            for word in parents.of(alike[0].word, from_start) {
                longer.extend(places.clone().map(|rest| Ending { word, rest }));
                // Each ending will be in a ladder, so too many show before any ladder is made.
                check_answer_words(longer.len().saturating_mul(length))?;
            }
            first = places.end;
        }
        // Endings that begin alike go together, so that their parents are looked up once.
        longer.sort_by_key(|ending| ending.word);
        endings.extend(longer);
        level = level.end..endings.len();
    }

    let spell = |whole: &Ending| {
        let shorter = |ending: &Ending| Some(endings[ending.rest as usize]);
        let ladder = std::iter::successors(Some(*whole), shorter).take(length);
        ladder.map(|ending| parents.graph.spell(ending.word))
    };
    let bytes = endings[level.clone()].iter().flat_map(spell).map(str::len);
    check_answer_bytes(bytes.fold(0, usize::saturating_add))?;
    let to_strings = |whole| spell(whole).map(String::from).collect();
    let mut ladders: Vec<Vec<String>> = endings[level].iter().map(to_strings).collect();
    ladders.sort_unstable();
    Ok(ladders)
}

/// The parents of every word that the search has reached.
pub(super) struct Parents<'g> {
    graph: &'g dyn Graph,
    /// By word.
    own: LinkedLists,
    /// By large clique, the members that were reached first. They are parents of all its other
    /// members, and a copy of them for each would take quadratic space.
    shared: LinkedLists,
}

impl<'g> Parents<'g> {
    fn new(graph: &'g dyn Graph) -> Self {
        let own = LinkedLists::new(graph.word_bound());
        Self { graph, own, shared: LinkedLists::new(graph.clique_count()) }
    }

    fn add(&mut self, word: WordId, parent: WordId) {
        self.own.push(word.index(), parent);
    }

    /// Notes the frontier's words in each large clique that no earlier level has entered.
    fn share(&mut self, search: &Bfs) {
        for &word in search.frontier() {
            for &clique in self.graph.cliques(word) {
                if !self.leads_to(clique, word, search.distances()) {
                    self.shared.push(clique.index(), word);
                }
            }
        }
    }

    /// Whether the words that a clique shares are parents of `member`, and not of its own level.
    fn leads_to(&self, clique: CliqueId, member: WordId, from_start: &Distances) -> bool {
        let first = self.shared.get(clique.index()).next();
        first.is_some_and(|first| from_start.get(first) < from_start.get(member))
    }

    /// Each parent of `word`, once.
    fn of(&self, word: WordId, from_start: &Distances) -> Vec<WordId> {
        let mut parents: Vec<WordId> = self.own.get(word.index()).collect();
        for &clique in self.graph.cliques(word) {
            if self.leads_to(clique, word, from_start) {
                parents.extend(self.shared.get(clique.index()));
            }
        }
        self.graph.sort_and_dedup(&mut parents);
        parents
    }
}

/// How many paths the textbook's queue would have held: for each word, those of all its parents.
/// The graph must give each step once.
pub(super) fn count_paths(parents: &Parents<'_>, from_start: &Distances) -> usize {
    let all = WordId::all(parents.graph.word_bound());
    let mut reached: Vec<WordId> = all.filter(|&word| from_start.get(word).is_some()).collect();
    reached.sort_by_key(|&word| from_start.get(word));

    let mut paths = vec![0_usize; parents.graph.word_bound()];
    let mut through_clique: AHashMap<CliqueId, usize> = AHashMap::new();
    paths[reached[0].index()] = 1;
    for &word in &reached[1..] {
        let add = |sum: usize, parent: WordId| sum.saturating_add(paths[parent.index()]);
        let mut sum = parents.own.get(word.index()).fold(0, add);
        for &clique in parents.graph.cliques(word) {
            if parents.leads_to(clique, word, from_start) {
                let count = || parents.shared.get(clique.index()).fold(0, add);
                sum = sum.saturating_add(*through_clique.entry(clique).or_insert_with(count));
            }
        }
        paths[word.index()] = sum;
    }
    paths.into_iter().fold(0, usize::saturating_add)
}
