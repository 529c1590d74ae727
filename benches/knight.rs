//! The knight's chance beside the textbook table, and at sizes that the table can't reach.

mod support {
    pub(crate) mod race;
}

use std::hint::black_box;

use criterion::Criterion;
use no_frills::knight::{Board, Error, probability};
use support::race::{self, Race};

fn main() -> Result<(), Error> {
    let mut criterion = race::criterion();
    let mut summary = String::new();
    // The largest table would take a minute. Its moves all cost alike, so a part of them is timed.
    for (n, k, timed) in [(8, 30, 30), (25, 100, 100), (100, 1000, 1000), (1000, 10_000, 120)] {
        summary += &beside_textbook(&mut criterion, n, k, timed)?;
    }
    summary += &extremes(&mut criterion)?;
    criterion.final_summary();
    print!("{summary}");
    Ok(())
}

fn beside_textbook(
    criterion: &mut Criterion,
    n: usize,
    k: u32,
    timed: u32,
) -> Result<String, Error> {
    let (expected, found) = (textbook(n, timed, 1, 2), probability(n, timed.into(), 1, 2)?);
    assert!((found / expected - 1.0).abs() < 1e-11, "{found} is not {expected}");

    // The middle of the board, where none of it can be cropped away.
    let middle = n / 2;
    let mut race = Race::default();
    let name = if timed < k { "textbook, scaled" } else { "textbook" };
    race.enter(name, f64::from(timed) / f64::from(k), || {
        textbook(black_box(n), timed, middle, middle)
    });
    race.enter("probability", 1.0, || probability(black_box(n), k.into(), middle, middle));
    Ok(race.run(criterion, &format!("n = {n}, k = {k}")))
}

fn extremes(criterion: &mut Criterion) -> Result<String, Error> {
    const AGES: u64 = 1_000_000_000_000_000_000;
    const FAR: usize = 1_000_000_000;
    type Call = fn() -> Result<f64, Error>;
    let calls: [(&str, Call); 4] = [
        ("n = 8, k = 1e18", || Board::new(8, 8)?.ln_probability(black_box(AGES), 0, 0)),
        // The costliest square: both edges are only just within reach.
        ("n = 1e9, k = 100", || probability(FAR, black_box(100), 148, 149)),
        ("n = 300, k = 1e18", || Board::new(300, 300)?.ln_probability(black_box(AGES), 0, 0)),
        ("expected, n = 300", || Board::new(300, 300)?.expected_moves(black_box(0), 0)),
    ];
    let mut race = Race::default();
    for (name, call) in calls {
        assert!(call()?.is_finite(), "{name}");
        race.enter(name, 1.0, call);
    }
    Ok(race.run(criterion, "extremes"))
}

/// Two flat buffers, and a bounds check for each move.
fn textbook(n: usize, k: u32, row: usize, col: usize) -> f64 {
    const MOVES: [(isize, isize); 8] =
        [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];
    let (mut current, mut next) = (vec![1.0; n * n], vec![0.0; n * n]);
    for _ in 0..k {
        for row in 0..n {
            for col in 0..n {
                let mut sum = 0.0;
                for (down, right) in MOVES {
                    let (row, col) =
                        (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
                    if row < n && col < n {
                        sum += current[row * n + col];
                    }
                }
                next[row * n + col] = sum / 8.0;
            }
        }
        std::mem::swap(&mut current, &mut next);
    }
    current[row * n + col]
}
