//! The chance of lasting `k` moves, from every spot of a board.
//!
//! The chance from a square is the mean, over its eight moves, of the chance of lasting one move
//! fewer. That is applied in *leaps* of many moves, until the values have settled into a shape
//! that only shrinks. Any moves beyond that are a multiplication.

use std::f64::consts::LN_2;
use std::ops::Range;

use super::budget::{check_budget, round_up};
use super::error::Error;
use super::grid::Grid;
use super::shape::{Shape, Spot};
use super::{both_ways, chebyshev};

/// Up to this many moves are made one by one, which is the most exact way and here no slower. They
/// shrink a value by 2^300 at most, so rescaling between leaps keeps clear of subnormals.
const PLAIN_MOVES: u64 = 100;

/// Up to this many moves, following every walk is quicker than setting up a table.
const WALKED_MOVES: u64 = 2;

/// How far the knight gets along one side in so many moves, but for a chance too small to matter.
fn reach(moves: u64) -> usize {
    let moves = moves as f64;
    // A move has variance 2.5 along a side, so the knight gets farther with chance e^-40 / moves.
    let likely = (5.0 * moves * (40.0 + moves.max(1.0).ln())).sqrt();
    round_up(likely.min(2.0 * moves))
}

/// A probability that may be too small for an `f64`: `fraction × 2^exponent`.
#[derive(Clone, Copy)]
pub(super) struct Chance {
    fraction: f64,
    exponent: f64,
}

impl Chance {
    const CERTAIN: Self = Self { fraction: 1.0, exponent: 0.0 };

    pub(super) fn value(self) -> f64 {
        (self.fraction * self.exponent.exp2()).min(1.0)
    }

    pub(super) fn ln(self) -> f64 {
        (self.fraction.ln() + self.exponent * LN_2).min(0.0)
    }
}

/// The chance of lasting `moves` moves from one spot.
pub(super) fn chance(board: Shape, spot: Spot, moves: u64) -> Result<Chance, Error> {
    if moves <= WALKED_MOVES {
        return Ok(Chance {
            fraction: by_every_walk(board, spot.row, spot.col, moves),
            exponent: 0.0,
        });
    }
    let reach = reach(moves);
    // `Survival` would say the same, but only after a table that may be past the limits.
    if spot.clearance() >= reach {
        return Ok(Chance::CERTAIN);
    }
    let shape = board.cropped(spot, reach);
    match u8::try_from(moves) {
        Ok(few) if moves <= PLAIN_MOVES => Ok(Chance {
            fraction: both_ways::chance(shape, shape.moved(spot, reach), few),
            exponent: 0.0,
        }),
        _ => Ok(Survival::new(board, Wanted::One(spot), moves)?.at(spot)),
    }
}

fn by_every_walk(board: Shape, row: usize, col: usize, moves: u64) -> f64 {
    const MOVES: [(isize, isize); 8] =
        [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];
    let Some(moves_left) = moves.checked_sub(1) else { return 1.0 };
    let after = |&(down, right): &(isize, isize)| {
        let row = row.checked_add_signed(down).filter(|&row| row < board.short)?;
        let col = col.checked_add_signed(right).filter(|&col| col < board.long)?;
        Some(by_every_walk(board, row, col, moves_left))
    };
    // An empty `sum` would be minus zero.
    MOVES.iter().filter_map(after).fold(0.0, |sum, chance| sum + chance / 8.0)
}

/// The spots that a [`Survival`] will be asked about.
#[derive(Clone, Copy)]
pub(super) enum Wanted {
    One(Spot),
    /// For a table of this many bytes, which count toward the limit.
    All {
        bytes: f64,
    },
}

/// The chances for one board and one number of moves.
pub(super) struct Survival {
    /// The board, cropped to the knight's reach.
    shape: Shape,
    reach: usize,
    grid: Grid,
    last: Table,
    tail: Option<Tail>,
}

/// What it takes to carry settled values on.
struct Tail {
    /// The values one leap before the last.
    earlier: Table,
    leap: u64,
    moves_left: u64,
}

