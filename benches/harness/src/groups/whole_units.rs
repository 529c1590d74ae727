//! Criterion's clock, with plots in a unit that keeps their labels whole.
//!
//! Criterion takes a plot's unit from its longest time. On a logarithmic axis the shorter times are
//! then fractions, which it labels as 0.30000000000000004.

use std::time::{Duration, Instant};

use criterion::Throughput;
use criterion::measurement::{Measurement, ValueFormatter, WallTime};

/// The labels stay whole down to a time that is so many times shorter than the longest.
const SPREAD: f64 = 100.0;

pub(super) struct WholeUnits;

impl Measurement for WholeUnits {
    type Intermediate = Instant;
    type Value = Duration;

    fn start(&self) -> Instant {
        WallTime.start()
    }

    fn end(&self, start: Instant) -> Duration {
        WallTime.end(start)
    }

    fn add(&self, one: &Duration, other: &Duration) -> Duration {
        WallTime.add(one, other)
    }

    fn zero(&self) -> Duration {
        WallTime.zero()
    }

    fn to_f64(&self, time: &Duration) -> f64 {
        WallTime.to_f64(time)
    }

    fn formatter(&self) -> &dyn ValueFormatter {
        self
    }
}

impl ValueFormatter for WholeUnits {
    fn scale_values(&self, longest: f64, times: &mut [f64]) -> &'static str {
        WallTime.formatter().scale_values(longest / SPREAD, times)
    }

    fn format_value(&self, time: f64) -> String {
        WallTime.formatter().format_value(time)
    }

    fn scale_throughputs(&self, typical: f64, of: &Throughput, times: &mut [f64]) -> &'static str {
        WallTime.formatter().scale_throughputs(typical, of, times)
    }

    fn scale_for_machines(&self, times: &mut [f64]) -> &'static str {
        WallTime.formatter().scale_for_machines(times)
    }
}
