//! The chance that a knight moving at random is still on the board.
//!
//! The knight makes `k` moves. Each is one of its eight, with equal chance, even if it leads off
//! the board; and once off, the knight is gone. Rows and columns count from 0.
//!
//! ```
//! use no_frills::knight::{Board, probability};
//!
//! assert_eq!(probability(3, 2, 0, 0)?, 0.0625);
//!
//! // Far too small for an f64, but its logarithm is not.
//! let ln_p = Board::new(8, 8)?.ln_probability(1_000_000_000_000_000_000, 0, 0)?;
//! assert!((-2.9e17..-2.8e17).contains(&ln_p));
//! # Ok::<(), no_frills::knight::Error>(())
//! ```
//!
//! # Accuracy
//!
//! A probability *p* is always in [0, 1], and is exactly 1 where the knight can't leave in `k`
//! moves. Like any `f64`, it loses digits below 2.3e-308 and then becomes 0.
//!
//! | Result | Error at most |
//! |---|---|
//! | A probability, for sides up to 25 and `k` up to 100 | 1e-14 × *p* |
//! | Any other probability, and its logarithm | 1e-11 × max(1, \|ln *p*\|), in ln *p* |
//! | The expected number of moves | 1e-11 of the value |
//!
//! # Limits
//!
//! The work is estimated before it starts. A call that needs over 10<sup>10</sup> cell updates or
//! 256 MiB is refused at once with [`Error::TooLarge`]. One just inside that limit, such as
//! 110,000 moves from the corner of a vast board, takes 15 seconds to half a minute, by the speed
//! of the machine's memory. These always fit:
//!
//! - any `k` on a board of up to 300 by 300;
//! - one square of any board, for `k` up to 10,000;
//! - the expected number of moves on any board whose shorter side is at most 300.

#![expect(clippy::cast_precision_loss, reason = "sizes are cast to estimate, and counts to scale")]

mod board;
mod both_ways;
mod budget;
mod chebyshev;
mod error;
mod expected;
mod grid;
mod shape;
mod survival;

pub use board::{Board, probability};
pub use error::Error;
