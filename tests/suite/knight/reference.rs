//! Large boards against the plain recurrence and conjugate gradients, in double-double numbers.
//!
//! `cargo test --release --test suite reference -- --ignored --nocapture` prints the errors.

use std::collections::BTreeMap;

use no_frills::knight::Board;

use super::double_double::Wide;
use super::oracle::moves;
use super::reference_values::{
    CORNER_OF_8_FOR_AGES, CORNER_OF_300_FOR_AGES, MEAN_FROM_CORNER_OF_300, MIDDLE_OF_1000,
};

/// A board on which mirror images share one value, which saves most of the time.
struct Reference {
    rows: usize,
    cols: usize,
    /// By square.
    class_of: Vec<usize>,
    /// By class: its squares, and the classes that one of them can move to.
    sizes: Vec<f64>,
    moves: Vec<Vec<usize>>,
}

impl Reference {
    fn new(rows: usize, cols: usize) -> Self {
        let (mut classes, mut firsts, mut sizes, mut class_of) =
            (BTreeMap::new(), vec![], vec![], vec![]);
        for square in 0..rows * cols {
            let (row, col) = (square / cols, square % cols);
            let mut edges = [(rows, row.min(rows - 1 - row)), (cols, col.min(cols - 1 - col))];
            edges.sort_unstable();
            let class = *classes.entry(edges).or_insert_with(|| {
                firsts.push(square);
                sizes.push(0.0);
                firsts.len() - 1
            });
            sizes[class] += 1.0;
            class_of.push(class);
        }
        let all_moves = moves(rows, cols);
        let classes_after =
            |&square: &usize| all_moves[square].iter().map(|&next| class_of[next]).collect();
        let moves = firsts.iter().map(classes_after).collect();
        Self { rows, cols, class_of, sizes, moves }
    }

    /// The mean of `values` over the eight moves from each class.
    fn step(&self, values: &[Wide]) -> Vec<Wide> {
        let mean =
            |next: &Vec<usize>| Wide::sum(next.iter().map(|&class| values[class])).scaled(0.125);
        self.moves.iter().map(mean).collect()
    }

    /// By class, the logarithm of the chance of lasting `k` moves. Only `made` of them are made,
    /// which must leave an even number: those go at the rate of the next two.
    fn ln_chances(&self, k: u64, made: u32) -> Vec<f64> {
        let ones = vec![Wide::from(1.0); self.sizes.len()];
        let values = (0..made).fold(ones, |values, _| self.step(&values));
        let later = self.step(&self.step(&values));
        #[expect(clippy::cast_precision_loss, reason = "within the digits that are compared")]
        let pairs_left = ((k - u64::from(made)) / 2) as f64;
        values
            .iter()
            .zip(later)
            .map(|(&value, later)| value.ln() + pairs_left * (later / value).ln())
            .collect()
    }

    /// By class, the solution of `x - step(x) = 1`.
    fn expected_moves(&self) -> Vec<f64> {
        let dot = |a: &[Wide], b: &[Wide]| {
            Wide::sum(
                a.iter().zip(b).zip(&self.sizes).map(|((&a, &b), &size)| (a * b).scaled(size)),
            )
        };
        let plus = |a: &[Wide], factor: Wide, b: &[Wide]| -> Vec<Wide> {
            a.iter().zip(b).map(|(&a, &b)| a + factor * b).collect()
        };
        let mut solution = vec![Wide::default(); self.sizes.len()];
        let mut residual = vec![Wide::from(1.0); self.sizes.len()];
        let (mut direction, mut error) = (residual.clone(), dot(&residual, &residual));
        while error.high > 1e-32 {
            let image = plus(&direction, Wide::from(-1.0), &self.step(&direction));
            let length = error / dot(&direction, &image);
            solution = plus(&solution, length, &direction);
            residual = plus(&residual, -length, &image);
            let before = std::mem::replace(&mut error, dot(&residual, &residual));
            direction = plus(&residual, error / before, &direction);
        }
        solution.iter().map(|value| value.high).collect()
    }

    /// Holds the library to the stated error at a corner, the middle of an edge and the center.
    /// Returns the reference's values there.
    fn compare(
        &self,
        what: &str,
        by_class: &[f64],
        library: impl Fn(Board, usize, usize) -> f64,
    ) -> [f64; 3] {
        let Self { rows, cols, .. } = *self;
        let mut worst = 0.0_f64;
        let values = [(0, 0), (0, cols / 2), (rows / 2, cols / 2)].map(|(row, col)| {
            let expected = by_class[self.class_of[row * cols + col]];
            let found = library(Board::new(rows, cols).unwrap(), row, col);
            let error = (found - expected).abs() / expected.abs().max(1.0);
            assert!(error <= 1e-11, "{found} is not {expected} for {what} at ({row}, {col})");
            worst = worst.max(error);
            expected
        });
        println!("{rows} by {cols}, {what}: error {worst:.1e}");
        values
    }
}

fn check_ln_chances(rows: usize, cols: usize, k: u64, made: u32) -> [f64; 3] {
    let reference = Reference::new(rows, cols);
    let library = |board: Board, row, col| board.ln_probability(k, row, col).unwrap();
    reference.compare(&format!("ln_probability of {k}"), &reference.ln_chances(k, made), library)
}

fn check_expected_moves(rows: usize, cols: usize) -> [f64; 3] {
    let reference = Reference::new(rows, cols);
    let library = |board: Board, row, col| board.expected_moves(row, col).unwrap();
    reference.compare("expected_moves", &reference.expected_moves(), library)
}

#[track_caller]
fn assert_reproduced(found: f64, recorded: f64) {
    assert!((found / recorded - 1.0).abs() < 1e-15, "{found} is not {recorded}");
}

#[test]
#[ignore = "takes some seconds in a release build"]
fn many_moves_on_large_boards() {
    check_ln_chances(149, 150, 40_001, 40_001);
    let [.., middle] = check_ln_chances(1000, 1000, 10_000, 10_000);
    assert_reproduced(middle, MIDDLE_OF_1000);
}

#[test]
#[ignore = "takes some seconds in a release build"]
fn more_moves_than_can_be_made() {
    for (n, made, recorded) in
        [(8, 1000, CORNER_OF_8_FOR_AGES), (300, 120_000, CORNER_OF_300_FOR_AGES)]
    {
        let [corner, ..] = check_ln_chances(n, n, 1_000_000_000_000_000_000, made);
        assert_reproduced(corner, recorded);
    }
}

#[test]
#[ignore = "takes half a minute in a release build"]
fn expected_moves_on_large_boards() {
    let [corner, ..] = check_expected_moves(300, 300);
    check_expected_moves(100, 3000);
    let [far_corner, _, middle] = check_expected_moves(1400, 1400);
    assert_reproduced(corner, MEAN_FROM_CORNER_OF_300);
    assert_reproduced(far_corner, super::expected::FROM_CORNER_OF_1400);
    assert_reproduced(middle, super::expected::FROM_MIDDLE_OF_1400);
}
