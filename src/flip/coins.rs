//! Flips of two cells that turn one row into another.

use super::bits::{Block, Faces, Parity, count, trim};
use super::error::Error;

type Coins = Faces<b'*', b'o'>;

/// Blocks that go through each stage together. A loop over one stage vectorizes.
const BATCH: usize = 32;

/// How few flips turn one row of `*` and `o` into another, or `None` if no flips do.
///
/// `O` will do for `o`, and white space around a row is ignored. For the positions of the flips,
/// use [`solve`](super::solve()).
///
/// # Errors
///
/// - [`Error::BadCell`] for the first other character, in `start` and then in `target`.
/// - [`Error::LengthMismatch`] if the rows are valid but differ in length.
///
/// # Time and space
///
/// O(length) time, 64 cells at once, and no allocation.
///
/// # Example
///
/// ```
/// use no_frills::flip::coins;
///
/// assert_eq!(coins("*o**o***o***", "*o***o**o***")?, Some(1));
/// assert_eq!(coins("**", "*o")?, None);
/// # Ok::<(), no_frills::flip::Error>(())
/// ```
pub fn coins(start: &str, target: &str) -> Result<Option<usize>, Error> {
    let (start, target) = (trim(start), trim(target));
    if let Some((flips, parity)) = count_flips(start.as_bytes(), target.as_bytes()) {
        return Ok(parity.is_even().then_some(flips));
    }
    Coins::check(start, "start")?;
    Coins::check(target, "target")?;
    Err(Error::LengthMismatch { start: start.len(), target: target.len() })
}

/// The flips, and the parity at the end. `None` if the rows are not valid and of one length.
#[inline]
fn count_flips(start: &[u8], target: &[u8]) -> Option<(usize, Parity)> {
    if start.len() != target.len() {
        return None;
    }
    let ((start_blocks, start_rest), (target_blocks, target_rest)) =
        (start.as_chunks(), target.as_chunks());
    let (mut flips, mut parity) = (0, Parity::default());
    for (start, target) in start_blocks.chunks(BATCH).zip(target_blocks.chunks(BATCH)) {
        flips += count_in_batch(start, target, &mut parity)?;
    }
    let mut last = [Coins::compare_rest(start_rest, target_rest)?];
    parity.changes_to_flips(&mut last);
    Some((flips + count(&last), parity))
}

#[inline(never)]
fn count_in_batch(start: &[Block], target: &[Block], parity: &mut Parity) -> Option<usize> {
    let bits = &mut [0; BATCH][..start.len()];
    Coins::compare_blocks(start.iter().zip(target), bits).then(|| {
        parity.changes_to_flips(bits);
        count(bits)
    })
}
