//! Rows of text as bits, 64 cells at a time: which cells must change, and which flips do that.
//!
//! The flip at `i` is needed exactly where an odd number of the cells up to `i` must change. If
//! that holds at the last cell, where no flip fits, there is no solution.

use super::error::Error;

/// Cells in a block: the bits of a `u64`.
pub(super) const BLOCK: usize = 64;

pub(super) type Block = [u8; BLOCK];

/// The bit that tells a puzzle's faces apart, in each of eight cells.
const LOWEST_BITS: u64 = 0x0101_0101_0101_0101;

/// [`str::trim`], which on a short row would cost as much as the puzzle.
#[inline]
pub(super) fn trim(row: &str) -> &str {
    match row.as_bytes() {
        [first, .., last] if first.is_ascii_graphic() && last.is_ascii_graphic() => row,
        _ => row.trim(),
    }
}

/// The two characters of a puzzle. As constants, they fold into the tests of each cell.
pub(super) struct Faces<const FIRST: u8, const SECOND: u8>;

impl<const FIRST: u8, const SECOND: u8> Faces<FIRST, SECOND> {
    const BOTH: [u8; 2] = {
        assert!((FIRST ^ SECOND) & 1 == 1, "the lowest bit must tell the faces apart");
        [FIRST, SECOND]
    };

    /// Sets a bit for each cell in which a pair of blocks differs. Returns whether all the cells
    /// are valid; if they aren't, the bits mean nothing.
    #[inline]
    pub(super) fn compare_blocks<'b>(
        pairs: impl Iterator<Item = (&'b Block, &'b Block)>,
        differences: &mut [u64],
    ) -> bool {
        for ((a, b), bits) in pairs.zip(&mut *differences) {
            if !(Self::allow_all(a) & Self::allow_all(b)) {
                return false;
            }
            *bits = transposed_differences(a, b);
        }
        for bits in differences {
            *bits = transpose(*bits);
        }
        true
    }

    /// The same for two rows of one length under a block. `None` if a cell is not valid.
    #[inline]
    pub(super) fn compare_rest(a: &[u8], b: &[u8]) -> Option<u64> {
        let (mut faults, mut bits) = (0, 0);
        let mut compare = |a: u64, b: u64, first: usize| {
            faults |= Self::faults(a) | Self::faults(b);
            // The product gathers the eight lowest bits in its top byte.
            bits |= ((a ^ b) & LOWEST_BITS).wrapping_mul(0x0102_0408_1020_4080) >> 56 << first;
        };
        if let (Some(&a_last), Some(&b_last)) = (a.last_chunk(), b.last_chunk()) {
            for (number, (&a, &b)) in a.as_chunks().0.iter().zip(b.as_chunks().0).enumerate() {
                compare(u64::from_le_bytes(a), u64::from_le_bytes(b), 8 * number);
            }
            // The last eight overlap those before them, so that nothing is copied or padded.
            compare(u64::from_le_bytes(a_last), u64::from_le_bytes(b_last), a.len() - 8);
        } else {
            let padding = LOWEST_BITS * u64::from(FIRST);
            let padded =
                |row: &[u8]| row.iter().rfold(padding, |cells, &cell| cells << 8 | u64::from(cell));
            compare(padded(a), padded(b), 0);
        }
        (faults == 0).then_some(bits)
    }

    /// Zero if all eight cells are valid: if each is the face that its lowest bit stands for.
    #[inline]
    fn faults(cells: u64) -> u64 {
        let are_second = (cells ^ (LOWEST_BITS * u64::from(FIRST))) & LOWEST_BITS;
        let choose = |[first, second]: [u8; 2]| {
            (LOWEST_BITS * u64::from(first)) ^ (are_second * u64::from(first ^ second))
        };
        (cells | choose(Self::BOTH.map(case_bit)))
            ^ choose(Self::BOTH.map(|face| face.to_ascii_lowercase()))
    }

    /// The slow way to validate a row, which finds the first bad cell.
    #[cold]
    pub(super) fn check(row: &str, argument: &'static str) -> Result<(), Error> {
        let is_bad = |&(_, cell): &(usize, char)| !u8::try_from(cell).is_ok_and(Self::allow);
        let bad = row.chars().enumerate().find(is_bad);
        bad.map_or(Ok(()), |(index, found)| {
            Err(Error::BadCell { index, found, argument, faces: Self::BOTH.map(char::from) })
        })
    }

    /// With no early exit, the compiler tests many bytes at once.
    #[inline]
    fn allow_all(bytes: &[u8]) -> bool {
        bytes.iter().fold(true, |all, &byte| all & Self::allow(byte))
    }

    #[inline]
    fn allow(byte: u8) -> bool {
        let shows = |face: u8| byte | case_bit(face) == face.to_ascii_lowercase();
        shows(FIRST) | shows(SECOND)
    }
}

/// The bit in which a face's two cases differ. Only a letter has one: with the same bit ignored, a
/// line feed would pass for `*`.
#[inline]
fn case_bit(face: u8) -> u8 {
    face.to_ascii_lowercase() ^ face.to_ascii_uppercase()
}

/// Stacks the lowest bits of eight bytes at a time, which puts cell `8j + i` at bit `8i + j`.
#[inline]
fn transposed_differences(a: &Block, b: &Block) -> u64 {
    let eights = a.as_chunks().0.iter().zip(b.as_chunks().0);
    eights.rev().fold(0, |bits, (&a, &b)| {
        2 * bits + ((u64::from_le_bytes(a) ^ u64::from_le_bytes(b)) & LOWEST_BITS)
    })
}

/// Mirrors an 8 by 8 matrix of bits, by swapping the corners of its squares of 2, 4 and 8.
#[inline]
fn transpose(bits: u64) -> u64 {
    let corners = [(7, 0x00aa_00aa_00aa_00aa), (14, 0x0000_cccc_0000_cccc), (28, 0xf0f0_f0f0)];
    corners.into_iter().fold(bits, |bits, (apart, corner): (u32, u64)| {
        let unlike = (bits ^ bits >> apart) & corner;
        bits ^ unlike ^ unlike << apart
    })
}

/// Whether an odd number of the cells so far must change: all ones if so, else zero.
#[derive(Default)]
pub(super) struct Parity(u64);

impl Parity {
    /// Turns the next blocks' cells that must change into their flips.
    #[inline]
    pub(super) fn changes_to_flips(&mut self, blocks: &mut [u64]) {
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

    pub(super) fn is_even(&self) -> bool {
        self.0 == 0
    }
}

#[inline]
pub(super) fn count(blocks: &[u64]) -> usize {
    blocks.iter().map(|bits| bits.count_ones() as usize).sum()
}
