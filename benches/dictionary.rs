//! `Dictionary` beside adjacency lists built from wildcard buckets, and how it grows with the list.

#[path = "support/groups.rs"]
mod groups;
#[expect(dead_code, reason = "each bench runs only its own cases")]
mod support;

use criterion::{Criterion, criterion_group, criterion_main};
use groups::{bench_group, short_runs};
use support::cases;

fn dictionary(criterion: &mut Criterion) {
    for case in cases::dictionary::all().into_iter().chain(cases::scale::all()) {
        bench_group(criterion, &case);
    }
}

criterion_group! { name = benches; config = short_runs(); targets = dictionary }
criterion_main!(benches);
