//! A trial: one user's strategy on some puzzles, in a process of its own.
//!
//! The strategy may never end or may crash, and Rust can't stop a thread. So the verdict starts
//! itself again for each trial, and this is what that child does.

use std::hint::black_box;
use std::path::PathBuf;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::log::{Ending, Event, Fault, Log};
use super::rules::Puzzle;
use super::watchdog::{Watchdog, end_trial};
use crate::cases::ladders::Puzzles;
use crate::contender::Contenders;
use crate::contender::fault::{fault, right_answer};
use crate::contender::solve::Solve;
use crate::leak::leak_all;
use crate::terminal::text::ladders;

/// The environment variable that names a child's folder, and the two files in that.
pub(super) const FOLDER: &str = "NO_FRILLS_TRIAL";
pub(super) const TASK_FILE: &str = "task.json";
pub(super) const LOG_FILE: &str = "log.json";

/// What a strategy gets for all the puzzles of a case.
const CASE_TIME: Duration = Duration::from_secs(2);

/// A quick strategy answers the puzzles again, to be timed better, but no more often than this.
const MOST_ROUNDS: usize = 100;

/// A slow strategy has only one round, and on a busy machine any one time of the baseline's may be
/// many times too long. So the baseline has this many passes before it.
const FIRST_PASSES: usize = 5;

const LARGE_BLOCK: usize = 16 << 20;

#[derive(Serialize, Deserialize)]
pub(super) struct Task {
    pub(super) strategy: String,
    pub(super) job: Job,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Job {
    Check(Vec<Puzzle>, TimeLimits),
    /// `list` has a word on each line.
    Time {
        list: String,
        pairs: Vec<(String, String)>,
    },
}

/// A strategy gets `each` for a puzzle, and is asked no more once `all` has passed.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct TimeLimits {
    pub(super) each: Duration,
    pub(super) all: Duration,
}

/// A case's list, begun one word later in each call. A strategy that keeps its answers or an index
/// for a list that it has seen is still right, but gains nothing.
pub(super) struct Rotations(Vec<&'static str>);

impl Rotations {
    pub(super) fn of(words: &[&'static str]) -> Self {
        Self(words.repeat(2))
    }

    pub(super) fn for_call(&self, call: usize) -> &[&'static str] {
        let length = self.0.len() / 2;
        &self.0[call % length..][..length]
    }
}

/// If this process was started for a trial, runs that and exits.
pub(crate) fn run_if_asked(contenders: &'static Contenders, megabytes: u64) {
    let Some(folder) = std::env::var_os(FOLDER).map(PathBuf::from) else { return };
    let task = std::fs::read(folder.join(TASK_FILE)).unwrap();
    let Task { strategy, job } = serde_json::from_slice(&task).unwrap();
    let &(_, method) = contenders.iter().find(|(name, _)| *name == strategy).unwrap();
    let strategy = Solve::new(method, None).unwrap();
    let trial = Trial { strategy, megabytes, log: Log::open(&folder.join(LOG_FILE)).unwrap() };
    // The size of the main thread's stack is up to the system.
    let worker = std::thread::spawn(move || match job {
        Job::Check(puzzles, time) => trial.check(&puzzles, time),
        Job::Time { list, pairs } => {
            let words = leak_all(list.leak().lines());
            let pairs = leak_all(pairs.leak().iter().map(|(start, end)| (&**start, &**end)));
            let case = Puzzles { name: String::new(), words, pairs, is_unranked: false };
            let ours: Vec<_> =
                contenders.iter().copied().filter(|one| !one.1.is_a_users()).collect();
            trial.time(&case, case.solvers(&ours)[0].1);
        }
    });
    worker.join().unwrap();
    end_trial(trial.log, Ending::Done)
}

#[derive(Clone, Copy)]
struct Trial {
    strategy: Solve,
    megabytes: u64,
    log: Log,
}

impl Trial {
    fn check(self, puzzles: &[Puzzle], time: TimeLimits) {
        let watchdog = Watchdog::start(self.log, self.megabytes);
        for (call, puzzle) in puzzles.iter().enumerate() {
            let (pair, words) = (puzzle.pair(), puzzle.list());
            let expected = right_answer(pair, &words);
            watchdog.allow(time.each);
            self.ask(call, pair, &words, &expected);
            if watchdog.elapsed() >= time.all {
                break;
            }
        }
    }

    /// In each round the strategy answers every puzzle, and then the baseline does.
    fn time(self, Puzzles { words, pairs, .. }: &Puzzles, baseline: Solve) {
        // Until it has freed a large block, glibc hands memory back to the system after each call,
        // which can triple a time. The verdict's own process has freed some in reading the list.
        drop(black_box(Vec::<u8>::with_capacity(LARGE_BLOCK)));

        let expected: Vec<_> = pairs.iter().map(|&pair| right_answer(pair, words)).collect();
        let time_baseline = || {
            let seconds =
                pairs.iter().map(|&pair| baseline.time(pair, words, |_| {}).as_secs_f64());
            self.log.add(&Event::Baseline(seconds.collect()));
        };
        let lists = Rotations::of(words);
        for _ in 0..FIRST_PASSES {
            time_baseline();
        }

        let watchdog = Watchdog::start(self.log, self.megabytes);
        watchdog.allow(CASE_TIME);
        for round in 0..MOST_ROUNDS {
            for (puzzle, &pair) in pairs.iter().enumerate() {
                let call = round * pairs.len() + puzzle;
                self.ask(call, pair, lists.for_call(call), &expected[puzzle]);
            }
            if watchdog.elapsed() > CASE_TIME / 2 {
                break;
            }
            time_baseline();
        }
    }

    /// A wrong answer ends the trial.
    fn ask(self, call: usize, pair: (&str, &str), words: &[&str], expected: &[Vec<String>]) {
        self.log.add(&Event::Asked(call));
        let time = self.strategy.time(pair, words, |found| {
            if let Some(what) = fault(pair, words, found, expected) {
                end_trial(self.log, Ending::Failed(Fault { what, answer: Some(ladders(found)) }));
            }
        });
        self.log.add(&Event::Answered(time.as_secs_f64()));
    }
}
