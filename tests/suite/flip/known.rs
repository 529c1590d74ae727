use no_frills::flip::{bricks, coins, solve};

use crate::support::published;

#[test]
fn the_bricks_samples() {
    assert_eq!(bricks("BWWWWWWB"), Ok(Some(vec![1, 3, 5])));
    assert_eq!(bricks("BWBB"), Ok(None));
    assert_eq!(bricks("WWWWW"), Ok(Some(vec![])));
    assert_eq!(bricks("BWB"), Ok(Some(vec![0, 1])));
}

#[test]
fn bricks_that_are_black_already_stay_so() {
    assert_eq!(bricks("BB"), Ok(Some(vec![])));
}

#[test]
fn bricks_turn_white_in_a_tie() {
    assert_eq!(bricks("BBWW"), Ok(Some(vec![0])));
    assert_eq!(bricks("WWBB"), Ok(Some(vec![2])));
}

#[test]
fn the_coins_samples() {
    assert_eq!(coins("**********", "o****o****"), Ok(Some(5)));
    assert_eq!(coins("*o**o***o***", "*o***o**o***"), Ok(Some(1)));
}

#[test]
fn no_flip_overhangs_the_row() {
    assert_eq!(coins("**", "*o"), Ok(None));
    assert_eq!(solve(&[false; 5], &[true; 5], 3), Ok(None));
    assert_eq!(solve(&[false], &[true], usize::MAX), Ok(None));
    assert_eq!(solve(&[true], &[true], usize::MAX), Ok(Some(vec![])));
}

#[test]
fn a_very_wide_flip_takes_linear_time() {
    let flips = solve(&vec![false; 1_000_000], &vec![true; 1_000_000], 500_000);
    assert_eq!(flips, Ok(Some(vec![0, 500_000])));
}

#[test]
fn case_and_padding_are_ignored() {
    assert_eq!(bricks("\u{a0} bWb\r\n"), Ok(Some(vec![0, 1])));
    assert_eq!(coins("\tO*o\n", " *oO  "), Ok(Some(1)));
    assert_eq!(bricks(" \n"), Ok(Some(vec![])));
    assert_eq!(coins("", " "), Ok(Some(0)));
}

/// The judges' data for Oversized Pancake Flipper, from Google Code Jam 2017.
#[test]
#[ignore = "needs NO_FRILLS_DATA"]
fn code_jams_judged_cases() {
    for name in ["pancakes/subtask1", "pancakes/subtask2"] {
        let input = published(&format!("{name}.in"));
        let answer = |(number, case): (u32, &str)| {
            let (row, width) = case.split_once(' ').unwrap();
            let start: Vec<bool> = row.chars().map(|cell| cell == '+').collect();
            match solve(&start, &vec![true; row.len()], width.parse().unwrap()).unwrap() {
                Some(flips) => format!("Case #{number}: {}", flips.len()),
                None => format!("Case #{number}: IMPOSSIBLE"),
            }
        };
        let answers: Vec<String> = (1..).zip(input.lines().skip(1)).map(answer).collect();
        assert_eq!(answers.len(), 100);
        assert_eq!(answers, published(&format!("{name}.ans")).lines().collect::<Vec<_>>());
    }
}
