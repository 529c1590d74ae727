//! Runs contenders side by side, under criterion and then in turns.
//!
//! Criterion times one contender after another, so a machine whose speed drifts skews their ratio.
//! The summary comes from rounds in which each has a short turn.

use std::hint::black_box;
use std::time::{Duration, Instant};

use criterion::{Criterion, SamplingMode};

/// A turn is as many runs as fill this time, and at least one.
const TURN: Duration = Duration::from_millis(5);

/// Rounds go on until both of these are reached.
const LEAST_ROUNDS: usize = 7;
const LEAST_TIME: Duration = Duration::from_secs(3);

/// Criterion with settings that keep a whole bench to a few minutes. Its flags override them.
pub(crate) fn criterion() -> Criterion {
    Criterion::default()
        .sample_size(10)
        .nresamples(5000)
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_secs(1))
        .configure_from_args()
}

/// The contenders for one workload. The others are held against the first.
#[derive(Default)]
pub(crate) struct Race<'a> {
    contenders: Vec<Contender<'a>>,
}

struct Contender<'a> {
    name: String,
    jobs: f64,
    run: Box<dyn FnMut() + 'a>,
}

impl<'a> Race<'a> {
    /// Adds `run`, which does `jobs` jobs. Criterion reports the run; the summary, one job.
    pub(crate) fn enter<T>(&mut self, name: &str, jobs: f64, mut run: impl FnMut() -> T + 'a) {
        let run = Box::new(move || drop(black_box(run())));
        self.contenders.push(Contender { name: name.to_owned(), jobs, run });
    }

    /// Runs the race, and returns its part of the summary.
    pub(crate) fn run(mut self, criterion: &mut Criterion, name: &str) -> String {
        let mut group = criterion.benchmark_group(name);
        group.sampling_mode(SamplingMode::Flat);
        // A contender that criterion filters out, or only runs once as a test, takes no turns.
        self.contenders.retain_mut(|contender| {
            let mut samples = 0;
            group.bench_function(&contender.name, |bencher| {
                samples += 1;
                bencher.iter(&mut contender.run);
            });
            samples > 1
        });
        group.finish();
        let Some(first) = self.contenders.first() else { return String::new() };
        let mut lines = vec![format!("{name} (time for one job; speed beside {})\n", first.name)];

        let began = Instant::now();
        let mut rounds: Vec<Vec<f64>> = Vec::new();
        while rounds.len() < LEAST_ROUNDS || began.elapsed() < LEAST_TIME {
            rounds.push(self.contenders.iter_mut().map(Contender::take_turn).collect());
        }
        for (place, Contender { name, .. }) in self.contenders.iter().enumerate() {
            let time = Duration::from_secs_f64(median(rounds.iter().map(|round| round[place])));
            let speed = median(rounds.iter().map(|round| round[0] / round[place]));
            lines.push(format!("  {name:<24}{time:>10.2?}{speed:>10.2}x\n"));
        }
        lines.concat()
    }
}

impl Contender<'_> {
    /// Returns the seconds for one job.
    fn take_turn(&mut self) -> f64 {
        let began = Instant::now();
        let mut runs = 0_u32;
        // Doubling the runs between looks at the clock keeps the clock out of the shortest times.
        while runs == 0 || began.elapsed() < TURN {
            let more = runs.max(1);
            (0..more).for_each(|_| (self.run)());
            runs += more;
        }
        began.elapsed().as_secs_f64() / f64::from(runs) / self.jobs
    }
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
