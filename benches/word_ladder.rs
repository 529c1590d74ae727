//! The three strategies beside a textbook search from both ends and pathfinding's `astar_bag`. Each
//! answers one question from scratch. The bench ends with a verdict.
//!
//! `WORDS=FILE cargo bench --bench word_ladder` runs it on your own list.

mod support {
    pub(crate) mod case;
    pub(crate) mod chart;
    pub(crate) mod harness;
    pub(crate) mod list;
    pub(crate) mod packing;
    pub(crate) mod processes;
    pub(crate) mod puzzles;
    pub(crate) mod source;
    pub(crate) mod textbook;
    pub(crate) mod verdict;
    pub(crate) mod wordnik;
}

#[path = "../examples/support/reached.rs"]
mod reached;

use std::cell::LazyCell;
use std::error::Error;

use support::case::Case;
use support::harness::report::{self, Report};
use support::harness::turns::Timing;
use support::processes::{self, Worker};
use support::source::{MEAN_LENGTHS, Source};
use support::textbook::Baseline;
use support::{chart, list, verdict};

const NAMES: [&str; 5] =
    [Baseline::TwoEnded.name(), Baseline::AstarBag.name(), "bfs_dfs", "bfs_paths", "bidirectional"];

/// The lengths of ladder in the chart. None ends in another's digit, so a filter can pick just one.
const STEPS: [u32; 7] = [1, 2, 4, 6, 8, 10, 13];

fn of_letters(letters: usize) -> String {
    format!("{letters} letters")
}

fn of_whole_list(letters: usize) -> String {
    format!("whole list, length {letters}")
}

fn of_steps(steps: u32) -> String {
    format!("{steps} step{}", if steps == 1 { "" } else { "s" })
}

fn main() -> Result<(), Box<dyn Error>> {
    let worker = Worker::of_this_process()?;
    let mut report = Report::new();
    // Nothing is read or indexed until the filter lets a case through.
    let words = LazyCell::new(|| match &worker {
        Some(worker) => worker.words.clone(),
        None => list::load().words().collect::<Vec<_>>().join("\n"),
    });
    let source = LazyCell::new(|| Source::new(words.lines().collect()));
    let best_words = || source.of_length(source.best());
    let accented: LazyCell<Vec<String>, _> =
        LazyCell::new(|| best_words().iter().map(|word| word.replace('e', "é")).collect());
    let accented = LazyCell::new(|| Source::new(accented.iter().map(String::as_str).collect()));
    let cube: Vec<String> = (0..256).map(|bits| format!("{bits:08b}")).collect();

    let wants = |case: &str| report.wants(case, &NAMES);
    let may_want = |name: fn(usize) -> String| (1..100).any(|letters| wants(&name(letters)));
    let mut cases = Vec::new();
    let mut add = |name: &str, set_up: &dyn Fn() -> _| {
        if wants(name) {
            let (words, pairs): (_, Vec<_>) = set_up();
            cases.extend(Case::new(name, words, &pairs));
        }
    };
    if may_want(of_letters) {
        for letters in source.lengths() {
            add(&of_letters(letters), &|| (source.of_length(letters), source.mixed_pairs(letters)));
        }
    }
    if may_want(of_whole_list) {
        for letters in source.lengths_in_whole_list() {
            add(&of_whole_list(letters), &|| (source.words.clone(), source.mixed_pairs(letters)));
        }
    }
    for steps in STEPS {
        add(&of_steps(steps), &|| (best_words(), source.with_par(steps)));
    }
    add("no ladder", &|| (best_words(), source.unconnected()));
    add("every e accented", &|| (accented.words.clone(), accented.alike_pairs()));
    add("40320 ladders", &|| {
        (cube.iter().map(String::as_str).collect(), vec![("00000000", "11111111")])
    });

    if worker.is_none() {
        cases.iter().for_each(Case::check);
    }
    report.race_together(cases.iter().map(Case::race).collect(), |races| match &worker {
        Some(worker) => worker.run(races),
        None => processes::run_workers(races, &words),
    });
    report.add_mean("mean of 4, 5, 7 letters", &MEAN_LENGTHS.map(of_letters));
    let timings = report.finish();
    draw_steps(&timings, || source.best())?;
    let reached = cases.iter().flat_map(Case::reached).collect();
    verdict::print(&list::name(), &NAMES, &timings, &reached);
    Ok(())
}

fn draw_steps(timings: &[Timing], letters: impl FnOnce() -> usize) -> Result<(), Box<dyn Error>> {
    let line = |name| {
        let timing = |steps| timings.iter().find(|timing| timing.case == of_steps(steps));
        (
            name,
            STEPS
                .into_iter()
                .filter_map(|steps| Some((steps, timing(steps)?.seconds(name)?)))
                .collect(),
        )
    };
    let lines: [chart::Line; 5] = NAMES.map(line);
    if lines.iter().any(|(_, points)| !points.is_empty()) {
        let path = report::folder().join("steps.svg");
        chart::draw(
            &path,
            &format!("One question about {}-letter words of {}", letters(), list::name()),
            &lines,
        )?;
        println!("\nTime against steps is drawn in {}", path.display());
    }
    Ok(())
}
