//! The report: which ladder strategy wins, by how much, where it loses, and why.

use no_frills::word_ladder::Strategy;

use super::ranking::{self, REFERENCE};
use super::tables::{self, Column, UNRANKED};
use crate::cases::ladders::{AT_LIMITS, Puzzles, READING};
use crate::contender::{Contenders, Method, names};
use crate::judge::record::{Check, Findings, Record};
use crate::shared::reached::words_reached;
use crate::turns::{Timing, geometric_mean, median};
use crate::words::grown::{MOST_LETTERS, MOST_WORDS};
use crate::words::list;

const DEAD_ENDS: &str = "It is slow on a list with one ladder and many dead ends. That happens to \
    a search that follows every shortest path, even those that never arrive, as a queue of whole \
    paths does. To cure it, visit each word once, and keep only its parents: the words that reach it \
    from the level before. Then build the ladders backward from the end. If you search from both \
    ends, build them outward from the words where the two searches met.";

/// What one of our searches did in a puzzle, as the mean over each case.
struct Work {
    name: &'static str,
    strategy: Strategy,
    words: Vec<f64>,
    paths: Vec<f64>,
}

pub(super) fn check(name: &str, check: &Check) -> Vec<String> {
    match check {
        Check::Failed(failure) => {
            [vec![format!("{name} fails the check.")], failure.lines()].concat()
        }
        Check::Right(found) => findings(name, found),
    }
}

fn findings(name: &str, found: &Findings) -> Vec<String> {
    let Findings { small, all_small, larger, all_larger, .. } = *found;
    let right_on = format!("it is right on all {} puzzles", small + larger);
    let mut lines = match &found.too_slow {
        None => vec![format!("{name} passes the check: {right_on} asked.")],
        Some(puzzle) => {
            let verdict = format!(
                "{name} is too slow: {right_on} that it answered, but left {} of the {all_larger} \
                 larger ones unanswered. This is the smallest, which it was asked twice.",
                all_larger - larger
            );
            let advice = "  Either it never ends on this puzzle, or it needs a better method.";
            [vec![verdict], puzzle.lines(), vec![advice.to_owned()]].concat()
        }
    };
    if found.is_slowed_by_dead_ends {
        lines.push(format!("  {DEAD_ENDS}"));
    }
    if small < all_small {
        lines.push(format!(
            "  There was time to ask only {small} of the {all_small} small puzzles."
        ));
    }
    if !found.cannot_take.is_empty() {
        let kinds: Vec<String> = found.cannot_take.iter().map(ToString::to_string).collect();
        lines.push(format!("  Beyond the rules, it can't take {}.", kinds.join(", ")));
    }
    lines
}

/// `timings` are those of `cases`, in the same order.
pub(super) fn report(
    cases: &[Puzzles],
    ours: &Contenders,
    timings: &[Timing],
    records: &[Record],
) -> Vec<String> {
    let mut lines = Vec::new();
    let mut add_part = |heading: Option<String>, part: Vec<String>| {
        lines.extend([String::new()].into_iter().chain(heading).chain(part));
    };
    let heading = format!(
        "The time of one puzzle on {}, and the others' speeds beside that. Higher is faster. Only \
         the case of {AT_LIMITS} is made to keep LeetCode 126's limits of {MOST_LETTERS} letters and \
         {MOST_WORDS} words. A case with {UNRANKED} breaks its other rules, and doesn't count.",
        list::name()
    );
    add_part(Some(heading), tables::ours(&names(ours), cases, timings));

    let timed: Vec<&Record> = records.iter().filter(|one| !one.has_failed_check()).collect();
    if !timed.is_empty() {
        let heading = "Your strategies' speeds. A * marks one from only the shortest puzzles, where \
                       time or memory ran out. In brackets: the share of the puzzles answered.";
        add_part(Some(heading.to_owned()), tables::yours(&timed, cases, timings));
    }

    let heading = format!(
        "Why: ours read the list, and then pay for the words that they reach. These are the words \
         reached in a puzzle, and the share of reading in {REFERENCE}'s time."
    );
    add_part(Some(heading), reasons(cases, ours, timings));
    add_part(None, ranking::lines(&names(ours), cases, timings, records));

    for Record { name, later_failure, .. } in records {
        if let Some(failure) = later_failure {
            let heading = if failure.is_beyond_rules() {
                format!("{name} goes wrong on a puzzle beyond the rules, which is no failure.")
            } else {
                format!("{name} fails in the race.")
            };
            add_part(Some(heading), failure.lines());
        }
    }
    lines
}

fn reasons(cases: &[Puzzles], ours: &Contenders, timings: &[Timing]) -> Vec<String> {
    let works: Vec<Work> = ours.iter().filter_map(|&contender| work(contender, cases)).collect();
    let reached =
        |work: &Work| (work.name, work.words.iter().map(|words| format!("{words:.0}")).collect());
    let reading =
        timings.iter().map(|timing| format!("{:.0}%", percent_reading(timing, REFERENCE)));
    let columns: Vec<Column> =
        works.iter().map(reached).chain([("reading", reading.collect())]).collect();

    let mut lines = tables::lay_out(cases, None, &columns);
    lines.push("In a typical puzzle:".to_owned());
    for Work { name, strategy, words, paths } in &works {
        let reached = geometric_mean(words.iter().copied());
        let share = median(timings.iter().map(|timing| percent_reading(timing, name)));
        lines.push(format!(
            "  {name} reaches {reached:.0} words, and reading is {share:.0}% of its time."
        ));
        if *strategy == Strategy::BfsPaths {
            let paths = geometric_mean(paths.iter().copied());
            lines.push(format!(
                "    It also merges {paths:.0} paths, by keeping every parent of every word."
            ));
        }
    }
    lines
}

/// Reading is timed by itself, so noise can make it seem to take longer than the whole.
pub(super) fn percent_reading(timing: &Timing, strategy: &str) -> f64 {
    100.0 * timing.speed(strategy, READING).expect("our strategies run in every case").min(1.0)
}

/// Only our strategies can tell.
#[expect(clippy::cast_precision_loss, reason = "they are shown rounded")]
fn work((name, method): (&'static str, Method), cases: &[Puzzles]) -> Option<Work> {
    let Method::Ours(strategy) = method else { return None };
    let mean = |Puzzles { words, pairs, .. }: &Puzzles| {
        let (mut reached, mut paths) = (0.0, 0.0);
        for (start, end) in *pairs {
            let found = strategy.explain(start, end, *words).unwrap();
            reached += words_reached(&found) as f64 / pairs.len() as f64;
            paths += found.paths as f64 / pairs.len() as f64;
        }
        (reached, paths)
    };
    let (words, paths) = cases.iter().map(mean).unzip();
    Some(Work { name, strategy, words, paths })
}
