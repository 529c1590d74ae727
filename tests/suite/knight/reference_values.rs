//! Answers that the knight's bench checks. The tests in `reference.rs` reproduce each.

/// The logarithm of the chance of lasting 10,000 moves from (500, 500) of a board of 1,000.
pub(crate) const MIDDLE_OF_1000: f64 = -0.006_163_938_564_298_161;

/// The logarithm of the chance of lasting 10^18 moves from a corner.
pub(crate) const CORNER_OF_8_FOR_AGES: f64 = -2.859_068_851_895_658e17;
pub(crate) const CORNER_OF_300_FOR_AGES: f64 = -271_356_135_055_898.1;

/// The expected number of moves.
pub(crate) const MEAN_FROM_CORNER_OF_300: f64 = 5.178_308_852_586_913;
