//! A value for each spot of a board, and the sum over a knight's eight moves.

use std::ops::{Add, Range};

use super::shape::{Shape, Spot};

/// A knight moves up to two squares along a side, so this margin makes every move land in the grid.
const MARGIN: usize = 2;

const CORNER: Spot = Spot { row: 0, col: 0 };

/// One of the two colors of a chessboard.
#[derive(Clone, Copy)]
pub(super) struct Color(usize);

impl Color {
    pub(super) fn of(spot: Spot) -> Self {
        Self((spot.row + spot.col) % 2)
    }

    pub(super) fn other(self) -> Self {
        Self(1 - self.0)
    }
}

/// The layout of one corner of a board: a quarter of it, or an eighth if the board is square.
///
/// Cells beyond the board's edges stay 0. Cells just beyond the lines of symmetry are *ghosts*,
/// copies of their mirror images. So a step needs no test of where it lands.
pub(super) struct Grid {
    /// The cells in a row, margins included.
    stride: usize,
    /// For each row, the cells of its spots, counted from that of the [`CORNER`].
    runs: Vec<Range<usize>>,
    /// By color: each ghost's cell, and the cell that it copies.
    ghosts: [Vec<(usize, usize)>; 2],
}

impl Grid {
    /// About how many cells one [`step`](Self::step) writes.
    pub(super) fn updates(shape: Shape) -> f64 {
        let (rows, cols) = padded_size(shape, MARGIN);
        if shape.is_square() { rows * cols / 2.0 } else { rows * cols }
    }

    /// The most bytes that a grid takes with so many vectors of values.
    pub(super) fn bytes(shape: Shape, vectors: u32) -> f64 {
        let (rows, cols) = padded_size(shape, 2 * MARGIN);
        8.0 * f64::from(vectors) * rows * cols + 16.0 * (6.0 * rows + 2.0 * cols)
    }

    pub(super) fn new(shape: Shape) -> Self {
        let (rows, cols) = (shape.short.div_ceil(2), shape.long.div_ceil(2));
        let mut grid = Self {
            stride: cols + 2 * MARGIN,
            runs: Vec::with_capacity(rows),
            ghosts: [(); 2].map(|()| Vec::with_capacity(5 * rows / 2 + cols)),
        };
        for row in 0..shape.short.min(rows + MARGIN) {
            // On a square board, a row's spots start at the diagonal.
            let first = if shape.is_square() { row } else { 0 };
            let end = shape.long.min(cols + MARGIN);
            let spots = if row < rows { first..cols } else { end..end };
            // Two rows down and one column back is three diagonals below the main one.
            for col in (first.saturating_sub(MARGIN + 1)..spots.start).chain(spots.end..end) {
                let cells = (grid.cell(Spot { row, col }), grid.cell(shape.fold(row, col)));
                grid.ghosts[Color::of(Spot { row, col }).0].push(cells);
            }
            if row < rows {
                grid.runs.push(row * grid.stride + first..row * grid.stride + cols);
            }
        }
        grid
    }

    /// Where a spot's value is kept.
    #[inline]
    pub(super) fn cell(&self, spot: Spot) -> usize {
        (spot.row + MARGIN) * self.stride + spot.col + MARGIN
    }

    pub(super) fn cells(&self) -> Range<usize> {
        0..(self.runs.len() + 2 * MARGIN) * self.stride
    }

    pub(super) fn zeros<T: Copy + Default>(&self) -> Vec<T> {
        vec![T::default(); self.cells().end]
    }

    /// `value` on every square of the board.
    pub(super) fn filled<T: Copy + Default>(&self, value: T) -> Vec<T> {
        let mut values = self.zeros();
        for run in &self.runs {
            values[self.cell(CORNER)..][run.clone()].fill(value);
        }
        self.mirror(&mut values);
        values
    }

