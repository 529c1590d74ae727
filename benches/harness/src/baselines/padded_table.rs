//! The baseline for the knight: a table of chances, updated once for each move.

/// Two flat buffers with a margin of two zeros, so that no move is tested. Each row is summed from
/// slices of one length, so that the loop vectorizes.
pub(crate) fn padded_table(n: usize, k: u64, row: usize, col: usize) -> f64 {
    let stride = n + 4;
    let (mut current, mut next) = (vec![0.0; stride * stride], vec![0.0; stride * stride]);
    for row in 2..n + 2 {
        current[row * stride + 2..][..n].fill(1.0);
    }
    for _ in 0..k {
        for row in 0..n {
            let moved = |down: usize, right: usize| &current[(row + down) * stride + right..][..n];
            let (up, down) = ([moved(0, 1), moved(0, 3)], [moved(4, 1), moved(4, 3)]);
            let (left, right) = ([moved(1, 0), moved(3, 0)], [moved(1, 4), moved(3, 4)]);
            for (col, chance) in next[(row + 2) * stride + 2..][..n].iter_mut().enumerate() {
                let both = |[a, b]: [&[f64]; 2]| a[col] + b[col];
                *chance = ((both(up) + both(down)) + (both(left) + both(right))) * 0.125;
            }
        }
        std::mem::swap(&mut current, &mut next);
    }
    current[(row + 2) * stride + col + 2]
}
