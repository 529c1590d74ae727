//! One square and a few moves, by meeting in the middle.
//!
//! A walk of `k` moves is half of them from the knight to some square, and half from there to
//! anywhere. The same sum over eight moves counts both kinds, so each spot holds the two side by
//! side, where one vector instruction adds them, and `k / 2` steps are enough.

use std::ops::Add;

use super::grid::{Color, Grid};
use super::shape::{Shape, Spot};

/// The walks to a spot from the knight or a mirror image of it, and the walks from that spot.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
struct Walks {
    arriving: f64,
    leaving: f64,
}

impl Add for Walks {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { arriving: self.arriving + other.arriving, leaving: self.leaving + other.leaving }
    }
}

/// The chance of lasting `moves` moves from `knight`. 8 to that power must fit an `f64`.
pub(super) fn chance(shape: Shape, knight: Spot, moves: u8) -> f64 {
    let grid = Grid::new(shape);
    let (mut current, mut next) =
        (grid.filled(Walks { arriving: 0.0, leaving: 1.0 }), grid.zeros());
    if moves % 2 == 1 {
        grid.step(&current, &mut next, |sum, _| sum);
        std::mem::swap(&mut current, &mut next);
    }
    current[grid.cell(knight)].arriving = 1.0;
    grid.mirror(&mut current);

    // A knight changes color at each move. Where mirror images share their color, as they do if
    // both sides are odd, each step need visit only half of the spots.
    let keeps_colors = shape.short % 2 == 1 && shape.long % 2 == 1;
    let mut color = Color::of(knight);
    for _ in 0..moves / 2 {
        color = color.other();
        if keeps_colors {
            grid.step_onto(color, &current, &mut next);
        } else {
            grid.step(&current, &mut next, |sum, _| sum);
        }
        std::mem::swap(&mut current, &mut next);
    }

    // No walk arrives on the color that was left out.
    let through = |spot: Spot| {
        let Walks { arriving, leaving } = current[grid.cell(spot)];
        shape.images(spot) * arriving * leaving
    };
    shape.spots().map(through).sum::<f64>() / shape.images(knight) / 8_f64.powi(moves.into())
}
