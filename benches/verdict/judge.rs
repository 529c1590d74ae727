//! Decides which trials a user's strategy gets, and what their endings mean.

use std::path::{Path, PathBuf};
use std::time::Instant;

use no_frills::word_ladder::distance;

use super::failure::Failure;
use super::log::{Ending, Transcript};
use super::process::Launcher;
use super::progress::Progress;
use super::record::{Check, Outcome, Record};
use super::rules::{self, Puzzle};
use super::trial::{Job, PUZZLE_TIME, Rotations};
use super::watchdog::MOST_GIGABYTES;
use super::{speed, text};
use crate::support::cases::ladders::Puzzles;
use crate::support::puzzles::Pair;

/// A fault that depends on the order of a hash map comes and goes, so a puzzle is asked alone up to
/// so many times before state gets the blame.
const MOST_RETRIES: usize = 30;

pub(super) struct Judge {
    launcher: Launcher,
    target: PathBuf,
}

impl Judge {
    pub(super) fn new(target: &Path) -> Result<Self, String> {
        let scratch = target.join("tmp");
        let launcher = Launcher::new(&scratch).map_err(|error| {
            format!("the verdict can't copy itself to {}: {error}", text::short_path(&scratch))
        })?;
        Ok(Self { launcher, target: target.to_owned() })
    }

    /// Asks the small puzzles. If the strategy is right, finds out what it can't take beyond them.
    pub(super) fn check(&self, name: &str) -> Result<Check, String> {
        let puzzles = rules::within();
        let Transcript { answers, last_call, ending, .. } =
            self.trial(name, Job::Check(puzzles.clone()))?;
        let fault = match ending {
            Ending::Done => {
                let cannot_take = self.cannot_take(name)?;
                return Ok(Check::Passed {
                    answered: answers.len(),
                    of: puzzles.len(),
                    cannot_take,
                });
            }
            Ending::OutOfTime => format!("never ended: it was stopped after {PUZZLE_TIME:?}."),
            Ending::OutOfMemory => format!("took over {MOST_GIGABYTES} GB of memory."),
            Ending::Wrong(fault) | Ending::Crashed(fault) => fault,
        };
        Ok(Check::Failed(self.failure(name, puzzles[last_call].clone(), fault)?))
    }

    /// Each has a trial of its own, so that a crash in one doesn't hide the others.
    fn cannot_take(&self, name: &str) -> Result<Vec<&'static str>, String> {
        let mut cannot_take = Vec::new();
        for (what, puzzles) in rules::beyond() {
            if !self.is_right(name, puzzles)? {
                cannot_take.push(what);
            }
        }
        Ok(cannot_take)
    }

    /// Times those that passed the check, one trial at a time so that none slows another.
    pub(super) fn time(&self, records: &mut [Record], cases: &[Puzzles]) -> Result<(), String> {
        let passed = records.iter().filter(|record| !record.has_failed()).count();
        let (progress, mut trials) = (Progress::new((passed * cases.len()) as u64, "trials"), 0);
        for (record, number) in records.iter_mut().zip(1..).filter(|(one, _)| !one.has_failed()) {
            let mut faults = Vec::new();
            for case in cases {
                trials += 1;
                progress.show(trials, &case.name, record.name);
                let (outcome, fault) = self.time_case(record.name, case)?;
                record.outcomes.push(outcome);
                faults.extend(fault);
            }
            let shortest = faults.into_iter().min_by_key(|(one, _)| steps(one.pair(), &one.list()));
            if let Some((puzzle, fault)) = shortest {
                let mut failure = self.failure(record.name, puzzle, fault)?;
                failure.save_list(&self.target.join(format!("failure-{number}.txt")));
                record.later_failure = Some(failure);
            }
        }
        Ok(())
    }

    /// The outcome, and the puzzle with its fault if the strategy fails a case that counts.
    fn time_case(
        &self,
        name: &str,
        case: &Puzzles,
    ) -> Result<(Outcome, Option<(Puzzle, String)>), String> {
        // With the shortest first, a slow strategy gets as far as it can.
        let mut order: Vec<Pair> = case.pairs.to_vec();
        order.sort_by_cached_key(|&pair| steps(pair, case.words));
        let pairs = order.iter().map(|&(start, end)| (start.to_owned(), end.to_owned())).collect();
        let Transcript { baseline, answers, last_call, ending } =
            self.trial(name, Job::Time { list: case.words.join("\n"), pairs })?;

        let timed_or = |otherwise| speed::timed(&baseline, &answers).unwrap_or(otherwise);
        let (outcome, fault) = match ending {
            Ending::Done | Ending::OutOfTime => (timed_or(Outcome::OutOfTime), None),
            // It is no failure, since on a slower machine the time would have run out first.
            Ending::OutOfMemory => (timed_or(Outcome::OutOfMemory), None),
            Ending::Wrong(fault) => (Outcome::Wrong, Some(fault)),
            Ending::Crashed(fault) => (Outcome::Crashed, Some(fault)),
        };
        let with_puzzle = |fault| {
            let (start, end) = order[last_call % order.len()];
            (Puzzle::new(start, end, Rotations::of(case.words).for_call(last_call)), fault)
        };
        Ok((outcome, fault.filter(|_| !case.is_beyond_rules).map(with_puzzle)))
    }

    fn failure(&self, name: &str, puzzle: Puzzle, fault: String) -> Result<Failure, String> {
        let (began, mut keeps_state) = (Instant::now(), true);
        for _ in 0..MOST_RETRIES {
            keeps_state = self.is_right(name, vec![puzzle.clone()])?;
            if !keeps_state || began.elapsed() > 2 * PUZZLE_TIME {
                break;
            }
        }
        Ok(Failure::new(puzzle, fault, keeps_state))
    }

    fn is_right(&self, name: &str, puzzles: Vec<Puzzle>) -> Result<bool, String> {
        Ok(self.trial(name, Job::Check(puzzles))?.ending == Ending::Done)
    }

    fn trial(&self, name: &str, job: Job) -> Result<Transcript, String> {
        self.launcher.run(name, job).map_err(|error| {
            format!("a trial of {name} couldn't run in {}: {error}", text::short_path(&self.target))
        })
    }
}

/// A puzzle with no ladder counts as the longest.
fn steps((start, end): (&str, &str), words: &[&str]) -> usize {
    distance(start, end, words).unwrap().unwrap_or(usize::MAX)
}
