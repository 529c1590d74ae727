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

    /// A block that shows the first face all over.
    pub(super) const fn blank(self) -> Block {
        [self.0; BLOCK]
    }

    /// Has no early exit, so that the compiler tests many bytes at once.
    #[inline]
    pub(super) fn allow_all(self, block: &Block) -> bool {
        block.iter().fold(true, |all, &byte| all & self.allow(byte))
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
        let mut last = self.blank();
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

/// Bit `i` tells whether two valid blocks differ at cell `i`.
#[inline]
pub(super) fn differences(a: &Block, b: &Block) -> u64 {
    const LOW_BITS: u64 = 0x0101_0101_0101_0101;
    // Multiplying by this gathers the low bits of eight bytes in the top byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let eights = a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0);
    eights.rev().fold(0, |bits, (&a, &b)| {
        let differing = (u64::from_le_bytes(a) ^ u64::from_le_bytes(b)) & LOW_BITS;
        bits << 8 | differing.wrapping_mul(GATHER) >> 56
    })
}
