//! Refuses a call that would cost too much, before it starts.

use super::error::Error;

/// The most cell updates that one call may make.
const MAX_UPDATES: u64 = 10_000_000_000;

/// The most bytes that one call may allocate.
const MAX_BYTES: u64 = 256 << 20;

/// Estimates are floats so that no board and no number of moves can overflow them.
pub(super) fn check_budget(updates: f64, bytes: f64) -> Result<(), Error> {
    if bytes > MAX_BYTES as f64 {
        Err(Error::TooLarge { limit: MAX_BYTES, unit: "bytes of memory" })
    } else if updates > MAX_UPDATES as f64 {
        Err(Error::TooLarge { limit: MAX_UPDATES, unit: "cell updates" })
    } else {
        Ok(())
    }
}

/// Rounds an estimate up, saturating.
#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "the cast saturates")]
pub(super) fn round_up(estimate: f64) -> usize {
    estimate.ceil() as usize
}
