//! The questions that can be asked about a board.

use super::error::Error;
use super::expected::expected_moves;
use super::shape::{Shape, Spot};
use super::survival::{Survival, Wanted, chance};

/// The chance that a knight on `row` and `col` of an `n` by `n` board is still on it after `k`
/// moves.
///
/// The arguments are those of LeetCode 688, in its order. [`Board`] has rectangles, logarithms and
/// whole tables.
///
/// # Errors
///
/// [`Error::EmptyBoard`] if `n` is 0, and those of [`Board::probability`].
///
/// # Example
///
/// ```
/// assert_eq!(no_frills::knight::probability(4, 2, 0, 1)?, 5.0 / 32.0);
/// # Ok::<(), no_frills::knight::Error>(())
/// ```
pub fn probability(n: usize, k: u64, row: usize, col: usize) -> Result<f64, Error> {
    Board::new(n, n)?.probability(k, row, col)
}

/// A rectangular board. It holds only its size.
///
/// ```
/// use no_frills::knight::Board;
///
/// let board = Board::new(2, 3)?;
/// assert_eq!((board.rows(), board.cols()), (2, 3));
/// assert_eq!(board.probabilities(1)?, [[0.125, 0.0, 0.125], [0.125, 0.0, 0.125]]);
/// # Ok::<(), no_frills::knight::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    rows: usize,
    cols: usize,
}

impl Board {
    /// A board of any size.
    ///
    /// # Errors
    ///
    /// [`Error::EmptyBoard`] if either side is 0.
    ///
    /// # Example
    ///
    /// ```
    /// use no_frills::knight::{Board, Error};
    ///
    /// assert!(Board::new(1_000_000_000, 3).is_ok());
    /// assert_eq!(Board::new(8, 0), Err(Error::EmptyBoard));
    /// ```
    pub fn new(rows: usize, cols: usize) -> Result<Self, Error> {
        if rows == 0 || cols == 0 { Err(Error::EmptyBoard) } else { Ok(Self { rows, cols }) }
    }

    /// The number of rows.
    #[must_use]
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns.
    #[must_use]
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// The chance that a knight on `row` and `col` is still on the board after `k` moves.
    ///
    /// # Errors
    ///
    /// - [`Error::OffBoard`] if the board has no such square.
    /// - [`Error::TooLarge`] past [the limits](super#limits).
    ///
    /// # Time and space
    ///
    /// For a short side *s* and a long side *l*: O(*s l*) space, and that much time for each step.
    /// There are O(√*k* + *k*/*s*) steps, and no more of them once `k` is past about *l*². Both
    /// sides are first cut down to the knight's reach, the lesser of about 4*k* and 30√*k*.
    ///
    /// # Example
    ///
    /// ```
    /// # use no_frills::knight::Board;
    /// assert_eq!(Board::new(3, 8)?.probability(1, 1, 4)?, 0.5);
    /// # Ok::<(), no_frills::knight::Error>(())
    /// ```
    pub fn probability(&self, k: u64, row: usize, col: usize) -> Result<f64, Error> {
        Ok(chance(self.shape(), self.spot(row, col)?, k)?.value())
    }

    /// The natural logarithm of [`probability`](Self::probability).
    ///
    /// It stays finite where the probability is too small for an `f64`. It is minus infinity only
    /// where the knight's first move must leave the board.
    ///
    /// # Errors
    ///
    /// Those of [`probability`](Self::probability).
    ///
    /// # Example
    ///
    /// ```
    /// # use no_frills::knight::Board;
    /// // On the rim of a 3 by 3 board, two moves of the eight stay on it.
    /// let board = Board::new(3, 3)?;
    /// assert_eq!(board.probability(1000, 0, 0)?, 0.0);
    /// assert!((board.ln_probability(1000, 0, 0)? - 1000.0 * 0.25_f64.ln()).abs() < 1e-9);
    /// assert_eq!(board.ln_probability(1, 1, 1)?, f64::NEG_INFINITY);
    /// # Ok::<(), no_frills::knight::Error>(())
    /// ```
    pub fn ln_probability(&self, k: u64, row: usize, col: usize) -> Result<f64, Error> {
        Ok(chance(self.shape(), self.spot(row, col)?, k)?.ln())
    }

    /// The [`probability`](Self::probability) for every starting square, indexed `[row][col]`.
    ///
    /// # Errors
    ///
    /// [`Error::TooLarge`] past [the limits](super#limits), which count the table too.
    ///
    /// # Time and space
    ///
    /// Those of one square in the middle of the board, and of the table.
    ///
    /// # Example
    ///
    /// ```
    /// # use no_frills::knight::Board;
    /// let table = Board::new(8, 8)?.probabilities(1)?;
    /// assert_eq!(table[0][..3], [0.25, 0.375, 0.5]);
    /// assert_eq!(table[3][4], 1.0);
    /// # Ok::<(), no_frills::knight::Error>(())
    /// ```
    pub fn probabilities(&self, k: u64) -> Result<Vec<Vec<f64>>, Error> {
        // A row takes 24 bytes besides its values.
        let bytes = self.rows as f64 * (24.0 + 8.0 * self.cols as f64);
        let survival = Survival::new(self.shape(), Wanted::All { bytes }, k)?;
        let row_of =
            |row| (0..self.cols).map(|col| survival.at(self.fold(row, col)).value()).collect();
        Ok((0..self.rows).map(row_of).collect())
    }

    /// The mean number of moves that a knight on `row` and `col` makes, counting the one that takes
    /// it off the board.
    ///
    /// # Errors
    ///
    /// Those of [`probability`](Self::probability).
    ///
    /// # Time and space
    ///
    /// For a short side *s* and a long side *l*, which is cut down to about 24*s*: O(*s*² *l*) time
    /// and O(*s l*) space.
    ///
    /// # Example
    ///
    /// ```
    /// # use no_frills::knight::Board;
    /// let mean = Board::new(3, 3)?.expected_moves(0, 0)?;
    /// assert!((mean - 4.0 / 3.0).abs() < 1e-11);
    /// # Ok::<(), no_frills::knight::Error>(())
    /// ```
    pub fn expected_moves(&self, row: usize, col: usize) -> Result<f64, Error> {
        expected_moves(self.shape(), self.spot(row, col)?)
    }

    fn shape(&self) -> Shape {
        Shape { short: self.rows.min(self.cols), long: self.rows.max(self.cols) }
    }

    fn spot(&self, row: usize, col: usize) -> Result<Spot, Error> {
        let Self { rows, cols } = *self;
        if row < rows && col < cols {
            Ok(self.fold(row, col))
        } else {
            Err(Error::OffBoard { row, col, rows, cols })
        }
    }

    fn fold(&self, row: usize, col: usize) -> Spot {
        if self.rows <= self.cols {
            self.shape().fold(row, col)
        } else {
            self.shape().fold(col, row)
        }
    }
}
