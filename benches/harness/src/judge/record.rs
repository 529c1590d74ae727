//! How a user's strategy did in the check, and in each case.

use super::beyond::Excess;
use super::failure::Failure;
use crate::turns::Timing;

#[derive(Debug)]
pub(crate) struct Record {
    pub(crate) name: &'static str,
    pub(crate) check: Check,
    /// In the order of the cases. There are none if it failed the check.
    pub(crate) results: Vec<CaseResult>,
    /// The shortest puzzle that it got wrong in a case that counts, within the rules if any is.
    pub(crate) later_failure: Option<Failure>,
}

#[derive(Debug)]
pub(crate) enum Check {
    /// A slow strategy has time for only some of the puzzles.
    Passed {
        answered: usize,
        of: usize,
        /// Where it ran out of time or memory, in sentences.
        remarks: Vec<String>,
        cannot_take: Vec<Excess>,
    },
    Failed(Failure),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum CaseResult {
    /// The speed is beside the baseline, on the puzzles that were answered within the limits.
    Timed {
        speed: f64,
        answered: usize,
        unanswered: usize,
    },
    /// In the rest the whole case is unanswered. In this one it wasn't asked, as a probe went wrong.
    CannotTake,
    OutOfTime,
    OutOfMemory,
    Wrong,
    Crashed,
}

impl CaseResult {
    /// The puzzles that a speed leaves out.
    pub(crate) fn unanswered(self) -> usize {
        if let Self::Timed { unanswered, .. } = self { unanswered } else { 0 }
    }
}

impl Record {
    pub(crate) fn new(name: &'static str, check: Check) -> Self {
        Self { name, check, results: Vec::new(), later_failure: None }
    }

    pub(crate) fn has_failed_check(&self) -> bool {
        matches!(self.check, Check::Failed(_))
    }

    pub(crate) fn has_failed(&self) -> bool {
        self.has_failed_check()
            || self.later_failure.as_ref().is_some_and(|failure| !failure.is_beyond_rules())
    }

    pub(super) fn cannot_take(&self) -> &[Excess] {
        if let Check::Passed { cannot_take, .. } = &self.check { cannot_take } else { &[] }
    }

    /// Puts each speed among the other contenders' times, by way of the baseline's.
    pub(crate) fn add_times(&self, timings: &mut [Timing]) {
        for (result, Timing { times, .. }) in self.results.iter().zip(timings) {
            if let CaseResult::Timed { speed, .. } = result {
                times.push((self.name, times[0].1 / speed));
            }
        }
    }
}
