//! The ladder bench's last screen: which strategy wins, by how much, where it loses, and why.

use std::collections::BTreeMap;

use no_frills::word_ladder::Strategy;

use super::harness::digits::in_units;
use super::harness::turns::{Timing, geometric_mean};

/// Two contenders tie unless one is more than this many times as fast.
const TIE: f64 = 1.2;

/// For each case and strategy, the mean number of words that its search reached.
pub(crate) type Reached = BTreeMap<(String, String), f64>;

/// `names` are the contenders, in the order of the columns. The first that ran every case is the
/// one that the speeds are beside.
pub(crate) fn print(list: &str, names: &[&str], timings: &[Timing], reached: &Reached) {
    let ran = |name: &str, timing: &Timing| timing.seconds(name).is_some();
    let names: Vec<&str> = names
        .iter()
        .copied()
        .filter(|name| timings.iter().any(|timing| ran(name, timing)))
        .collect();
    let base = names.iter().find(|name| timings.iter().all(|timing| ran(name, timing)));
    let Some(base) = base.or(names.first()) else { return };
    println!("\nSpeed on {list}, beside {base} = 1.00. Higher is faster.");
    println!("In brackets: the time of one puzzle, or the words that a strategy reached in one.");
    print_row("", names.iter().map(ToString::to_string));
    for timing in timings {
        let cell = |&name: &&str| {
            let speed =
                timing.speed(name, base).map_or("-".to_owned(), |speed| format!("{speed:.2}"));
            let words =
                reached.get(&(timing.case.clone(), name.to_owned())).filter(|_| ran(name, timing));
            match timing.seconds(name).filter(|_| name == *base) {
                Some(seconds) => format!("{speed} ({})", in_units(seconds)),
                None => words.map_or(speed.clone(), |words| format!("{speed} ({words:.0})")),
            }
        };
        print_row(&timing.case, names.iter().map(cell));
    }

    // A row that is the mean of others has no counts, and must not weigh twice.
    let is_measured = |timing: &&Timing| reached.keys().any(|(case, _)| *case == timing.case);
    print_in_words(&names, &timings.iter().filter(is_measured).collect::<Vec<_>>(), reached);
}

fn print_row(case: &str, cells: impl Iterator<Item = String>) {
    let row = cells.fold(format!("{case:<24}"), |row, cell| format!("{row}{cell:<15} "));
    println!("{}", row.trim_end());
}

fn print_in_words(names: &[&str], timings: &[&Timing], reached: &Reached) {
    let speed = |name, beside| {
        geometric_mean(timings.iter().filter_map(|timing| timing.speed(name, beside)))
    };
    let is_strategy =
        |name: &&str| Strategy::ALL.iter().any(|strategy| strategy.to_string() == *name);
    let (mut strategies, rivals): (Vec<&str>, Vec<&str>) =
        names.iter().copied().partition(is_strategy);
    let [first, _, ..] = strategies[..] else { return };
    let fastest =
        strategies.iter().copied().max_by(|a, b| speed(a, first).total_cmp(&speed(b, first)));
    let fastest = fastest.unwrap_or(first);
    strategies.retain(|&name| name != fastest);

    let compare = |name, beside| match speed(name, beside) {
        times if times > TIE => format!("{name} is {times:.1}x as fast as {beside}"),
        times if times < 1.0 / TIE => format!("{beside} is {:.1}x as fast as {name}", 1.0 / times),
        _ => format!("{name} and {beside} tie"),
    };
    if strategies.iter().all(|&other| speed(fastest, other) > TIE) {
        println!("\nThe fastest strategy is {fastest}. Taking the geometric mean of the cases:");
    } else {
        println!("\nNo strategy is clearly the fastest. Taking the geometric mean of the cases:");
    }
    for others in [&strategies, &rivals].into_iter().filter(|others| !others.is_empty()) {
        let clauses: Vec<String> = others.iter().map(|&other| compare(fastest, other)).collect();
        println!("  {}.", clauses.join("; "));
    }
    if let [one, other] = strategies[..] {
        println!("  {}. Within {TIE}x is a tie.", compare(one, other));
    }

    print_losses(fastest, names, timings);

    let words = |name: &str| {
        let counts = reached.iter().filter(|((_, strategy), _)| strategy == name);
        format!("{name} {:.0}", geometric_mean(counts.map(|(_, &words)| words)))
    };
    let counts: Vec<String> = [fastest].iter().chain(&strategies).map(|name| words(name)).collect();
    println!("Why: all of them read the list, and then take time for each word that they reach.");
    println!("  Words reached in a typical puzzle: {}.", counts.join(", "));
}

fn print_losses(fastest: &str, names: &[&str], timings: &[&Timing]) {
    // Its speed beside the best of the others.
    let margin = |timing: &Timing| {
        let others = names.iter().filter(|&&name| name != fastest);
        others.filter_map(|name| timing.speed(fastest, name)).fold(f64::INFINITY, f64::min)
    };
    let losses = timings.iter().filter(|timing| margin(timing) < 1.0 / TIE);
    let losses: Vec<String> = losses.map(|timing| format!("{:?}", timing.case)).collect();
    if !losses.is_empty() {
        println!("{fastest} loses at {}.", losses.join(", "));
    } else if let Some(weakest) = timings.iter().min_by(|a, b| margin(a).total_cmp(&margin(b))) {
        println!("{fastest} loses no case. Its weakest is {:?}.", weakest.case);
    }
}