impl Survival {
    pub(super) fn new(board: Shape, wanted: Wanted, moves: u64) -> Result<Self, Error> {
        let (spot, other_bytes) = match wanted {
            Wanted::One(spot) => (spot, 0.0),
            Wanted::All { bytes } => (board.center(), bytes),
        };
        // No move stays on a single row, however long, so the first move decides everything.
        let moves = if board.short == 1 { moves.min(1) } else { moves };
        let reach = reach(moves);
        let shape = board.cropped(spot, reach);
        let leap = longest_leap(shape);
        let made = moves_to_make(shape, moves, leap);
        let steps = (made / leap) as f64 * steps(leap) + steps(made % leap);
        let vectors = 2 + u32::from(made.min(leap) > PLAIN_MOVES) + u32::from(made < moves);
        check_budget(steps * Grid::updates(shape), Grid::bytes(shape, vectors) + other_bytes)?;

        let grid = Grid::new(shape);
        let cell = grid.cell(shape.moved(spot, reach));
        let cells = if matches!(wanted, Wanted::One(_)) { cell..cell + 1 } else { grid.cells() };
        let ones = Table { fractions: grid.filled(1.0), exponent: 0.0 };
        let (last, tail) = if made == moves {
            (ones.after(&grid, moves, leap, cells), None)
        } else {
            let earlier = ones.after(&grid, made - leap, leap, grid.cells()).rescaled();
            let last = earlier.clone().after_leap(&grid, leap, cells);
            (last, Some(Tail { earlier, leap, moves_left: moves - made }))
        };
        Ok(Self { shape, reach, grid, last, tail })
    }

    pub(super) fn at(&self, spot: Spot) -> Chance {
        if spot.clearance() >= self.reach {
            return Chance::CERTAIN;
        }
        let cell = self.grid.cell(self.shape.moved(spot, self.reach));
        let mut chance =
            Chance { fraction: self.last.fractions[cell], exponent: self.last.exponent };
        if let Some(Tail { earlier, leap, moves_left }) = &self.tail
            && chance.fraction > 0.0
        {
            // Each square has its own rate, since a thin board falls into separate parts.
            let over_leap = (chance.fraction / earlier.fractions[cell]).log2()
                + (chance.exponent - earlier.exponent);
            chance.exponent += over_leap / *leap as f64 * *moves_left as f64;
        }
        chance
    }
}

/// An even number of moves. Chebyshev's method loses too many digits beyond a quarter of the short
/// side squared, by when the values have shrunk some hundredfold.
fn longest_leap(shape: Shape) -> u64 {
    let half = shape.short as u64 / 2;
    (half.saturating_mul(half) & !1).max(PLAIN_MOVES)
}

/// All the moves, or enough of them to settle and then leap once, leaving an even number.
///
/// After the long side squared, all but the slowest-shrinking shape have lost e^37 against it.
/// That shape may swing between the two colors of square, so its rate holds for pairs of moves.
fn moves_to_make(shape: Shape, moves: u64, leap: u64) -> u64 {
    let long = shape.long as u64;
    let enough = long.saturating_mul(long).saturating_add(200).saturating_add(leap);
    moves.checked_sub(enough).map_or(moves, |left| enough + left % 2)
}

/// The steps over the grid that one leap takes.
fn steps(moves: u64) -> f64 {
    if moves <= PLAIN_MOVES { moves as f64 } else { chebyshev::steps(moves) as f64 }
}

/// A value for each cell of a grid: its fraction times `2^exponent`.
#[derive(Clone)]
struct Table {
    fractions: Vec<f64>,
    exponent: f64,
}

impl Table {
    /// The table after so many moves. Only its cells `wanted` need be right.
    fn after(mut self, grid: &Grid, mut moves: u64, leap: u64, wanted: Range<usize>) -> Self {
        while moves > leap {
            self = self.after_leap(grid, leap, grid.cells()).rescaled();
            moves -= leap;
        }
        self.after_leap(grid, moves, wanted)
    }

    fn after_leap(mut self, grid: &Grid, moves: u64, wanted: Range<usize>) -> Self {
        if moves > PLAIN_MOVES {
            return Self {
                fractions: chebyshev::leap(grid, self.fractions, moves, wanted),
                ..self
            };
        }
        let mut next = grid.zeros();
        for _ in 0..moves {
            grid.step(&self.fractions, &mut next, |sum, _| sum / 8.0);
            std::mem::swap(&mut self.fractions, &mut next);
        }
        self
    }

    /// Brings the largest fraction near 1, by a power of two so that nothing is rounded.
    fn rescaled(mut self) -> Self {
        let largest = self.fractions.iter().copied().fold(0.0, f64::max);
        if largest > 0.0 {
            let shift = largest.log2().ceil();
            let factor = (-shift).exp2();
            self.fractions.iter_mut().for_each(|fraction| *fraction *= factor);
            self.exponent += shift;
        }
        self
    }
}
