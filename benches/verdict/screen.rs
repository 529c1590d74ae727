//! Which ladder strategy wins, by how much, where it loses, and why.

use no_frills::word_ladder::Strategy;

use super::ranking;
use super::record::Record;
use super::tables::{self, SCREEN_WIDTH, share_of_reading};
use super::turns::{Timing, geometric_mean, median};
use crate::shared::reached::words_reached;
use crate::support::cases::ladders::Puzzles;
use crate::support::contenders::{Method, names};
use crate::support::list;

/// What one of our searches did in a puzzle, as the mean over each case.
struct Work {
    name: &'static str,
    strategy: Strategy,
    words: Vec<f64>,
    paths: Vec<f64>,
}

/// `timings` are those of `cases`, in the same order.
pub(crate) fn print(
    cases: &[Puzzles],
    ours: &[(&'static str, Method)],
    timings: &[Timing],
    records: &[Record],
) {
    let works: Vec<Work> = ours.iter().filter_map(|&contender| work(contender, cases)).collect();
    let reached = |name: &str, case: usize| {
        works.iter().find(|work| work.name == name)?.words.get(case).copied()
    };
    println!();
    print_lines([
        &format!(
            "Speed on {}, beside the first column that has one. Higher is faster.",
            list::name()
        ),
        "In brackets: the time of one puzzle, or the words that a strategy reached in one.",
        "Reading is the share of bidirectional's time that goes on reading the list.",
    ]);
    print_lines(tables::ours(&names(ours), timings, reached));
    if !records.is_empty() {
        println!(
            "\nYour strategies, beside the same baseline. A * marks a speed from only the shortest puzzles,"
        );
        println!(
            "where time ran out before the rest. In brackets: the share of the puzzles answered."
        );
        print_lines(tables::yours(records, timings));
    }
    println!();
    print_lines(ranking::lines(timings, records));
    print_reasons(timings, &works);
    for record in records.iter().filter(|record| record.has_failed()) {
        println!();
        print_lines(record.shortest_failure(cases));
    }
}

fn print_lines(lines: impl IntoIterator<Item: AsRef<str>>) {
    let options = textwrap::Options::new(SCREEN_WIDTH).subsequent_indent("     ");
    for line in lines {
        println!("{}", textwrap::fill(line.as_ref(), &options));
    }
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

fn print_reasons(timings: &[Timing], works: &[Work]) {
    println!(
        "\nWhy: ours read the list, and then pay for the words that they reach. In a typical puzzle:"
    );
    for Work { name, strategy, words, paths } in works {
        let reached = geometric_mean(words.iter().copied());
        let share = 100.0 * median(timings.iter().map(|timing| share_of_reading(timing, name)));
        println!("  {name} reaches {reached:.0} words, and reading is {share:.0}% of its time.");
        if *strategy == Strategy::BfsPaths {
            let paths = geometric_mean(paths.iter().copied());
            println!("    It also merges {paths:.0} paths, by keeping every parent of every word.");
        }
    }
}
