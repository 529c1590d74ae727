//! The baselines for one question: what a good programmer would write, or take from crates.io.

use ahash::{AHashMap, AHashSet};
use pathfinding::prelude::astar_bag;
use smallvec::SmallVec;

use super::packing::{Alphabet, Key, WordSet};

/// A rival of the library's strategies.
#[derive(Clone, Copy, Debug)]
pub enum Baseline {
    /// A breadth-first search from both ends.
    TwoEnded,
    /// A guided search from one end, by the crate `pathfinding`.
    AstarBag,
}

impl Baseline {
    /// Every shortest ladder between two different listed words, in no set order.
    pub(crate) fn ladders(
        self,
        alphabet: &Alphabet,
        start: &str,
        end: &str,
        list: &[&str],
    ) -> Vec<Vec<String>> {
        macro_rules! for_each_length {
            ($($key:ty: $($letters:literal)*;)*) => { [$($(Self::solve::<$key, $letters>),*),*] };
        }
        let solvers = for_each_length!(u64: 1 2 3 4 5 6 7 8; u128: 9 10 11 12 13 14 15 16;);
        solvers[start.chars().count() - 1](self, alphabet, start, end, list)
    }

    fn solve<K: Key, const N: usize>(
        self,
        alphabet: &Alphabet,
        start: &str,
        end: &str,
        list: &[&str],
    ) -> Vec<Vec<String>> {
        let mut set = WordSet::<K, N>::new(alphabet, list);
        let [start, end] = [start, end].map(|word| set.pack(word).expect("the ends are listed"));
        let paths = match self {
            Self::TwoEnded => two_ended(&mut set, start, end),
            Self::AstarBag => astar(&set, start, end),
        };
        paths.iter().map(|path| path.iter().map(|&word| set.unpack(word)).collect()).collect()
    }
}

/// `pathfinding`'s search, guided by the number of letters that differ.
fn astar<K: Key, const N: usize>(set: &WordSet<'_, K, N>, start: K, end: K) -> Vec<Vec<K>> {
    let steps = |&word: &K| {
        let mut found = SmallVec::<[(K, u32); 32]>::new();
        set.for_each_neighbor(word, |next| found.push((next, 1)));
        found
    };
    let hamming = |word: &K| -> u32 {
        word.to_bytes().iter().zip(end.to_bytes()).take(N).map(|(&a, b)| u32::from(a != b)).sum()
    };
    let paths = astar_bag(&start, steps, hamming, |&word| word == end);
    paths.into_iter().flat_map(|(paths, _)| paths).collect()
}

/// One side of a breadth-first search. The words that it has expanded are taken out of the set.
struct Side<K> {
    source: K,
    frontier: AHashSet<K>,
    /// For each level, its steps as (to, from).
    steps: Vec<Vec<(K, K)>>,
}

impl<K: Key> Side<K> {
    fn new(source: K) -> Self {
        Self { source, frontier: AHashSet::from([source]), steps: Vec::new() }
    }

    fn advance<const N: usize>(&mut self, set: &mut WordSet<'_, K, N>) {
        for word in &self.frontier {
            set.words.remove(word);
        }
        let mut steps = Vec::new();
        for &from in &self.frontier {
            set.for_each_neighbor(from, |to| steps.push((to, from)));
        }
        self.frontier.clear();
        self.frontier.extend(steps.iter().map(|&(to, _)| to));
        self.steps.push(steps);
    }

    /// For each word on the way from the source to one of `goals`, the words before it.
    fn parents(&self, goals: &[K]) -> Parents<K> {
        let mut parents: Parents<K> = goals.iter().map(|&goal| (goal, SmallVec::new())).collect();
        for &(to, from) in self.steps.iter().rev().flatten() {
            if let Some(known) = parents.get_mut(&to) {
                known.push(from);
                parents.entry(from).or_default();
            }
        }
        parents
    }

    /// Every path from `word` back to the source, depth-first.
    fn paths_back(&self, parents: &Parents<K>, word: K) -> Vec<Vec<K>> {
        let (mut paths, mut path, mut stack) = (Vec::new(), Vec::new(), vec![(0, word)]);
        while let Some((depth, word)) = stack.pop() {
            path.truncate(depth);
            path.push(word);
            if word == self.source {
                paths.push(path.clone());
            }
            stack.extend(parents[&word].iter().map(|&parent| (depth + 1, parent)));
        }
        paths
    }
}

type Parents<K> = AHashMap<K, SmallVec<[K; 4]>>;

/// Grows the smaller frontier until the two meet, and joins the paths from there to each end.
fn two_ended<K: Key, const N: usize>(set: &mut WordSet<'_, K, N>, start: K, end: K) -> Vec<Vec<K>> {
    let (mut front, mut back) = (Side::new(start), Side::new(end));
    let middles = loop {
        let smaller =
            if front.frontier.len() <= back.frontier.len() { &mut front } else { &mut back };
        smaller.advance(set);
        let is_stuck = smaller.frontier.is_empty();
        let middles: Vec<K> = front.frontier.intersection(&back.frontier).copied().collect();
        if is_stuck || !middles.is_empty() {
            break middles;
        }
    };
    let (front_parents, back_parents) = (front.parents(&middles), back.parents(&middles));
    let mut paths = Vec::new();
    for middle in middles {
        let tails = back.paths_back(&back_parents, middle);
        for mut head in front.paths_back(&front_parents, middle) {
            head.reverse();
            paths.extend(tails.iter().map(|tail| [&head, &tail[1..]].concat()));
        }
    }
    paths
}
