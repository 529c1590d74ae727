//! What each strategy reports of its work.

use std::collections::BTreeSet;

use no_frills::word_ladder::{Error, Explanation, Strategy};
use proptest::prelude::{prop_assert, prop_assert_eq, proptest};

use super::lists::{Puzzle, listed_puzzle, puzzle};
use super::oracle::Oracle;
use super::strategies::solve;
use crate::support::seeded;

/// How many words are 0, 1, 2… steps from `source`.
fn levels(list: &[String], source: &str) -> Vec<usize> {
    let distances = Oracle::new(list).distances(source);
    let size = |steps| distances.values().filter(|&&distance| distance == steps).count();
    (0..distances.len()).map(size).take_while(|&size| size > 0).collect()
}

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
    fn one_ended_counts_match_the_oracle(Puzzle { list, start, end } in listed_puzzle()) {
        let ladders = Oracle::new(&list).ladders(&start, &end);
        let mut expected = levels(&list, &end);
        if let Some(ladder) = ladders.first() {
            // The last level is cut short: it holds only the start.
            expected.truncate(ladder.len() - 1);
            expected.push(1);
        }
        let beginnings: BTreeSet<_> =
            ladders.iter().flat_map(|ladder| (0..ladder.len()).map(|last| &ladder[..=last])).collect();
        for (strategy, paths) in [(Strategy::BfsDfs, ladders.len().min(1)), (Strategy::BfsPaths, beginnings.len())] {
            let found = strategy.explain(&start, &end, &list)?;
            prop_assert_eq!((found.from_start, &found.from_end, found.paths), (vec![], &expected, paths));
        }
    }

    #[test]
    fn two_ended_counts_match_the_oracle(Puzzle { list, start, end } in listed_puzzle()) {
        let Explanation { ladders, from_start, from_end, paths, .. } =
            Strategy::Bidirectional.explain(&start, &end, &list)?;
        let (all_from_start, all_from_end) = (levels(&list, &start), levels(&list, &end));
        prop_assert!(leads(&from_start, &all_from_start), "{from_start:?} of {all_from_start:?}");
        prop_assert!(leads(&from_end, &all_from_end), "{from_end:?} of {all_from_end:?}");
        prop_assert_eq!(paths, ladders.len().min(1));
        match ladders.first() {
            Some(ladder) => prop_assert_eq!(from_start.len() + from_end.len(), ladder.len() + 1),
            None => prop_assert!(from_start == all_from_start || from_end == all_from_end),
        }
    }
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
