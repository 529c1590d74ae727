//! Breadth-first from the start, merging the paths, which are then read back from the end.
//!
//! The textbook keeps a queue of whole paths, and that grows exponentially. But paths that arrive
//! at one word have the same future. So here they are merged: the word is in the frontier once, and
//! keeps all its *parents*, the words of the level before that lead to it.

use super::engine::graph::{Coverage, Graph};
use super::engine::puzzle::Puzzle;
use super::engine::search::{Bfs, Distances, Neighbors, Parents};
use super::engine::store::WordId;
use super::error::{Error, check_answer_bytes, check_answer_words};
use super::limits::to_u32;

/// Every shortest ladder, by a breadth-first search from the start that merges the paths.
///
/// Each word that the search reaches keeps all the words that lead to it, dead ends too. The
/// ladders are read back from `end` through those, with no second search. Remembering them makes it
/// slower than [`bfs_dfs`](super::bfs_dfs()). The result is that of
/// [`bidirectional`](super::bidirectional()), which visits fewer words.
///
/// The repository's `examples/compare/textbook.rs` has this method as a textbook writes it,
/// with a queue of whole paths.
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
    // `solve` runs this a second time, on another graph, if the first one proves too slow.
    Puzzle::read(start, end, words)?.solve(Coverage::Most, |graph, start, end| {
        let (search, parents) = search(graph, start, end);
        read_back(graph, &parents, search.distances(), end)
    })
}

/// Adds levels from the start until one holds the end, and notes every parent of every word.
pub(super) fn search(graph: &dyn Graph, start: WordId, end: WordId) -> (Bfs, Parents<'_>) {
    let beside_end = Neighbors::of(graph, end);
    let mut parents = Parents::new(graph);
    let mut search = Bfs::starting_at(graph, start);
    while !search.has_reached(end) && !search.frontier().is_empty() {
        let parents_of_end = beside_end.among(search.frontier());
        if parents_of_end.is_empty() {
            parents.note_next_level(&mut search);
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
///
/// From `at` to `on`, the parents of `on` are `an` and `ot`, and each of those has the parent `at`.
/// The last level holds one ending for each ladder:
///
/// | Level | Place | `word` | `rest` | It stands for |
/// |---|---|---|---|---|
/// | 0 | 0 | `on` | | `on` |
/// | 1 | 1 | `an` | 0 | `an on` |
/// | 1 | 2 | `ot` | 0 | `ot on` |
/// | 2 | 3 | `at` | 1 | `at an on` |
/// | 2 | 4 | `at` | 2 | `at ot on` |
pub(super) fn read_back(
    graph: &dyn Graph,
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
        ladder.map(|ending| graph.spell(ending.word))
    };
    let bytes = endings[level.clone()].iter().flat_map(spell).map(str::len);
    check_answer_bytes(bytes.fold(0, usize::saturating_add))?;
    let to_strings = |whole| spell(whole).map(String::from).collect();
    let mut ladders: Vec<Vec<String>> = endings[level].iter().map(to_strings).collect();
    ladders.sort_unstable();
    Ok(ladders)
}
