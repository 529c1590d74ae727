//! Shows on standard error what the verdict is working on.

use std::cell::Cell;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::text::note;

/// A bar in a terminal, and a line for each step anywhere else.
pub(crate) struct Progress {
    bar: ProgressBar,
    total: u64,
    unit: &'static str,
    logged: Cell<Option<u64>>,
}

impl Progress {
    pub(crate) fn new(total: u64, unit: &'static str) -> Self {
        let style = ProgressStyle::with_template("{bar:20} {wide_msg}").unwrap();
        let bar = ProgressBar::new(total).with_style(style).with_finish(ProgressFinish::AndClear);
        Self { bar, total, unit, logged: Cell::new(None) }
    }

    pub(crate) fn show(&self, step: u64, case: &str, contender: &str) {
        let message = format!("{step} of {} {}: {case}: {contender}", self.total, self.unit);
        if self.bar.is_hidden() && self.logged.replace(Some(step)) != Some(step) {
            note(&message);
        }
        self.bar.set_position(step);
        self.bar.set_message(message);
    }
}
