//! The peer for one question: pathfinding's `astar_bag` over a set of packed words.

use ahash::AHashSet;
use pathfinding::prelude::astar_bag;
use smallvec::SmallVec;

/// Whether the peer can hold a word: one to eight letters from a to z.
pub(crate) fn can_pack(word: &str) -> bool {
    (1..=8).contains(&word.len()) && word.bytes().all(|byte| byte.is_ascii_lowercase())
}

/// Every shortest ladder, in no set order. The ends must be words that it [`can_pack`].
pub(crate) fn ladders(start: &str, end: &str, list: &[&str]) -> Vec<Vec<String>> {
    // A length known to the compiler makes packing a plain load, and unrolls the probes.
    let solvers = [
        solve::<1>, solve::<2>, solve::<3>, solve::<4>, solve::<5>, solve::<6>, solve::<7>,
        solve::<8>,
    ];
    solvers[start.len() - 1](start, end, list)
}

fn solve<const LETTERS: usize>(start: &str, end: &str, list: &[&str]) -> Vec<Vec<String>> {
    let pack = |word: &str| {
        let mut bytes = [0; 8];
        bytes[..LETTERS].copy_from_slice(word.as_bytes());
        u64::from_le_bytes(bytes)
    };
    let unpack = |word: u64| str::from_utf8(&word.to_le_bytes()[..LETTERS]).unwrap().to_owned();

    // Collecting first tells the set its size, so that it never grows.
    let packed: Vec<u64> =
        list.iter().filter(|word| word.len() == LETTERS).map(|word| pack(word)).collect();
    let words: AHashSet<u64> = packed.into_iter().collect();
    let goal = pack(end);
    if !words.contains(&goal) {
        return Vec::new();
    }
    let neighbors = |&word: &u64| {
        let mut found = SmallVec::<[(u64, u32); 32]>::new();
        for shift in (0..LETTERS).map(|position| 8 * position) {
            for letter in *b"abcdefghijklmnopqrstuvwxyz" {
                let probe = word & !(0xff << shift) | u64::from(letter) << shift;
                if words.contains(&probe) && probe != word {
                    found.push((probe, 1));
                }
            }
        }
        found
    };
    let paths =
        astar_bag(&pack(start), neighbors, |&word| hamming(word, goal), |&word| word == goal);
    let paths = paths.into_iter().flat_map(|(paths, _)| paths);
    paths.map(|path| path.into_iter().map(unpack).collect()).collect()
}

/// The number of letters in which two packed ASCII words differ.
fn hamming(a: u64, b: u64) -> u32 {
    (((a ^ b) + 0x7f7f_7f7f_7f7f_7f7f) & 0x8080_8080_8080_8080).count_ones()
}
