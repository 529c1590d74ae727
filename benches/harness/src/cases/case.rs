//! One row of a table: some queries, and the contenders that answer them.

use std::cell::{Cell, LazyCell};
use std::hint::black_box;
use std::time::{Duration, Instant};

type SetUp = Box<dyn FnOnce() -> Vec<Contender>>;

pub(crate) struct Case {
    pub(crate) name: String,
    /// Those of the contenders. The baseline comes first.
    pub(crate) names: Vec<&'static str>,
    contenders: LazyCell<Vec<Contender>, SetUp>,
}

impl Case {
    /// `set_up` runs when the case is first timed. It gives a contender for each name, and checks
    /// the answers of those that have no check of their own.
    pub(crate) fn new(
        name: impl Into<String>,
        names: &[&'static str],
        set_up: impl FnOnce() -> Vec<Contender> + 'static,
    ) -> Self {
        Self {
            name: name.into(),
            names: names.to_vec(),
            contenders: LazyCell::new(Box::new(set_up)),
        }
    }

    /// The contender with this index in `names`, once its answers have been checked.
    pub(crate) fn contender(&self, index: usize) -> &Contender {
        assert_eq!(self.contenders.len(), self.names.len());
        let contender = &self.contenders[index];
        if let Some(check) = contender.check.take() {
            check();
        }
        contender
    }
}

/// One way to answer a case's queries.
pub(crate) struct Contender {
    /// The time of so many passes. A pass answers every query once, so that all contenders get the
    /// same mix of easy and hard ones.
    time_passes: Box<dyn Fn(u64) -> Duration>,
    /// How many queries a pass is worth.
    queries: f64,
    check: Cell<Option<Box<dyn FnOnce()>>>,
}

impl Contender {
    pub(crate) fn new<Q, A>(
        queries: &'static [Q],
        answer: impl Fn(&'static Q) -> A + 'static,
    ) -> Self {
        Self::with_own_clock(queries.len(), move |passes| {
            let began = Instant::now();
            for _ in 0..passes {
                for query in queries {
                    drop(black_box(answer(black_box(query))));
                }
            }
            began.elapsed()
        })
    }

    /// For a contender that leaves part of each pass off the clock.
    pub(crate) fn with_own_clock(
        queries: usize,
        time_passes: impl Fn(u64) -> Duration + 'static,
    ) -> Self {
        let queries = f64::from(u32::try_from(queries).unwrap());
        Self { time_passes: Box::new(time_passes), queries, check: Cell::new(None) }
    }

    /// `check` runs only if this contender is timed, so that a wrong one doesn't stop the others.
    pub(crate) fn checked_by(self, check: impl FnOnce() + 'static) -> Self {
        Self { check: Cell::new(Some(Box::new(check))), ..self }
    }

    /// For a contender so slow that it is given only one of so many equal `parts` of each query.
    pub(crate) fn on_one_of(self, parts: u32) -> Self {
        Self { queries: self.queries / f64::from(parts), ..self }
    }

    /// The time that one query takes, summed over so many passes.
    pub(crate) fn time(&self, passes: u64) -> Duration {
        (self.time_passes)(passes).div_f64(self.queries)
    }
}
