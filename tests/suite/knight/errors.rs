//! Each error and its message, and the calls that must stay within the limits.

use no_frills::knight::{Board, Error, probability};

#[test]
fn an_empty_board() {
    assert_eq!(Board::new(0, 3), Err(Error::EmptyBoard));
    assert_eq!(Board::new(3, 0), Err(Error::EmptyBoard));
    assert_eq!(
        probability(0, 0, 0, 0).unwrap_err().to_string(),
        "the board is empty; it needs at least one row and one column"
    );
}

#[test]
fn a_square_off_the_board() {
    assert!(matches!(probability(4, 0, 4, 0), Err(Error::OffBoard { row: 4, col: 0, .. })));
    let board = Board::new(5, 3).unwrap();
    for result in
        [board.probability(0, 1, 3), board.ln_probability(9, 1, 3), board.expected_moves(1, 3)]
    {
        let message = "row 1, column 3 is off the 5 by 3 board; both count from 0";
        assert_eq!(result.unwrap_err().to_string(), message);
    }
}

#[test]
fn too_much_work_or_memory() {
    assert_eq!(
        probability(3000, u64::MAX, 0, 0).unwrap_err().to_string(),
        "the answer needs over 10000000000 cell updates; use a smaller board or fewer moves"
    );
    assert_eq!(
        Board::new(6000, 6000).unwrap().probabilities(0).unwrap_err().to_string(),
        "the answer needs over 268435456 bytes of memory; use a smaller board or fewer moves"
    );
}

#[test]
fn the_largest_arguments_are_refused_without_overflow() {
    const MAX: usize = usize::MAX;
    let is_refused = |error: Option<Error>| matches!(error, Some(Error::TooLarge { .. }));
    for (rows, cols) in [(MAX, MAX), (MAX, 2), (301, MAX), (100_000, 100_000), (3, 1_000_000)] {
        let board = Board::new(rows, cols).unwrap();
        for k in [u64::MAX, u64::MAX - 1, 1 << 40] {
            assert!(is_refused(board.probability(k, rows - 1, cols / 2).err()), "{board:?} {k}");
            assert!(is_refused(board.probabilities(k).err()), "{board:?} {k}");
        }
    }
    assert!(is_refused(Board::new(20_000_000, 1).unwrap().probabilities(1).err()));
    for side in [3000, 100_000, MAX] {
        assert!(is_refused(Board::new(side, side).unwrap().expected_moves(0, 0).err()));
    }
}

/// The costliest call of each kind that the docs promise.
#[test]
#[ignore = "takes some seconds in a release build"]
fn the_promised_calls_fit() {
    const MAX: usize = usize::MAX;
    for rows in [2, 20, 22, 299, 300] {
        assert!(Board::new(rows, 300).unwrap().ln_probability(u64::MAX, 0, 0).unwrap().is_finite());
    }
    for rows in [21, 199, 3137, MAX] {
        let chance = Board::new(rows, MAX).unwrap().probability(10_000, 10, MAX / 2).unwrap();
        assert!(chance > 0.0 && chance < 0.1, "{chance}");
    }
    // Far from its ends, a strip is a walk of variance 2.5 between two walls.
    let mean = Board::new(MAX, 300).unwrap().expected_moves(MAX / 2, 150).unwrap();
    assert!((150.0 * 150.0 / 2.5..152.0 * 152.0 / 2.5).contains(&mean), "{mean}");
}

#[test]
fn the_types_can_cross_threads() {
    let board = Board::new(5, 3).unwrap();
    let error = std::thread::spawn(move || board.probability(0, board.rows(), board.cols()))
        .join()
        .unwrap();
    assert!(matches!(error, Err(Error::OffBoard { row: 5, col: 3, .. })));
}

#[test]
fn a_table_well_within_the_memory_limit_is_made() {
    assert_eq!(Board::new(1500, 1500).unwrap().probabilities(1).unwrap()[1499][..2], [0.25, 0.375]);
}
