//! Puzzles in which a move turns over adjacent cells of a row.
//!
//! Each cell has two faces, and a *flip* turns over cells that are next to each other. The aim is
//! to use as few flips as possible.
//!
//! - In [`bricks()`], each cell is white (`W`) or black (`B`), and the row must become all one
//!   color, either one.
//! - In [`coins()`], each cell shows heads (`*`) or tails (`o`), and the row must become a given
//!   other row.
//!
//! A flip *at* position `i` turns over cell `i` and the cells after it: two in all, or `width` for
//! [`solve()`]. Positions count from 0, and are returned in ascending order.
//!
//! ```
//! use no_frills::flip::{bricks, coins};
//!
//! assert_eq!(bricks("BWWWWWWB")?, Some(vec![1, 3, 5]));
//! assert_eq!(coins("**********", "o****o****")?, Some(5));
//! assert_eq!(coins("**", "*o")?, None);
//! # Ok::<(), no_frills::flip::Error>(())
//! ```
//!
//! Flips can be made in any order, and two at one position cancel. The first cell then decides
//! the flip at 0, the second the flip at 1, and so on: a target has one shortest solution or none.

mod bits;
mod bricks;
mod coins;
mod error;
mod solve;

pub use bricks::bricks;
pub use coins::coins;
pub use error::Error;
pub use solve::solve;
