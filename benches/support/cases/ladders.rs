//! One question from scratch, by each strategy and each baseline.

use no_frills::word_ladder::{Dictionary, Strategy, distance};

use crate::support::baselines::packing::Alphabet;
use crate::support::baselines::textbook::Baseline;
use crate::support::case::{Case, Contender, leak, leak_all};
use crate::support::list::{self, WORDS, of_length};
use crate::support::puzzles::{Pair, best_length, connected_pairs, unconnected, with_par};

/// The names of `Strategy::ALL`.
pub(crate) const STRATEGIES: [&str; 3] = ["bfs_dfs", "bfs_paths", "bidirectional"];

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

    pub(crate) fn case(self) -> Case {
        let Self { name, words, pairs } = self;
        let alphabet = Alphabet::of(words, pairs[0].0.chars().count())
            .inspect_err(|why| eprintln!("{name}: the baselines are left out, since {why}"));
        let baselines: Vec<(Baseline, &Alphabet)> =
            Baseline::ALL.into_iter().zip(leak(alphabet).iter().cycle()).collect();
        let names = baselines.iter().map(|(baseline, _)| baseline.name());
        let names: Vec<&str> = names.chain(STRATEGIES).chain([READING]).collect();

        Case::new(list::label(&name), &names, move || {
            check(&baselines, words, pairs);
            let theirs = baselines.into_iter().map(|(baseline, alphabet)| {
                Contender::new(pairs, move |(start, end)| {
                    baseline.ladders(alphabet, start, end, words)
                })
            });
            let ours = Strategy::ALL.iter().map(|strategy| {
                Contender::new(pairs, move |(start, end)| strategy.ladders(start, end, words))
            });
            let reading = Contender::new(pairs, move |(start, _)| distance(start, start, words));
            theirs.chain(ours).chain([reading]).collect()
        })
    }
}

/// Panics unless every contender gives the same ladders.
fn check(baselines: &[(Baseline, &Alphabet)], words: &[&str], pairs: &[Pair]) {
    for (start, end) in pairs {
        let ours =
            Strategy::ALL.iter().map(|strategy| strategy.ladders(start, end, words).unwrap());
        let theirs = baselines.iter().map(|(baseline, alphabet)| {
            let mut ladders = baseline.ladders(alphabet, start, end, words);
            ladders.sort_unstable();
            ladders
        });
        let answers: Vec<_> = ours.chain(theirs).collect();
        assert!(answers.iter().all(|answer| *answer == answers[0]), "{start} to {end}");
    }
}
