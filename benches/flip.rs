//! The flip puzzles beside their textbook loops, on a million random cells.

mod support {
    pub(crate) mod race;
}

use std::hint::black_box;

use criterion::Criterion;
use no_frills::flip::{bricks, coins, solve};
use support::race::{self, Race};

const CELLS: usize = 1_000_000;

fn main() {
    let mut criterion = race::criterion();
    let summary = [race_coins, race_bricks, race_widths].map(|race| race(&mut criterion));
    criterion.final_summary();
    print!("{}", summary.concat());
}

fn race_coins(criterion: &mut Criterion) -> String {
    let (start, target) = solvable(2);
    let (start, target) = (spell(&start, '*', 'o'), spell(&target, '*', 'o'));
    assert_eq!(coins(&start, &target), Ok(Some(textbook_coins(&start, &target).unwrap())));
    let mut race = Race::default();
    race.enter("textbook", 1.0, || textbook_coins(black_box(&start), &target));
    race.enter("coins", 1.0, || coins(black_box(&start), &target));
    race.run(criterion, "coins")
}

fn race_bricks(criterion: &mut Criterion) -> String {
    let (start, target) = solvable(2);
    let changes: Vec<bool> = start.iter().zip(target).map(|(&a, b)| a != b).collect();
    let row = spell(&changes, 'W', 'B');
    assert_eq!(bricks(&row), Ok(Some(textbook_bricks(&row).unwrap())));
    let mut race = Race::default();
    race.enter("textbook", 1.0, || textbook_bricks(black_box(&row)));
    race.enter("bricks", 1.0, || bricks(black_box(&row)));
    race.run(criterion, "bricks")
}

fn race_widths(criterion: &mut Criterion) -> String {
    let (start, target) = solvable(2);
    let mut race = Race::default();
    race.enter("textbook, width 2", 1.0, || textbook_solve(black_box(&start), &target, 2));
    for width in [2, 30, 1000, 100_000] {
        let (start, target) = solvable(width);
        assert_eq!(solve(&start, &target, width), Ok(textbook_solve(&start, &target, width)));
        race.enter(&format!("solve, width {width}"), 1.0, move || {
            solve(black_box(&start), &target, width)
        });
    }
    race.run(criterion, "solve")
}

/// A random row, and what a flip at each position with even chance makes of it.
fn solvable(width: usize) -> (Vec<bool>, Vec<bool>) {
    let mut random = fastrand::Rng::with_seed(1);
    let start: Vec<bool> = (0..CELLS).map(|_| random.bool()).collect();
    let flips: Vec<bool> = (0..CELLS).map(|at| at + width <= CELLS && random.bool()).collect();
    let mut turned = false;
    let target = (0..CELLS).map(|at| {
        turned ^= flips[at] ^ (at >= width && flips[at - width]);
        start[at] ^ turned
    });
    let target = target.collect();
    (start, target)
}

fn spell(row: &[bool], off: char, on: char) -> String {
    row.iter().map(|&cell| if cell { on } else { off }).collect()
}

/// Flips characters from left to right, wherever one is wrong. It validates nothing.
fn textbook_coins(start: &str, target: &str) -> Option<usize> {
    let (mut row, target) = (start.as_bytes().to_vec(), target.as_bytes());
    let mut flips = 0;
    for at in 0..row.len() - 1 {
        if row[at] != target[at] {
            row[at] ^= b'*' ^ b'o';
            row[at + 1] ^= b'*' ^ b'o';
            flips += 1;
        }
    }
    (row.last() == target.last()).then_some(flips)
}

/// The same loop for each color, keeping the shorter answer.
fn textbook_bricks(row: &str) -> Option<Vec<usize>> {
    let paint = |color: u8| {
        let mut row = row.as_bytes().to_vec();
        let mut flips = Vec::new();
        for at in 0..row.len() - 1 {
            if row[at] != color {
                row[at + 1] ^= b'W' ^ b'B';
                flips.push(at);
            }
        }
        (row.last() == Some(&color)).then_some(flips)
    };
    [b'W', b'B'].into_iter().filter_map(paint).min_by_key(Vec::len)
}

/// The usual linear solution: a running parity, and a note of where each flip ends.
fn textbook_solve(start: &[bool], target: &[bool], width: usize) -> Option<Vec<usize>> {
    let mut ends = vec![false; start.len() + 1];
    let (mut turned, mut flips) = (false, Vec::new());
    for at in 0..start.len() {
        turned ^= ends[at];
        if start[at] ^ turned != target[at] {
            *ends.get_mut(at + width)? = true;
            turned = !turned;
            flips.push(at);
        }
    }
    Some(flips)
}
