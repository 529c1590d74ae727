//! The three ladder strategies as a textbook writes them, to be read aloud.
//!
//! They use only `&str` and the standard library. Each gives every shortest ladder, in no set
//! order. They can take exponential time, so a `?` leaves as soon as the [`Budget`] is spent.

use std::collections::{BTreeSet, HashMap, HashSet, VecDeque};

use super::budget::{Budget, Stopped};

type Path<'a> = Vec<&'a str>;
type Distances<'a> = HashMap<&'a str, usize>;

pub(crate) struct Puzzle<'a> {
    start: &'a str,
    end: &'a str,
    words: HashSet<&'a str>,
    alphabet: BTreeSet<char>,
    budget: &'a Budget,
}

impl<'a> Puzzle<'a> {
    /// The end must be in the list. The start need not be.
    pub(crate) fn new(start: &'a str, end: &'a str, list: &[&'a str], budget: &'a Budget) -> Self {
        let words: HashSet<&str> = list.iter().copied().chain([start]).collect();
        let alphabet = words.iter().flat_map(|word| word.chars()).collect();
        Self { start, end, words, alphabet, budget }
    }

    /// Tries each letter at each place of `word`, and keeps the results that are words.
    fn neighbors(&self, word: &str) -> Result<Vec<&'a str>, Stopped> {
        let mut neighbors = Vec::new();
        for (place, old) in word.char_indices() {
            let (before, after) = (&word[..place], &word[place + old.len_utf8()..]);
            for &new in self.alphabet.iter().filter(|&&new| new != old) {
                self.budget.check_time()?;
                let mut candidate = String::with_capacity(word.len());
                candidate.push_str(before);
                candidate.push(new);
                candidate.push_str(after);
                neighbors.extend(self.words.get(candidate.as_str()));
            }
        }
        Ok(neighbors)
    }
}

/// A breadth-first search gives each word its distance from the end. Then a depth-first walk sets
/// out from the start, and takes every step that leads one nearer.
pub(crate) fn bfs_dfs<'a>(puzzle: &Puzzle<'a>) -> Result<Vec<Path<'a>>, Stopped> {
    // A word has been seen if it has a distance.
    let mut to_end = Distances::from([(puzzle.end, 0)]);
    let mut queue = VecDeque::from([puzzle.end]);
    while !to_end.contains_key(puzzle.start) {
        let Some(word) = queue.pop_front() else { return Ok(Vec::new()) };
        for neighbor in puzzle.neighbors(word)? {
            if !to_end.contains_key(neighbor) {
                to_end.insert(neighbor, to_end[word] + 1);
                queue.push_back(neighbor);
            }
        }
    }

    let mut ladders = Vec::new();
    walk_down(puzzle, &to_end, &mut vec![puzzle.start], &mut ladders)?;
    Ok(ladders)
}

/// Adds to `found` every way for `path` to go on to the word at distance 0, one nearer each step.
fn walk_down<'a>(
    puzzle: &Puzzle<'a>,
    distances: &Distances<'a>,
    path: &mut Path<'a>,
    found: &mut Vec<Path<'a>>,
) -> Result<(), Stopped> {
    let word = path[path.len() - 1];
    if distances[word] == 0 {
        found.push(path.clone());
        return Ok(());
    }
    for neighbor in puzzle.neighbors(word)? {
        if distances.get(neighbor) == Some(&(distances[word] - 1)) {
            path.push(neighbor);
            walk_down(puzzle, distances, path, found)?;
            path.pop();
        }
    }
    Ok(())
}

/// A breadth-first search from the start, whose queue holds whole paths. Each round makes every
/// path one word longer, in every way, until some of them come to the end.
pub(crate) fn bfs_paths<'a>(puzzle: &Puzzle<'a>) -> Result<Vec<Path<'a>>, Stopped> {
    let last_word = |path: &Path<'a>| path[path.len() - 1];
    let mut seen = HashSet::new();
    let mut queue = VecDeque::from([vec![puzzle.start]]);
    puzzle.budget.count_path(&queue)?;
    loop {
        // A word counts as seen only between rounds, since within one round several paths may
        // arrive at it. They all go on from there, and that is how the queue grows so large.
        seen.extend(queue.iter().map(last_word));
        if queue.is_empty() || seen.contains(puzzle.end) {
            return Ok(queue.into_iter().filter(|path| last_word(path) == puzzle.end).collect());
        }
        for _ in 0..queue.len() {
            let path = queue.pop_front().expect("this round's paths were counted");
            for neighbor in puzzle.neighbors(last_word(&path))? {
                if !seen.contains(neighbor) {
                    queue.push_back([&path[..], &[neighbor]].concat());
                    puzzle.budget.count_path(&queue)?;
                }
            }
        }
    }
}

/// Two breadth-first searches, one from each end. The one with the smaller frontier takes a step,
/// until they meet. A ladder is a walk from the start to a word where they met, and on to the end.
pub(crate) fn bidirectional<'a>(puzzle: &Puzzle<'a>) -> Result<Vec<Path<'a>>, Stopped> {
    let search_from = |word| (HashSet::from([word]), Distances::from([(word, 0)]));
    let (mut forward, mut to_start) = search_from(puzzle.start);
    let (mut backward, mut to_end) = search_from(puzzle.end);
    while forward.is_disjoint(&backward) && !forward.is_empty() && !backward.is_empty() {
        let (frontier, distances) = if forward.len() <= backward.len() {
            (&mut forward, &mut to_start)
        } else {
            (&mut backward, &mut to_end)
        };
        for word in std::mem::take(frontier) {
            for neighbor in puzzle.neighbors(word)? {
                if !distances.contains_key(neighbor) {
                    distances.insert(neighbor, distances[word] + 1);
                    frontier.insert(neighbor);
                }
            }
        }
    }

    let mut ladders = Vec::new();
    for &middle in forward.intersection(&backward) {
        let mut first_halves = Vec::new();
        walk_down(puzzle, &to_start, &mut vec![middle], &mut first_halves)?;
        for mut path in first_halves {
            path.reverse();
            walk_down(puzzle, &to_end, &mut path, &mut ladders)?;
        }
    }
    Ok(ladders)
}
