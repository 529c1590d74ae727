//! The verdict's judging of users' strategies. A trial starts its program again, so these tests have
//! a small one of their own.

mod order;
mod results;
mod strategies;

#[path = "../../benches/support/mod.rs"]
#[expect(dead_code, reason = "the tests have cases and contenders of their own")]
mod support;
#[path = "../../benches/verdict"]
#[expect(dead_code, reason = "the project's own contenders are not timed here")]
mod verdict {
    pub(crate) mod judge;
    mod progress;
    pub(crate) mod ranking;
    pub(crate) mod record;
    pub(crate) mod tables;
    pub(crate) mod trial;
    pub(crate) mod turns;
}
#[path = "../../examples/support"]
mod shared {
    #[expect(dead_code, reason = "only `printable` is needed")]
    pub(crate) mod cli;
    pub(crate) mod plural;
}
