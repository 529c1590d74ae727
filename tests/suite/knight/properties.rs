//! Each method against the plain recurrence, on both sides of where it takes over.

use no_frills::knight::Board;
use proptest::prelude::*;
use proptest::sample::Index;

use super::oracle::{Recurrence, exact_chances, moves, recursion};
use super::{assert_close, assert_ln_close};
use crate::support::seeded;

#[test]
fn every_small_case_matches_the_recursion_exactly() {
    for (rows, cols) in (1..=7).flat_map(|rows| (1..=7).map(move |cols| (rows, cols))) {
        let (board, moves) = (Board::new(rows, cols).unwrap(), moves(rows, cols));
        for (square, k) in (0..rows * cols).flat_map(|square| (0..=4).map(move |k| (square, k))) {
            let found = board.probability(k, square / cols, square % cols);
            assert_eq!(found, Ok(recursion(&moves, k, square)), "{board:?} {square} {k}");
        }
    }
}

#[test]
fn contest_sizes_match_exact_counts() {
    for (rows, cols) in (1..=25).flat_map(|n| [(n, n), (n, 25), (24, n), (n, 4)]) {
        let board = Board::new(rows, cols).unwrap();
        for (k, expected) in (0..).zip(exact_chances(rows, cols)) {
            // One square has a method of its own. These squares move about the board as `k` grows.
            for square in
                (0..3).map(|part| (usize::try_from(k).unwrap() * 37 + part * 11) % expected.len())
            {
                let found = board.probability(k, square / cols, square % cols).unwrap();
                assert_close(found, expected[square], 1e-14, (board, k, square));
            }
            for (found, expected) in
                board.probabilities(k).unwrap().concat().into_iter().zip(expected)
            {
                assert_close(found, expected, 1e-14, (board, k));
            }
        }
    }
}

/// Checks the whole table, and single squares along the diagonal, at each `k` and its neighbors.
fn check_around(rows: usize, cols: usize, ks: impl IntoIterator<Item = usize>) {
    let board = Board::new(rows, cols).unwrap();
    let mut oracle = Recurrence::new(rows, cols);
    let ks: std::collections::BTreeSet<usize> =
        ks.into_iter().flat_map(|k| k - 1..=k + 2).collect();
    for k in ks.into_iter().map(|k| k as u64) {
        let expected = oracle.ln_chances(k);
        for (found, &expected) in board.probabilities(k).unwrap().concat().iter().zip(&expected) {
            if expected > -700.0 {
                assert_ln_close(found.ln(), expected, (board, k));
            } else {
                assert!(*found < 1e-303, "{found} for {board:?} {k}");
            }
        }
        for (row, col) in (0..5).map(|part| (rows * part / 5, cols * part / 5)) {
            let found = board.ln_probability(k, row, col).unwrap();
            assert_ln_close(found, expected[row * cols + col], (board, k, row, col));
        }
    }
}

#[test]
fn small_and_thin_boards_before_and_after_they_settle() {
    let small = (1..=9).flat_map(|rows| (rows..=12).map(move |cols| (rows, cols)));
    for (rows, cols) in small.chain([(2, 41), (3, 40), (41, 4), (5, 37), (20, 21)]) {
        let settled = usize::max(rows, cols).pow(2) + 300;
        check_around(rows, cols, [100, 200, settled, 3 * settled]);
    }
}

#[test]
fn wide_boards_around_each_leap() {
    for (rows, cols) in [(22, 22), (23, 23), (24, 31), (45, 30), (40, 40)] {
        let leap = (usize::min(rows, cols) / 2).pow(2) / 2 * 2;
        let settled = usize::max(rows, cols).pow(2) + 200 + leap;
        check_around(rows, cols, [100, leap, leap + 100, 2 * leap, settled, 2 * settled]);
    }
    check_around(100, 101, [100, 1000, 2500]);
}

#[test]
fn boards_larger_than_the_knights_reach() {
    check_around(330, 331, [2, 20, 55, 100]);
    check_around(2, 1500, [30, 100, 1000]);
    check_around(900, 3, [30, 100, 500]);
    check_around(30, 700, [100, 300]);
}

/// A board, a square on it, and a number of moves of any size.
fn case() -> impl Strategy<Value = (usize, usize, usize, usize, u64)> {
    let k = prop_oneof![0..200_u64, 0..3000_u64, 0..u64::MAX];
    (1..40_usize, 1..40_usize, any::<[Index; 2]>(), k)
        .prop_map(|(rows, cols, [row, col], k)| (rows, cols, row.index(rows), col.index(cols), k))
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_square_matches_the_recurrence((rows, cols, row, col, k) in case()) {
        let k = k % 700;
        let expected = Recurrence::new(rows, cols).ln_chances(k)[row * cols + col];
        assert_ln_close(Board::new(rows, cols)?.ln_probability(k, row, col)?, expected, ());
    }

    #[test]
    fn mirrors_and_transposes_match_the_recurrence((rows, cols, row, col, k) in case()) {
        let k = k % 700;
        let expected = Recurrence::new(rows, cols).ln_chances(k);
        let (board, transposed) = (Board::new(rows, cols)?, Board::new(cols, rows)?);
        for row in [row, rows - 1 - row] {
            for col in [col, cols - 1 - col] {
                assert_ln_close(board.ln_probability(k, row, col)?, expected[row * cols + col], (row, col));
                assert_ln_close(transposed.ln_probability(k, col, row)?, expected[row * cols + col], (col, row));
            }
        }
    }

    #[test]
    fn the_chance_never_rises((rows, cols, row, col, k) in case()) {
        let board = Board::new(rows, cols)?;
        let [halfway, before, after] = [k / 2, k, k + 1].map(|k| board.ln_probability(k, row, col).unwrap());
        prop_assert!(halfway <= 0.0);
        assert_ln_close(after.max(before), before, ());
        // One move in so many is lost in the stated error, but half of them are not.
        if k > 3000 && halfway.is_finite() {
            prop_assert!(before < 1.5 * halfway && before > 2.5 * halfway, "{before}, {halfway}");
        }
    }
}
