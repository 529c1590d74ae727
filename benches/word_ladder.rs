//! The three strategies beside a textbook search from both ends and pathfinding's `astar_bag`. Each
//! answers one question from scratch. The bench ends with a verdict.
//!
//! `WORDS=FILE cargo bench --bench word_ladder` runs it on your own list.

mod support {
    pub(crate) mod chart;
    pub(crate) mod harness;
    pub(crate) mod list;
    pub(crate) mod packing;
    pub(crate) mod puzzles;
    pub(crate) mod source;
    pub(crate) mod textbook;
    pub(crate) mod verdict;
    pub(crate) mod wordnik;
}

#[path = "../examples/support/reached.rs"]
mod reached;

use std::cell::LazyCell;
use std::error::Error;

use no_frills::word_ladder::{self, Strategy};
use reached::words_reached;
use support::harness::report::{self, Report};
use support::harness::turns::{Contender, Timing};
use support::packing::Alphabet;
use support::puzzles::Pair;
use support::source::{MEAN_LENGTHS, Source};
use support::textbook::Baseline;
use support::verdict::{self, Reached};
use support::{chart, list};

const NAMES: [&str; 5] =
    [Baseline::TwoEnded.name(), Baseline::AstarBag.name(), "bfs_dfs", "bfs_paths", "bidirectional"];

/// So that a large list doesn't take hours, a case gets no more puzzles once they have made
/// `bfs_dfs` reach this many words. Reading ten words of the list counts as reaching one.
const WORK: usize = 400_000;

/// The lengths of ladder in the chart. None ends in another's digit, so a filter can pick just one.
const STEPS: [u32; 7] = [1, 2, 4, 6, 8, 10, 13];

fn of_letters(letters: usize) -> String {
    format!("{letters} letters")
}

fn of_whole_list(letters: usize) -> String {
    format!("whole list, length {letters}")
}

fn of_steps(steps: u32) -> String {
    format!("{steps} step{}", if steps == 1 { "" } else { "s" })
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut bench = Bench { report: Report::new(), reached: Reached::new() };
    // Nothing is read or indexed until the filter lets a case through.
    let list = LazyCell::new(list::load);
    let source = LazyCell::new(|| Source::new(list.words().collect()));

    let may_want = |name: fn(usize) -> String| (1..100).any(|letters| bench.wants(&name(letters)));
    let (wants_letters, wants_whole_list) = (may_want(of_letters), may_want(of_whole_list));
    if wants_letters {
        for letters in source.lengths() {
            bench.case(&of_letters(letters), || {
                (source.of_length(letters), source.mixed_pairs(letters))
            });
        }
        bench.report.add_mean("mean of 4, 5, 7 letters", &MEAN_LENGTHS.map(of_letters));
    }
    if wants_whole_list {
        for letters in source.lengths_in_whole_list() {
            bench.case(&of_whole_list(letters), || {
                (source.words.clone(), source.mixed_pairs(letters))
            });
        }
    }
    for steps in STEPS {
        bench.case(&of_steps(steps), || (source.of_length(source.best()), source.with_par(steps)));
    }
    bench.case("no ladder", || (source.of_length(source.best()), source.unconnected()));

    let accented = LazyCell::new(|| {
        let words = source.of_length(source.best());
        words.iter().map(|word| word.replace('e', "é")).collect::<Vec<_>>()
    });
    let accented = LazyCell::new(|| Source::new(accented.iter().map(String::as_str).collect()));
    bench.case("every e accented", || (accented.words.clone(), accented.alike_pairs()));

    let cube: Vec<String> = (0..256).map(|bits| format!("{bits:08b}")).collect();
    bench.case("40320 ladders", || {
        (cube.iter().map(String::as_str).collect(), vec![("00000000", "11111111")])
    });

    let timings = bench.report.finish();
    draw_steps(&timings, || source.best())?;
    verdict::print(&list::name(), &NAMES, &timings, &bench.reached);
    Ok(())
}

struct Bench {
    report: Report,
    reached: Reached,
}

