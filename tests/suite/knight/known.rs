//! Known answers, and closed forms where no table could check them.

use std::f64::consts::PI;

use no_frills::knight::{Board, probability};

use super::oracle::Recurrence;
use super::{assert_close, assert_ln_close};

#[test]
fn small_boards() {
    assert_eq!(probability(3, 2, 0, 0), Ok(0.0625));
    assert_eq!(probability(1, 0, 0, 0), Ok(1.0));
    assert_eq!(probability(4, 2, 0, 1), Ok(5.0 / 32.0));
    assert_close(probability(25, 100, 12, 11).unwrap(), 0.047_094_140_106_858_33, 1e-14, ());
}

#[test]
fn a_tiny_chance_does_not_stick_at_a_subnormal() {
    assert_eq!(probability(25, 100_000, 12, 12), Ok(0.0));
    let expected = Recurrence::new(25, 25).ln_chances(100_000)[12 * 25 + 12];
    assert!(expected.is_finite());
    assert_ln_close(
        Board::new(25, 25).unwrap().ln_probability(100_000, 12, 12).unwrap(),
        expected,
        (),
    );
}

const HUGE: [(u64, f64); 4] = [
    (10_000_000, 1e7),
    (10_000_001, 1e7 + 1.0),
    (1_000_000_000_000_000_000, 1e18),
    (u64::MAX, 1.844_674_407_370_955_2e19),
];

#[test]
fn three_by_three_keeps_a_quarter_each_move() {
    let board = Board::new(3, 3).unwrap();
    let mut expected = 1.0;
    for k in 0..600 {
        assert_eq!(board.probability(k, 0, 1), Ok(expected), "k = {k}");
        expected /= 4.0;
    }
    for (k, moves) in HUGE {
        assert_ln_close(board.ln_probability(k, 0, 1).unwrap(), moves * 0.25_f64.ln(), k);
        assert_eq!(board.ln_probability(k, 1, 1), Ok(f64::NEG_INFINITY));
    }
}

#[test]
fn two_rows_are_four_paths() {
    for cols in [3_u32, 4, 5, 6, 7, 9, 20, 51, 300] {
        let board = Board::new(2, cols as usize).unwrap();
        for col in [0, 1, 2, cols / 2] {
            let length = (cols - col % 2).div_ceil(2);
            for (k, moves) in HUGE {
                // Only the path's largest eigenvalue is left, and its negative if the length is odd.
                let angle = PI / f64::from(length + 1);
                let sine = (f64::from(col / 2 + 1) * angle).sin();
                let swing = if (k % 2 + u64::from(col / 2)) % 2 == 0 { 1.0 } else { -1.0 };
                let overlap =
                    1.0 / (angle / 2.0).tan() + swing * f64::from(length % 2) * (angle / 2.0).tan();
                let expected = if length == 1 {
                    f64::NEG_INFINITY
                } else {
                    moves * (angle.cos() / 4.0).ln() + (2.0 * angle / PI * sine * overlap).ln()
                };
                assert_ln_close(
                    board.ln_probability(k, 1, col as usize).unwrap(),
                    expected,
                    (cols, col, k),
                );
            }
        }
    }
}

#[test]
fn one_row_allows_no_move() {
    let board = Board::new(usize::MAX, 1).unwrap();
    assert_eq!(board.probability(0, 5, 0), Ok(1.0));
    assert_eq!(board.ln_probability(u64::MAX, usize::MAX / 2, 0), Ok(f64::NEG_INFINITY));
    assert_eq!(board.expected_moves(usize::MAX / 2, 0), Ok(1.0));
}

#[test]
fn a_knight_that_cannot_leave_stays_for_certain() {
    for k in [0, 1, 7, 100, 101, 150] {
        let edge = usize::try_from(2 * k).unwrap();
        let board = Board::new(2 * edge + 1, 2 * edge + 2).unwrap();
        let table = board.probabilities(k).unwrap();
        assert_eq!(table[edge][edge..edge + 2], [1.0, 1.0]);
        assert!(table.concat().iter().all(|chance| (0.0..=1.0).contains(chance)));
        assert_eq!(board.ln_probability(k, edge, edge), Ok(0.0));
    }
    assert_eq!(probability(usize::MAX, 1 << 25, usize::MAX / 2, usize::MAX / 2), Ok(1.0));
}

#[test]
fn the_corner_of_a_vast_board_is_that_of_a_modest_one() {
    let expected = Recurrence::new(204, 204).ln_chances(100)[204 + 2];
    let board = Board::new(usize::MAX, usize::MAX - 1).unwrap();
    assert_ln_close(board.ln_probability(100, 1, 2).unwrap(), expected, "near");
    assert_ln_close(
        board.ln_probability(100, usize::MAX - 3, usize::MAX - 3).unwrap(),
        expected,
        "far",
    );
}
