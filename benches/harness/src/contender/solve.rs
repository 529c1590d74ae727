//! Asks a contender one ladder puzzle, and times it.

use std::hint::black_box;
use std::time::{Duration, Instant};

use super::Method;
use crate::baselines::packing::Alphabet;

/// A contender with all that it is given beforehand.
#[derive(Clone, Copy)]
pub(crate) struct Solve {
    method: Method,
    alphabet: Option<&'static Alphabet>,
}

impl Solve {
    /// `None` for a baseline that has no alphabet.
    pub(crate) fn new(method: Method, alphabet: Option<&'static Alphabet>) -> Option<Self> {
        let can_run = alphabet.is_some() || !matches!(method, Method::Baseline(_));
        can_run.then_some(Self { method, alphabet })
    }

    /// The time that it takes to find the ladders and to free them. `check` sees them in between.
    pub(crate) fn time(
        self,
        pair: (&str, &str),
        words: &[&str],
        check: impl FnOnce(&mut [Vec<String>]),
    ) -> Duration {
        let (start, end) = black_box(pair);
        let (mut ladders, finding) = match self.method {
            Method::Baseline(baseline) => {
                timed(|| baseline.ladders(self.alphabet.unwrap(), start, end, words))
            }
            Method::Ours(strategy) => timed(|| strategy.ladders(start, end, words).unwrap()),
            Method::Yours(solver) => timed(|| solver(start, end, words)),
            Method::LeetCode(solver) => {
                let (start, end) = (start.to_owned(), end.to_owned());
                let words = words.iter().map(|&word| word.to_owned()).collect();
                timed(|| solver(start, end, words))
            }
        };
        check(&mut ladders);
        let ((), freeing) = timed(|| drop(ladders));
        // A coarse clock may not have moved, and speeds divide by this.
        (finding + freeing).max(Duration::from_nanos(1))
    }
}

fn timed<T>(job: impl FnOnce() -> T) -> (T, Duration) {
    let began = Instant::now();
    let result = black_box(job());
    (result, began.elapsed())
}
