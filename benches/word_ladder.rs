//! The three strategies, the textbook version of each, and pathfinding's `astar_bag`. Each answers
//! one question from scratch.
//!
//! `WORDS=FILE cargo bench --bench word_ladder` runs them on your own list.

mod support {
    pub(crate) mod chart;
    pub(crate) mod list;
    pub(crate) mod packing;
    pub(crate) mod puzzles;
    pub(crate) mod report;
    pub(crate) mod textbook;
    pub(crate) mod wordnik;
}

use std::error::Error;

use no_frills::word_ladder::{self, Dictionary, bfs_dfs, bfs_paths, bidirectional};
use support::packing::Alphabet;
use support::puzzles::{Pair, connected_pairs};
use support::report::{self, Report};
use support::textbook::{Baseline, MAX_PATHS};
use support::{chart, list};

type Solver = fn(&str, &str, &[&str]) -> Result<Vec<Vec<String>>, word_ladder::Error>;

const STRATEGIES: [(&str, Solver); 3] = [
    ("bfs_dfs", |start, end, list| bfs_dfs(start, end, list)),
    ("bfs_paths", |start, end, list| bfs_paths(start, end, list)),
    ("bidirectional", |start, end, list| bidirectional(start, end, list)),
];

/// Puzzles in a case of mixed difficulty, and in one where they are all alike.
const MIXED_PUZZLES: usize = 100;
const ALIKE_PUZZLES: usize = 20;

/// The lengths of ladder in the chart.
const STEPS: [u32; 6] = [2, 4, 6, 8, 10, 12];

fn main() -> Result<(), Box<dyn Error>> {
    let list = list::load();
    let words: Vec<&str> = list.words().collect();
    let dictionary = Dictionary::new(&words)?;
    let mut report = Report::new();

    let case = |letters| format!("{letters} letters");
    for letters in [4, 5, 7, 10] {
        let pairs = connected_pairs(&dictionary, letters, MIXED_PUZZLES);
        compare(&mut report, &case(letters), &of_length(&words, letters), &pairs);
    }
    report.add_mean("mean of 4, 5 and 7 letters", &[4, 5, 7].map(case));
    for (letters, puzzles) in [(2, ALIKE_PUZZLES), (5, MIXED_PUZZLES)] {
        let pairs = connected_pairs(&dictionary, letters, puzzles);
        compare(&mut report, &format!("whole list, {letters} letters"), &words, &pairs);
    }

    let fives = of_length(&words, 5);
    let pairs = connected_pairs(&dictionary, 5, ALIKE_PUZZLES);
    for steps in STEPS {
        compare(
            &mut report,
            &format!("{steps} steps"),
            &fives,
            &with_par(&dictionary, &pairs, steps),
        );
    }
    compare(&mut report, "no ladder", &fives, &unconnected(&dictionary, &pairs));

    let accented: Vec<String> = fives.iter().map(|word| word.replace('e', "é")).collect();
    let dictionary = Dictionary::new(&accented)?;
    let accented: Vec<&str> = accented.iter().map(String::as_str).collect();
    compare(
        &mut report,
        "every e accented",
        &accented,
        &connected_pairs(&dictionary, 5, ALIKE_PUZZLES),
    );

    let cube: Vec<String> = (0..256).map(|bits| format!("{bits:08b}")).collect();
    let cube: Vec<&str> = cube.iter().map(String::as_str).collect();
    compare(&mut report, "40320 ladders", &cube, &[("00000000", "11111111")]);

    draw_steps(&report)?;
    report.finish(&[Baseline::TwoEnded.name(), Baseline::AstarBag.name()]);
    Ok(())
}

