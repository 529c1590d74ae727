//! The knight's chance beside a padded table, and at sizes that the table can't reach.

#[path = "support/groups.rs"]
mod groups;
#[expect(dead_code, reason = "each bench runs only its own cases")]
mod support;

use criterion::{Criterion, criterion_group, criterion_main};
use groups::{bench_group, short_runs};
use support::cases;

fn knight(criterion: &mut Criterion) {
    for case in cases::knight::all() {
        bench_group(criterion, &case);
    }
}

criterion_group! { name = benches; config = short_runs(); targets = knight }
criterion_main!(benches);
