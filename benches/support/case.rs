//! One row of a table: some queries, and the contenders that answer them.

use std::cell::LazyCell;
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
    /// `set_up` runs when the case is first timed. It checks the answers, and gives a contender for
    /// each name. It may leak what they borrow, since a bench keeps its cases to the end.
    pub(crate) fn new(
        name: impl Into<String>,
        names: &[&'static str],
        set_up: impl FnOnce() -> Vec<Contender> + 'static,
    ) -> Self {
        assert_distinct(names);
        Self {
            name: name.into(),
            names: names.to_vec(),
            contenders: LazyCell::new(Box::new(set_up)),
        }
    }

    pub(crate) fn contenders(&self) -> &[Contender] {
        assert_eq!(self.contenders.len(), self.names.len());
        &self.contenders
    }
}

/// A contender's figures are looked up by its name.
pub(crate) fn assert_distinct(names: &[&str]) {
    for (index, name) in names.iter().enumerate() {
        assert!(!names[..index].contains(name), "two contenders are named {name}");
    }
}

/// One way to answer a case's queries.
pub(crate) struct Contender {
    /// Answers every query once, so that all contenders get the same mix of easy and hard ones.
    pass: Box<dyn Fn()>,
    /// How many queries a pass is worth.
    queries: f64,
}

impl Contender {
    pub(crate) fn new<Q, A>(
        queries: &'static [Q],
        answer: impl Fn(&'static Q) -> A + 'static,
    ) -> Self {
        let pass =
            move || queries.iter().for_each(|query| drop(black_box(answer(black_box(query)))));
        Self { pass: Box::new(pass), queries: f64::from(u32::try_from(queries.len()).unwrap()) }
    }

    /// For a contender so slow that it is given only one of so many equal `parts` of each query.
    pub(crate) fn on_one_of(self, parts: u32) -> Self {
        Self { queries: self.queries / f64::from(parts), ..self }
    }

    /// The time that one query takes, summed over so many passes.
    pub(crate) fn time(&self, passes: u64) -> Duration {
        let began = Instant::now();
        (0..passes).for_each(|_| (self.pass)());
        began.elapsed().div_f64(self.queries)
    }
}

pub(crate) fn leak<T>(value: T) -> &'static T {
    Box::leak(Box::new(value))
}

pub(crate) fn leak_all<T>(items: impl Iterator<Item = T>) -> &'static [T] {
    items.collect::<Vec<_>>().leak()
}
