//! One question from scratch, by each contender.

use no_frills::word_ladder::{Dictionary, bidirectional, distance};

use crate::support::baselines::packing::Alphabet;
use crate::support::case::{Case, Contender, leak, leak_all};
use crate::support::contenders::Method;
use crate::support::list::{self, WORDS, of_length};
use crate::support::puzzles::{Pair, best_length, connected_pairs, unconnected, with_par};

/// A question whose ends are one word needs no search. What is left is what every strategy pays.
pub(crate) const READING: &str = "reading the list";

/// The lengths of ladder in the chart.
pub(crate) const STEPS: [u32; 7] = [1, 2, 4, 6, 8, 10, 13];

/// The most pairs in a case of mixed difficulty, and in one where they are all alike.
const MIXED: usize = 30;
const ALIKE: usize = 10;

/// A long list gets fewer, so that a pass reads about this many words.
const WORDS_A_PASS: usize = 2_000_000;

/// A puzzle with more ladders is left out, since a baseline could run out of memory.
const MOST_LADDERS: u128 = 50_000;

/// A contender's way from a pair to its ladders, in one list.
pub(crate) type Solve = Box<dyn Fn(&Pair) -> Vec<Vec<String>>>;

/// Some puzzles, and the list that they are about.
#[derive(Clone)]
pub(crate) struct Puzzles {
    pub(crate) name: String,
    pub(crate) words: &'static [&'static str],
    pub(crate) pairs: &'static [Pair],
}

pub(crate) fn all() -> Vec<Puzzles> {
    let dictionary = leak(Dictionary::new(&*WORDS).unwrap());
    let mut all = by_length(dictionary);
    let best = best_length(dictionary);
    let (words, pairs) = (of_length(&WORDS, best), connected_pairs(dictionary, best, ALIKE));
    for steps in STEPS {
        all.extend(Puzzles::new(
            &of_steps(steps),
            dictionary,
            words,
            with_par(dictionary, &pairs, steps),
        ));
    }
    all.extend(Puzzles::new("no ladder", dictionary, words, unconnected(dictionary, &pairs, best)));

    let accented = words.iter().map(|word| word.replace('e', "é"));
    let accented = leak(Dictionary::new(accented).unwrap());
    let pairs = connected_pairs(accented, best, ALIKE);
    all.extend(Puzzles::new("every e accented", accented, leak_all(accented.words()), pairs));

    let cube = leak(Dictionary::new((0..256).map(|bits| format!("{bits:08b}"))).unwrap());
    let corners = vec![("00000000", "11111111")];
    all.extend(Puzzles::new("40320 ladders", cube, leak_all(cube.words()), corners));
    all
}

/// Random puzzles of a few lengths, among the words of that length and among all the words.
pub(crate) fn by_length(dictionary: &'static Dictionary) -> Vec<Puzzles> {
    let puzzles = |name: String, words, letters| {
        Puzzles::new(&name, dictionary, words, connected_pairs(dictionary, letters, MIXED))
    };
    let alone = [4, 5, 7, 10]
        .map(|letters| puzzles(format!("{letters} letters"), of_length(&WORDS, letters), letters));
    let among_all =
        [5, 2].map(|letters| puzzles(format!("whole list, length {letters}"), &WORDS, letters));
    alone.into_iter().chain(among_all).flatten().collect()
}

pub(crate) fn of_steps(steps: u32) -> String {
    format!("{steps} step{}", if steps == 1 { "" } else { "s" })
}

impl Puzzles {
    /// `None` if the list has no such puzzle.
    fn new(
        name: &str,
        dictionary: &Dictionary,
        words: &'static [&'static str],
        mut pairs: Vec<Pair>,
    ) -> Option<Self> {
        let count = |&(start, end): &Pair| dictionary.ladders(start, end)?.count();
        pairs.retain(|pair| count(pair).is_ok_and(|count| count <= MOST_LADDERS));
        pairs.truncate((WORDS_A_PASS / words.len().max(1) / 2).max(2));
        // One end is often much easier to search from, so each pair is asked both ways round.
        pairs.extend(pairs.clone().into_iter().map(|(start, end)| (end, start)));
        (!pairs.is_empty()).then(|| Self { name: name.to_owned(), words, pairs: pairs.leak() })
    }

    /// Those of the `contenders` that can take part in these puzzles.
    pub(crate) fn solvers(
        &self,
        contenders: &[(&'static str, Method)],
    ) -> Vec<(&'static str, Solve)> {
        let alphabet = Alphabet::of(self.words, self.pairs[0].0.chars().count())
            .inspect_err(|why| eprintln!("{}: the baselines are left out, since {why}", self.name));
        let (alphabet, words) = (leak(alphabet).as_ref().ok(), self.words);
        let solver = |method| -> Option<Solve> {
            Some(match method {
                Method::Baseline(baseline) => {
                    let alphabet = alphabet?;
                    Box::new(move |(start, end)| baseline.ladders(alphabet, start, end, words))
                }
                Method::Ours(strategy) => {
                    Box::new(move |(start, end)| strategy.ladders(start, end, words).unwrap())
                }
                Method::Yours(ladders) => Box::new(move |(start, end)| ladders(start, end, words)),
            })
        };
        contenders.iter().filter_map(|&(name, method)| Some((name, solver(method)?))).collect()
    }

    pub(crate) fn case(self, contenders: &[(&'static str, Method)]) -> Case {
        let (solvers, words) = (self.solvers(contenders), self.words);
        let names: Vec<&str> = solvers.iter().map(|&(name, _)| name).chain([READING]).collect();

        Case::new(list::label(&self.name), &names, move || {
            self.check(&solvers);
            let reading =
                Contender::new(self.pairs, move |(start, _)| distance(start, start, words));
            let timed = solvers.into_iter().map(|(_, solve)| Contender::new(self.pairs, solve));
            timed.chain([reading]).collect()
        })
    }

    /// Ends the bench unless every contender gives the same ladders.
    fn check(&self, solvers: &[(&str, Solve)]) {
        for pair @ (start, end) in self.pairs {
            let expected = bidirectional(start, end, self.words).unwrap();
            for (name, solve) in solvers {
                if let Some(fault) = fault(&mut solve(pair), &expected) {
                    let puzzle = format!("{start:?} to {end:?}, in the case {:?}", self.name);
                    list::fail(&format!(
                        "{name} and bidirectional differ on {puzzle}: {name} {fault}"
                    ));
                }
            }
        }
    }
}

/// The first ladder that `found` lacks and the first that it has too many. `expected` is sorted.
pub(crate) fn fault(found: &mut [Vec<String>], expected: &[Vec<String>]) -> Option<String> {
    found.sort_unstable();
    let missing = expected.iter().find(|ladder| found.binary_search(ladder).is_err());
    let stray = found.iter().find(|ladder| expected.binary_search(ladder).is_err());
    let repeated = found.windows(2).find(|two| two[0] == two[1]).map(|two| &two[0]);
    let faults = [
        missing.map(|ladder| format!("lacks the ladder {ladder:?}")),
        stray.or(repeated).map(|ladder| format!("has a ladder too many, {ladder:?}")),
    ];
    faults.into_iter().flatten().reduce(|first, second| format!("{first}, and {second}"))
}
