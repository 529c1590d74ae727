//! The knight's chance beside a padded table, and at sizes that the table can't reach.
//!
//! Where the table is too slow to finish, the answer is checked against a value that the test
//! suite's double-double reference reproduces.

mod support {
    pub(crate) mod harness;
}

#[path = "../tests/suite/knight/reference_values.rs"]
mod reference_values;

use no_frills::knight::{Board, Error, probability};
use reference_values::{
    CORNER_OF_8_FOR_AGES, CORNER_OF_300_FOR_AGES, MEAN_FROM_CORNER_OF_300, MIDDLE_OF_1000,
};
use support::harness::report::Report;
use support::harness::turns::Contender;

const PADDED: &str = "padded table";
const OURS: &str = "probability";

fn main() -> Result<(), Error> {
    let mut report = Report::new();
    // The first is LeetCode's example. From the middle of a board, none of it can be cropped away.
    for (n, k, at) in
        [(3, 2, 0), (8, 3, 4), (8, 30, 4), (24, 100, 12), (25, 100, 12), (100, 1000, 50)]
    {
        let (case, query) = (format!("n = {n}, k = {k}"), [(n, k, at)]);
        if report.wants(&case, &[PADDED, OURS]) {
            assert_close(probability(n, k, at, at)?, padded_table(n, k, at, at));
            let table = Contender::new(PADDED, &query, |&(n, k, at)| padded_table(n, k, at, at));
            let ours = Contender::new(OURS, &query, |&(n, k, at)| probability(n, k, at, at));
            report.race(&case, [table, ours]);
        }
    }

    // This table would take many seconds. Its moves all cost alike, so a fiftieth of them is timed.
    let (case, query) = ("n = 1000, k = 10000, scaled", [(1000, 10_000, 500)]);
    if report.wants(case, &[PADDED, OURS]) {
        assert_close(probability(1000, 10_000, 500, 500)?, MIDDLE_OF_1000.exp());
        let table = Contender::new(PADDED, &query, |&(n, k, at)| padded_table(n, k / 50, at, at));
        let ours = Contender::new(OURS, &query, |&(n, k, at)| probability(n, k, at, at));
        report.race(case, [table.on_one_of(50), ours]);
    }

    beyond_the_table(&mut report)?;
    report.print();
    Ok(())
}

fn beyond_the_table(report: &mut Report) -> Result<(), Error> {
    type Call = fn(&Board) -> Result<f64, Error>;
    let for_ages: Call = |board| board.ln_probability(1_000_000_000_000_000_000, 0, 0);
    let near_a_corner: Call = |board| board.probability(100, 30, 40);
    let mean: Call = |board| board.expected_moves(0, 0);
    for (case, name, n, call, expected) in [
        ("n = 8, k = 1e18", "ln_probability", 8, for_ages, CORNER_OF_8_FOR_AGES),
        ("n = 300, k = 1e18", "ln_probability", 300, for_ages, CORNER_OF_300_FOR_AGES),
        // The far edges of a board of 250 are out of this knight's reach too.
        ("n = 1e9, k = 100", OURS, 1_000_000_000, near_a_corner, padded_table(250, 100, 30, 40)),
        ("n = 300", "expected_moves", 300, mean, MEAN_FROM_CORNER_OF_300),
    ] {
        if report.wants(case, &[name]) {
            let board = [Board::new(n, n)?];
            assert_close(call(&board[0])?, expected);
            report.race(case, [Contender::new(name, &board, call)]);
        }
    }
    Ok(())
}

#[track_caller]
fn assert_close(found: f64, expected: f64) {
    assert!((found / expected - 1.0).abs() < 1e-11, "{found} is not {expected}");
}

/// Two flat buffers with a margin of two zeros, so that no move is tested. Each row is summed from
/// slices of one length, so that the loop vectorizes.
fn padded_table(n: usize, k: u64, row: usize, col: usize) -> f64 {
    let stride = n + 4;
    let (mut current, mut next) = (vec![0.0; stride * stride], vec![0.0; stride * stride]);
    for row in 2..n + 2 {
        current[row * stride + 2..][..n].fill(1.0);
    }
    for _ in 0..k {
        for row in 0..n {
            let moved = |down: usize, right: usize| &current[(row + down) * stride + right..][..n];
            let (up, down) = ([moved(0, 1), moved(0, 3)], [moved(4, 1), moved(4, 3)]);
            let (left, right) = ([moved(1, 0), moved(3, 0)], [moved(1, 4), moved(3, 4)]);
            for (col, chance) in next[(row + 2) * stride + 2..][..n].iter_mut().enumerate() {
                let both = |[a, b]: [&[f64]; 2]| a[col] + b[col];
                *chance = ((both(up) + both(down)) + (both(left) + both(right))) * 0.125;
            }
        }
        std::mem::swap(&mut current, &mut next);
    }
    current[(row + 2) * stride + col + 2]
}
