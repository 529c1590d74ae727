//! The criterion benches. Each time is that of one query.

mod whole_units;

use std::time::Duration;

use criterion::{
    AxisScale, Bencher, BenchmarkGroup, BenchmarkId, Criterion, PlotConfiguration, SamplingMode,
};

use self::whole_units::WholeUnits;
use crate::cases;
use crate::cases::case::Case;
use crate::cases::ladders::{self, LETTERS, STEPS};
use crate::contender::{Contenders, Method, check_names};
use crate::shared::plural::counted;
use crate::words::list;

/// The lengths of word are one group and those of ladder another, so that criterion draws a line
/// for each contender. Any other case is a group by itself.
pub fn word_ladder(contenders: &Contenders) {
    check_names(contenders).unwrap_or_else(|message| list::fail(&message));
    let (mut criterion, mut all) = (short_runs(), ladders::all());
    for (unit, sizes) in [("letter", &LETTERS[..]), ("step", &STEPS)] {
        let mut group = group(&mut criterion, &list::label(&format!("{unit}s")));
        for size in sizes {
            for puzzles in all.extract_if(.., |puzzles| puzzles.name == counted(size, unit)) {
                let case = puzzles.case(contenders);
                for (name, index) in entrants(&case, contenders) {
                    group.bench_function(BenchmarkId::new(name, size), timing(&case, index));
                }
            }
        }
    }
    for case in all.iter().map(|puzzles| puzzles.case(contenders)) {
        let mut group = group(&mut criterion, &case.name);
        for (name, index) in entrants(&case, contenders) {
            group.bench_function(name, timing(&case, index));
        }
    }
    criterion.final_summary();
}

/// Many questions about one list, and how their cost grows with it.
pub fn dictionary() {
    group_by_case(cases::dictionary::all().into_iter().chain(cases::scale::all()));
}

/// The flip puzzles.
pub fn flip() {
    group_by_case(cases::flip::all());
}

/// The knight.
pub fn knight() {
    group_by_case(cases::knight::all());
}

fn group_by_case(cases: impl IntoIterator<Item = Case>) {
    let mut criterion = short_runs();
    for case in cases {
        let mut group = group(&mut criterion, &case.name);
        for (index, &name) in case.names.iter().enumerate() {
            group.bench_function(name, timing(&case, index));
        }
    }
    criterion.final_summary();
}

/// These keep a bench to a few minutes. Criterion's options override them.
fn short_runs() -> Criterion<WholeUnits> {
    Criterion::default()
        .with_measurement(WholeUnits)
        .sample_size(10)
        .nresamples(5000)
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_secs(1))
        .configure_from_args()
}

/// Criterion draws a group's plots when it is dropped.
fn group<'c>(
    criterion: &'c mut Criterion<WholeUnits>,
    name: &str,
) -> BenchmarkGroup<'c, WholeUnits> {
    let mut group = criterion.benchmark_group(name);
    group.sampling_mode(SamplingMode::Flat);
    group.plot_config(PlotConfiguration::default().summary_scale(AxisScale::Logarithmic));
    group
}

/// The name in criterion's report, and the index in the `case`, of each contender that runs in it.
fn entrants(case: &Case, contenders: &Contenders) -> impl Iterator<Item = (String, usize)> {
    contenders.iter().filter_map(|&(name, method)| {
        let index = case.names.iter().position(|&other| other == name)?;
        let mark = if matches!(method, Method::Baseline(_)) { "baseline " } else { "" };
        Some((format!("{mark}{name}"), index))
    })
}

/// Criterion calls this only if its filter picks it, so no other case is set up, and no other
/// strategy is checked.
fn timing(case: &Case, index: usize) -> impl FnMut(&mut Bencher<'_, WholeUnits>) {
    move |bencher| {
        let contender = case.contender(index);
        bencher.iter_custom(|passes| contender.time(passes));
    }
}
