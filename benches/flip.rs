//! The flip puzzles beside plain loops with no branches, on contest rows and on a million cells.

#[path = "support/groups.rs"]
mod groups;
#[expect(dead_code, reason = "each bench runs only its own cases")]
mod support;

use criterion::{Criterion, criterion_group, criterion_main};
use groups::{bench_group, short_runs};
use support::cases;

fn flip(criterion: &mut Criterion) {
    for case in cases::flip::all() {
        bench_group(criterion, &case);
    }
}

criterion_group! { name = benches; config = short_runs(); targets = flip }
criterion_main!(benches);
