//! What stops a textbook method that would run for years, or fill the memory.

use std::cell::Cell;
use std::collections::VecDeque;
use std::fmt;
use std::time::{Duration, Instant};

/// The most that a queue of paths may hold at once.
const QUEUE_MEGABYTES: usize = 200;

/// Reading the clock at every check would add to the time that is being measured.
const CHECKS_PER_READING: usize = 256;

/// What one run may still spend.
pub(crate) struct Budget {
    deadline: Instant,
    checks: Cell<usize>,
    /// How many paths have joined the queue.
    pub(crate) paths: Cell<usize>,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Stopped {
    OutOfTime,
    QueueFull,
}

impl Budget {
    pub(crate) fn new(time: Duration) -> Self {
        Self { deadline: Instant::now() + time, checks: Cell::new(0), paths: Cell::new(0) }
    }

    pub(crate) fn check_time(&self) -> Result<(), Stopped> {
        self.checks.update(|checks| (checks + 1) % CHECKS_PER_READING);
        let is_late = self.checks.get() == 0 && Instant::now() > self.deadline;
        if is_late { Err(Stopped::OutOfTime) } else { Ok(()) }
    }

    /// Counts the path that has just joined `queue`. The others in it are about as long.
    pub(crate) fn count_path(&self, queue: &VecDeque<Vec<&str>>) -> Result<(), Stopped> {
        self.paths.update(|paths| paths + 1);
        let path_bytes = queue.back().map_or(0, |path| size_of_val(path) + size_of_val(&path[..]));
        let is_full = queue.len() * path_bytes > QUEUE_MEGABYTES * 1_000_000;
        if is_full { Err(Stopped::QueueFull) } else { Ok(()) }
    }
}

impl fmt::Display for Stopped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OutOfTime => write!(f, "its time was up"),
            Self::QueueFull => write!(f, "its queue had filled {QUEUE_MEGABYTES} MB"),
        }
    }
}
