//! Every query against the oracle.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::time::Duration;

use no_frills::word_ladder::{Dictionary, Error, Fault};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::TestRunner;

use super::budget::Budget;
use super::explain::check_counts;
use super::lists::{Puzzle, large_puzzle, listed_puzzle, puzzle};
use super::oracle::{Oracle, changes, length};
use super::strategies::solve;
use super::textbook;
use crate::support::seeded;

#[test]
fn the_three_strategies_and_the_textbooks_match_the_oracle() {
    // How many cases are of each kind that the generators are meant to make.
    let tallies: [Cell<u32>; 6] = Default::default();
    let mut config = seeded();
    config.cases *= 4;
    let cases = config.cases;
    let outcome = TestRunner::new(config).run(&puzzle(), |Puzzle { list, start, end }| {
        let expected = Oracle::new(&list).ladders(&start, &end);
        let kinds = [
            expected.is_empty() && !list.contains(&end),
            expected.is_empty() && list.contains(&end),
            expected.len() > 1,
            !expected.is_empty() && !list.contains(&start),
            expected.first().is_some_and(|ladder| ladder.len() > 4),
            (12..=14).contains(&length(&start)),
        ];
        for (tally, is_of_kind) in tallies.iter().zip(kinds) {
            tally.update(|count| count + u32::from(is_of_kind));
        }
        prop_assert_eq!(&solve(&start, &end, &list)?, &expected);
        if list.contains(&end) {
            let list: Vec<&str> = list.iter().map(String::as_str).collect();
            let budget = Budget::new(Duration::from_secs(3600));
            let puzzle = textbook::Puzzle::new(&start, &end, &list, &budget);
            for method in [textbook::bfs_dfs, textbook::bfs_paths, textbook::bidirectional] {
                let mut ladders = method(&puzzle).unwrap();
                ladders.sort_unstable();
                prop_assert_eq!(&ladders, &expected);
            }
        }
        Ok(())
    });
    outcome.unwrap();
    assert!(tallies.iter().all(|tally| tally.get() > cases / 8), "only {tallies:?} of {cases}");
}

