//! The baselines for the flip puzzles: plain loops with no branch on a cell.

#[expect(clippy::needless_bitwise_bool, reason = "with no branch, the loop vectorizes")]
#[inline]
fn holds_only(row: &str, [one, other]: [u8; 2]) -> bool {
    row.bytes().fold(true, |all, cell| all & ((cell == one) | (cell == other)))
}

/// Validates, and then keeps a running parity.
#[inline]
pub(crate) fn plain_coins(start: &str, target: &str) -> Option<usize> {
    if start.len() != target.len() || !holds_only(start, *b"*o") || !holds_only(target, *b"*o") {
        return None;
    }
    let (mut is_odd, mut flips) = (false, 0);
    for (now, wanted) in start.bytes().zip(target.bytes()) {
        is_odd ^= now != wanted;
        flips += usize::from(is_odd);
    }
    (!is_odd).then_some(flips)
}

/// The same loop for each color, writing every position and keeping those of the flips.
#[inline]
pub(crate) fn plain_bricks(row: &str) -> Option<Vec<usize>> {
    let paint = |color: u8| {
        let (mut flips, mut kept, mut is_odd) = (vec![0; row.len() + 1], 0, false);
        for (at, cell) in row.bytes().enumerate() {
            is_odd ^= cell != color;
            flips[kept] = at;
            kept += usize::from(is_odd);
        }
        flips.truncate(kept);
        (!is_odd).then_some(flips)
    };
    holds_only(row, *b"WB")
        .then(|| [b'W', b'B'].into_iter().filter_map(paint).min_by_key(Vec::len))?
}

/// A running parity, and a note of where each flip ends.
#[inline]
pub(crate) fn plain_solve(start: &[bool], target: &[bool], width: usize) -> Option<Vec<usize>> {
    let mut ends = vec![false; start.len() + width];
    let (mut flips, mut kept, mut turned) = (vec![0; start.len() + 1], 0, false);
    for (at, (&now, &wanted)) in start.iter().zip(target).enumerate() {
        let is_flipped = turned ^ ends[at] ^ now ^ wanted;
        turned = now ^ wanted;
        ends[at + width] = is_flipped;
        flips[kept] = at;
        kept += usize::from(is_flipped);
    }
    flips.truncate(kept);
    flips.last().is_none_or(|last| last + width <= start.len()).then_some(flips)
}
