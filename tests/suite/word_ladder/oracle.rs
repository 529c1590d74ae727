//! Word ladders the slow, plain way: compare every pair of words.

use std::collections::{BTreeMap, BTreeSet};

pub(super) struct Oracle<'w> {
    pub(super) words: BTreeSet<&'w str>,
}

pub(super) fn length(word: &str) -> usize {
    word.chars().count()
}

pub(super) fn changes(a: &str, b: &str) -> usize {
    a.chars().zip(b.chars()).filter(|(a, b)| a != b).count()
}

impl<'w> Oracle<'w> {
    pub(super) fn new(list: &'w [String]) -> Self {
        Self { words: list.iter().map(String::as_str).filter(|word| !word.is_empty()).collect() }
    }

    pub(super) fn neighbors(&self, word: &str) -> Vec<&'w str> {
        let is_neighbor = |other: &&str| changes(word, other) == 1 && length(word) == length(other);
        self.words.iter().copied().filter(is_neighbor).collect()
    }

    pub(super) fn distances(&self, start: &'w str) -> BTreeMap<&'w str, usize> {
        let mut distances = BTreeMap::from([(start, 0)]);
        let mut queue = std::collections::VecDeque::from([start]);
        while let Some(word) = queue.pop_front() {
            for next in self.neighbors(word) {
                if !distances.contains_key(next) {
                    distances.insert(next, distances[word] + 1);
                    queue.push_back(next);
                }
            }
        }
        distances
    }

    /// How many words are 0, 1, 2… steps from `source`.
    pub(super) fn levels(&self, source: &'w str) -> Vec<usize> {
        let distances = self.distances(source);
        let size = |steps| distances.values().filter(|&&distance| distance == steps).count();
        (0..distances.len()).map(size).take_while(|&size| size > 0).collect()
    }

    /// Every shortest path from `start` to each word that is at most `steps` away, shortest first.
    pub(super) fn queue_of_paths(&self, start: &'w str, steps: usize) -> Vec<Vec<&'w str>> {
        let distances = self.distances(start);
        let (mut queue, mut done) = (vec![vec![start]], 0);
        while let Some(path) = queue.get(done).filter(|path| path.len() <= steps).cloned() {
            for next in self.neighbors(path[path.len() - 1]) {
                if distances[next] == path.len() {
                    queue.push([&path[..], &[next]].concat());
                }
            }
            done += 1;
        }
        queue
    }

    pub(super) fn ladders(&self, start: &'w str, end: &str) -> Vec<Vec<&'w str>> {
        let steps = self.distances(start).get(end).copied().unwrap_or(0);
        let mut paths = self.queue_of_paths(start, steps);
        paths.retain(|path| path.last() == Some(&end) && self.words.contains(end));
        paths.sort_unstable();
        paths
    }

    pub(super) fn components(&self, letters: usize) -> Vec<Vec<&'w str>> {
        let words = self.words.iter().filter(|word| length(word) == letters);
        let groups: BTreeSet<Vec<&str>> =
            words.map(|word| self.distances(word).into_keys().collect()).collect();
        let mut groups = Vec::from_iter(groups);
        groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
        groups
    }

    pub(super) fn hardest(&self, letters: usize) -> Option<(&'w str, &'w str)> {
        let (mut most, mut pair) = (0, None);
        for &start in self.words.iter().filter(|word| length(word) == letters) {
            for (end, steps) in self.distances(start) {
                if steps > most {
                    (most, pair) = (steps, Some((start, end)));
                }
            }
        }
        pair
    }
}