#[test]
fn the_three_strategies_match_the_oracle_on_large_lists() {
    let tallies: [Cell<u32>; 4] = Default::default();
    let mut config = seeded();
    config.cases /= 10;
    let cases = config.cases;
    let outcome = TestRunner::new(config).run(&large_puzzle(), |puzzle| {
        let Puzzle { list, start, end } = &puzzle;
        let oracle = Oracle::new(list);
        let expected = oracle.ladders(start, end);
        let is_wide = |source| oracle.levels(source).iter().any(|&size| size > 256);
        let wide_letters: BTreeSet<char> =
            list.concat().chars().filter(|letter| !letter.is_ascii()).collect();
        let blocks: BTreeSet<u32> =
            wide_letters.iter().map(|&letter| u32::from(letter) / 128).collect();
        let kinds = [
            !expected.is_empty() && is_wide(start) && is_wide(end),
            !expected.is_empty() && wide_letters.len() > 128 && !is_wide(start),
            !expected.is_empty() && wide_letters.len() <= 128 && blocks.len() > 2,
            expected.len() > 1,
        ];
        for (tally, is_of_kind) in tallies.iter().zip(kinds) {
            tally.update(|count| count + u32::from(is_of_kind));
        }
        prop_assert_eq!(solve(start, end, list)?, expected);
        check_counts(&puzzle);
        Ok(())
    });
    outcome.unwrap();
    assert!(tallies.iter().all(|tally| tally.get() > cases / 12), "only {tallies:?} of {cases}");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn look_ups_match_the_oracle(Puzzle { list, start, .. } in puzzle()) {
        let (dictionary, oracle) = (Dictionary::new(&list)?, Oracle::new(&list));
        let mut words = Vec::from_iter(oracle.words.clone());
        words.sort_by_key(|word| length(word));
        prop_assert_eq!((dictionary.len(), dictionary.is_empty()), (words.len(), words.is_empty()));
        prop_assert_eq!(dictionary.contains(&start), list.contains(&start));
        for word in &words {
            prop_assert_eq!(dictionary.neighbors(word)?, oracle.neighbors(word));
        }
        prop_assert_eq!(dictionary.words().collect::<Vec<_>>(), words);
    }

    #[test]
    fn ladders_match_the_oracle(Puzzle { list, start, end } in listed_puzzle()) {
        let dictionary = Dictionary::new(&list)?;
        // An earlier search must leave nothing behind.
        dictionary.ladders(&end, &start)?;
        let ladders = dictionary.ladders(&start, &end)?;
        let expected = Oracle::new(&list).ladders(&start, &end);
        prop_assert_eq!(&solve(&start, &end, &list)?, &expected);
        prop_assert_eq!(&Vec::from_iter(&ladders), &expected);
        prop_assert_eq!(&Vec::from_iter(ladders.clone()), &expected);
        prop_assert_eq!(ladders.is_empty(), expected.is_empty());
        prop_assert_eq!(ladders.steps(), expected.first().map(|ladder| ladder.len() - 1));
        prop_assert_eq!(dictionary.distance(&start, &end)?, ladders.steps());
        prop_assert_eq!(ladders.count()?, expected.len() as u128);
        for index in 0..=expected.len() {
            prop_assert_eq!(ladders.get(index as u128), expected.get(index).cloned());
        }
        let steps = expected.iter().flat_map(|ladder| ladder.windows(2));
        let edges: BTreeSet<_> = steps.map(|step| (step[0], step[1])).collect();
        prop_assert!(ladders.edges().eq(edges));
        let hints: BTreeSet<_> = expected.iter().filter_map(|ladder| ladder.get(1).copied()).collect();
        prop_assert_eq!(dictionary.hints(&start, &end)?, Vec::from_iter(hints));
    }

    #[test]
    fn cheapest_matches_the_oracle(
        Puzzle { list, start, end } in listed_puzzle(),
        costs in vec(0..3_u64, 17),
    ) {
        let cost = |word: &str| costs[word.bytes().fold(0, |sum, byte| (sum * 5 + usize::from(byte)) % 17)];
        let all = Oracle::new(&list).ladders(&start, &end);
        let expected = all.iter().min_by_key(|ladder| ladder.iter().map(|word| cost(word)).sum::<u64>());
        let dictionary = Dictionary::new(&list)?;
        let mut asked = Vec::new();
        let cheapest = dictionary.ladders(&start, &end)?.cheapest(|word| {
            asked.push(word);
            cost(word)
        });
        prop_assert_eq!(cheapest.as_ref(), expected);
        asked.sort_unstable();
        prop_assert_eq!(asked, Vec::from_iter(BTreeSet::from_iter(all.concat())));
    }

    #[test]
    fn at_distance_matches_the_oracle(Puzzle { list, start, .. } in listed_puzzle()) {
        let dictionary = Dictionary::new(&list)?;
        let distances = Oracle::new(&list).distances(&start);
        for steps in 0..8 {
            let expected = distances.keys().copied().filter(|word| distances[word] == steps);
            prop_assert_eq!(dictionary.at_distance(&start, steps)?, expected.collect::<Vec<_>>());
        }
    }

    #[test]
    fn surveys_match_the_oracle(Puzzle { list, start, .. } in puzzle()) {
        let (dictionary, oracle) = (Dictionary::new(&list)?, Oracle::new(&list));
        for letters in [0, length(&start)] {
            prop_assert_eq!(dictionary.components(letters), oracle.components(letters));
            prop_assert_eq!(dictionary.hardest(letters)?, oracle.hardest(letters));
        }
    }

    #[test]
    fn check_matches_the_rules(
        Puzzle { list, start, end } in puzzle(),
        picks in vec((any::<Index>(), 0..5), 0..6),
    ) {
        let oracle = Oracle::new(&list);
        // Mostly legal moves, so that faults come late as well as early.
        let mut ladder = vec![start.as_str()];
        for (pick, kind) in picks {
            let mut choices = oracle.neighbors(ladder[ladder.len() - 1]);
            if kind == 0 || choices.is_empty() {
                choices = list.iter().chain([&start, &end]).map(String::as_str).collect();
            }
            ladder.push(pick.get::<&str>(&choices));
        }
        let expected = ladder.iter().enumerate().find_map(|(index, &word)| {
            let fault = match ladder[..index].last() {
                Some(before) if length(before) != length(word) => Fault::WrongLength,
                Some(&before) if before == word => Fault::Unchanged,
                Some(before) if changes(before, word) > 1 => Fault::TooManyChanges,
                _ if !oracle.words.contains(word) => Fault::Unknown,
                _ => return None,
            };
            Some((index, word.to_owned(), fault))
        });
        let found = Dictionary::new(&list)?.check(&ladder).err().map(|error| match error {
            Error::BadMove { index, word, fault, .. } => (index, word, fault),
            other => panic!("{other}"),
        });
        prop_assert_eq!(found, expected);
    }
}

