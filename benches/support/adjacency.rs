//! The peers for many questions: adjacency lists from wildcard buckets, and searches over them.

use ahash::AHashMap;
use pathfinding::prelude::astar_bag;
use smallvec::SmallVec;

/// Distinct ASCII words and their neighbors.
pub(crate) struct Adjacency<'w> {
    words: &'w [&'w str],
    pub(crate) neighbors: Vec<Vec<u32>>,
}

impl<'w> Adjacency<'w> {
    /// Files each word under every (prefix, suffix) that blanks one letter, then links each bucket.
    pub(crate) fn new(words: &'w [&'w str]) -> Self {
        let letters = words.iter().map(|word| word.len()).sum();
        let mut buckets = AHashMap::<(&str, &str), SmallVec<[u32; 4]>>::with_capacity(letters);
        for (id, word) in (0..).zip(words) {
            for blank in 0..word.len() {
                buckets.entry((&word[..blank], &word[blank + 1..])).or_default().push(id);
            }
        }
        let mut neighbors = vec![Vec::new(); words.len()];
        for bucket in buckets.values().filter(|bucket| bucket.len() > 1) {
            for &word in bucket {
                neighbors[word as usize].extend(bucket.iter().filter(|&&other| other != word));
            }
        }
        Self { words, neighbors }
    }

    /// Every shortest ladder by `astar_bag`, in no set order. The words must be sorted.
    pub(crate) fn ladders(&self, start: &str, end: &str) -> Vec<Vec<&'w str>> {
        let id = |word| u32::try_from(self.words.binary_search(&word).unwrap()).unwrap();
        let goal = id(end);
        let steps = |&word: &u32| self.neighbors[word as usize].iter().map(|&next| (next, 1));
        let hamming = |&word: &u32| -> u32 {
            let letters = self.words[word as usize].bytes().zip(end.bytes());
            letters.map(|(a, b)| u32::from(a != b)).sum()
        };
        let paths = astar_bag(&id(start), steps, hamming, |&word| word == goal);
        let paths = paths.into_iter().flat_map(|(paths, _)| paths);
        paths.map(|path| path.iter().map(|&word| self.words[word as usize]).collect()).collect()
    }

    /// The first pair as far apart as any, by a breadth-first search from every word.
    pub(crate) fn hardest(&self) -> Option<(&'w str, &'w str)> {
        const UNSEEN: u32 = u32::MAX;
        let mut distances = vec![UNSEEN; self.words.len()];
        let mut queue = Vec::new();
        let (mut most, mut pair) = (0, None);
        for source in 0..self.words.len() {
            distances[source] = 0;
            queue.push(source);
            let mut done = 0;
            while let Some(&word) = queue.get(done) {
                done += 1;
                for &next in &self.neighbors[word] {
                    if distances[next as usize] == UNSEEN {
                        distances[next as usize] = distances[word] + 1;
                        queue.push(next as usize);
                    }
                }
            }
            let farthest = distances[queue[done - 1]];
            if farthest > most {
                let partner = distances.iter().position(|&distance| distance == farthest)?;
                (most, pair) = (farthest, Some((self.words[source], self.words[partner])));
            }
            for word in queue.drain(..) {
                distances[word] = UNSEEN;
            }
        }
        pair
    }
}
