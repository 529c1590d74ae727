//! Flips of two cells, on rows of text.
//!
//! The flip at `i` is needed exactly where an odd number of the cells up to `i` must change. If
//! that holds at the last cell, where no flip fits, there is no solution.

use super::cells::{BLOCK, Block, Faces, differences};
use super::error::Error;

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
    let blocks = whole.iter().chain([&last]);
    if !blocks.clone().all(|block| FACES.allow_all(block)) {
        FACES.check(row, "row")?;
    }
    let plan = |color: u8| {
        let target = [color; BLOCK];
        let mut parity = Parity::default();
        let flips_in = |(number, block): (usize, &Block)| {
            let cells = low_bits(row.len() - number * BLOCK);
            parity.flips(differences(block, &target) & cells)
        };
        let flips: Vec<u64> = blocks.clone().enumerate().map(flips_in).collect();
        parity.is_even().then(|| (flips.iter().map(|&bits| count(bits)).sum::<usize>(), flips))
    };
    let best = [b'w', b'b'].into_iter().filter_map(plan).min_by_key(|&(total, _)| total);
    Ok(best.map(|(total, flips)| positions(&flips, total)))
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
    let mut parity = Parity::default();
    let mut total = 0;
    let mut pairs = start_blocks.iter().zip(target_blocks).chain([(&start_last, &target_last)]);
    let is_sound = start.len() == target.len()
        && pairs.all(|(a, b)| {
            total += count(parity.flips(differences(a, b)));
            FACES.allow_all(a) & FACES.allow_all(b)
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
    /// The flips in the next block, given the cells in it that must change.
    #[inline]
    fn flips(&mut self, changes: u64) -> u64 {
        // Doubling the shift each time, every bit becomes the XOR of all those up to it.
        let running =
            [1, 2, 4, 8, 16, 32].into_iter().fold(changes, |bits, shift| bits ^ bits << shift);
        let flips = running ^ self.0;
        self.0 = (flips >> 63).wrapping_neg();
        flips
    }

    fn is_even(&self) -> bool {
        self.0 == 0
    }
}

/// The lowest `count` bits, or all 64 if there are fewer.
fn low_bits(count: usize) -> u64 {
    if count < BLOCK { (1 << count) - 1 } else { u64::MAX }
}

#[inline]
fn count(bits: u64) -> usize {
    bits.count_ones() as usize
}

fn positions(blocks: &[u64], total: usize) -> Vec<usize> {
    let mut positions = Vec::with_capacity(total);
    for (number, mut bits) in blocks.iter().copied().enumerate() {
        positions.extend((0..count(bits)).map(|_| {
            let lowest = bits.trailing_zeros() as usize;
            bits &= bits - 1;
            number * BLOCK + lowest
        }));
    }
    positions
}
