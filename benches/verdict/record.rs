//! How a user's strategy did in each case.

use super::turns::Timing;
use crate::shared::cli::printable;
use crate::shared::plural::counted;
use crate::support::cases::ladders::Puzzles;

/// A wrong ladder or a panic's message may be of any length.
const MOST_CHARACTERS: usize = 1000;

#[derive(Debug)]
pub(crate) struct Record {
    pub(crate) name: &'static str,
    /// In the order of the cases.
    pub(crate) outcomes: Vec<Outcome>,
    pub(crate) fails_only_beyond_z: bool,
}

#[derive(Debug)]
pub(crate) enum Outcome {
    /// The speed is beside the baseline, on the puzzles that were answered in time.
    Timed {
        speed: f64,
        answered: usize,
        unanswered: usize,
    },
    /// No puzzle was answered.
    OutOfTime,
    Wrong(Failure),
    Crashed(Failure),
}

#[derive(Debug)]
pub(crate) struct Failure {
    /// Its index in the case.
    pub(crate) puzzle: usize,
    pub(crate) steps: Option<usize>,
    /// What the strategy did, in words that follow "It".
    pub(crate) what: String,
}

impl Outcome {
    pub(crate) fn failure(&self) -> Option<&Failure> {
        match self {
            Self::Wrong(failure) | Self::Crashed(failure) => Some(failure),
            Self::Timed { .. } | Self::OutOfTime => None,
        }
    }

    /// The puzzles that a speed leaves out.
    pub(crate) fn unanswered(&self) -> usize {
        if let Self::Timed { unanswered, .. } = self { *unanswered } else { 0 }
    }
}

impl Record {
    pub(crate) fn has_failed(&self) -> bool {
        self.outcomes.iter().any(|outcome| outcome.failure().is_some())
    }

    /// Puts each speed among the other contenders' times, by way of the baseline's.
    pub(crate) fn add_times(&self, timings: &mut [Timing]) {
        for (outcome, Timing { times, .. }) in self.outcomes.iter().zip(timings) {
            if let Outcome::Timed { speed, .. } = outcome {
                times.push((self.name, times[0].1 / speed));
            }
        }
    }

    /// Lines about the shortest puzzle that it failed. There are none if it never did.
    pub(crate) fn shortest_failure(&self, cases: &[Puzzles]) -> Vec<String> {
        let by_case = self.outcomes.iter().zip(cases);
        let failures = by_case.filter_map(|(outcome, case)| Some((outcome.failure()?, case)));
        let shortest = failures.min_by_key(|(failure, _)| failure.steps.unwrap_or(usize::MAX));
        let Some((Failure { puzzle, steps, what }, case)) = shortest else { return Vec::new() };

        let (start, end) = case.pairs[*puzzle];
        let length = steps.map_or("no ladder".to_owned(), |steps| counted(steps, "step"));
        let puzzle = format!("{start:?} to {end:?} ({length}), in the case {:?}", case.name);
        let cut = if what.chars().count() > MOST_CHARACTERS { "…" } else { "" };
        let what = printable(&format!("{what:.MOST_CHARACTERS$}{cut}").replace('\n', " "));
        let mut lines = vec![format!("{} fails on {puzzle}.", self.name), format!("  It {what}")];
        if self.fails_only_beyond_z {
            lines.push(
                "  It fails only on letters beyond a to z. A letter may be any char, \
                 so take the alphabet from the list."
                    .to_owned(),
            );
        }
        lines
    }
}
