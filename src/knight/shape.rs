//! A board's symmetries, and how much of it matters.

/// A board, turned so that it has no more rows than columns.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub(super) short: usize,
    pub(super) long: usize,
}

/// A square of a [`Shape`], by its distances from the nearest edges. Mirror images are one spot.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub(super) row: usize,
    pub(super) col: usize,
}

impl Shape {
    /// The spot of a square that is on the board.
    pub(super) fn fold(self, row: usize, col: usize) -> Spot {
        let (row, col) = (row.min(self.short - 1 - row), col.min(self.long - 1 - col));
        if self.is_square() {
            Spot { row: row.min(col), col: row.max(col) }
        } else {
            Spot { row, col }
        }
    }

    pub(super) fn is_square(self) -> bool {
        self.short == self.long
    }

    /// Every spot once.
    pub(super) fn spots(self) -> impl Iterator<Item = Spot> {
        (0..self.short.div_ceil(2)).flat_map(move |row| {
            let first = if self.is_square() { row } else { 0 };
            (first..self.long.div_ceil(2)).map(move |col| Spot { row, col })
        })
    }

    /// How many squares fold onto `spot`.
    pub(super) fn images(self, Spot { row, col }: Spot) -> f64 {
        let mirrors =
            [2 * row + 1 != self.short, 2 * col + 1 != self.long, self.is_square() && row != col];
        mirrors.map(|is_apart| if is_apart { 2.0 } else { 1.0 }).iter().product()
    }

    /// The spot farthest from the edges.
    pub(super) fn center(self) -> Spot {
        self.fold(self.short / 2, self.long / 2)
    }

    /// A board that looks the same for `reach` squares around `spot`, and around each spot nearer
    /// the edges. [`moved`](Self::moved) finds them on it.
    pub(super) fn cropped(self, spot: Spot, reach: usize) -> Self {
        let Spot { row, col } = spot.capped(reach);
        // One length for both sides keeps a square board square, and that halves the work.
        let side = row.max(col).saturating_add(reach).saturating_add(1);
        Self { short: self.short.min(side), long: self.long.min(side) }
    }

    /// Where a spot of a larger board lies on this one, which was cropped from it.
    pub(super) fn moved(self, spot: Spot, reach: usize) -> Spot {
        let Spot { row, col } = spot.capped(reach);
        self.fold(row, col)
    }
}

impl Spot {
    /// The squares between this one and the nearest edge.
    pub(super) fn clearance(self) -> usize {
        self.row.min(self.col)
    }

    /// Brings each edge that is out of reach as near as it can be while staying so.
    fn capped(self, reach: usize) -> Self {
        Self { row: self.row.min(reach), col: self.col.min(reach) }
    }
}
