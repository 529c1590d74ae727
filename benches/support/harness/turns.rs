//! The one loop that gives every ratio.
//!
//! A shared machine slows down for seconds at a time. If contenders are timed one after another, a
//! slow spell hits only one of them. So here they take turns in short rounds, and a ratio is the
//! median of the ratios within each round.
//!
//! A slow spell also slows some code more than other code, and it can outlast a case. So the cases
//! take turns too, and only the quickest third of a case's rounds count.

use std::hint::black_box;
use std::time::{Duration, Instant};

use fastrand::Rng;

/// A turn lasts at least this long, so that the clock and a cold cache count for little.
const TURN: Duration = Duration::from_millis(5);

/// A visit to a case has one round, and more until it has lasted this long.
const VISIT: Duration = Duration::from_millis(100);

/// One way to answer a set of queries.
pub(crate) struct Contender<'a> {
    pub(crate) name: String,
    /// Answers every query once, so that all contenders get the same mix of easy and hard ones.
    pass: Box<dyn FnMut() + 'a>,
    /// How many queries a pass is worth.
    pub(crate) queries: f64,
}

impl<'a> Contender<'a> {
    pub(crate) fn new<Q, A>(
        name: &str,
        queries: &'a [Q],
        mut answer: impl FnMut(&'a Q) -> A + 'a,
    ) -> Self {
        let pass =
            move || queries.iter().for_each(|query| drop(black_box(answer(black_box(query)))));
        let queries = f64::from(u32::try_from(queries.len()).unwrap());
        Self { name: name.to_owned(), pass: Box::new(pass), queries }
    }

    /// For a contender so slow that it is given only one of so many equal `parts` of each query.
    #[allow(dead_code, reason = "not every bench has so slow a contender")]
    pub(crate) fn on_one_of(self, parts: u32) -> Self {
        Self { queries: self.queries / f64::from(parts), ..self }
    }

    /// The time of so many passes, divided by the queries in one.
    pub(crate) fn time(&mut self, passes: u64) -> Duration {
        let began = Instant::now();
        (0..passes).for_each(|_| (self.pass)());
        began.elapsed().div_f64(self.queries)
    }

    /// The seconds that a query takes in one turn.
    fn take_turn(&mut self) -> f64 {
        let (began, mut passes) = (Instant::now(), 0);
        while began.elapsed() < TURN {
            // Doubling keeps the clock out of the time of a very short pass.
            (0..=passes).for_each(|_| (self.pass)());
            passes = 2 * passes + 1;
        }
        began.elapsed().as_secs_f64() / f64::from(passes) / self.queries
    }
}

/// A case, and the contenders that answer its queries. The baseline comes first.
pub(crate) type Race<'a> = (String, Vec<Contender<'a>>);

/// For each contender, the seconds that a query took in its turn.
pub(crate) type Round = Vec<f64>;

/// Visits each race so many times, and gives the rounds of each.
pub(crate) fn run(races: &mut [Race<'_>], visits: usize, mut random: Rng) -> Vec<Vec<Round>> {
    let mut rounds: Vec<Vec<Round>> = vec![Vec::new(); races.len()];
    for _ in 0..visits {
        for ((_, contenders), rounds) in races.iter_mut().zip(&mut rounds) {
            let began = Instant::now();
            while began.elapsed() < VISIT {
                rounds.push(run_round(contenders, &mut random));
            }
        }
    }
    rounds
}

fn run_round(contenders: &mut [Contender<'_>], random: &mut Rng) -> Round {
    // A contender inherits the heap and the cache of the one before it, so that one varies.
    let mut order: Vec<usize> = (0..contenders.len()).collect();
    random.shuffle(&mut order);
    let mut round = vec![0.0; order.len()];
    for one in order {
        round[one] = contenders[one].take_turn();
    }
    round
}

/// What a race found.
pub(crate) struct Timing {
    pub(crate) case: String,
    pub(crate) names: Vec<String>,
    /// For each contender, the median time of a query.
    seconds: Vec<f64>,
    /// For each contender, how many times as fast it is as each of them.
    speeds: Vec<Vec<f64>>,
}

impl Timing {
    pub(crate) fn of_rounds((case, contenders): &Race<'_>, mut rounds: Vec<Round>) -> Self {
        let slowness = |round: &Round| geometric_mean(round.iter().copied());
        rounds.sort_by(|a, b| slowness(a).total_cmp(&slowness(b)));
        rounds.truncate(rounds.len() / 3);
        let names = contenders.iter().map(|contender| contender.name.clone()).collect();
        Self::new(
            case,
            names,
            |one| median(rounds.iter().map(|round| round[one])),
            |one, other| median(rounds.iter().map(|round| round[other] / round[one])),
        )
    }

    /// The geometric mean of `timings`, for the contenders that are in them all.
    pub(crate) fn mean(case: &str, timings: &[&Self]) -> Self {
        let mut names = timings[0].names.clone();
        names.retain(|name| timings.iter().all(|timing| timing.names.contains(name)));
        let mean = |figure: &dyn Fn(&Self) -> Option<f64>| {
            geometric_mean(timings.iter().filter_map(|timing| figure(timing)))
        };
        Self::new(
            case,
            names.clone(),
            |one| mean(&|timing| timing.seconds(&names[one])),
            |one, other| mean(&|timing| timing.speed(&names[one], &names[other])),
        )
    }

    fn new(
        case: &str,
        names: Vec<String>,
        seconds: impl Fn(usize) -> f64,
        speed: impl Fn(usize, usize) -> f64,
    ) -> Self {
        let all = 0..names.len();
        let speeds = all.clone().map(|one| all.clone().map(|other| speed(one, other)).collect());
        Self {
            case: case.to_owned(),
            names,
            speeds: speeds.collect(),
            seconds: all.map(seconds).collect(),
        }
    }

    pub(crate) fn seconds(&self, name: &str) -> Option<f64> {
        Some(self.seconds[self.place(name)?])
    }

    /// How many times as fast `name` is as `beside`.
    pub(crate) fn speed(&self, name: &str, beside: &str) -> Option<f64> {
        Some(self.speeds[self.place(name)?][self.place(beside)?])
    }

    fn place(&self, name: &str) -> Option<usize> {
        self.names.iter().position(|known| known == name)
    }
}

fn median(figures: impl Iterator<Item = f64>) -> f64 {
    let mut figures: Vec<f64> = figures.collect();
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}

pub(crate) fn geometric_mean(figures: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) =
        figures.fold((0.0, 0.0), |(sum, count), figure| (sum + figure.ln(), count + 1.0));
    f64::exp(sum / count)
}
