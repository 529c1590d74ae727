//! The expected number of moves is the sum, over every `k`, of the chance of lasting `k` moves.

use no_frills::knight::Board;

use super::assert_close;
use super::oracle::Recurrence;

fn summed_chances(rows: usize, cols: usize) -> Vec<f64> {
    let mut oracle = Recurrence::new(rows, cols);
    let mut sums = vec![0.0; rows * cols];
    for k in 0.. {
        let ln_chances = oracle.ln_chances(k);
        for (sum, ln_chance) in sums.iter_mut().zip(&ln_chances) {
            *sum += ln_chance.exp();
        }
        if ln_chances.iter().all(|&ln_chance| ln_chance < -40.0) {
            break;
        }
    }
    sums
}

#[test]
fn every_square_of_small_and_thin_boards() {
    let small = (1..=9).flat_map(|rows| (1..=9).map(move |cols| (rows, cols)));
    for (rows, cols) in small.chain([(2, 120), (150, 3), (6, 220), (25, 25), (24, 31)]) {
        let board = Board::new(rows, cols).unwrap();
        for (square, expected) in summed_chances(rows, cols).into_iter().enumerate() {
            let found = board.expected_moves(square / cols, square % cols).unwrap();
            assert_close(found, expected, 1e-11, (board, square));
            assert!(found >= 1.0, "{found} on {board:?}");
        }
    }
}

#[test]
fn an_endless_strip() {
    let (strip, expected) = (Board::new(12, usize::MAX).unwrap(), summed_chances(12, 500));
    assert_close(strip.expected_moves(0, usize::MAX - 1).unwrap(), expected[0], 1e-11, "end");
    assert_close(
        strip.expected_moves(5, usize::MAX / 2).unwrap(),
        expected[5 * 500 + 250],
        1e-11,
        "middle",
    );
}

/// The tests in `reference.rs` reproduce both.
pub(super) const FROM_CORNER_OF_1400: f64 = 6.616_891_881_559_245;
pub(super) const FROM_MIDDLE_OF_1400: f64 = 115_773.115_923_815_46;

#[test]
#[ignore = "takes some seconds in a release build"]
fn a_small_value_keeps_its_digits_beside_large_ones() {
    let board = Board::new(1400, 1400).unwrap();
    assert_close(board.expected_moves(0, 0).unwrap(), FROM_CORNER_OF_1400, 1e-12, "corner");
    assert_close(board.expected_moves(699, 699).unwrap(), FROM_MIDDLE_OF_1400, 1e-12, "middle");
}
