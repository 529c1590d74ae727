//! Which ladder strategy wins, by how much, where it loses, and why.

use std::time::Duration;

use no_frills::word_ladder::Strategy;

use super::turns::{Timing, geometric_mean, median};
use crate::support::cases::ladders::{Puzzles, READING, STRATEGIES};
use crate::support::list;

/// Two contenders tie unless one is more than this many times as fast.
const TIE: f64 = 1.2;

const BASELINES: [&str; 2] = ["two-ended", "astar_bag"];

/// What a search did in one puzzle, as the mean over a case.
#[derive(Clone, Copy, Default)]
pub(crate) struct Work {
    words: f64,
    paths: f64,
}

/// By strategy.
#[expect(clippy::cast_precision_loss, reason = "they are shown rounded")]
pub(crate) fn work_of(Puzzles { words, pairs, .. }: &Puzzles) -> [Work; 3] {
    let mut works = [Work::default(); 3];
    for (strategy, work) in Strategy::ALL.iter().zip(&mut works) {
        for (start, end) in *pairs {
            let found = strategy.explain(start, end, *words).unwrap();
            let reached: usize = found.from_start.iter().chain(&found.from_end).sum();
            // Two searches that meet have both reached the words of the shorter last level.
            let shared =
                found.ladders.first().and(found.from_start.last().min(found.from_end.last()));
            work.words += (reached - shared.unwrap_or(&0)) as f64 / pairs.len() as f64;
            work.paths += found.paths as f64 / pairs.len() as f64;
        }
    }
    works
}

pub(crate) fn print(timings: &[Timing], works: &[[Work; 3]]) {
    println!(
        "\nSpeed on {}, beside the first column that has one. Higher is faster.",
        list::name()
    );
    println!("In brackets: the time of one puzzle, or the words that a strategy reached in one.");
    println!("Reading is the share of bidirectional's time that goes on reading the list.");
    let names = BASELINES.iter().chain(&STRATEGIES).chain(&["reading"]);
    print_row("", names.map(ToString::to_string));
    for (timing, work) in timings.iter().zip(works) {
        print_timing(timing, Some(work));
    }
    if let Some(mean) = timings.get(..3).and_then(Timing::mean) {
        print_timing(&mean, None);
    }
    print_winner(timings);
    print_reasons(timings, works);
}

fn print_timing(timing: &Timing, works: Option<&[Work; 3]>) {
    let (first, seconds) = timing.times[0];
    let cell = |name: &str, work: Option<Work>| match (timing.speed(name, first), work) {
        (None, _) => "-".to_owned(),
        (Some(speed), Some(work)) => format!("{speed:.2} ({:.0})", work.words),
        _ if name == first => format!("1.00 ({:.1?})", Duration::from_secs_f64(seconds)),
        (Some(speed), None) => format!("{speed:.2}"),
    };
    let theirs = BASELINES.map(|name| cell(name, None));
    let ours = [0, 1, 2].map(|one| cell(STRATEGIES[one], works.map(|works| works[one])));
    let reading =
        format!("{:.0}%", 100.0 * timing.speed("bidirectional", READING).unwrap_or_default());
    let case = timing.case.rsplit(": ").next().unwrap_or_default();
    print_row(case, theirs.into_iter().chain(ours).chain([reading]));
}

fn print_row(case: &str, cells: impl Iterator<Item = String>) {
    let row = cells.fold(format!("{case:<21}"), |row, cell| format!("{row} {cell:<14}"));
    println!("{}", row.trim_end());
}

fn mean_speed(timings: &[Timing], name: &str, beside: &str) -> f64 {
    geometric_mean(timings.iter().filter_map(|timing| timing.speed(name, beside)))
}

fn print_winner(timings: &[Timing]) {
    let mut ranked = STRATEGIES;
    ranked.sort_by(|a, b| {
        mean_speed(timings, a, READING).total_cmp(&mean_speed(timings, b, READING))
    });
    let [third, second, fastest] = ranked;
    if mean_speed(timings, fastest, second) > TIE {
        println!("\nThe fastest strategy is {fastest}. Taking the geometric mean of the cases:");
    } else {
        println!("\nNo strategy is clearly the fastest. Taking the geometric mean of the cases:");
    }
    let has_run = |name: &&str| timings.iter().any(|timing| timing.seconds(name).is_some());
    let rivals: Vec<&str> = [second, third].into_iter().chain(BASELINES).filter(has_run).collect();
    for (name, beside) in rivals.iter().map(|&rival| (fastest, rival)).chain([(second, third)]) {
        println!("  {name} is {:.2}x as fast as {beside}.", mean_speed(timings, name, beside));
    }

    let is_beaten = |timing: &&Timing| {
        rivals.iter().filter_map(|rival| timing.speed(rival, fastest)).any(|speed| speed > TIE)
    };
    let losses: Vec<&str> =
        timings.iter().filter(is_beaten).map(|timing| &timing.case[..]).collect();
    let losses = if losses.is_empty() { "no case".to_owned() } else { format!("at {losses:?}") };
    println!("{fastest} loses {losses}. Within {TIE}x is a tie.");
}

fn print_reasons(timings: &[Timing], works: &[[Work; 3]]) {
    println!(
        "\nWhy: each reads the list, and then pays for the words that it reaches. In a typical puzzle:"
    );
    for (one, name) in STRATEGIES.into_iter().enumerate() {
        let reached = geometric_mean(works.iter().map(|works| works[one].words));
        let share = 100.0 * median(timings.iter().filter_map(|timing| timing.speed(name, READING)));
        println!("  {name} reaches {reached:.0} words, and reading is {share:.0}% of its time.");
    }
    let paths = geometric_mean(works.iter().map(|[_, bfs_paths, _]| bfs_paths.paths));
    println!("bfs_paths also carries {paths:.0} paths, by remembering every parent of every word.");
}
