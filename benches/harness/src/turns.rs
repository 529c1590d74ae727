//! The one loop that gives every ratio among the project's own contenders.
//!
//! A shared machine slows down for seconds at a time. If contenders are timed one after another, a
//! slow spell hits only one of them. So here they take turns in short rounds, and a ratio is the
//! median of the ratios within each round.
//!
//! A slow spell also slows some code more than other code, and it can outlast a case. So the cases
//! take turns too, and only the quicker half of a case's rounds count.

use std::time::{Duration, Instant};

use fastrand::Rng;

use crate::cases::case::{Case, Contender};
use crate::terminal::progress::Progress;

/// A turn lasts at least this long, so that the clock and a cold cache count for little.
const TURN: Duration = Duration::from_millis(5);

/// A visit to a case has one round, and more until it has lasted this long.
const VISIT: Duration = Duration::from_millis(100);

/// On a long list, this many visits may take more than the time allowed.
const FEWEST_VISITS: usize = 5;

/// For each contender, the seconds that a query took in its turn.
type Round = Vec<f64>;

/// What one case found.
pub(crate) struct Timing {
    pub(crate) case: String,
    /// Each contender, and the seconds that a query takes it. The baseline comes first.
    pub(crate) times: Vec<(&'static str, f64)>,
}

/// Visits the cases in turn for about `seconds`. With no time at all, each has a single visit.
pub(crate) fn run(cases: &[Case], seconds: u64) -> Vec<Timing> {
    let progress = Progress::new(seconds, "s");
    for case in cases {
        progress.show(0, &case.name, "checking the answers");
        for index in 0..case.names.len() {
            case.contender(index);
        }
    }
    let mut rounds: Vec<Vec<Round>> = vec![Vec::new(); cases.len()];
    let (began, mut random) = (Instant::now(), Rng::with_seed(1));
    for visits in 1.. {
        for (case, rounds) in cases.iter().zip(&mut rounds) {
            let announce = |name: &str| progress.show(began.elapsed().as_secs(), &case.name, name);
            let visit_began = Instant::now();
            while visit_began.elapsed() < VISIT {
                rounds.push(run_round(case, &mut random, announce));
            }
        }
        if seconds == 0 || visits >= FEWEST_VISITS && began.elapsed().as_secs() >= seconds {
            break;
        }
    }
    cases.iter().zip(rounds).map(|(case, rounds)| Timing::new(case, rounds)).collect()
}

fn run_round(case: &Case, random: &mut Rng, announce: impl Fn(&str)) -> Round {
    // A contender inherits the heap and the cache of the one before it, so that one varies.
    let mut order: Vec<usize> = (0..case.names.len()).collect();
    random.shuffle(&mut order);
    let mut round = vec![0.0; order.len()];
    for one in order {
        announce(case.names[one]);
        round[one] = take_turn(case.contender(one));
    }
    round
}

fn take_turn(contender: &Contender) -> f64 {
    let (began, mut total, mut passes) = (Instant::now(), Duration::ZERO, 0_u32);
    while began.elapsed() < TURN {
        // Doubling keeps the clock out of the time of a very short pass.
        total += contender.time(u64::from(passes) + 1);
        passes = 2 * passes + 1;
    }
    total.as_secs_f64() / f64::from(passes)
}

impl Timing {
    fn new(case: &Case, mut rounds: Vec<Round>) -> Self {
        let slowness = |round: &Round| geometric_mean(round.iter().copied());
        rounds.sort_by(|a, b| slowness(a).total_cmp(&slowness(b)));
        rounds.truncate(rounds.len().div_ceil(2));
        let baseline = median(rounds.iter().map(|round| round[0]));
        let seconds =
            |one: usize| baseline * median(rounds.iter().map(|round| round[one] / round[0]));
        let times = case.names.iter().enumerate().map(|(one, &name)| (name, seconds(one)));
        Self { case: case.name.clone(), times: times.collect() }
    }

    /// The name of the case without that of the list.
    pub(crate) fn short_name(&self) -> &str {
        self.case.rsplit(": ").next().unwrap_or_default()
    }

    pub(crate) fn seconds(&self, name: &str) -> Option<f64> {
        self.times.iter().find(|time| time.0 == name).map(|time| time.1)
    }

    /// How many times as fast `name` is as `beside`.
    pub(crate) fn speed(&self, name: &str, beside: &str) -> Option<f64> {
        Some(self.seconds(beside)? / self.seconds(name)?)
    }

    /// The geometric mean of three cases of 4, 5 and 7 letters, if that is what these are.
    pub(crate) fn mean(three: &[Self]) -> Option<Self> {
        let [four, five, seven] = three else { return None };
        let work = four.case.strip_suffix("4 letters")?;
        let mean = |&(name, time): &(&'static str, f64)| {
            Some((
                name,
                geometric_mean([time, five.seconds(name)?, seven.seconds(name)?].into_iter()),
            ))
        };
        let times = four.times.iter().filter_map(mean).collect();
        seven
            .case
            .ends_with("7 letters")
            .then(|| Self { case: format!("{work}mean of 4, 5, 7"), times })
    }
}

pub(crate) fn median(figures: impl Iterator<Item = f64>) -> f64 {
    let mut figures: Vec<f64> = figures.collect();
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}

pub(crate) fn geometric_mean(figures: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) =
        figures.fold((0.0, 0.0), |(sum, count), figure| (sum + figure.ln(), count + 1.0));
    f64::exp(sum / count)
}
