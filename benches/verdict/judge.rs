//! Starts a trial of each user's strategy on each case, and reads from its log how it went.

use std::io::{self, Read};
use std::process::{Command, ExitStatus, Stdio};
use std::time::Duration;

use no_frills::word_ladder::distance;
use tempfile::NamedTempFile;

use super::progress::Progress;
use super::record::{Failure, Outcome, Record};
use super::trial::{Event, Scope, TASK, Task};
use super::turns::median;
use crate::support::cases::ladders::Puzzles;

/// A strategy may write any amount to standard error. Rust's last words fit in so many bytes.
const BYTES_KEPT: u16 = 4096;

pub(crate) struct Judge {
    /// With these, this program must come to `trial::run_if_asked` with the same cases.
    pub(crate) arguments: Vec<String>,
    pub(crate) time_limit: Duration,
}

impl Judge {
    /// The trials run one at a time, so that none slows another.
    pub(crate) fn records(
        &self,
        cases: &[Puzzles],
        strategies: &[&'static str],
    ) -> io::Result<Vec<Record>> {
        let progress = Progress::new((strategies.len() * cases.len()) as u64, "trials");
        let (mut records, mut trials) = (Vec::new(), 0);
        for &name in strategies {
            let mut outcomes = Vec::new();
            for (case, puzzles) in cases.iter().enumerate() {
                trials += 1;
                progress.show(trials, &puzzles.name, name);
                outcomes.push(self.trial(name, cases, case, Scope::WholeCase)?);
            }
            let fails_only_beyond_z = self.fails_only_beyond_z(name, cases, &outcomes)?;
            records.push(Record { name, outcomes, fails_only_beyond_z });
        }
        Ok(records)
    }

    /// Whether renaming the letters a to z cures the strategy's failures. That a list has other
    /// letters proves nothing by itself, since every case on a French list has them.
    fn fails_only_beyond_z(
        &self,
        strategy: &str,
        cases: &[Puzzles],
        outcomes: &[Outcome],
    ) -> io::Result<bool> {
        let mut is_cured = false;
        for (case, outcome) in outcomes.iter().enumerate() {
            let Some(failure) = outcome.failure() else { continue };
            let mut letters = cases[case].words.iter().flat_map(|word| word.chars());
            if letters.all(|letter| letter.is_ascii_lowercase()) {
                return Ok(false);
            }
            match self.trial(strategy, cases, case, Scope::InAToZ(failure.puzzle))? {
                Outcome::Timed { .. } => is_cured = true,
                Outcome::OutOfTime => {}
                Outcome::Wrong(_) | Outcome::Crashed(_) => return Ok(false),
            }
        }
        Ok(is_cured)
    }

    fn trial(
        &self,
        strategy: &str,
        cases: &[Puzzles],
        case: usize,
        scope: Scope,
    ) -> io::Result<Outcome> {
        let log = NamedTempFile::new_in(env!("CARGO_TARGET_TMPDIR"))?;
        let task = Task {
            strategy: strategy.to_owned(),
            case,
            scope,
            time_limit: self.time_limit,
            log: log.path().to_owned(),
        };
        let mut child = Command::new(std::env::current_exe()?)
            .args(&self.arguments)
            .env(TASK, serde_json::to_string(&task)?)
            .env("RUST_BACKTRACE", "0")
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()?;
        let last_words = last_words(child.stderr.take().unwrap())?;
        let status = child.wait()?;

        let log = std::fs::read(log.path())?;
        // The end of the process may have cut the last line short.
        let events = serde_json::Deserializer::from_slice(&log).into_iter().map_while(Result::ok);
        outcome(events, &cases[case], cause_of_crash(&last_words, status)).ok_or_else(|| {
            io::Error::other(format!("a trial of {strategy} didn't start ({status}): {last_words}"))
        })
    }
}

fn last_words(mut stream: impl Read) -> io::Result<String> {
    let mut bytes = Vec::new();
    while stream.by_ref().take(BYTES_KEPT.into()).read_to_end(&mut bytes)? > 0 {
        bytes.drain(..bytes.len().saturating_sub(BYTES_KEPT.into()));
    }
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// Rust tells of these two crashes only on standard error.
fn cause_of_crash(last_words: &str, status: ExitStatus) -> String {
    if last_words.contains("has overflowed its stack") {
        "overflowed its stack".to_owned()
    } else if last_words.contains("memory allocation of") {
        "ran out of memory".to_owned()
    } else {
        format!("ended its process, or the system did, perhaps for lack of memory ({status})")
    }
}

/// `None` if the process ended before it came to the strategy.
fn outcome(
    events: impl Iterator<Item = Event>,
    puzzles: &Puzzles,
    mut cause_of_crash: String,
) -> Option<Outcome> {
    let failure = |puzzle: usize, what| {
        let (start, end) = puzzles.pairs[puzzle];
        Failure { puzzle, steps: distance(start, end, puzzles.words).unwrap(), what }
    };
    let (mut baseline, mut strategy, mut asked) = (Vec::new(), Vec::new(), None);
    for event in events {
        match event {
            Event::Baseline(seconds) => {
                strategy.resize(seconds.len(), Vec::new());
                baseline.push(seconds);
            }
            Event::Asked(puzzle) => asked = Some(puzzle),
            Event::Answered(seconds) => strategy[asked?].push(seconds),
            Event::Panicked(message) => cause_of_crash = message,
            Event::Wrong(fault) => return Some(Outcome::Wrong(failure(asked?, fault))),
            Event::Ended => return Some(speed(&baseline, &strategy)),
        }
    }
    Some(Outcome::Crashed(failure(asked?, cause_of_crash)))
}

/// The `baseline`'s seconds are by round and then by puzzle, and the `strategy`'s the other way.
fn speed(baseline: &[Vec<f64>], strategy: &[Vec<f64>]) -> Outcome {
    let (mut baseline_seconds, mut seconds, mut answered) = (0.0, 0.0, 0);
    for (puzzle, times) in strategy.iter().enumerate().filter(|(_, times)| !times.is_empty()) {
        baseline_seconds += median(baseline.iter().map(|round| round[puzzle]));
        seconds += median(times.iter().copied());
        answered += 1;
    }
    if answered == 0 {
        return Outcome::OutOfTime;
    }
    let unanswered = strategy.len() - answered;
    Outcome::Timed { speed: baseline_seconds / seconds, answered, unanswered }
}
