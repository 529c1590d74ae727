//! Bans and fixed goals against the oracle.

use std::collections::BTreeSet;

use no_frills::word_ladder::Dictionary;
use proptest::collection::vec;
use proptest::prelude::{any, prop_assert_eq, proptest};
use proptest::sample::Index;

use super::lists::{Puzzle, listed_puzzle};
use super::oracle::Oracle;
use crate::support::seeded;

fn second_words<'w>(ladders: &[Vec<&'w str>]) -> Vec<&'w str> {
    let words: BTreeSet<_> = ladders.iter().filter_map(|ladder| ladder.get(1).copied()).collect();
    Vec::from_iter(words)
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn avoiding_matches_the_oracle_on_a_filtered_list(
        Puzzle { list, start, end } in listed_puzzle(),
        picks in vec(any::<Index>(), 0..12),
        [bans_start, bans_end, bans_a_step] in any::<[bool; 3]>(),
    ) {
        let unbanned = Oracle::new(&list).ladders(&start, &end);
        let mut banned: Vec<&str> = picks.iter().map(|pick| pick.get(&list).as_str()).collect();
        banned.extend(["", "??", "not listed"]);
        banned.extend(bans_start.then_some(start.as_str()));
        banned.extend(bans_end.then_some(end.as_str()));
        // Random bans seldom get in the way.
        banned.extend(unbanned.first().filter(|_| bans_a_step).map(|ladder| ladder[ladder.len() / 2]));

        let mut filtered = list.clone();
        filtered.retain(|word| [&start, &end].contains(&word) || !banned.contains(&word.as_str()));
        let expected = Oracle::new(&filtered).ladders(&start, &end);
        let dictionary = Dictionary::new(&list)?;
        let view = dictionary.avoiding(&banned);
        prop_assert_eq!(view.distance(&start, &end)?, expected.first().map(|ladder| ladder.len() - 1));
        prop_assert_eq!(view.hints(&start, &end)?, second_words(&expected));
        prop_assert_eq!(view.ladders(&start, &end)?.count()?, expected.len() as u128);
        prop_assert_eq!(Vec::from_iter(view.ladders(&start, &end)?), expected);
        // The bans must not outlive their view.
        prop_assert_eq!(Vec::from_iter(dictionary.ladders(&start, &end)?), unbanned);
    }

    #[test]
    fn a_goal_matches_the_oracle(Puzzle { list, start, end } in listed_puzzle()) {
        let (dictionary, oracle) = (Dictionary::new(&list)?, Oracle::new(&list));
        let goal = dictionary.toward(&end)?;
        let distances = oracle.distances(&end);
        let mut table = Vec::from_iter(distances.clone());
        table.sort_by_key(|&(_, steps)| steps);
        prop_assert_eq!(goal.distances().collect::<Vec<_>>(), table);

        // Another search must not disturb it.
        dictionary.toward(&start)?;
        let expected = oracle.ladders(&start, &end);
        prop_assert_eq!(goal.distance(&start)?, distances.get(start.as_str()).copied());
        prop_assert_eq!(goal.hints(&start)?, second_words(&expected));
        prop_assert_eq!(Vec::from_iter(goal.ladders(&start)?), expected);
    }

    #[test]
    fn views_give_the_dictionarys_answers_and_errors(Puzzle { list, end, .. } in listed_puzzle()) {
        let dictionary = Dictionary::new(&list)?;
        let (goal, view) = (dictionary.toward(&end)?, dictionary.avoiding([&end]));
        for word in list.iter().map(String::as_str).take(20).chain(["??", "not listed"]) {
            let expected = (dictionary.distance(word, &end), dictionary.hints(word, &end), dictionary.ladders(word, &end));
            prop_assert_eq!(&(goal.distance(word), goal.hints(word), goal.ladders(word)), &expected);
            prop_assert_eq!(&(view.distance(word, &end), view.hints(word, &end), view.ladders(word, &end)), &expected);
        }
    }
}

#[test]
fn an_unknown_goal_is_a_typo() {
    let error = Dictionary::new(["cat"]).unwrap().toward("cot").unwrap_err();
    assert_eq!(error.to_string(), r#""cot" is not in the dictionary"#);
}
