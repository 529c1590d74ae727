//! A value for each spot of a board, and the sum over a knight's eight moves.

use super::shape::{Shape, Spot};

/// A knight moves up to two squares along a side, so this margin makes every move land in the grid.
const MARGIN: usize = 2;

/// The layout of one corner of a board: a quarter of it, or an eighth if the board is square.
///
/// Cells beyond the board's edges stay 0. Cells just beyond the lines of symmetry are *ghosts*,
/// copies of their mirror images. So a step needs no test of where it lands.
pub(super) struct Grid {
    shape: Shape,
    rows: usize,
    cols: usize,
    /// Each ghost's cell, and the cell that it copies.
    ghosts: Vec<(usize, usize)>,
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
        8.0 * f64::from(vectors) * rows * cols + 16.0 * (5.0 * rows + 2.0 * cols)
    }

    pub(super) fn new(shape: Shape) -> Self {
        let (rows, cols) = (shape.short.div_ceil(2), shape.long.div_ceil(2));
        let mut grid = Self { shape, rows, cols, ghosts: Vec::with_capacity(5 * rows + 2 * cols) };
        for row in 0..shape.short.min(rows + MARGIN) {
            let end = shape.long.min(cols + MARGIN);
            let stepped = if row < rows { grid.first_col(row)..cols } else { end..end };
            // Two rows down and one column back is three diagonals below the main one.
            let first = grid.first_col(row).saturating_sub(MARGIN + 1);
            for col in (first..stepped.start).chain(stepped.end..end) {
                grid.ghosts.push((grid.cell(Spot { row, col }), grid.cell(shape.fold(row, col))));
            }
        }
        grid
    }

    /// Where a spot's value is kept.
    #[inline]
    pub(super) fn cell(&self, spot: Spot) -> usize {
        (spot.row + MARGIN) * self.stride() + spot.col + MARGIN
    }

    pub(super) fn zeros(&self) -> Vec<f64> {
        vec![0.0; (self.rows + 2 * MARGIN) * self.stride()]
    }

    /// 1 on every square of the board.
    pub(super) fn ones(&self) -> Vec<f64> {
        let mut values = self.zeros();
        for row in 0..self.rows {
            values[self.row_cells(row)].fill(1.0);
        }
        self.mirror(&mut values);
        values
    }

    /// Sets each value of `to` to `combine(sum, value)`, where `sum` adds up `from` over the eight
    /// squares that are a knight's move away.
    #[inline]
    pub(super) fn step(&self, from: &[f64], to: &mut [f64], combine: impl Fn(f64, f64) -> f64) {
        let first = self.row_cells(0).start;
        let len = self.row_cells(self.rows - 1).end - first;
        // The grid as seen after a move, which is given plus `MARGIN`. Slices of one length let the
        // compiler drop the bounds checks and vectorize.
        let moved = |down: usize, right: usize| &from[down * self.stride() + right..][..len];
        let (up, down) = ([moved(0, 1), moved(0, 3)], [moved(4, 1), moved(4, 3)]);
        let (left, right) = ([moved(1, 0), moved(3, 0)], [moved(1, 4), moved(3, 4)]);
        let values = &mut to[first..][..len];
        for row in 0..self.rows {
            let cells = self.row_cells(row);
            for i in cells.start - first..len.min(cells.end - first) {
                // Adding in pairs rounds less than adding in a row.
                let both = |[a, b]: [&[f64]; 2]| a[i] + b[i];
                values[i] =
                    combine((both(up) + both(down)) + (both(left) + both(right)), values[i]);
            }
        }
        self.mirror(to);
    }

    #[inline]
    fn mirror(&self, values: &mut [f64]) {
        for &(ghost, image) in &self.ghosts {
            values[ghost] = values[image];
        }
    }

    #[inline]
    fn stride(&self) -> usize {
        self.cols + 2 * MARGIN
    }

    /// On a square board, the spots start at the diagonal.
    #[inline]
    fn first_col(&self, row: usize) -> usize {
        if self.shape.is_square() { row } else { 0 }
    }

    #[inline]
    fn row_cells(&self, row: usize) -> std::ops::Range<usize> {
        let cell = |col| self.cell(Spot { row, col });
        cell(self.first_col(row))..cell(self.cols)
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
            let stepped: usize = (0..grid.rows).map(|row| grid.row_cells(row).len()).sum();
            let updates = Grid::updates(shape) / (stepped + grid.ghosts.len()) as f64;
            assert!((0.95..1.6).contains(&updates), "{updates} on {short} by {long}");

            let allocated = 3 * size_of_val(&grid.zeros()[..]) + 16 * grid.ghosts.capacity();
            let bytes = Grid::bytes(shape, 3) / allocated as f64;
            assert!((1.0..1.05).contains(&bytes), "{bytes} on {short} by {long}");
        }
    }
}
