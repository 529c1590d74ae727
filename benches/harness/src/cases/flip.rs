//! The flip puzzles, on contest rows and on a million cells.

use no_frills::flip::{bricks, coins, solve};

use super::case::{Case, Contender};
use crate::baselines::plain_loops::{plain_bricks, plain_coins, plain_solve};

const PLAIN: &str = "plain loop";

/// A random row, and what some flips make of it.
type Puzzle = (Vec<bool>, Vec<bool>);

pub(crate) fn all() -> Vec<Case> {
    let coins = [12, 100, 1_000_000].map(|cells| {
        Case::new(format!("coins, {cells} cells"), &[PLAIN, "coins"], move || race_coins(cells))
    });
    let bricks = [12, 200, 1_000_000].map(|cells| {
        Case::new(format!("bricks, {cells} cells"), &[PLAIN, "bricks"], move || race_bricks(cells))
    });
    let solve = [(12, 3), (200, 3), (1_000_000, 2), (1_000_000, 1000)].map(|(cells, width)| {
        let name = format!("solve, {cells} cells, width {width}");
        Case::new(name, &[PLAIN, "solve"], move || race_solve(cells, width))
    });
    coins.into_iter().chain(bricks).chain(solve).collect()
}

fn race_coins(cells: usize) -> Vec<Contender> {
    let spelled = |(start, target): Puzzle| (spell(&start, '*', 'o'), spell(&target, '*', 'o'));
    let rows = solvable(cells, 2).map(spelled).collect::<Vec<_>>();
    race(rows, |(start, target)| plain_coins(start, target), |(start, target)| coins(start, target))
}

fn race_bricks(cells: usize) -> Vec<Contender> {
    let changes = |(start, target): Puzzle| {
        start.iter().zip(target).map(|(&a, b)| a != b).collect::<Vec<_>>()
    };
    let rows =
        solvable(cells, 2).map(|puzzle| spell(&changes(puzzle), 'W', 'B')).collect::<Vec<_>>();
    race(rows, |row| plain_bricks(row), |row| bricks(row))
}

fn race_solve(cells: usize, width: usize) -> Vec<Contender> {
    race(
        solvable(cells, width).collect(),
        move |(start, target)| plain_solve(start, target, width),
        move |(start, target)| solve(start, target, width),
    )
}

fn race<Row: 'static, Flips: PartialEq>(
    rows: Vec<Row>,
    plain: impl Fn(&Row) -> Option<Flips> + 'static,
    ours: impl Fn(&Row) -> Result<Option<Flips>, no_frills::flip::Error> + 'static,
) -> Vec<Contender> {
    let rows = &*rows.leak();
    assert!(rows.iter().all(|row| ours(row) == Ok(Some(plain(row).unwrap()))));
    vec![Contender::new(rows, plain), Contender::new(rows, ours)]
}

/// Rows of some 100,000 cells in all, with a flip at each position by even chance.
fn solvable(cells: usize, width: usize) -> impl Iterator<Item = Puzzle> {
    let mut random = fastrand::Rng::with_seed(1);
    (0..100_000_usize.div_ceil(cells)).map(move |_| {
        let start: Vec<bool> = (0..cells).map(|_| random.bool()).collect();
        let flips: Vec<bool> = (0..cells).map(|at| at + width <= cells && random.bool()).collect();
        let mut turned = false;
        let target = (0..cells).map(|at| {
            turned ^= flips[at] ^ (at >= width && flips[at - width]);
            start[at] ^ turned
        });
        let target = target.collect();
        (start, target)
    })
}

fn spell(row: &[bool], off: char, on: char) -> String {
    row.iter().map(|&cell| if cell { on } else { off }).collect()
}
