//! The knight's chance beside a padded table, and at sizes that the table can't reach.
//!
//! Where the table is too slow to finish, the answer is checked against a value that the test
//! suite's double-double reference reproduces.

#[path = "../../../../tests/suite/knight/reference_values.rs"]
mod reference_values;

use no_frills::knight::{Board, Error, probability};
use reference_values::{
    CORNER_OF_8_FOR_AGES, CORNER_OF_300_FOR_AGES, MEAN_FROM_CORNER_OF_300, MIDDLE_OF_1000,
};

use super::case::{Case, Contender};
use crate::baselines::padded_table::padded_table;
use crate::leak::leak;

const NAMES: [&str; 2] = ["padded table", "probability"];

pub(crate) fn all() -> Vec<Case> {
    // The first is LeetCode's example. From the middle of a board, none of it can be cropped away.
    let sizes = [(3, 2, 0), (8, 3, 4), (8, 30, 4), (24, 100, 12), (25, 100, 12), (100, 1000, 50)];
    let mut cases = Vec::from(sizes.map(|(n, k, at)| {
        Case::new(format!("n = {n}, k = {k}"), &NAMES, move || {
            race(n, k, at, 1, padded_table(n, k, at, at))
        })
    }));
    // This table would take many seconds. Its moves all cost alike, so a fiftieth of them is timed.
    cases.push(Case::new("n = 1000, k = 10000, scaled", &NAMES, || {
        race(1000, 10_000, 500, 50, MIDDLE_OF_1000.exp())
    }));
    cases.extend(beyond_the_table());
    cases
}

fn race(n: usize, k: u64, at: usize, parts: u32, expected: f64) -> Vec<Contender> {
    assert_close(probability(n, k, at, at), expected);
    let table = Contender::new(leak([(n, k / u64::from(parts), at)]), |&(n, k, at)| {
        padded_table(n, k, at, at)
    });
    let ours = Contender::new(leak([(n, k, at)]), |&(n, k, at)| probability(n, k, at, at));
    vec![table.on_one_of(parts), ours]
}

fn beyond_the_table() -> [Case; 4] {
    type Call = fn(&Board) -> Result<f64, Error>;
    let for_ages: Call = |board| board.ln_probability(1_000_000_000_000_000_000, 0, 0);
    let near_a_corner: Call = |board| board.probability(100, 30, 40);
    let mean: Call = |board| board.expected_moves(0, 0);
    [
        ("n = 8, k = 1e18", "ln_probability", 8, for_ages, CORNER_OF_8_FOR_AGES),
        ("n = 300, k = 1e18", "ln_probability", 300, for_ages, CORNER_OF_300_FOR_AGES),
        // The far edges of a board of 250 are out of this knight's reach too.
        (
            "n = 1e9, k = 100",
            "probability",
            1_000_000_000,
            near_a_corner,
            padded_table(250, 100, 30, 40),
        ),
        ("n = 300", "expected_moves", 300, mean, MEAN_FROM_CORNER_OF_300),
    ]
    .map(|(case, name, n, call, expected)| {
        Case::new(case, &[name], move || {
            let board = leak([Board::new(n, n).unwrap()]);
            assert_close(call(&board[0]), expected);
            vec![Contender::new(board, call)]
        })
    })
}

#[track_caller]
fn assert_close(found: Result<f64, Error>, expected: f64) {
    let found = found.unwrap();
    assert!((found / expected - 1.0).abs() < 1e-11, "{found} is not {expected}");
}
