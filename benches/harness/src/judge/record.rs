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
    /// It gave no wrong answer. So it passes, or is too slow.
    Right(Findings),
    Failed(Failure),
}

#[derive(Debug, Default)]
pub(crate) struct Findings {
    /// The puzzles of each set that it answered, and how many the set has.
    pub(crate) small: usize,
    pub(crate) all_small: usize,
    pub(crate) larger: usize,
    pub(crate) all_larger: usize,
    /// The smallest of the larger puzzles on which it ran out of time or memory twice.
    pub(crate) too_slow: Option<Failure>,
    /// Whether it ran out on the list with dead ends, but not on some longer one.
    pub(crate) is_slowed_by_dead_ends: bool,
    pub(crate) cannot_take: Vec<Excess>,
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

    pub(crate) fn has_passed_check(&self) -> bool {
        matches!(self.check, Check::Right(Findings { too_slow: None, .. }))
    }

    pub(crate) fn has_failed_check(&self) -> bool {
        matches!(self.check, Check::Failed(_))
    }

    pub(crate) fn has_failed(&self) -> bool {
        self.has_failed_check()
            || self.later_failure.as_ref().is_some_and(|failure| !failure.is_beyond_rules())
    }

    pub(super) fn cannot_take(&self) -> &[Excess] {
        if let Check::Right(found) = &self.check { &found.cannot_take } else { &[] }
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
