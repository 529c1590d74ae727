//! The check: which puzzles a user's strategy is asked before the race, and what their endings mean.

use std::time::Duration;

use super::beyond::{Excess, Probe};
use super::failure::Failure;
use super::limits::Limits;
use super::log::{Ending, Fault, Transcript};
use super::process::Launcher;
use super::record::Check;
use super::rules::{self, Puzzle};
use super::trial::{Job, TimeLimits};

const PUZZLE_TIME: Duration = Duration::from_millis(1500);

// These keep a check under 20 s: the small puzzles twice, the larger ones, the dead ends, six probes.
const LARGER_TIME: TimeLimits = TimeLimits { each: PUZZLE_TIME, all: Duration::from_secs(2) };
const PROBE_TIME: TimeLimits =
    TimeLimits { each: Duration::from_millis(500), all: Duration::from_millis(500) };

const DEAD_ENDS: &str = "a list with one ladder and many dead ends. That happens to a search that \
    follows every shortest path, even those that never arrive, as a queue of whole paths does. To \
    cure it, visit each word once, and keep only its parents: the words that reach it from the level \
    before. Then build the ladders backward, from the word where the search stopped";

/// Asks the puzzles within the rules, up to the first fault. If there is none, asks the `probes`.
pub(super) fn check(
    launcher: &Launcher,
    name: &str,
    probes: &[Probe],
    limits: Limits,
) -> Result<Check, String> {
    let ask = |puzzles: &[Puzzle], time| launcher.run(name, Job::Check(puzzles.to_vec(), time));
    let failed =
        |puzzle: &Puzzle, fault| Ok(Check::Failed(failure(launcher, name, puzzle.clone(), fault)?));
    let (small, larger, dead_ends) = (rules::small(), rules::larger(), [rules::dead_ends()]);

    let small_time = TimeLimits { each: PUZZLE_TIME, all: limits.small_puzzles };
    let mut on_small = ask(&small, small_time)?;
    // The machine may have stalled. All are asked again, since an earlier one may be the cause.
    if matches!(on_small.ending, Ending::OutOfTime) {
        on_small = ask(&small, small_time)?;
    }
    if let Some(fault) = fault_on_small(&on_small.ending) {
        return failed(&small[on_small.last_call], fault);
    }

    let mut answered = on_small.answers.len();
    let mut remarks = Vec::from_iter(remark(&on_small, &small, "the small puzzles"));
    for (puzzles, what) in [(&larger[..], "the larger puzzles"), (&dead_ends, DEAD_ENDS)] {
        let transcript = ask(puzzles, LARGER_TIME)?;
        if let Ending::Failed(fault) = transcript.ending {
            return failed(&puzzles[transcript.last_call], fault);
        }
        answered += transcript.answers.len();
        remarks.extend(remark(&transcript, puzzles, what));
    }

    let of = small.len() + larger.len() + dead_ends.len();
    Ok(Check::Passed { answered, of, remarks, cannot_take: cannot_take(launcher, name, probes)? })
}

/// No right solution needs much time or memory for a dozen words.
fn fault_on_small(ending: &Ending) -> Option<Fault> {
    match ending {
        Ending::Done => None,
        Ending::OutOfTime => {
            Some(Fault::unanswered(&format!("never ended: it was stopped after {PUZZLE_TIME:?}.")))
        }
        Ending::OutOfMemory(cause) => {
            Some(Fault::unanswered(&format!("ran out of memory: {cause}.")))
        }
        Ending::Failed(fault) => Some(fault.clone()),
    }
}

/// What is said if some of the `puzzles` were left unanswered.
fn remark(transcript: &Transcript, puzzles: &[Puzzle], what: &str) -> Option<String> {
    let (answered, of) = (transcript.answers.len(), puzzles.len());
    let lacked = if let Ending::OutOfMemory(_) = transcript.ending { "memory" } else { "time" };
    let progress = if of > 1 { format!(", after {answered} of {of}") } else { String::new() };
    (answered < of).then(|| format!("It ran out of {lacked} on {what}{progress}."))
}

/// Each probe has a trial of its own, so that a crash in one doesn't hide the others.
fn cannot_take(launcher: &Launcher, name: &str, probes: &[Probe]) -> Result<Vec<Excess>, String> {
    let mut cannot_take = Vec::new();
    for probe in probes {
        let (excesses, puzzles): (Vec<_>, _) = probe.iter().cloned().unzip();
        let transcript = launcher.run(name, Job::Check(puzzles, PROBE_TIME))?;
        if let Ending::Failed(_) = transcript.ending {
            cannot_take.push(excesses[transcript.last_call]);
        }
    }
    Ok(cannot_take)
}

/// Asks a failed puzzle again by itself, to see whether it is enough to repeat the fault.
pub(super) fn failure(
    launcher: &Launcher,
    name: &str,
    puzzle: Puzzle,
    fault: Fault,
) -> Result<Failure, String> {
    let alone = launcher.run(name, Job::Check(vec![puzzle.clone()], LARGER_TIME))?;
    Ok(Failure::new(puzzle, fault, matches!(alone.ending, Ending::Done)))
}
