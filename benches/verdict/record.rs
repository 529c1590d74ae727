//! How a user's strategy did in the check, and in each case.

use super::failure::Failure;
use super::turns::Timing;

#[derive(Debug)]
pub(crate) struct Record {
    pub(crate) name: &'static str,
    pub(crate) check: Check,
    /// In the order of the cases. There are none if it failed the check.
    pub(crate) outcomes: Vec<Outcome>,
    /// The shortest puzzle that it failed in a case that counts.
    pub(crate) later_failure: Option<Failure>,
}

#[derive(Debug)]
pub(crate) enum Check {
    /// A slow strategy has time for only some of the puzzles.
    Passed {
        answered: usize,
        of: usize,
        cannot_take: Vec<&'static str>,
    },
    Failed(Failure),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Outcome {
    /// The speed is beside the baseline, on the puzzles that were answered within the limits.
    Timed {
        speed: f64,
        answered: usize,
        unanswered: usize,
    },
    /// In these two, no puzzle was answered.
    OutOfTime,
    OutOfMemory,
    Wrong,
    Crashed,
}

impl Outcome {
    /// The puzzles that a speed leaves out.
    pub(crate) fn unanswered(self) -> usize {
        if let Self::Timed { unanswered, .. } = self { unanswered } else { 0 }
    }
}

impl Record {
    pub(crate) fn new(name: &'static str, check: Check) -> Self {
        Self { name, check, outcomes: Vec::new(), later_failure: None }
    }

    pub(crate) fn has_failed_check(&self) -> bool {
        matches!(self.check, Check::Failed(_))
    }

    pub(crate) fn has_failed(&self) -> bool {
        self.has_failed_check() || self.later_failure.is_some()
    }

    /// Puts each speed among the other contenders' times, by way of the baseline's.
    pub(crate) fn add_times(&self, timings: &mut [Timing]) {
        for (outcome, Timing { times, .. }) in self.outcomes.iter().zip(timings) {
            if let Outcome::Timed { speed, .. } = outcome {
                times.push((self.name, times[0].1 / speed));
            }
        }
    }
}
