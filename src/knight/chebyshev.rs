//! Many moves in few steps.
//!
//! One move multiplies the values by a symmetric matrix `A`, whose eigenvalues lie in [-1, 1].
//! There `x^k` is the mean of the Chebyshev polynomials `T_j(x)`, where `j` is how far `k` tosses
//! of a coin stray from even. That is rarely more than a few times `√k`.

use std::ops::Range;

use super::budget::round_up;
use super::grid::Grid;

/// The steps that [`leap`] takes. The weights beyond eight standard deviations sum to about 1e-15.
pub(super) fn steps(moves: u64) -> usize {
    round_up(8.0 * (moves as f64).sqrt())
}

/// The values after `moves` more moves, which must be over 64. Only the cells `wanted` are set.
///
/// The error is relative to the values before the leap, so they must not shrink by much in it.
pub(super) fn leap(grid: &Grid, values: Vec<f64>, moves: u64, wanted: Range<usize>) -> Vec<f64> {
    let (mut current, mut previous, mut mean) = (values, grid.zeros(), grid.zeros::<f64>());
    // `current` is `T_j(A)` times the values. Clenshaw's backward rule would lose digits.
    for (degree, weight) in weights(moves).into_iter().enumerate() {
        if degree > 0 {
            // T_1 = A T_0, and after that T_j = 2 A T_(j-1) - T_(j-2).
            let factor = if degree == 1 { 0.125 } else { 0.25 };
            grid.step(&current, &mut previous, |sum, older| factor * sum - older);
            std::mem::swap(&mut current, &mut previous);
        }
        if weight > 0.0 {
            for (mean, value) in mean[wanted.clone()].iter_mut().zip(&current[wanted.clone()]) {
                *mean += weight * value;
            }
        }
    }
    mean
}

/// For each `j`, the chance that heads and tails differ by `j` in so many tosses.
fn weights(tosses: u64) -> Vec<f64> {
    let mut weights = vec![0.0; steps(tosses) + 1];
    let mut binomial = 1.0;
    for lead in (usize::from(tosses % 2 == 1)..weights.len()).step_by(2) {
        // Either side can lead.
        weights[lead] = if lead == 0 { binomial } else { 2.0 * binomial };
        let (tosses, lead) = (tosses as f64, lead as f64);
        binomial *= (tosses - lead) / (tosses + lead + 2.0);
    }
    let total: f64 = weights.iter().rev().sum();
    weights.into_iter().map(|weight| weight / total).collect()
}
