//! Flips of two cells, on rows of text.
//!
//! The flip at `i` is needed exactly where an odd number of the cells up to `i` must change. If
//! that holds at the last cell, where no flip fits, there is no solution.

use std::{iter, slice};

use super::cells::{BLOCK, Faces};
use super::error::Error;

/// Blocks that `coins` takes through each stage together. A loop over one stage vectorizes.
const BATCH: usize = 32;

/// The fewest flips that make a row of `W` and `B` one color, or `None` if no flips do.
///
/// If both colors take equally few, the row is made white. Either letter case will do, and white
/// space around the row is ignored.
///
/// # Errors
///
/// [`Error::BadCell`] for the first other character.
///
/// # Time and space
///
/// Both O(length).
///
/// # Example
///
/// ```
/// use no_frills::flip::bricks;
///
/// assert_eq!(bricks("BWB")?, Some(vec![0, 1]));
/// assert_eq!(bricks("BB")?, Some(vec![]));
/// assert_eq!(bricks("BWBB")?, None);
/// # Ok::<(), no_frills::flip::Error>(())
/// ```
pub fn bricks(row: &str) -> Result<Option<Vec<usize>>, Error> {
    const FACES: Faces = Faces::BRICKS;
    let row = row.trim();
    let (whole, last) = FACES.blocks(row);
    let plan = |color: u8| {
        let (mut bits, target) = (vec![0; whole.len() + 1], [color; BLOCK]);
        if !FACES.compare(whole.iter().chain([&last]).zip(iter::repeat(&target)), &mut bits) {
            FACES.check(row, "row")?;
        }
        // The cells that fill up the last block are no part of the row.
        bits[whole.len()] &= (1 << (row.len() % BLOCK)) - 1;
        let mut parity = Parity::default();
        parity.changes_to_flips(&mut bits);
        Ok(parity.is_even().then_some(bits))
    };
    let best = [plan(b'w')?, plan(b'b')?].into_iter().flatten().min_by_key(|flips| count(flips));
    Ok(best.as_deref().map(positions))
}

/// How few flips turn one row of `*` and `o` into another, or `None` if no flips do.
///
/// `O` will do for `o`, and white space around a row is ignored. For the positions of the flips,
/// use [`solve`](super::solve).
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
    const FACES: Faces = Faces::COINS;
    let (start, target) = (start.trim(), target.trim());
    let (start_blocks, start_last) = FACES.blocks(start);
    let (target_blocks, target_last) = FACES.blocks(target);
    let last = (slice::from_ref(&start_last), slice::from_ref(&target_last));
    let mut batches = start_blocks.chunks(BATCH).zip(target_blocks.chunks(BATCH)).chain([last]);
    let (mut parity, mut total, mut buffer) = (Parity::default(), 0, [0; BATCH]);
    let is_sound = start.len() == target.len()
        && batches.all(|(start, target)| {
            let bits = &mut buffer[..start.len()];
            let is_valid = FACES.compare(start.iter().zip(target), bits);
            parity.changes_to_flips(bits);
            total += count(bits);
            is_valid
        });
    if !is_sound {
        FACES.check(start, "start")?;
        FACES.check(target, "target")?;
        return Err(Error::LengthMismatch { start: start.len(), target: target.len() });
    }
    Ok(parity.is_even().then_some(total))
}

/// Whether an odd number of the cells so far must change: all ones if so, else zero.
#[derive(Default)]
struct Parity(u64);

impl Parity {
    /// Turns the next blocks' cells that must change into their flips.
    #[inline]
    fn changes_to_flips(&mut self, blocks: &mut [u64]) {
        // Doubling the shift each time, every bit becomes the XOR of all those up to it.
        for bits in &mut *blocks {
            *bits =
                [1, 2, 4, 8, 16, 32].into_iter().fold(*bits, |bits, shift| bits ^ bits << shift);
        }
        for bits in blocks {
            *bits ^= self.0;
            self.0 = (*bits >> 63).wrapping_neg();
        }
    }

    fn is_even(&self) -> bool {
        self.0 == 0
    }
}

#[inline]
fn count(blocks: &[u64]) -> usize {
    blocks.iter().map(|bits| bits.count_ones() as usize).sum()
}

fn positions(blocks: &[u64]) -> Vec<usize> {
    let mut positions = Vec::with_capacity(count(blocks));
    for (number, mut bits) in blocks.iter().copied().enumerate() {
        positions.extend((0..bits.count_ones()).map(|_| {
            let lowest = bits.trailing_zeros() as usize;
            bits &= bits - 1;
            number * BLOCK + lowest
        }));
    }
    positions
}
