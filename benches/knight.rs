//! The knight's chance beside the textbook table, and at sizes that the table can't reach.
//!
//! Where the table is too slow to finish, the answer is checked against a value that the test
//! suite's double-double reference reproduces.

mod support {
    pub(crate) mod report;
}

#[path = "../tests/suite/knight/reference_values.rs"]
mod reference_values;

use no_frills::knight::{Board, Error, probability};
use reference_values::{
    CORNER_OF_8_FOR_AGES, CORNER_OF_300_FOR_AGES, MEAN_FROM_CORNER_OF_300, MIDDLE_OF_1000,
};
use support::report::Report;

const TEXTBOOK: &str = "textbook";

fn main() -> Result<(), Error> {
    let mut report = Report::new();
    // From the middle of the board, where none of it can be cropped away.
    for (n, k) in [(8, 30), (24, 100), (25, 100), (100, 1000)] {
        let (case, query) = (format!("n = {n}, k = {k}"), [(n, k, n / 2)]);
        assert_close(probability(n, k, n / 2, n / 2)?, textbook(n, k, n / 2, n / 2));
        report.time(&case, TEXTBOOK, &query, |&(n, k, at)| textbook(n, k, at, at));
        report.time(&case, "probability", &query, |&(n, k, at)| probability(n, k, at, at));
    }

    // This table would take over a minute. Its moves all cost alike, so a hundredth of them is timed.
    let (case, query) = ("n = 1000, k = 10000, scaled", [(1000, 10_000, 500)]);
    eprintln!("{case}: checked against the reference, and so are the cases beyond the table");
    assert_close(probability(1000, 10_000, 500, 500)?, MIDDLE_OF_1000.exp());
    report.time_scaled(case, TEXTBOOK, 100.0, &query, |&(n, k, at)| textbook(n, k / 100, at, at));
    report.time(case, "probability", &query, |&(n, k, at)| probability(n, k, at, at));

    beyond_the_table(&mut report)?;
    report.finish(&[TEXTBOOK]);
    Ok(())
}

fn beyond_the_table(report: &mut Report) -> Result<(), Error> {
    type Call = fn(&Board) -> Result<f64, Error>;
    let for_ages: Call = |board| board.ln_probability(1_000_000_000_000_000_000, 0, 0);
    let calls: [(&str, usize, Call, f64); 4] = [
        ("n = 8, k = 1e18", 8, for_ages, CORNER_OF_8_FOR_AGES),
        ("n = 300, k = 1e18", 300, for_ages, CORNER_OF_300_FOR_AGES),
        // The far edges of a board of 250 are out of this knight's reach too.
        (
            "n = 1e9, k = 100",
            1_000_000_000,
            |board| board.probability(100, 30, 40),
            textbook(250, 100, 30, 40),
        ),
        (
            "expected_moves, n = 300",
            300,
            |board| board.expected_moves(0, 0),
            MEAN_FROM_CORNER_OF_300,
        ),
    ];
    for (name, n, call, expected) in calls {
        let board = Board::new(n, n)?;
        assert_close(call(&board)?, expected);
        report.time("beyond the table", name, &[board], call);
    }
    Ok(())
}

#[track_caller]
fn assert_close(found: f64, expected: f64) {
    assert!((found / expected - 1.0).abs() < 1e-11, "{found} is not {expected}");
}

/// Two flat buffers, and a bounds check for each move.
fn textbook(n: usize, k: u64, row: usize, col: usize) -> f64 {
    const MOVES: [(isize, isize); 8] =
        [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];
    let (mut current, mut next) = (vec![1.0; n * n], vec![0.0; n * n]);
    for _ in 0..k {
        for row in 0..n {
            for col in 0..n {
                let mut sum = 0.0;
                for (down, right) in MOVES {
                    let (row, col) =
                        (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
                    if row < n && col < n {
                        sum += current[row * n + col];
                    }
                }
                next[row * n + col] = sum / 8.0;
            }
        }
        std::mem::swap(&mut current, &mut next);
    }
    current[row * n + col]
}
