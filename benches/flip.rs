//! The flip puzzles beside plain loops with no branches, on contest rows and on a million cells.

mod support {
    pub(crate) mod harness;
}

use no_frills::flip::{bricks, coins, solve};
use support::harness::report::Report;
use support::harness::turns::Contender;

const PLAIN: &str = "plain loop";

/// A random row, and what some flips make of it.
type Puzzle = (Vec<bool>, Vec<bool>);

fn main() {
    let mut report = Report::new();
    for cells in [12, 100, 1_000_000] {
        race_coins(&mut report, cells);
    }
    for cells in [12, 200, 1_000_000] {
        race_bricks(&mut report, cells);
    }
    for (cells, width) in [(12, 3), (200, 3), (1_000_000, 2), (1_000_000, 1000)] {
        race_solve(&mut report, cells, width);
    }
    report.print();
}

fn race_coins(report: &mut Report, cells: usize) {
    let case = format!("coins, {cells} cells");
    if !report.wants(&case, &[PLAIN, "coins"]) {
        return;
    }
    let spelled = |(start, target): Puzzle| (spell(&start, '*', 'o'), spell(&target, '*', 'o'));
    let rows: Vec<_> = solvable(cells, 2).map(spelled).collect();
    for (start, target) in &rows {
        assert_eq!(coins(start, target), Ok(Some(plain_coins(start, target).unwrap())));
    }
    let plain = Contender::new(PLAIN, &rows, |(start, target)| plain_coins(start, target));
    let ours = Contender::new("coins", &rows, |(start, target)| coins(start, target));
    report.race(&case, [plain, ours]);
}

fn race_bricks(report: &mut Report, cells: usize) {
    let case = format!("bricks, {cells} cells");
    if !report.wants(&case, &[PLAIN, "bricks"]) {
        return;
    }
    let changes = |(start, target): Puzzle| {
        start.iter().zip(target).map(|(&a, b)| a != b).collect::<Vec<_>>()
    };
    let rows: Vec<_> = solvable(cells, 2).map(|puzzle| spell(&changes(puzzle), 'W', 'B')).collect();
    for row in &rows {
        assert_eq!(bricks(row), Ok(Some(plain_bricks(row).unwrap())));
    }
    let plain = Contender::new(PLAIN, &rows, |row| plain_bricks(row));
    report.race(&case, [plain, Contender::new("bricks", &rows, |row| bricks(row))]);
}

fn race_solve(report: &mut Report, cells: usize, width: usize) {
    let case = format!("solve, {cells} cells, width {width}");
    if !report.wants(&case, &[PLAIN, "solve"]) {
        return;
    }
    let rows: Vec<_> = solvable(cells, width).collect();
    let plain = |(start, target): &Puzzle| plain_solve(start, target, width);
    let ours = |(start, target): &Puzzle| solve(start, target, width);
    for row in &rows {
        assert_eq!(ours(row), Ok(Some(plain(row).unwrap())));
    }
    report.race(&case, [Contender::new(PLAIN, &rows, plain), Contender::new("solve", &rows, ours)]);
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

#[expect(clippy::needless_bitwise_bool, reason = "with no branch, the loop vectorizes")]
#[inline]
fn holds_only(row: &str, [one, other]: [u8; 2]) -> bool {
    row.bytes().fold(true, |all, cell| all & ((cell == one) | (cell == other)))
}

/// Validates, and then keeps a running parity.
fn plain_coins(start: &str, target: &str) -> Option<usize> {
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
fn plain_bricks(row: &str) -> Option<Vec<usize>> {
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
fn plain_solve(start: &[bool], target: &[bool], width: usize) -> Option<Vec<usize>> {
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
