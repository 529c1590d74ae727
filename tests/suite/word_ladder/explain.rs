//! What each strategy reports of its work.

use std::collections::BTreeSet;

use no_frills::word_ladder::{Error, Explanation, Strategy};
use proptest::prelude::{prop_assert_eq, proptest};

use super::lists::{Puzzle, listed_puzzle, puzzle};
use super::oracle::Oracle;
use super::shapes::diamonds;
use super::strategies::solve;
use crate::support::seeded;

/// Whether `found` is the first of `all`, with the last perhaps cut short.
fn leads(found: &[usize], all: &[usize]) -> bool {
    found.split_last().is_some_and(|(last, before)| {
        all.starts_with(before)
            && all.get(before.len()).is_some_and(|whole| (1..=*whole).contains(last))
    })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_answer_is_the_functions(Puzzle { list, start, end } in puzzle()) {
        for strategy in Strategy::ALL {
            let ladders = strategy.explain(&start, &end, &list).map(|explanation| explanation.ladders);
            prop_assert_eq!(&ladders, &solve(&start, &end, &list));
            prop_assert_eq!(strategy.ladders(&start, &end, &list), ladders);
        }
    }

    #[test]
    fn order_and_repeats_change_no_count(Puzzle { list, start, end } in puzzle()) {
        let distinct = BTreeSet::from_iter(&list);
        let repeated = list.iter().chain(list.iter().step_by(3)).chain([&start, &start]);
        for strategy in Strategy::ALL {
            let expected = strategy.explain(&start, &end, &distinct);
            prop_assert_eq!(&strategy.explain(&start, &end, &list), &expected);
            if start != end {
                prop_assert_eq!(&strategy.explain(&start, &end, repeated.clone()), &expected);
            }
        }
    }

    #[test]
    fn counts_match_the_oracle(puzzle in listed_puzzle()) {
        check_counts(&puzzle);
    }
}

/// Holds each strategy's explanation against the oracle. Both ends must be listed.
pub(super) fn check_counts(Puzzle { list, start, end }: &Puzzle) {
    let oracle = Oracle::new(list);
    let ladders = oracle.ladders(start, end);
    let steps = ladders.first().map(|ladder| ladder.len() - 1);
    let (all_from_start, all_from_end) = (oracle.levels(start), oracle.levels(end));
    let explain = |strategy: Strategy| {
        let found = strategy.explain(start, end, list).unwrap();
        assert_eq!(found.ladders, ladders);
        (found.from_start, found.from_end, found.paths)
    };

    // The last level of a search from one end holds only the other end.
    let cut_short =
        |all: &[usize]| steps.map_or(all.to_vec(), |steps| [&all[..steps], &[1]].concat());
    let walked = ladders.len().min(1);
    assert_eq!(explain(Strategy::BfsDfs), (vec![], cut_short(&all_from_end), walked));
    let mut queue = oracle.queue_of_paths(start, steps.unwrap_or(usize::MAX));
    queue.retain(|path| Some(path.len() - 1) != steps || path.ends_with(&[end]));
    assert_eq!(explain(Strategy::BfsPaths), (cut_short(&all_from_start), vec![], queue.len()));

    let (from_start, from_end, paths) = explain(Strategy::Bidirectional);
    assert!(leads(&from_start, &all_from_start), "{from_start:?} of {all_from_start:?}");
    assert!(leads(&from_end, &all_from_end), "{from_end:?} of {all_from_end:?}");
    assert_eq!(paths, walked);
    match steps {
        Some(steps) => assert_eq!(from_start.len() + from_end.len(), steps + 2),
        None => assert!(from_start == all_from_start || from_end == all_from_end),
    }
}

#[test]
fn the_smaller_frontier_is_the_one_that_grows() {
    // A path from `aa` to `dd`, and more neighbors at `dd`.
    let words = ["aa", "ba", "bb", "cb", "cc", "dc", "dd", "ed", "fd"];
    let found = Strategy::Bidirectional.explain("dd", "aa", words).unwrap();
    assert_eq!((found.from_start, found.from_end), (vec![1, 3], vec![1; 6]));
}

#[test]
fn the_count_of_paths_saturates() {
    let mut words = diamonds(70);
    words.push("zz".repeat(70));
    let found = Strategy::BfsPaths.explain(&words[0], &words[211], &words).unwrap();
    assert_eq!(found.paths, usize::MAX);
}

#[test]
fn errors_and_an_unlisted_end() {
    for strategy in Strategy::ALL {
        assert!(matches!(strategy.explain("a", "bb", ["bb"]), Err(Error::LengthMismatch { .. })));
        assert_eq!(strategy.explain("a", "b", ["a"]), Ok(Explanation::default()));
    }
}

#[test]
fn each_is_named_for_its_function() {
    let names: Vec<String> = Strategy::ALL.iter().map(|strategy| format!("{strategy:8}")).collect();
    assert_eq!(names, ["bfs_dfs ", "bfs_paths", "bidirectional"]);
}

#[test]
fn same_on_every_run() {
    let words = ["chocolate", "chocolxte", "chocolxxe", "chocolxxx"];
    for _ in 0..2000 {
        let found = Strategy::Bidirectional.explain(words[0], words[3], words).unwrap();
        assert_eq!((found.from_start, found.from_end), (vec![1; 4], vec![1]));
    }
}
