//! The baselines for many questions: adjacency lists from wildcard buckets, and searches over them.

use ahash::AHashMap;
use smallvec::SmallVec;

/// Distinct words and their neighbors.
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
            for (blank, letter) in word.char_indices() {
                let around = (&word[..blank], &word[blank + letter.len_utf8()..]);
                buckets.entry(around).or_default().push(id);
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

    /// The first pair as far apart as any, by a breadth-first search from every `stride`th word.
    /// Only a stride of 1 is sure to be right.
    pub(crate) fn hardest(&self, stride: usize) -> Option<(&'w str, &'w str)> {
        const UNSEEN: u32 = u32::MAX;
        let mut distances = vec![UNSEEN; self.words.len()];
        let mut queue = Vec::new();
        let (mut most, mut pair) = (0, None);
        for source in (0..self.words.len()).step_by(stride) {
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

/// A search from both ends, with marks that are kept between queries.
pub(crate) struct TwoEnded<'a, 'w> {
    graph: &'a Adjacency<'w>,
    /// For each side and word, `base` plus its distance. Lower marks are from earlier queries.
    marks: [Vec<u32>; 2],
    base: u32,
    frontiers: [Vec<u32>; 2],
    next: Vec<u32>,
}

impl<'a, 'w> TwoEnded<'a, 'w> {
    /// The graph's words must be sorted.
    pub(crate) fn new(graph: &'a Adjacency<'w>) -> Self {
        let marks = [(); 2].map(|()| vec![0; graph.words.len()]);
        Self { graph, marks, base: 1, frontiers: Default::default(), next: Vec::new() }
    }

    /// Every shortest ladder between two different words, in no set order.
    pub(crate) fn ladders(&mut self, start: &str, end: &str) -> Vec<Vec<&'w str>> {
        for (side, word) in [start, end].into_iter().enumerate() {
            let word = self.graph.words.binary_search(&word).unwrap();
            self.marks[side][word] = self.base;
            self.frontiers[side].clear();
            self.frontiers[side].push(u32::try_from(word).unwrap());
        }
        let mut depths = [0, 0];
        let mut middles = Vec::new();
        while middles.is_empty() && self.frontiers.iter().all(|frontier| !frontier.is_empty()) {
            let side = usize::from(self.frontiers[1].len() < self.frontiers[0].len());
            depths[side] += 1;
            let [own, other] = self.marks.get_disjoint_mut([side, 1 - side]).unwrap();
            self.next.clear();
            for &word in &self.frontiers[side] {
                for &next in &self.graph.neighbors[word as usize] {
                    if own[next as usize] < self.base {
                        own[next as usize] = self.base + depths[side];
                        self.next.push(next);
                        if other[next as usize] >= self.base {
                            middles.push(next);
                        }
                    }
                }
            }
            std::mem::swap(&mut self.frontiers[side], &mut self.next);
        }

        let steps = (depths[0] + depths[1]) as usize;
        let (mut ladders, mut ladder, mut tails) = (Vec::new(), vec![""; steps + 1], Vec::new());
        for middle in middles {
            tails.clear();
            let keep_tail =
                &mut |tail: &[&'w str]| tails.extend(tail[..=depths[1] as usize].iter().rev());
            self.walk_back(1, middle, &mut ladder, keep_tail);
            self.walk_back(0, middle, &mut ladder, &mut |head| {
                let tails = tails.chunks(depths[1] as usize + 1);
                ladders.extend(tails.map(|tail| [&head[..depths[0] as usize], tail].concat()));
            });
        }
        self.base += depths[0] + depths[1] + 1;
        ladders
    }

    /// Calls `found` with each path from a side's source to `word`, depth-first.
    fn walk_back(
        &self,
        side: usize,
        word: u32,
        path: &mut [&'w str],
        found: &mut impl FnMut(&[&'w str]),
    ) {
        let mark = self.marks[side][word as usize];
        path[(mark - self.base) as usize] = self.graph.words[word as usize];
        if mark == self.base {
            return found(path);
        }
        for &before in &self.graph.neighbors[word as usize] {
            if self.marks[side][before as usize] == mark - 1 {
                self.walk_back(side, before, path, found);
            }
        }
    }
}
