//! Times our strategies beside each other, and writes a time down.

use std::hint::black_box;
use std::time::{Duration, Instant};

use no_frills::word_ladder::{Strategy, distance};

/// How long the strategies keep taking turns.
const TIMING: Duration = Duration::from_millis(400);

/// The seconds for reading the list, and those for each strategy's function.
///
/// A machine slows down for a while now and then. Taking turns lets that hit them all alike.
pub(crate) fn take_turns(start: &str, end: &str, words: &[&str]) -> (f64, Vec<f64>) {
    let (mut reading, mut times) = (Vec::new(), vec![Vec::new(); Strategy::ALL.len()]);
    let began = Instant::now();
    while reading.is_empty() || began.elapsed() < TIMING {
        // From a word to itself there is nothing to search.
        reading.push(time(|| distance(end, end, words)));
        for (strategy, times) in Strategy::ALL.iter().zip(&mut times) {
            times.push(time(|| strategy.ladders(start, end, words)));
        }
    }
    (median(reading), times.into_iter().map(median).collect())
}

fn time<T>(job: impl FnOnce() -> T) -> Duration {
    let began = Instant::now();
    black_box(job());
    began.elapsed()
}

fn median(mut times: Vec<Duration>) -> f64 {
    times.sort_unstable();
    times[times.len() / 2].as_secs_f64()
}

/// A time to three significant digits, such as `1.25 ms`.
pub(crate) fn in_units(seconds: f64) -> String {
    // Rounding comes first, so that 999.7 µs is 1.00 ms.
    let seconds: f64 = format!("{seconds:.2e}").parse().unwrap_or(seconds);
    let units = [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs")];
    let (size, unit) = units.into_iter().find(|&(size, _)| seconds >= size).unwrap_or((1e-9, "ns"));
    let number = seconds / size;
    let decimals = usize::from(number < 99.95) + usize::from(number < 9.995);
    format!("{number:.decimals$} {unit}")
}