/// Checks that the contenders agree on every pair, and then times them.
fn compare(report: &mut Report, case: &str, list: &[&str], pairs: &[Pair<'_>]) {
    // Past their limit the strategies refuse, and a baseline would run out of memory.
    let solved = pairs
        .iter()
        .filter_map(|&(start, end)| Some(((start, end), bidirectional(start, end, list).ok()?)));
    let (listable, expected): (Vec<Pair<'_>>, Vec<_>) = solved.unzip();
    if listable.len() < pairs.len() {
        eprintln!(
            "{case}: {} puzzles left out, which have too many ladders",
            pairs.len() - listable.len()
        );
    }
    let Some((first, _)) = listable.first() else {
        return eprintln!("{case}: left out, since the list has no such puzzle");
    };

    match Alphabet::of(list, first.chars().count()) {
        Ok(alphabet) => {
            // The unpruned queue would take minutes over the larger sets of puzzles.
            let is_timed = |&baseline: &Baseline| {
                baseline != Baseline::BfsPaths || pairs.len() <= ALIKE_PUZZLES
            };
            for baseline in Baseline::ALL.into_iter().filter(is_timed) {
                let solve =
                    |&(start, end): &Pair<'_>| baseline.ladders(&alphabet, start, end, list);
                let Some(answers) = listable.iter().map(solve).collect::<Option<Vec<_>>>() else {
                    eprintln!(
                        "{case}: {} left out, since it queues over {MAX_PATHS} paths",
                        baseline.name()
                    );
                    continue;
                };
                for (mut answer, expected) in answers.into_iter().zip(&expected) {
                    answer.sort_unstable();
                    assert_eq!(&answer, expected, "{case}: {}", baseline.name());
                }
                report.time(case, baseline.name(), &listable, solve);
            }
        }
        Err(why) => {
            eprintln!("{case}: astar_bag and the textbook versions left out, since {why}");
        }
    }
    for (name, solver) in STRATEGIES.into_iter().rev() {
        let solve = |&(start, end): &Pair<'_>| solver(start, end, list);
        for (pair, expected) in listable.iter().zip(&expected) {
            assert_eq!(solve(pair).as_ref(), Ok(expected), "{case}: {name}");
        }
        report.time(case, name, &listable, solve);
    }
}

fn of_length<'w>(words: &[&'w str], letters: usize) -> Vec<&'w str> {
    words.iter().copied().filter(|word| word.chars().count() == letters).collect()
}

/// The starts of `pairs`, each with a random end that is `steps` away.
fn with_par<'d>(dictionary: &'d Dictionary, pairs: &[Pair<'d>], steps: u32) -> Vec<Pair<'d>> {
    let mut random = fastrand::Rng::with_seed(1);
    let mut end_for = |start| random.choice(dictionary.at_distance(start, steps as usize).ok()?);
    pairs.iter().filter_map(|&(start, _)| Some((start, end_for(start)?))).collect()
}

/// Pairs with one end in the largest group and one outside it, half of them each way round.
fn unconnected<'d>(dictionary: &'d Dictionary, pairs: &[Pair<'d>]) -> Vec<Pair<'d>> {
    let outsiders = dictionary.components(5).into_iter().skip(1).map(|words| words[0]);
    let both_ways =
        |(&(inside, _), outside): (&Pair<'d>, _)| [(inside, outside), (outside, inside)];
    pairs.iter().zip(outsiders).flat_map(both_ways).take(pairs.len()).collect()
}

fn draw_steps(report: &Report) -> Result<(), Box<dyn Error>> {
    let names = [Baseline::BfsPaths.name()].into_iter().chain(STRATEGIES.map(|(name, _)| name));
    let line = |name| {
        let point = |steps| Some((steps, report.seconds(&format!("{steps} steps"), name)?));
        (name, STEPS.into_iter().filter_map(point).collect())
    };
    let lines: Vec<chart::Line> = names.map(line).collect();
    if lines.iter().any(|(_, points)| points.len() > 1) {
        let path = report::folder().join("steps.svg");
        chart::draw(&path, "One question about five-letter words", &lines)?;
        println!("Time against steps is drawn in {}", path.display());
    }
    Ok(())
}
