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
        let is_neighbor = |other: &&str| length(word) == length(other) && changes(word, other) == 1;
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

    pub(super) fn ladders(&self, start: &'w str, end: &str) -> Vec<Vec<&'w str>> {
        let distances = self.distances(start);
        let mut paths = vec![vec![start]];
        for steps in 1..=distances.get(end).copied().unwrap_or(0) {
            let mut longer = Vec::new();
            for path in paths {
                for next in self.neighbors(path[steps - 1]) {
                    if distances[next] == steps {
                        longer.push([&path[..], &[next]].concat());
                    }
                }
            }
            paths = longer;
        }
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
