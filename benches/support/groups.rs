//! Gives criterion a group for each case.

use std::time::Duration;

use criterion::{Criterion, SamplingMode};

use crate::support::case::Case;

/// These keep a bench to a few minutes. Criterion's options override them.
pub(crate) fn short_runs() -> Criterion {
    Criterion::default()
        .sample_size(10)
        .nresamples(5000)
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_secs(1))
}

/// The contenders stand side by side, and each time is that of one query. Criterion calls a closure
/// only if the filter picks it, so no other case is set up, and no other strategy is checked.
pub(crate) fn bench_group(criterion: &mut Criterion, case: &Case) {
    let mut group = criterion.benchmark_group(&case.name);
    group.sampling_mode(SamplingMode::Flat);
    for (index, &name) in case.names.iter().enumerate() {
        group.bench_function(name, |bencher| {
            let contender = case.contender(index);
            bencher.iter_custom(|passes| contender.time(passes));
        });
    }
    group.finish();
}
