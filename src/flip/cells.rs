//! Rows of text, validated and packed into bits 64 cells at a time.

use super::error::Error;

/// Cells in a block: the bits of a `u64`.
pub(super) const BLOCK: usize = 64;

pub(super) type Block = [u8; BLOCK];

/// The two characters of a puzzle, in lower case. Their lowest bits must differ.
#[derive(Clone, Copy)]
pub(super) struct Faces(u8, u8);

impl Faces {
    pub(super) const BRICKS: Self = Self(b'w', b'b');
    pub(super) const COINS: Self = Self(b'*', b'o');

    /// Sets a bit for each cell in which a pair of blocks differs. Returns whether all the cells
    /// are valid; if they aren't, the bits mean nothing.
    #[inline]
    pub(super) fn compare<'b>(
        self,
        pairs: impl Iterator<Item = (&'b Block, &'b Block)>,
        differences: &mut [u64],
    ) -> bool {
        // With no early exit from a block, the compiler tests many bytes at once.
        let allow_all =
            |block: &Block| block.iter().fold(true, |all, &byte| all & self.allow(byte));
        for ((a, b), bits) in pairs.zip(&mut *differences) {
            if !(allow_all(a) & allow_all(b)) {
                return false;
            }
            *bits = transposed_differences(a, b);
        }
        for bits in differences {
            *bits = transpose(*bits);
        }
        true
    }

    /// The slow way to validate a row, which finds the first bad cell.
    pub(super) fn check(self, row: &str, argument: &'static str) -> Result<(), Error> {
        let is_bad =
            |&(_, cell): &(usize, char)| !u8::try_from(cell).is_ok_and(|byte| self.allow(byte));
        let bad = row.chars().enumerate().find(is_bad);
        bad.map_or(Ok(()), |(index, found)| Err(Error::BadCell { index, found, argument }))
    }

    /// Splits a row into whole blocks and a last one, which is filled up with the first face.
    #[inline]
    pub(super) fn blocks(self, row: &str) -> (&[Block], Block) {
        let (whole, rest) = row.as_bytes().as_chunks();
        let mut last = [self.0; BLOCK];
        last[..rest.len()].copy_from_slice(rest);
        (whole, last)
    }

    #[inline]
    fn allow(self, byte: u8) -> bool {
        // Only a letter has a capital: with the same bit ignored, a line feed would pass for `*`.
        let shows = |face: u8| byte | (face ^ face.to_ascii_uppercase()) == face;
        shows(self.0) | shows(self.1)
    }
}

/// Stacks the lowest bits of eight bytes at a time, which puts cell `8j + i` at bit `8i + j`.
#[inline]
fn transposed_differences(a: &Block, b: &Block) -> u64 {
    const LOWEST_BITS: u64 = 0x0101_0101_0101_0101;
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