    /// Sets each value of `to` to `combine(sum, value)`, where `sum` adds up `from` over the eight
    /// squares that are a knight's move away.
    #[inline]
    pub(super) fn step<T: Copy + Add<Output = T>>(
        &self,
        from: &[T],
        to: &mut [T],
        combine: impl Fn(T, T) -> T,
    ) {
        self.step_by::<T, 1>(|_, run| run.start, from, to, combine);
        self.mirror(to);
    }

    /// Sets the values of one color in `to` to those sums.
    #[inline]
    pub(super) fn step_onto<T: Copy + Add<Output = T>>(
        &self,
        color: Color,
        from: &[T],
        to: &mut [T],
    ) {
        let first = |row: usize, run: &Range<usize>| {
            let col = run.start - row * self.stride;
            run.start + (row + col + color.0) % 2
        };
        self.step_by::<T, 2>(first, from, to, |sum, _| sum);
        copy_cells(&self.ghosts[color.0], to);
    }

    /// Steps onto every `APART`th spot of each row, from the one that `first` picks.
    #[inline]
    fn step_by<T: Copy + Add<Output = T>, const APART: usize>(
        &self,
        first: impl Fn(usize, &Range<usize>) -> usize,
        from: &[T],
        to: &mut [T],
        combine: impl Fn(T, T) -> T,
    ) {
        let len = self.runs.last().map_or(0, |run| run.end);
        // The grid as seen after a move, which is given plus `MARGIN`. Slices of one length let the
        // compiler drop the bounds checks and vectorize.
        let moved = |down: usize, right: usize| &from[down * self.stride + right..][..len];
        let (up, down) = ([moved(0, 1), moved(0, 3)], [moved(4, 1), moved(4, 3)]);
        let (left, right) = ([moved(1, 0), moved(3, 0)], [moved(1, 4), moved(3, 4)]);
        let values = &mut to[self.cell(CORNER)..][..len];
        for (row, run) in self.runs.iter().enumerate() {
            // No run ends past `len`, but the compiler must see that.
            let (mut i, end) = (first(row, run), run.end.min(len));
            while i < end {
                // Adding in pairs rounds less than adding in a row.
                let both = |[a, b]: [&[T]; 2]| a[i] + b[i];
                values[i] =
                    combine((both(up) + both(down)) + (both(left) + both(right)), values[i]);
                i += APART;
            }
        }
    }

    /// Brings the ghosts up to date.
    #[inline]
    pub(super) fn mirror<T: Copy>(&self, values: &mut [T]) {
        for ghosts in &self.ghosts {
            copy_cells(ghosts, values);
        }
    }
}

#[inline]
fn copy_cells<T: Copy>(ghosts: &[(usize, usize)], values: &mut [T]) {
    for &(ghost, image) in ghosts {
        values[ghost] = values[image];
    }
}

fn padded_size(shape: Shape, padding: usize) -> (f64, f64) {
    let half = |side: usize| (side.div_ceil(2) + padding) as f64;
    (half(shape.short), half(shape.long))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The limits are only as good as these two estimates.
    #[test]
    fn estimates_are_close_to_the_real_work_and_cover_the_real_memory() {
        for (short, long) in [(2, 5000), (7, 4001), (300, 300), (301, 301), (400, 900)] {
            let shape = Shape { short, long };
            let grid = Grid::new(shape);
            let stepped: usize = grid.runs.iter().map(Range::len).sum();
            let updates = Grid::updates(shape) / (stepped + grid.ghosts.concat().len()) as f64;
            assert!((0.95..1.6).contains(&updates), "{updates} on {short} by {long}");

            let allocated = 3 * size_of_val(&grid.zeros::<f64>()[..])
                + 16 * (grid.runs.capacity()
                    + grid.ghosts.iter().map(Vec::capacity).sum::<usize>());
            let bytes = Grid::bytes(shape, 3) / allocated as f64;
            assert!((1.0..1.05).contains(&bytes), "{bytes} on {short} by {long}");
        }
    }
}
