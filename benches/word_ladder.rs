//! The three strategies beside a tuned search from both ends and pathfinding's `astar_bag`. Each
//! answers one question from scratch. Put `WORDS=FILE` in front to use your own list.
//!
//! To race your own strategy, add it to `support/contenders.rs`. `docs/benchmarks.md` shows how.

#[path = "support/groups.rs"]
mod groups;
#[expect(dead_code, reason = "each bench runs only its own cases")]
mod support;

use criterion::{Criterion, criterion_group, criterion_main};
use groups::{bench_group, short_runs};
use support::contenders::{CONTENDERS, check_names};
use support::{cases, list};

fn word_ladder(criterion: &mut Criterion) {
    check_names(CONTENDERS).unwrap_or_else(|message| list::fail(&message));
    for puzzles in cases::ladders::all() {
        bench_group(criterion, &puzzles.case(CONTENDERS));
    }
}

criterion_group! { name = benches; config = short_runs(); targets = word_ladder }
criterion_main!(benches);