/// Each usual length has its own reading loop, and each must see a wide letter at any position.
#[test]
fn a_wide_letter_is_found_at_every_position_of_every_length() {
    for letters in 1..=18 {
        for (position, wide) in (0..letters).flat_map(|at| [(at, 'ä'), (at, '🦀')]) {
            let spell =
                |length| (0..length).map(|at| if at == position { wide } else { 'a' }).collect();
            let list: Vec<String> =
                (1..=20).flat_map(|length| [spell(length), "a".repeat(length)]).collect();
            let (plain, marked) = ("a".repeat(letters), spell(letters));
            assert_eq!(solve(&plain, &marked, &list).unwrap(), [[plain.as_str(), &marked]]);
            assert_eq!(solve(&marked, &plain, &list).unwrap(), [[marked.as_str(), &plain]]);
        }
    }
}

/// The bounds of `hardest` must hold on sparse lists too, with long paths and many components.
#[test]
fn hardest_matches_the_oracle_on_every_subset_of_a_grid() {
    let grid = ["aa", "ab", "ac", "ad", "ba", "bb", "bc", "bd", "ca", "cb", "cc", "cd"];
    for subset in 0..1 << grid.len() {
        let kept = grid.iter().enumerate().filter(|(bit, _)| subset >> bit & 1 == 1);
        let list: Vec<String> = kept.map(|(_, &word)| word.to_owned()).collect();
        let dictionary = Dictionary::new(&list).unwrap();
        assert_eq!(dictionary.hardest(2).unwrap(), Oracle::new(&list).hardest(2), "{list:?}");
    }
}

/// Letters eight apart share a byte of a signature, where two changes can pass for one or none.
#[test]
fn two_changes_eight_letters_apart_are_no_step() {
    for other in ["bxxxxxxxa", "cxxxxxxxd", "éxxxxxxxé"] {
        assert_eq!(solve("axxxxxxxb", other, &[other]), Ok(vec![]));
    }
}

/// Nearly complete lists defeat both the bounds and the special case for complete ones.
#[test]
fn hardest_matches_the_oracle_on_codes_with_a_few_missing() {
    let mut random = fastrand::Rng::with_seed(1);
    for (base, letters, count) in [(2_u32, 8, 256), (3, 5, 243), (6, 3, 216), (35, 2, 175)] {
        let digit =
            |code: u32, place| char::from_digit(code / base.pow(place) % base, base).unwrap();
        for missing in [1, 2, 9, 70] {
            let mut list: Vec<String> = (0..count)
                .map(|code| (0..letters).map(|place| digit(code, place)).collect())
                .collect();
            random.shuffle(&mut list);
            list.drain(..missing);
            let (dictionary, letters) = (Dictionary::new(&list).unwrap(), letters as usize);
            assert_eq!(
                dictionary.hardest(letters).unwrap(),
                Oracle::new(&list).hardest(letters),
                "{list:?}"
            );
        }
    }
}
