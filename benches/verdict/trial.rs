//! A trial: one user's strategy on one case, in a process of its own.
//!
//! The strategy may never end or may crash, and Rust can't stop a thread. So the verdict starts
//! itself again for each trial, and this is what that child does. It ends itself when its time is
//! up, so it can't outlive a verdict that was killed. It writes what happens to a log file, which
//! the strategy's own output can't spoil.

use std::collections::{HashMap, HashSet};
use std::fs::File;
use std::hint::black_box;
use std::io::Write;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use no_frills::word_ladder::bidirectional;
use serde::{Deserialize, Serialize};

use crate::support::case::{leak, leak_all};
use crate::support::cases::ladders::{Puzzles, Solve, fault};
use crate::support::contenders::Method;
use crate::support::puzzles::Pair;

/// The environment variable that holds a child's [`Task`], as JSON.
pub(super) const TASK: &str = "NO_FRILLS_TRIAL";

/// A quick strategy answers the puzzles again, to be timed better, but no more often than this.
const MOST_ROUNDS: usize = 100;

#[derive(Serialize, Deserialize)]
pub(super) struct Task {
    pub(super) strategy: String,
    pub(super) case: usize,
    pub(super) scope: Scope,
    pub(super) time_limit: Duration,
    pub(super) log: PathBuf,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) enum Scope {
    WholeCase,
    /// The puzzle with this index, once its letters are renamed a to z.
    InAToZ(usize),
}

/// A line of the log.
#[derive(Serialize, Deserialize)]
pub(super) enum Event {
    /// The baseline's seconds for each puzzle.
    Baseline(Vec<f64>),
    /// The strategy was given the puzzle with this index.
    Asked(usize),
    /// It was right, in so many seconds.
    Answered(f64),
    Wrong(String),
    Panicked(String),
    /// The rounds are done or the time is up. A log without this or `Wrong` tells of a crash.
    Ended,
}

/// If this process was started for a trial, runs that and exits.
pub(crate) fn run_if_asked(
    cases: &[Puzzles],
    ours: &[(&'static str, Method)],
    yours: &[(&'static str, Method)],
) {
    let Ok(task) = std::env::var(TASK) else { return };
    let task: Task = serde_json::from_str(&task).unwrap();
    let log = Log(leak(File::options().append(true).open(task.log).unwrap()));
    let case = &cases[task.case];
    let puzzles = match task.scope {
        Scope::WholeCase => case.clone(),
        Scope::InAToZ(puzzle) => {
            in_a_to_z(case, puzzle).unwrap_or_else(|| log.end_with(&Event::Ended))
        }
    };
    let (_, baseline) = puzzles.solvers(ours).remove(0);
    let strategy = puzzles.solvers(yours).into_iter().find(|&(name, _)| name == task.strategy);
    run(&puzzles, &baseline, &strategy.unwrap().1, task.time_limit, log)
}

/// In each round the baseline answers every puzzle, and then the strategy does.
fn run(puzzles: &Puzzles, baseline: &Solve, strategy: &Solve, time_limit: Duration, log: Log) -> ! {
    let answer = |&(start, end): &Pair| bidirectional(start, end, puzzles.words).unwrap();
    let expected: Vec<_> = puzzles.pairs.iter().map(answer).collect();
    // With the shortest first, a slow strategy gets as far as it can, and a fault is easy to trace.
    let mut order: Vec<usize> = (0..expected.len()).collect();
    order.sort_by_key(|&puzzle| expected[puzzle].first().map_or(usize::MAX, Vec::len));
    let time_baseline = || {
        let seconds = puzzles.pairs.iter().map(|pair| time(baseline, pair, |_| {}));
        Event::Baseline(seconds.collect())
    };
    // The first pass only warms the heap and the cache.
    time_baseline();
    log.add(&time_baseline());

    std::panic::set_hook(Box::new(move |panic| log.add(&Event::Panicked(panic.to_string()))));
    std::thread::spawn(move || {
        std::thread::sleep(time_limit);
        log.end_with(&Event::Ended)
    });
    let began = Instant::now();
    for _ in 0..MOST_ROUNDS {
        for &puzzle in &order {
            log.add(&Event::Asked(puzzle));
            let seconds = time(strategy, &puzzles.pairs[puzzle], |ladders| {
                if let Some(fault) = fault(ladders, &expected[puzzle]) {
                    log.end_with(&Event::Wrong(fault));
                }
            });
            log.add(&Event::Answered(seconds));
        }
        if began.elapsed() > time_limit / 2 {
            break;
        }
        log.add(&time_baseline());
    }
    log.end_with(&Event::Ended)
}

/// The seconds that it takes to find the ladders and to free them, as in the other benches.
fn time(solve: &Solve, pair: &Pair, check: impl FnOnce(&mut [Vec<String>])) -> f64 {
    let began = Instant::now();
    let mut ladders = black_box(solve(black_box(pair)));
    let solving = began.elapsed();
    check(&mut ladders);
    let began = Instant::now();
    drop(ladders);
    // A coarse clock may not have moved, and speeds divide by this.
    (solving + began.elapsed()).max(Duration::from_nanos(1)).as_secs_f64()
}

/// One puzzle, with the first 26 letters that it meets renamed a to z, and no word that has another.
/// The letters of its ladders come first, so the answer is the same but for its spelling. `None`
/// if the two ends alone have more letters.
fn in_a_to_z(Puzzles { name, words, pairs }: &Puzzles, puzzle: usize) -> Option<Puzzles> {
    let (start, end) = pairs[puzzle];
    let ladders = bidirectional(start, end, *words).unwrap();
    let on_ladders = ladders.iter().flatten().map(String::as_str);
    let all = [start, end].into_iter().chain(on_ladders).chain(words.iter().copied());
    let mut seen = HashSet::new();
    let letters = all.flat_map(str::chars).filter(|&letter| seen.insert(letter));
    let names: HashMap<char, char> = letters.zip('a'..='z').collect();
    let rename = |word: &str| {
        let word: Option<String> = word.chars().map(|letter| names.get(&letter)).collect();
        word.map(|word| &*word.leak())
    };
    let pairs = leak([(rename(start)?, rename(end)?)]);
    let words = leak_all(words.iter().copied().filter_map(rename));
    Some(Puzzles { name: name.clone(), words, pairs })
}

#[derive(Clone, Copy)]
struct Log(&'static File);

impl Log {
    /// A line is one write, so that two threads don't mix theirs.
    fn add(mut self, event: &Event) {
        let line = serde_json::to_string(event).unwrap() + "\n";
        self.0.write_all(line.as_bytes()).unwrap();
    }

    fn end_with(self, event: &Event) -> ! {
        self.add(event);
        std::process::exit(0)
    }
}