impl Bench {
    fn wants(&self, case: &str) -> bool {
        self.report.wants(case, &NAMES)
    }

    /// If the case is wanted: sets up its words and puzzles, checks every answer, and times them.
    fn case<'w>(&mut self, case: &str, set_up: impl FnOnce() -> (Vec<&'w str>, Vec<Pair<'w>>)) {
        if !self.wants(case) {
            return;
        }
        let (words, pairs) = &set_up();
        let (pairs, answers) = &within_limits(case, words, pairs);
        let Some((start, _)) = pairs.first() else {
            return eprintln!("{case}: left out, since the list has no such puzzle");
        };
        let alphabet = Alphabet::of(words, start.chars().count());
        let alphabet =
            alphabet.inspect_err(|why| eprintln!("{case}: the rivals are left out, since {why}"));

        let mut contenders = Vec::new();
        for (baseline, alphabet) in
            Baseline::ALL.into_iter().filter_map(|one| Some((one, alphabet.as_ref().ok()?)))
        {
            let solve =
                move |&(start, end): &Pair<'_>| baseline.ladders(alphabet, start, end, words);
            for (mut ladders, expected) in pairs.iter().map(solve).zip(answers) {
                ladders.sort_unstable();
                assert_eq!(&ladders, expected, "{case}: {}", baseline.name());
            }
            contenders.push(Contender::new(baseline.name(), pairs, solve));
        }
        for strategy in Strategy::ALL {
            let solve = move |&(start, end): &Pair<'_>| strategy.ladders(start, end, words);
            let mut reached = 0;
            for (pair @ (start, end), expected) in pairs.iter().zip(answers) {
                assert_eq!(solve(pair).as_ref(), Ok(expected), "{case}: {strategy}");
                reached += words_reached(&strategy.explain(start, end, words).unwrap());
            }
            let [reached, puzzles] =
                [reached, pairs.len()].map(|count| f64::from(u32::try_from(count).unwrap()));
            self.reached.insert((case.to_owned(), strategy.to_string()), reached / puzzles);
            contenders.push(Contender::new(&strategy.to_string(), pairs, solve));
        }
        self.report.race(case, contenders);
    }
}

/// The first puzzles that are no more than [`WORK`], and their ladders.
fn within_limits<'w>(
    case: &str,
    words: &[&str],
    pairs: &[Pair<'w>],
) -> (Vec<Pair<'w>>, Vec<Vec<Vec<String>>>) {
    let (mut kept, mut answers, mut work) = (Vec::new(), Vec::new(), 0);
    for &(start, end) in pairs {
        match Strategy::BfsDfs.explain(start, end, words) {
            Ok(explanation) => {
                work += words_reached(&explanation) + words.len() / 10 + explanation.ladders.len();
                kept.push((start, end));
                answers.push(explanation.ladders);
            }
            // Past their limit the strategies refuse, and a rival would run out of memory.
            Err(word_ladder::Error::TooManyLadders { .. }) => {
                eprintln!("{case}: {start} to {end} has too many ladders");
            }
            Err(error) => panic!("{case}: {error}"),
        }
        if work > WORK {
            break;
        }
    }
    (kept, answers)
}

fn draw_steps(timings: &[Timing], letters: impl FnOnce() -> usize) -> Result<(), Box<dyn Error>> {
    let line = |name| {
        let timing = |steps| timings.iter().find(|timing| timing.case == of_steps(steps));
        (
            name,
            STEPS
                .into_iter()
                .filter_map(|steps| Some((steps, timing(steps)?.seconds(name)?)))
                .collect(),
        )
    };
    let lines: [chart::Line; 5] = NAMES.map(line);
    if lines.iter().any(|(_, points)| !points.is_empty()) {
        let path = report::folder().join("steps.svg");
        chart::draw(
            &path,
            &format!("One question about {}-letter words of {}", letters(), list::name()),
            &lines,
        )?;
        println!("\nTime against steps is drawn in {}", path.display());
    }
    Ok(())
}
