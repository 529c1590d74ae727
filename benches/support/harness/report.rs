//! Runs each case twice: in turns for its ratios, and under criterion for plots and baselines.

use std::path::{Path, PathBuf};
use std::time::Duration;

use criterion::{Criterion, SamplingMode};
use fastrand::Rng;
use regex::Regex;

use super::arguments;
use super::digits::in_units;
use super::turns::{self, Contender, Race, Round, Timing};

/// How often a case that races by itself is visited.
const VISITS: usize = 21;

/// Criterion's time for a contender, on top of its least passes.
const MEASUREMENT: Duration = Duration::from_millis(400);

/// Criterion warns if its ten samples have only a pass each. This leaves room for a slow spell.
const LEAST_PASSES: f64 = 28.0;

pub(crate) struct Report {
    criterion: Criterion,
    filter: Option<Regex>,
    /// In the order run.
    pub(crate) timings: Vec<Timing>,
}

/// Where criterion keeps its estimates and plots. It compares each case with its last run, so a
/// list that `WORDS` names gets a folder of its own.
pub(crate) fn folder() -> PathBuf {
    let default = || Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("criterion");
    let mut folder = std::env::var_os("CRITERION_HOME").map_or_else(default, PathBuf::from);
    folder.extend(std::env::var_os("WORDS").as_ref().and_then(|list| Path::new(list).file_name()));
    folder
}

impl Report {
    /// The settings keep a whole bench to a few minutes. Criterion's options override them.
    pub(crate) fn new() -> Self {
        let criterion = Criterion::default()
            .output_directory(&folder())
            .sample_size(10)
            .nresamples(5000)
            .warm_up_time(Duration::from_millis(100))
            .measurement_time(MEASUREMENT)
            .configure_from_args();
        Self { criterion, filter: arguments::filter(), timings: Vec::new() }
    }

    /// Whether the filter lets any of a case's contenders through. If not, skip its set-up.
    pub(crate) fn wants(&self, case: &str, names: &[&str]) -> bool {
        let is_match =
            |filter: &Regex| names.iter().any(|name| filter.is_match(&format!("{case}/{name}")));
        self.filter.as_ref().is_none_or(is_match)
    }

    /// Times the contenders that the filter lets through. The baseline comes first.
    #[allow(dead_code, reason = "the ladder bench races all its cases together")]
    pub(crate) fn race<'a>(
        &mut self,
        case: &str,
        contenders: impl IntoIterator<Item = Contender<'a>>,
    ) {
        let races = vec![(case.to_owned(), Vec::from_iter(contenders))];
        self.race_together(races, |races| turns::run(races, VISITS, Rng::with_seed(1)));
    }

    /// The same for several cases, which then share the machine's slow spells. `take_turns` gives
    /// the rounds of each.
    pub(crate) fn race_together(
        &mut self,
        mut races: Vec<Race<'_>>,
        take_turns: impl FnOnce(&mut [Race<'_>]) -> Vec<Vec<Round>>,
    ) {
        races.retain_mut(|(case, contenders)| {
            contenders.retain(|contender| self.wants(case, &[&contender.name]));
            !contenders.is_empty()
        });
        let is_timed = arguments::is_timed() && !races.is_empty();
        let rounds = if is_timed { take_turns(&mut races) } else { Vec::new() };
        let timings: Vec<Timing> = races
            .iter()
            .zip(rounds)
            .map(|(race, rounds)| Timing::of_rounds(race, rounds))
            .collect();
        for (index, race) in races.into_iter().enumerate() {
            self.run_criterion(race, timings.get(index));
        }
        self.timings.extend(timings);
    }

    fn run_criterion(&mut self, (case, contenders): Race<'_>, timing: Option<&Timing>) {
        let mut group = self.criterion.benchmark_group(case);
        group.sampling_mode(SamplingMode::Flat);
        for mut contender in contenders {
            let seconds = timing.and_then(|timing| timing.seconds(&contender.name));
            if let Some(seconds) = seconds.filter(|_| !arguments::has("--measurement-time")) {
                let passes = Duration::from_secs_f64(seconds * contender.queries * LEAST_PASSES);
                group.measurement_time(MEASUREMENT + passes);
            }
            group.bench_function(contender.name.clone(), |bencher| {
                bencher.iter_custom(|passes| contender.time(passes));
            });
        }
        group.finish();
    }

    /// Adds a case that is the geometric mean of `cases`, if they were all run.
    #[allow(dead_code, reason = "not every bench has cases to average")]
    pub(crate) fn add_mean(&mut self, name: &str, cases: &[String]) {
        let find = |case: &String| self.timings.iter().find(|timing| &timing.case == case);
        if let Some(timings) = cases.iter().map(find).collect::<Option<Vec<_>>>() {
            self.timings.push(Timing::mean(name, &timings));
        }
    }

    /// Lets criterion finish its plots, and gives the timings.
    pub(crate) fn finish(self) -> Vec<Timing> {
        self.criterion.final_summary();
        self.timings
    }

    /// Finishes with each contender's time for one query, and its speed beside the case's first.
    #[allow(dead_code, reason = "the ladder bench ends with a verdict instead")]
    pub(crate) fn print(self) {
        for (index, timing) in self.finish().iter().enumerate() {
            if index == 0 {
                println!(
                    "\nThe time of one query, and the speed beside the first of each case. Higher is faster."
                );
            }
            println!("{}", timing.case);
            for name in &timing.names {
                let time = timing.seconds(name).map(in_units).unwrap_or_default();
                let speed = timing.speed(name, &timing.names[0]).unwrap_or_default();
                println!("  {name:<28}{time:>10}{speed:>10.2}x");
            }
        }
    }
}
