//! What can go wrong, and how it is said.

use std::fmt;

/// Why a puzzle was refused. Where several apply, the first of these is given.
///
/// A puzzle that has no solution is not an error: that answer is `None`.
///
/// ```
/// use no_frills::flip::{Error, bricks};
///
/// assert!(matches!(bricks("BWx"), Err(Error::BadCell { index: 2, found: 'x', .. })));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// A flip was to turn over no cells.
    ZeroWidth,
    /// A row holds a character that is neither of its two faces.
    #[non_exhaustive]
    BadCell {
        /// The character's position, from 0, after white space is trimmed off the row.
        index: usize,
        /// The character.
        found: char,
        /// The name of the argument that holds it: `"row"`, `"start"` or `"target"`.
        argument: &'static str,
        /// The two characters that it could have been.
        faces: [char; 2],
    },
    /// The two rows have different numbers of cells.
    #[non_exhaustive]
    LengthMismatch {
        /// The cells in the start.
        start: usize,
        /// The cells in the target.
        target: usize,
    },
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::ZeroWidth => {
                f.write_str("the width is 0, but a flip must turn over at least one cell")
            }
            Self::BadCell { index, found, argument, faces: [one, other] } => write!(
                f,
                "the {argument} has {found:?} at index {index}; each cell must be {one:?} or {other:?}"
            ),
            Self::LengthMismatch { start, target } => {
                write!(f, "the start and the target differ in length ({start} and {target} cells)")
            }
        }
    }
}

impl std::error::Error for Error {}
