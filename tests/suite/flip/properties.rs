use no_frills::flip::{bricks, coins, solve};
use proptest::collection::vec;
use proptest::prelude::*;

use super::oracle::{all_rows, fewest_flips, replay};
use super::spell;
use crate::support::seeded;

const COINS: [char; 2] = ['*', 'o'];
const BRICKS: [char; 2] = ['W', 'B'];

#[test]
fn solve_and_coins_match_a_search_on_all_short_rows() {
    for length in 0..=6 {
        for (start, width) in
            all_rows(length).flat_map(|row| (1..=8).map(move |w| (row.clone(), w)))
        {
            let fewest = fewest_flips(&start, width);
            for target in all_rows(length) {
                let expected = fewest.get(&target).copied();
                let flips = solve(&start, &target, width).unwrap();
                assert_eq!(flips.as_ref().map(Vec::len), expected, "{start:?} {target:?} {width}");
                assert!(flips.is_none_or(|flips| replay(&start, &flips, width) == target));
                if width == 2 {
                    assert_eq!(coins(&spell(&start, COINS), &spell(&target, COINS)), Ok(expected));
                }
            }
        }
    }
}

#[test]
fn bricks_matches_a_search_on_all_short_rows() {
    for length in 0..=12 {
        // A flip undoes itself, so a search from each goal gives the distance to it.
        let goals = [false, true].map(|color| vec![color; length]);
        let searches = goals.clone().map(|goal| fewest_flips(&goal, 2));
        for row in all_rows(length) {
            let options =
                (0..2).filter_map(|color| Some((*searches[color].get(&row)?, &goals[color])));
            let expected = options.min().map(|(count, goal)| (count, goal.clone()));
            let flips = bricks(&spell(&row, BRICKS)).unwrap();
            assert_eq!(flips.map(|flips| (flips.len(), replay(&row, &flips, 2))), expected);
        }
    }
}

#[test]
fn coins_matches_solve_around_each_block_boundary() {
    let mut random = fastrand::Rng::with_seed(3);
    for length in (0..=260).chain(2040..2056).chain(4090..4100) {
        for _ in 0..12 {
            let [start, target] =
                [(); 2].map(|()| (0..length).map(|_| random.bool()).collect::<Vec<_>>());
            let expected = solve(&start, &target, 2).unwrap().map(|flips| flips.len());
            assert_eq!(coins(&spell(&start, COINS), &spell(&target, ['*', 'O'])), Ok(expected));
        }
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn solve_finds_the_flips_that_made_the_target(
        cells in vec(any::<(bool, bool)>(), 0..300),
        width in 1..80_usize,
    ) {
        let (start, chosen): (Vec<bool>, Vec<bool>) = cells.into_iter().unzip();
        let flips: Vec<usize> = (0..start.len()).filter(|&at| chosen[at] && at + width <= start.len()).collect();
        prop_assert_eq!(solve(&start, &replay(&start, &flips, width), width)?, Some(flips));
    }

    #[test]
    fn bricks_is_the_better_of_coins_to_either_color(
        row in prop_oneof![0..300_usize, 63..66_usize, 127..130_usize].prop_flat_map(|n| vec(any::<bool>(), n)),
    ) {
        let to = |color| {
            let goal = vec![color; row.len()];
            Some((coins(&spell(&row, COINS), &spell(&goal, COINS)).unwrap()?, goal))
        };
        let flips = bricks(&spell(&row, BRICKS))?;
        let found = flips.map(|flips| (flips.len(), replay(&row, &flips, 2)));
        prop_assert_eq!(found, [false, true].into_iter().filter_map(to).min());
    }
}
