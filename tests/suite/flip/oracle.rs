//! Flips the slow, plain way: try every move from every state.

use std::collections::{HashMap, VecDeque};

/// The fewest flips to each row that can be reached from `start`.
pub(super) fn fewest_flips(start: &[bool], width: usize) -> HashMap<Vec<bool>, usize> {
    let mut fewest = HashMap::from([(start.to_vec(), 0)]);
    let mut queue = VecDeque::from([start.to_vec()]);
    while let Some(row) = queue.pop_front() {
        for position in 0..(row.len() + 1).saturating_sub(width) {
            let next = replay(&row, &[position], width);
            if !fewest.contains_key(&next) {
                fewest.insert(next.clone(), fewest[&row] + 1);
                queue.push_back(next);
            }
        }
    }
    fewest
}

/// Makes the flips. Panics if they are out of order or one overhangs the row.
pub(super) fn replay(start: &[bool], positions: &[usize], width: usize) -> Vec<bool> {
    assert!(positions.is_sorted_by(|a, b| a < b), "{positions:?}");
    let mut row = start.to_vec();
    for &position in positions {
        for cell in &mut row[position..position + width] {
            *cell = !*cell;
        }
    }
    row
}

pub(super) fn all_rows(length: usize) -> impl Iterator<Item = Vec<bool>> {
    (0..1_u32 << length).map(move |bits| (0..length).map(|at| bits >> at & 1 == 1).collect())
}
