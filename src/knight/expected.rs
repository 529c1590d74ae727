//! The mean number of moves before the knight is gone.
//!
//! From each square it is one more than the mean over the eight squares a move away, where those
//! off the board count 0: `x = A x + 1`. Iterating that with momentum (the second-order Richardson
//! method) converges at a rate that is known beforehand.

use std::f64::consts::PI;

use super::budget::{check_budget, round_up};
use super::error::Error;
use super::grid::Grid;
use super::shape::{Shape, Spot};

/// The iteration runs until its error has shrunk by e to this power.
const CONVERGENCE: f64 = 40.0;

pub(super) fn expected_moves(shape: Shape, spot: Spot) -> Result<f64, Error> {
    // Along a strip, the effect of its far end fades by e^π for each width of the strip.
    let reach = shape.short.saturating_add(2).saturating_mul(12);
    let shape = shape.cropped(spot, reach);

    let radius = spectral_radius_bound(shape);
    let slack = 1.0 + (1.0 - radius * radius).sqrt();
    let (weight, shrink_per_step) = (2.0 / slack, slack / radius);
    let steps = CONVERGENCE / shrink_per_step.ln();
    check_budget(steps * Grid::updates(shape), Grid::bytes(shape, 2))?;

    let grid = Grid::new(shape);
    let cell = grid.cell(shape.moved(spot, reach));
    // These hold what each round adds to `x`. If they held `x`, the momentum would carry rounding
    // errors from its large values in the middle to its small ones in the corners.
    let (mut current, mut previous) = (grid.filled(1.0), grid.zeros());
    let mut total = 0.0;
    for _ in 0..round_up(steps) {
        total += current[cell];
        grid.step(&current, &mut previous, |sum, older| older + weight * (sum / 8.0 - older));
        std::mem::swap(&mut current, &mut previous);
    }
    // The first move is always made, but rounding can leave the sum just under 1.
    Ok((weight * total).max(1.0))
}

/// A bound on the eigenvalues of `A`.
///
/// A move is one square along one side and two along the other. Single squares walk a path as long
/// as the side, double squares two paths half as long, and a path of `n` has radius `2 cos(π/(n+1))`.
fn spectral_radius_bound(shape: Shape) -> f64 {
    let single = |side: usize| (PI / (side as f64 + 1.0)).cos();
    let double = |side: usize| single(side.div_ceil(2));
    f64::midpoint(
        single(shape.short) * double(shape.long),
        double(shape.short) * single(shape.long),
    )
}
