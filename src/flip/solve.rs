//! Flips of any width.

use super::error::Error;

/// The fewest flips that turn `start` into `target`, where each turns over `width` adjacent cells.
/// `None` if no flips do.
///
/// This is LeetCode 995 and Code Jam's Oversized Pancake Flipper. A width above the length allows
/// no flip, so the rows must then be equal already.
///
/// # Errors
///
/// - [`Error::ZeroWidth`] if `width` is 0.
/// - [`Error::LengthMismatch`] if the rows differ in length.
///
/// # Time and space
///
/// Both O(length), whatever the width.
///
/// # Example
///
/// ```
/// use no_frills::flip::solve;
///
/// assert_eq!(solve(&[false, true, true, false], &[true; 4], 3)?, Some(vec![0, 1]));
/// assert_eq!(solve(&[false; 5], &[true; 5], 3)?, None);
/// # Ok::<(), no_frills::flip::Error>(())
/// ```
pub fn solve(start: &[bool], target: &[bool], width: usize) -> Result<Option<Vec<usize>>, Error> {
    if width == 0 {
        return Err(Error::ZeroWidth);
    }
    if start.len() != target.len() {
        return Err(Error::LengthMismatch { start: start.len(), target: target.len() });
    }
    // A flip changes how a cell compares with the one before it only at the flip's two edges. So
    // each edge of a run of wrong cells needs a flip to begin there, unless one has just ended.
    let mut was_wrong = false;
    let is_edge = |(&now, &wanted): (&bool, &bool)| {
        let is_wrong = now != wanted;
        std::mem::replace(&mut was_wrong, is_wrong) != is_wrong
    };
    let mut flips: Vec<bool> = start.iter().zip(target).map(is_edge).collect();
    for position in width..flips.len() {
        flips[position] ^= flips[position - width];
    }
    let (fitting, overhanging) = flips.split_at(flips.len().saturating_sub(width - 1));
    Ok((!overhanging.contains(&true)).then(|| positions(fitting)))
}

fn positions(flips: &[bool]) -> Vec<usize> {
    let total = flips.iter().filter(|&&flip| flip).count();
    // Writing every position and keeping some is faster than a branch that can't be predicted.
    let mut positions = vec![0; total + 1];
    let mut kept = 0;
    for (position, &flip) in flips.iter().enumerate() {
        positions[kept] = position;
        kept += usize::from(flip);
    }
    positions.truncate(total);
    positions
}
