//! Criterion, set to time one query, and a closing table of ratios between its estimates.

use std::fmt::Write;
use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use criterion::{Criterion, SamplingMode};

pub(crate) struct Report {
    criterion: Criterion,
    began: SystemTime,
    /// In the order timed.
    rows: Vec<Row>,
}

struct Row {
    case: String,
    contender: String,
    seconds: f64,
}

/// Where criterion keeps its estimates and plots.
pub(crate) fn folder() -> PathBuf {
    let default = || Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("criterion");
    std::env::var_os("CRITERION_HOME").map_or_else(default, PathBuf::from)
}

impl Report {
    /// The settings keep a whole bench to a few minutes. Criterion's flags override them.
    pub(crate) fn new() -> Self {
        let criterion = Criterion::default()
            .output_directory(&folder())
            .sample_size(10)
            .nresamples(5000)
            .warm_up_time(Duration::from_millis(200))
            .measurement_time(Duration::from_millis(800))
            .configure_from_args();
        Self { criterion, began: SystemTime::now(), rows: Vec::new() }
    }

    /// Times `answer` on all of `queries`, and reports the mean for one.
    pub(crate) fn time<Q, A>(
        &mut self,
        case: &str,
        contender: &str,
        queries: &[Q],
        answer: impl FnMut(&Q) -> A,
    ) {
        self.time_scaled(case, contender, 1.0, queries, answer);
    }

    /// [`time`](Self::time), where a whole query would take `scale` times as long as `answer`.
    pub(crate) fn time_scaled<Q, A>(
        &mut self,
        case: &str,
        contender: &str,
        scale: f64,
        queries: &[Q],
        mut answer: impl FnMut(&Q) -> A,
    ) {
        let count = u32::try_from(queries.len()).unwrap();
        let mut group = self.criterion.benchmark_group(case);
        group.sampling_mode(SamplingMode::Flat).bench_function(contender, |bencher| {
            // Whole passes, so that every contender answers the same mix of easy and hard ones.
            bencher.iter_custom(|passes| {
                let began = Instant::now();
                for _ in 0..passes {
                    for query in queries {
                        black_box(answer(black_box(query)));
                    }
                }
                began.elapsed().mul_f64(scale) / count
            });
        });
        group.finish();
        if let Some(seconds) = self.read_estimate(case, contender) {
            self.rows.push(Row { case: case.to_owned(), contender: contender.to_owned(), seconds });
        }
    }

    /// The mean that criterion has just printed. `None` if it was filtered out or only run as a test.
    fn read_estimate(&self, case: &str, contender: &str) -> Option<f64> {
        // Criterion's own rule for the names of its folders, as far as these names need it.
        let folder = folder().join(case.replace(':', "_")).join(contender.replace(':', "_"));
        let path = folder.join("new/estimates.json");
        path.metadata().ok()?.modified().ok().filter(|&written| written > self.began)?;
        let estimates: serde_json::Value =
            serde_json::from_slice(&std::fs::read(path).ok()?).ok()?;
        Some(estimates["mean"]["point_estimate"].as_f64()? / 1e9)
    }

    /// Criterion's estimate for one query, if it was timed in this run.
    pub(crate) fn seconds(&self, case: &str, contender: &str) -> Option<f64> {
        let row = self.rows.iter().find(|row| row.case == case && row.contender == contender)?;
        Some(row.seconds)
    }

    /// Adds a case that is the geometric mean of `cases`, for each contender that ran them all.
    #[allow(dead_code, reason = "not every bench has cases to average")]
    pub(crate) fn add_mean(&mut self, name: &str, cases: &[String]) {
        let root = 1.0 / f64::from(u32::try_from(cases.len()).unwrap());
        let means = self.rows.iter().filter(|row| row.case == cases[0]).filter_map(|row| {
            let product: Option<f64> =
                cases.iter().map(|case| self.seconds(case, &row.contender)).product();
            Some(Row {
                case: name.to_owned(),
                contender: row.contender.clone(),
                seconds: product?.powf(root),
            })
        });
        self.rows.extend(means.collect::<Vec<_>>());
    }

    /// Prints each time, and the speed beside those of `baselines` that ran the same case.
    pub(crate) fn finish(self, baselines: &[&str]) {
        self.criterion.final_summary();
        for rows in self.rows.chunk_by(|a, b| a.case == b.case) {
            let case = &rows[0].case;
            let ran = baselines.iter().filter_map(|&name| Some((name, self.seconds(case, name)?)));
            let headings = ran.clone().map(|(name, _)| format!("beside {name}"));
            println!("\n{case:<32}{:>10}{}", "a query", columns(headings));
            for Row { contender, seconds, .. } in rows {
                let speeds = ran.clone().map(|(_, theirs)| format!("{:.2}x", theirs / seconds));
                println!("  {contender:<30}{:>10}{}", in_units(*seconds), columns(speeds));
            }
        }
    }
}

fn columns(cells: impl Iterator<Item = String>) -> String {
    cells.fold(String::new(), |mut line, cell| {
        write!(line, "  {cell:>26}").unwrap();
        line
    })
}

fn in_units(seconds: f64) -> String {
    let units = [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs")];
    let (size, unit) = units.into_iter().find(|&(size, _)| seconds >= size).unwrap_or((1e-9, "ns"));
    format!("{:.2} {unit}", seconds / size)
}
