//! The knight the slow, plain way: every square, every move.

const MOVES: [(isize, isize); 8] =
    [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)];

/// For each square in reading order, the squares that are a move away.
pub(super) fn moves(rows: usize, cols: usize) -> Vec<Vec<usize>> {
    let from = |square: usize| {
        let land = |&(down, right): &(isize, isize)| {
            let row = (square / cols).checked_add_signed(down).filter(|&row| row < rows)?;
            let col = (square % cols).checked_add_signed(right).filter(|&col| col < cols)?;
            Some(row * cols + col)
        };
        MOVES.iter().filter_map(land).collect()
    };
    (0..rows * cols).map(from).collect()
}

/// The definition, in exponential time.
pub(super) fn recursion(moves: &[Vec<usize>], k: u64, square: usize) -> f64 {
    if k == 0 {
        return 1.0;
    }
    moves[square].iter().map(|&next| recursion(moves, k - 1, next) / 8.0).sum()
}

/// The chance from each square after 0, 1, 2… moves, from exact counts of the ways to stay on.
pub(super) fn exact_chances(rows: usize, cols: usize) -> impl Iterator<Item = Vec<f64>> {
    // Digits in base 2^24, lowest first: room for 8^100.
    type Count = [u32; 13];
    let moves = moves(rows, cols);
    let add = |mut sum: Count, other: Count| {
        let mut carry = 0;
        for (digit, other) in sum.iter_mut().zip(other) {
            let total = *digit + other + carry;
            (*digit, carry) = (total % (1 << 24), total >> 24);
        }
        sum
    };
    let step = move |ways: &Vec<Count>| {
        let ways_from =
            |next: &Vec<usize>| next.iter().map(|&square| ways[square]).fold([0; 13], add);
        Some(moves.iter().map(ways_from).collect())
    };
    let one: Count = std::array::from_fn(|place| u32::from(place == 0));
    let value = |count: &Count| {
        count.iter().rev().fold(0.0, |high, &digit| high * 16_777_216.0 + f64::from(digit))
    };
    let counts = std::iter::successors(Some(vec![one; rows * cols]), step);
    (0..=100)
        .zip(counts)
        .map(move |(k, ways)| ways.iter().map(|count| value(count) / 8_f64.powi(k)).collect())
}

/// The plain recurrence, rescaled so that it can run for any number of moves.
pub(super) struct Recurrence {
    moves: Vec<Vec<usize>>,
    values: Vec<f64>,
    doublings: f64,
    made: u64,
}

impl Recurrence {
    pub(super) fn new(rows: usize, cols: usize) -> Self {
        Self { moves: moves(rows, cols), values: vec![1.0; rows * cols], doublings: 0.0, made: 0 }
    }

    /// The logarithm of each square's chance. `k` may only grow from call to call.
    pub(super) fn ln_chances(&mut self, k: u64) -> Vec<f64> {
        assert!(k >= self.made);
        while self.made < k {
            let mean = |next: &Vec<usize>| {
                next.iter().map(|&square| self.values[square]).sum::<f64>() / 8.0
            };
            self.values = self.moves.iter().map(mean).collect();
            if self.values.iter().all(|&value| value < 0.001) {
                self.values.iter_mut().for_each(|value| *value *= 256.0);
                self.doublings += 8.0;
            }
            self.made += 1;
        }
        self.values.iter().map(|value| value.ln() - self.doublings * 2_f64.ln()).collect()
    }
}
