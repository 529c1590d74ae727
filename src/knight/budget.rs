//! Refuses a call that would cost too much, before it starts.

use super::error::{Error, MAX_BYTES, MAX_UPDATES};

/// Estimates are floats so that no board and no number of moves can overflow them.
pub(super) fn afford(updates: f64, bytes: f64) -> Result<(), Error> {
    if bytes > MAX_BYTES as f64 {
        Err(Error::TooLarge { limit: MAX_BYTES })
    } else if updates > MAX_UPDATES as f64 {
        Err(Error::TooLarge { limit: MAX_UPDATES })
    } else {
        Ok(())
    }
}

/// Rounds an estimate up, saturating.
#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "the cast saturates")]
pub(super) fn round_up(estimate: f64) -> usize {
    estimate.ceil() as usize
}
