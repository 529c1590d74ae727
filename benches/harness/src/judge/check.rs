//! The check: which puzzles a user's strategy is asked before the race, and what their endings mean.

use std::slice;
use std::time::{Duration, Instant};

use super::beyond::{Excess, Probe};
use super::extremes;
use super::failure::Failure;
use super::limits::Limits;
use super::log::{Ending, Fault, Transcript};
use super::process::Launcher;
use super::record::{Check, Findings};
use super::rules::{self, Puzzle};
use super::trial::{Job, TimeLimits};

/// The most for one puzzle, and for one of a probe's.
const PUZZLE_TIME: Duration = Duration::from_millis(1500);
const PROBE_TIME: Duration = Duration::from_millis(500);

/// The larger puzzles leave so many shares of time: one for a second try, and two for the probes.
const SPARE_SHARES: usize = 3;

/// Enough to start a trial's process and to end it.
const OVERHEAD: Duration = Duration::from_millis(200);

/// One strategy's check.
pub(super) struct Checker<'a> {
    launcher: &'a Launcher,
    name: &'a str,
    time_for_small: Duration,
    time_left: Duration,
}

impl<'a> Checker<'a> {
    pub(super) fn new(launcher: &'a Launcher, name: &'a str, limits: Limits) -> Self {
        Self { launcher, name, time_for_small: limits.small_puzzles, time_left: limits.whole_check }
    }

    /// Asks the puzzles within the rules, up to the first fault. If there is none, asks the `probes`.
    pub(super) fn check(mut self, probes: &[Probe]) -> Result<Check, String> {
        let small = rules::small();
        let time = TimeLimits { each: PUZZLE_TIME, all: self.time_for_small };
        let mut on_small = self.ask(&small, time)?;
        // The machine may have stalled. All are asked again, since an earlier one may be the cause.
        if matches!(on_small.ending, Ending::OutOfTime) {
            on_small = self.ask(&small, time)?;
        }
        // No right solution needs much time or memory for a dozen words.
        if let Some(fault) = fault(on_small.ending, PUZZLE_TIME) {
            return self.failure(small[on_small.last_call].clone(), fault).map(Check::Failed);
        }

        let (larger, dead_ends) = (extremes::all(), extremes::dead_ends());
        let mut found = Findings {
            small: on_small.answers.len(),
            all_small: small.len(),
            all_larger: larger.len(),
            ..Findings::default()
        };
        let mut stalled_at_dead_ends = false;
        for (index, puzzle) in larger.iter().enumerate() {
            let shares = larger.len() - index + SPARE_SHARES;
            let (mut ending, mut time) = self.ask_alone(puzzle, shares)?;
            // One puzzle on which it ran out twice is enough to call it too slow.
            if ending.has_run_out() && found.too_slow.is_none() {
                (ending, time) = self.ask_alone(puzzle, shares)?;
            }
            let has_run_out = ending.has_run_out();
            match fault(ending, time) {
                None => {
                    found.larger += 1;
                    // The lists grow, so it was not the size of that one which stopped it.
                    found.is_slowed_by_dead_ends = stalled_at_dead_ends;
                }
                Some(fault) if has_run_out => {
                    stalled_at_dead_ends |= *puzzle == dead_ends;
                    found
                        .too_slow
                        .get_or_insert_with(|| Failure::new(puzzle.clone(), fault, false));
                }
                Some(fault) => return self.failure(puzzle.clone(), fault).map(Check::Failed),
            }
        }
        found.cannot_take = self.cannot_take(probes)?;
        Ok(Check::Right(found))
    }

    /// Each probe has a trial of its own, so that a crash in one doesn't hide the others.
    fn cannot_take(&mut self, probes: &[Probe]) -> Result<Vec<Excess>, String> {
        let mut cannot_take = Vec::new();
        for (index, probe) in probes.iter().enumerate() {
            let (excesses, puzzles): (Vec<_>, Vec<_>) = probe.iter().cloned().unzip();
            // A trial may take both of its limits, one after the other.
            let time = self.share(2 * (probes.len() - index)).min(PROBE_TIME);
            let transcript = self.ask(&puzzles, TimeLimits { each: time, all: time })?;
            if let Ending::Failed(_) = transcript.ending {
                cannot_take.push(excesses[transcript.last_call]);
            }
        }
        Ok(cannot_take)
    }

    /// Asks a failed puzzle again by itself, to see whether it is enough to repeat the fault.
    pub(super) fn failure(mut self, puzzle: Puzzle, fault: Fault) -> Result<Failure, String> {
        let (ending, _) = self.ask_alone(&puzzle, 1)?;
        Ok(Failure::new(puzzle, fault, matches!(ending, Ending::Done)))
    }

    /// The ending, and the time that it was given, which is one of so many `shares`.
    fn ask_alone(&mut self, puzzle: &Puzzle, shares: usize) -> Result<(Ending, Duration), String> {
        let time = TimeLimits { each: self.share(shares).min(PUZZLE_TIME), all: Duration::ZERO };
        Ok((self.ask(slice::from_ref(puzzle), time)?.ending, time.each))
    }

    fn ask(&mut self, puzzles: &[Puzzle], time: TimeLimits) -> Result<Transcript, String> {
        let began = Instant::now();
        let transcript = self.launcher.run(self.name, Job::Check(puzzles.to_vec(), time))?;
        // Any more was a pause, as from Ctrl-Z, which must not leave the later puzzles no time.
        let spent = began.elapsed().min(time.all + time.each + OVERHEAD);
        self.time_left = self.time_left.saturating_sub(spent);
        Ok(transcript)
    }

    fn share(&self, shares: usize) -> Duration {
        self.time_left / u32::try_from(shares).unwrap()
    }
}

/// What went wrong in a trial that had so much `time` for a puzzle.
fn fault(ending: Ending, time: Duration) -> Option<Fault> {
    let what = match ending {
        Ending::Done => return None,
        Ending::Failed(fault) => return Some(fault),
        Ending::OutOfTime => {
            format!("ran out of time: it was stopped after {:.1} s.", time.as_secs_f64())
        }
        Ending::OutOfMemory(cause) => format!("ran out of memory: {cause}."),
    };
    Some(Fault::unanswered(&what))
}
