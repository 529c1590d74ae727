//! The limits that depend on who runs the judge.

use std::time::Duration;

/// What a user's strategy may take. The judge's own tests give it less memory, and other times.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// By how much a trial's memory may grow.
    pub megabytes: u64,
    /// No more of the check's small puzzles are asked after this.
    pub small_puzzles: Duration,
    /// All the trials of a check share this.
    pub whole_check: Duration,
}

impl Limits {
    /// Those of `cargo bench --bench verdict`.
    pub const USUAL: Self = Self {
        megabytes: 1000,
        small_puzzles: Duration::from_secs(3),
        // With the start of the program, that is under 20 s.
        whole_check: Duration::from_secs(19),
    };
}
