//! The three strategies beside a tuned search from both ends and pathfinding's `astar_bag`. Each
//! answers one question from scratch. Put `WORDS=FILE` in front to use your own list.
//!
//! To race your own strategy, add it to `support/contenders.rs`. `docs/race.md` shows how.

mod support {
    pub(crate) mod contenders;
}

fn main() {
    harness::groups::word_ladder(support::contenders::CONTENDERS);
}
