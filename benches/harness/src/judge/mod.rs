//! Takes the users' strategies through the check and the timed cases, and keeps their records.

mod beyond;
mod check;
mod extremes;
pub(crate) mod failure;
mod limits;
pub(crate) mod log;
mod process;
pub(crate) mod record;
pub(crate) mod rules;
mod speed;
#[cfg(test)]
mod tests;
pub(crate) mod trial;
mod watchdog;

use std::path::{Path, PathBuf};

use no_frills::word_ladder::distance;

use self::beyond::{Probe, is_beyond_rules, probes};
use self::check::Checker;
pub use self::limits::Limits;
use self::log::{Ending, Fault, Transcript};
use self::process::Launcher;
use self::record::{CaseResult, Check, Findings, Record};
use self::rules::Puzzle;
use self::trial::{Job, Rotations};
use crate::cases::ladders::Puzzles;
use crate::terminal::progress::Progress;
use crate::terminal::text;
use crate::words::puzzles::Pair;

pub(crate) struct Judge<'c> {
    launcher: Launcher,
    target: PathBuf,
    cases: &'c [Puzzles],
    probes: Vec<Probe>,
    limits: Limits,
}

impl<'c> Judge<'c> {
    pub(crate) fn new(target: &Path, cases: &'c [Puzzles], limits: Limits) -> Result<Self, String> {
        let scratch = target.join("tmp");
        let launcher = Launcher::new(&scratch).map_err(|error| {
            format!("the verdict can't copy itself to {}: {error}", text::short_path(&scratch))
        })?;
        Ok(Self { launcher, target: target.to_owned(), cases, probes: probes(cases), limits })
    }

    /// `number` is the strategy's place among those that are judged, from 1.
    pub(crate) fn check(&self, name: &'static str, number: usize) -> Result<Record, String> {
        let mut check = Checker::new(&self.launcher, name, self.limits).check(&self.probes)?;
        match &mut check {
            Check::Failed(failure) => failure.save_long_list(&self.list_file("failure", number)),
            // It may yet fail in the race, with another list.
            Check::Right(Findings { too_slow: Some(puzzle), .. }) => {
                puzzle.save_long_list(&self.list_file("too-slow", number));
            }
            Check::Right(_) => {}
        }
        Ok(Record::new(name, check))
    }

    /// Times those that didn't fail the check, one trial at a time so that none slows another.
    pub(crate) fn time(&self, records: &mut [Record]) -> Result<(), String> {
        let right = records.iter().filter(|record| !record.has_failed()).count();
        let progress = Progress::new((right * self.cases.len()) as u64, "trials");
        let mut trials = 0;
        for (record, number) in records.iter_mut().zip(1..).filter(|(one, _)| !one.has_failed()) {
            let mut faults = Vec::new();
            for case in self.cases {
                trials += 1;
                progress.show(trials, &case.name, record.name);
                let (result, fault) = self.time_case(record, case)?;
                record.results.push(result);
                faults.extend(fault);
            }
            let order = |one: &Puzzle| (is_beyond_rules(one), steps(one.pair(), &one.list()));
            if let Some((puzzle, fault)) = faults.into_iter().min_by_key(|(one, _)| order(one)) {
                let mut failure = Checker::new(&self.launcher, record.name, self.limits)
                    .failure(puzzle, fault)?;
                failure.save_long_list(&self.list_file("failure", number));
                record.later_failure = Some(failure);
            }
        }
        Ok(())
    }

    /// The result, and the puzzle with its fault if the strategy goes wrong in a case that counts.
    fn time_case(
        &self,
        record: &Record,
        case: &Puzzles,
    ) -> Result<(CaseResult, Option<(Puzzle, Fault)>), String> {
        if record.cannot_take().iter().any(|excess| excess.is_in(case.pairs[0].0, case.words)) {
            return Ok((CaseResult::CannotTake, None));
        }
        // With the shortest first, a slow strategy gets as far as it can.
        let mut order: Vec<Pair> = case.pairs.to_vec();
        order.sort_by_cached_key(|&pair| steps(pair, case.words));
        let pairs = order.iter().map(|&(start, end)| (start.to_owned(), end.to_owned())).collect();
        let Transcript { baseline, answers, last_call, ending } =
            self.launcher.run(record.name, Job::Time { list: case.words.join("\n"), pairs })?;

        let timed_or = |otherwise| speed::timed(&baseline, &answers).unwrap_or(otherwise);
        let (result, fault) = match ending {
            Ending::Done | Ending::OutOfTime => (timed_or(CaseResult::OutOfTime), None),
            // It is no failure, since on a slower machine the time would have run out first.
            Ending::OutOfMemory(_) => (timed_or(CaseResult::OutOfMemory), None),
            Ending::Failed(fault) if fault.answer.is_some() => (CaseResult::Wrong, Some(fault)),
            Ending::Failed(fault) => (CaseResult::Crashed, Some(fault)),
        };
        let with_puzzle = |fault| {
            let (start, end) = order[last_call % order.len()];
            (Puzzle::new(start, end, Rotations::of(case.words).for_call(last_call)), fault)
        };
        Ok((result, fault.filter(|_| !case.is_unranked).map(with_puzzle)))
    }

    fn list_file(&self, kind: &str, number: usize) -> PathBuf {
        self.target.join(format!("{kind}-{number}.txt"))
    }
}

/// A puzzle with no ladder counts as the longest.
fn steps((start, end): (&str, &str), words: &[&str]) -> usize {
    distance(start, end, words).unwrap().unwrap_or(usize::MAX)
}
