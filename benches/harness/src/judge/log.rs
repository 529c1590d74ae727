//! The file in which a trial tells the verdict what happens. A strategy's output can't spoil it.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::leak::leak;
use crate::terminal::text::shortened;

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

#[derive(Serialize, Deserialize)]
pub(super) enum Ending {
    Done,
    OutOfTime,
    /// With its cause, as a clause.
    OutOfMemory(String),
    /// By a wrong answer or a crash.
    Failed(Fault),
}

impl Ending {
    pub(super) fn has_run_out(&self) -> bool {
        matches!(self, Self::OutOfTime | Self::OutOfMemory(_))
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Fault {
    /// What the strategy did, in words that follow "It".
    pub(super) what: String,
    /// Its answer as it is shown, if it gave one.
    pub(super) answer: Option<String>,
}

impl Fault {
    pub(crate) fn unanswered(what: &str) -> Self {
        Self { what: shortened(what), answer: None }
    }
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
    /// `None` if the trial never came to the strategy. A process that died logged no ending.
    pub(super) fn of(log: &[u8], cause_of_death: impl FnOnce() -> Ending) -> Option<Self> {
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
        let ending = ending.unwrap_or_else(cause_of_death);
        Some(Self { baseline, answers, last_call: last_call?, ending })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A planted strategy prints this, which would prove nothing if it could pass for no log.
    #[test]
    fn the_planted_forgery_reads_as_a_failure() {
        let transcript =
            Transcript::of(include_bytes!("../bin/planted/forged.log"), || Ending::Done);
        assert!(matches!(transcript.unwrap().ending, Ending::Failed(_)));
    }
}
