//! The file in which a trial tells the verdict what happens. A strategy's output can't spoil it.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::support::case::leak;

/// A line of the log.
#[derive(Serialize, Deserialize)]
pub(super) enum Event {
    /// The baseline's seconds for each puzzle.
    Baseline(Vec<f64>),
    /// The strategy was called, after so many earlier calls.
    Asked(usize),
    /// It was right, in so many seconds.
    Answered(f64),
    Ended(Ending),
}

#[derive(PartialEq, Serialize, Deserialize)]
pub(super) enum Ending {
    Done,
    OutOfTime,
    OutOfMemory,
    /// These two say what the strategy did, in words that follow "It".
    Wrong(String),
    Crashed(String),
}

#[derive(Clone, Copy)]
pub(super) struct Log(&'static File);

impl Log {
    pub(super) fn open(path: &Path) -> io::Result<Self> {
        Ok(Self(leak(File::options().append(true).open(path)?)))
    }

    /// A line is one write, so that two threads don't mix theirs.
    pub(super) fn add(mut self, event: &Event) {
        let line = serde_json::to_string(event).unwrap() + "\n";
        self.0.write_all(line.as_bytes()).unwrap();
    }
}

/// All that a log tells, up to its first ending.
pub(super) struct Transcript {
    /// Seconds, by pass and then by puzzle.
    pub(super) baseline: Vec<Vec<f64>>,
    /// The seconds of each call that was answered rightly.
    pub(super) answers: Vec<f64>,
    pub(super) last_call: usize,
    pub(super) ending: Ending,
}

impl Transcript {
    /// `None` if the trial never came to the strategy. A log with no ending tells of a crash.
    pub(super) fn of(log: &[u8], cause_of_crash: impl FnOnce() -> String) -> Option<Self> {
        let (mut baseline, mut answers) = (Vec::new(), Vec::new());
        let (mut last_call, mut ending) = (None, None);
        // The end of the process may have cut the last line short.
        for event in serde_json::Deserializer::from_slice(log).into_iter().map_while(Result::ok) {
            match event {
                Event::Baseline(seconds) => baseline.push(seconds),
                Event::Asked(call) => last_call = Some(call),
                Event::Answered(seconds) => answers.push(seconds),
                Event::Ended(first) => {
                    ending = Some(first);
                    break;
                }
            }
        }
        let ending = ending.unwrap_or_else(|| Ending::Crashed(cause_of_crash()));
        Some(Self { baseline, answers, last_call: last_call?, ending })
    }
}
