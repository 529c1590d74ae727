//! Which ladder strategy wins, by how much, where it loses, and why.

use std::time::Duration;

use no_frills::word_ladder::Strategy;

use super::turns::{Timing, geometric_mean, median};
use crate::support::cases::ladders::{Puzzles, READING};
use crate::support::contenders::{CONTENDERS, Method};
use crate::support::list;

/// Two contenders tie unless one is more than this many times as fast.
const TIE: f64 = 1.2;

/// What a search did in one puzzle, as the mean over a case.
#[derive(Clone, Copy, Default)]
struct Work {
    words: f64,
    paths: f64,
}

/// By contender. Only our strategies can tell.
type Works = Vec<Option<Work>>;

/// `timings` are those of `cases`, in the same order.
pub(crate) fn print(cases: &[Puzzles], timings: &[Timing]) {
    let works_in = |puzzles| CONTENDERS.iter().map(|&(_, method)| work(method, puzzles)).collect();
    let works: Vec<Works> = cases.iter().map(works_in).collect();
    println!(
        "\nSpeed on {}, beside the first column that has one. Higher is faster.",
        list::name()
    );
    println!("In brackets: the time of one puzzle, or the words that a strategy reached in one.");
    println!("Reading is the share of bidirectional's time that goes on reading the list.");
    print_row("", names().chain(["reading"]).map(String::from));
    for (timing, works) in timings.iter().zip(&works) {
        print_timing(timing, works);
    }
    if let Some(mean) = timings.get(..3).and_then(Timing::mean) {
        print_timing(&mean, &[None; CONTENDERS.len()]);
    }
    print_ranking(timings);
    print_reasons(timings, &works);
}

fn names() -> impl Iterator<Item = &'static str> {
    CONTENDERS.iter().map(|&(name, _)| name)
}

#[expect(clippy::cast_precision_loss, reason = "they are shown rounded")]
fn work(method: Method, Puzzles { words, pairs, .. }: &Puzzles) -> Option<Work> {
    let Method::Ours(strategy) = method else { return None };
    let mut work = Work::default();
    for (start, end) in *pairs {
        let found = strategy.explain(start, end, *words).unwrap();
        let reached: usize = found.from_start.iter().chain(&found.from_end).sum();
        // Two searches that meet have both reached the words of the shorter last level.
        let shared = found.ladders.first().and(found.from_start.last().min(found.from_end.last()));
        work.words += (reached - shared.unwrap_or(&0)) as f64 / pairs.len() as f64;
        work.paths += found.paths as f64 / pairs.len() as f64;
    }
    Some(work)
}

fn print_timing(timing: &Timing, works: &[Option<Work>]) {
    let (first, seconds) = timing.times[0];
    let cell = |(name, work): (&str, &Option<Work>)| match (timing.speed(name, first), work) {
        (None, _) => "-".to_owned(),
        (Some(speed), Some(work)) => format!("{speed:.2} ({:.0})", work.words),
        _ if name == first => format!("1.00 ({:.1?})", Duration::from_secs_f64(seconds)),
        (Some(speed @ ..0.01), None) => format!("1/{:.0}", speed.recip()),
        (Some(speed), None) => format!("{speed:.2}"),
    };
    let reading = timing.speed("bidirectional", READING);
    let reading = reading.map_or("-".to_owned(), |share| format!("{:.0}%", 100.0 * share));
    let case = timing.case.rsplit(": ").next().unwrap_or_default();
    print_row(case, names().zip(works).map(cell).chain([reading]));
}

fn print_row(case: &str, cells: impl Iterator<Item = String>) {
    let width = names().map(str::len).fold(14, usize::max);
    let row = cells.fold(format!("{case:<21}"), |row, cell| format!("{row} {cell:<width$}"));
    println!("{}", row.trim_end());
}

/// Over the cases that both ran in.
fn mean_speed(timings: &[Timing], name: &str, beside: &str) -> f64 {
    geometric_mean(timings.iter().filter_map(|timing| timing.speed(name, beside)))
}

fn print_ranking(timings: &[Timing]) {
    let runs = |name: &str| timings.iter().filter(|timing| timing.seconds(name).is_some()).count();
    let mut ranked: Vec<&str> = names().filter(|name| runs(name) > 0).collect();
    // A baseline may be left out of some cases, so all are measured by one that never is.
    let Some(&ever_present) = ranked.iter().max_by_key(|name| runs(name)) else { return };
    let speed = |name| mean_speed(timings, name, ever_present);
    ranked.sort_by(|a, b| speed(b).total_cmp(&speed(a)));

    let fastest = ranked[0];
    println!("\nRanked by the geometric mean of the cases. Within {TIE}x is a tie.");
    println!("  1. {fastest}");
    for (place, name) in (2..).zip(&ranked[1..]) {
        println!("  {place}. {name} takes {:.2}x as long.", mean_speed(timings, fastest, name));
    }

    let is_beaten = |timing: &&Timing| {
        ranked.iter().filter_map(|rival| timing.speed(rival, fastest)).any(|speed| speed > TIE)
    };
    let losses: Vec<&str> =
        timings.iter().filter(is_beaten).map(|timing| &timing.case[..]).collect();
    let losses = if losses.is_empty() { "no case".to_owned() } else { format!("at {losses:?}") };
    println!("{fastest} loses {losses}.");
}

fn print_reasons(timings: &[Timing], works: &[Works]) {
    println!(
        "\nWhy: ours read the list, and then pay for the words that they reach. In a typical puzzle:"
    );
    for (index, &(name, method)) in CONTENDERS.iter().enumerate() {
        let Method::Ours(strategy) = method else { continue };
        let works = || works.iter().filter_map(|works| works[index]);
        let reached = geometric_mean(works().map(|work| work.words));
        let share = 100.0 * median(timings.iter().filter_map(|timing| timing.speed(name, READING)));
        println!("  {name} reaches {reached:.0} words, and reading is {share:.0}% of its time.");
        if strategy == Strategy::BfsPaths {
            let paths = geometric_mean(works().map(|work| work.paths));
            println!("    It also merges {paths:.0} paths, by keeping every parent of every word.");
        }
    }
}
