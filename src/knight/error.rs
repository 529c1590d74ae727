//! What can go wrong, and how it is said.

use std::fmt;

/// Why a question about the knight was refused.
///
/// ```
/// use no_frills::knight::{Error, probability};
///
/// assert!(matches!(probability(4, 0, 4, 0), Err(Error::OffBoard { row: 4, col: 0, .. })));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The board has no rows or no columns.
    EmptyBoard,
    /// The starting square is not on the board.
    #[non_exhaustive]
    OffBoard {
        /// The square's row.
        row: usize,
        /// The square's column.
        col: usize,
        /// The rows that the board has.
        rows: usize,
        /// The columns that the board has.
        cols: usize,
    },
    /// The answer would take too much work or memory. See [the limits](super#limits).
    #[non_exhaustive]
    TooLarge {
        /// The limit that it would pass: 10<sup>10</sup> cell updates, or 2<sup>28</sup> bytes.
        limit: u64,
        /// What the limit counts: `"cell updates"` or `"bytes of memory"`.
        unit: &'static str,
    },
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::EmptyBoard => {
                f.write_str("the board is empty; it needs at least one row and one column")
            }
            Self::OffBoard { row, col, rows, cols } => write!(
                f,
                "row {row}, column {col} is off the {rows} by {cols} board; both count from 0",
            ),
            Self::TooLarge { limit, unit } => write!(
                f,
                "the answer needs over {limit} {unit}; use a smaller board or fewer moves"
            ),
        }
    }
}

impl std::error::Error for Error {}
