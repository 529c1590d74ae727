//! Runs contenders side by side under criterion, and prints how they compare.

use std::hint::black_box;
use std::time::{Duration, Instant};

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion, SamplingMode};

/// Criterion with settings that keep a whole bench to a few minutes. Its flags override them.
pub(crate) fn criterion() -> Criterion {
    Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(2))
        .configure_from_args()
}

/// One workload. The first contender entered is the one that the others are held against.
pub(crate) struct Race<'c> {
    name: String,
    group: BenchmarkGroup<'c, WallTime>,
    /// Each contender's median seconds for one job.
    results: Vec<(String, f64)>,
}

impl<'c> Race<'c> {
    pub(crate) fn new(criterion: &'c mut Criterion, name: &str) -> Self {
        let mut group = criterion.benchmark_group(name);
        group.sampling_mode(SamplingMode::Flat);
        Self { name: name.to_owned(), group, results: Vec::new() }
    }

    /// Times `run`, which does `jobs` jobs. Criterion reports the run; the summary, one job.
    pub(crate) fn enter<T>(&mut self, name: &str, jobs: f64, mut run: impl FnMut() -> T) {
        let mut samples = Vec::new();
        self.group.bench_function(name, |bencher| {
            bencher.iter_custom(|runs| {
                let runs = u32::try_from(runs).expect("a sample is under 2^32 runs");
                let began = Instant::now();
                for _ in 0..runs {
                    black_box(run());
                }
                let elapsed = began.elapsed();
                samples.push(elapsed.as_secs_f64() / f64::from(runs) / jobs);
                elapsed
            });
        });
        // A contender that was filtered out, or only run once as a test, has no figure.
        if samples.len() > 1 {
            samples.sort_by(f64::total_cmp);
            self.results.push((name.to_owned(), samples[samples.len() / 2]));
        }
    }

    /// Ends the race, and returns its lines for the summary.
    pub(crate) fn finish(self) -> String {
        self.group.finish();
        let Some((first, first_seconds)) = self.results.first() else { return String::new() };
        let lines = self.results.iter().map(|(name, seconds)| {
            let (time, speed) = (Duration::from_secs_f64(*seconds), first_seconds / seconds);
            format!("  {name:<24}{time:>10.2?}{speed:>10.2}x\n")
        });
        format!(
            "{} (time for one job; speed beside {first})\n{}",
            self.name,
            lines.collect::<String>()
        )
    }
}
