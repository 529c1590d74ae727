//! Flips of two cells that make a row one color.

use std::iter;

use smallvec::{SmallVec, smallvec};

use super::bits::{BLOCK, Faces, Parity, count, trim};
use super::error::Error;

type Bricks = Faces<b'W', b'B'>;

/// Flips at every second position turn over a whole row of even length.
const EVERY_SECOND: u64 = 0x5555_5555_5555_5555;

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
    const WHITE: [u8; BLOCK] = [b'W'; BLOCK];
    let row = trim(row);
    let (blocks, rest) = row.as_bytes().as_chunks();

    // 1. Find the black cells, and the flips that would make them white.
    let mut flips: SmallVec<[u64; 8]> = smallvec![0; blocks.len() + 1];
    let (flips, last) = (&mut flips[..], blocks.len());
    let is_valid =
        Bricks::compare_blocks(blocks.iter().zip(iter::repeat(&WHITE)), &mut flips[..last]);
    match Bricks::compare_rest(rest, &WHITE[..rest.len()]) {
        Some(black) if is_valid => flips[last] = black,
        _ => Bricks::check(row, "row")?,
    }
    let mut parity = Parity::default();
    parity.changes_to_flips(flips);

    // 2. The flips for black differ from those at every second position. Take the fewer that fit.
    let in_row = (1 << rest.len()) - 1;
    let swap_color = |flips: &mut [u64]| {
        for bits in &mut *flips {
            *bits ^= EVERY_SECOND;
        }
        flips[last] &= in_row;
    };
    flips[last] &= in_row;
    let white = parity.is_even().then(|| count(flips));
    swap_color(flips);
    let black = (parity.is_even() == row.len().is_multiple_of(2)).then(|| count(flips));
    let Some(fewest) = white.into_iter().chain(black).min() else { return Ok(None) };
    if white == Some(fewest) {
        swap_color(flips);
    }
    Ok(Some(positions(flips, fewest)))
}

/// For each byte, the positions of its set bits, and their number.
static SET_BITS: [([u32; 8], u32); 256] = {
    let mut table = [([0; 8], 0); 256];
    let (mut byte, mut highest) = (1, 0);
    while byte < 256 {
        // The same as without its highest bit, and then that bit.
        highest += (byte == 2 << highest) as u32;
        let (mut places, count) = table[byte - (1 << highest)];
        places[count as usize] = highest;
        table[byte] = (places, count + 1);
        byte += 1;
    }
    table
};

/// The positions of the `total` set bits.
fn positions(blocks: &[u64], total: usize) -> Vec<usize> {
    // Writing eight for each byte, and keeping some, needs no branch.
    let mut positions = Vec::with_capacity(total + 8);
    let bytes = blocks.iter().flat_map(|block| block.to_le_bytes());
    bytes.enumerate().for_each(|(number, byte)| {
        let (places, count) = &SET_BITS[usize::from(byte)];
        let kept = positions.len() + *count as usize;
        positions.extend_from_slice(&places.map(|place| 8 * number + place as usize));
        positions.truncate(kept);
    });
    positions
}
