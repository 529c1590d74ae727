//! One question from scratch, by each contender.

use std::collections::HashSet;
use std::io::{self, Write};
use std::time::Duration;

use fastrand::Rng;
use no_frills::word_ladder::{Dictionary, distance};

use super::case::{Case, Contender};
use crate::baselines::packing::Alphabet;
use crate::contender::Contenders;
use crate::contender::fault::{fault, right_answer};
use crate::contender::solve::Solve;
use crate::leak::{leak, leak_all};
use crate::shared::plural::counted;
use crate::words::grown::{MOST_LETTERS, MOST_WORDS, bushy_list};
use crate::words::list::{self, WORDS, of_length};
use crate::words::puzzles::{Pair, best_length, connected_pairs, unconnected, with_par};

/// A question whose ends are one word needs no search. What is left is what every strategy pays.
pub(crate) const READING: &str = "reading the list";

/// The name of the case that keeps every rule of LeetCode 126.
pub(crate) const AT_LIMITS: &str = "500 made-up words";

/// The lengths of ladder, and those of word, that have a case each.
pub(crate) const STEPS: [u32; 7] = [1, 2, 4, 6, 8, 10, 13];
pub(crate) const LETTERS: [u32; 4] = [4, 5, 7, 10];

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
    /// A case counts toward no rank if its list was made to have words that LeetCode 126 rules out,
    /// such as mixed lengths. One that is only larger than the problem allows does count.
    pub(crate) is_unranked: bool,
}

pub(crate) fn all() -> Vec<Puzzles> {
    let dictionary = leak(Dictionary::new(&*WORDS).unwrap());
    let mut all = by_length(dictionary);
    let best = best_length(dictionary);
    let (words, pairs) = (distinct_words(best), connected_pairs(dictionary, best, ALIKE));
    for steps in STEPS {
        all.extend(Puzzles::new(
            &counted(steps, "step"),
            dictionary,
            words,
            with_par(dictionary, &pairs, steps),
        ));
    }
    all.extend(Puzzles::new("no ladder", dictionary, words, unconnected(dictionary, &pairs, best)));

    let accented = words.iter().map(|word| word.replace('e', "é"));
    let accented = leak(Dictionary::new(accented).unwrap());
    let pairs = connected_pairs(accented, best, ALIKE);
    let accented = Puzzles::new("every e accented", accented, leak_all(accented.words()), pairs);

    let cube = leak(Dictionary::new((0..256).map(|bits| format!("{bits:08b}"))).unwrap());
    let corners = vec![("00000000", "11111111")];
    let binary = Puzzles::new("40320 ladders", cube, leak_all(cube.words()), corners);

    all.extend([accented, binary].into_iter().flatten().map(Puzzles::unranked));
    with_case_at_limits(all)
}

/// Adds a case that every right solution to LeetCode 126 can take, whatever list the others are on.
pub(crate) fn with_case_at_limits(mut cases: Vec<Puzzles>) -> Vec<Puzzles> {
    let words = bushy_list(&mut Rng::with_seed(1), MOST_WORDS);
    let dictionary = leak(Dictionary::new(words).unwrap());
    let pairs = connected_pairs(dictionary, MOST_LETTERS, MIXED);
    cases.extend(Puzzles::new(AT_LIMITS, dictionary, leak_all(dictionary.words()), pairs));
    // Criterion stops at a wrong answer, so it times the cases that count before the others.
    cases.sort_by_key(|puzzles| puzzles.is_unranked);
    cases
}

/// Random puzzles of a few lengths, among the words of that length and among all the words.
pub(crate) fn by_length(dictionary: &'static Dictionary) -> Vec<Puzzles> {
    let puzzles = |name: String, words, letters| {
        Puzzles::new(&name, dictionary, words, connected_pairs(dictionary, letters, MIXED))
    };
    let alone = LETTERS
        .map(|letters| letters as usize)
        .map(|letters| puzzles(counted(letters, "letter"), distinct_words(letters), letters));
    let among_all =
        [5, 2].map(|letters| puzzles(format!("whole list, length {letters}"), &WORDS, letters));
    let among_all = among_all.into_iter().flatten().map(Puzzles::unranked);
    alone.into_iter().flatten().chain(among_all).collect()
}

/// The rules allow no repeats, and a list that has both `Polish` and `polish` is read with one.
fn distinct_words(letters: usize) -> &'static [&'static str] {
    let mut seen = HashSet::new();
    leak_all(of_length(&WORDS, letters).iter().copied().filter(|&word| seen.insert(word)))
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
        let (name, pairs) = (name.to_owned(), &*pairs.leak());
        (!pairs.is_empty()).then_some(Self { name, words, pairs, is_unranked: false })
    }

    fn unranked(self) -> Self {
        Self { is_unranked: true, ..self }
    }

    /// Those of the `contenders` that can take part in these puzzles.
    pub(crate) fn solvers(&self, contenders: &Contenders) -> Vec<(&'static str, Solve)> {
        let alphabet = Alphabet::of(self.words, self.pairs[0].0.chars().count());
        if let Err(why) = &alphabet {
            // `eprintln!` would panic at a closed pipe.
            let _written = writeln!(io::stderr(), "{}: no baseline runs, as {why}", self.name);
        }
        let alphabet = leak(alphabet).as_ref().ok();
        let solver = |&(name, method)| Some((name, Solve::new(method, alphabet)?));
        contenders.iter().filter_map(solver).collect()
    }

    pub(crate) fn case(&self, contenders: &Contenders) -> Case {
        let (puzzles, solvers) = (leak(self.clone()), self.solvers(contenders));
        let names: Vec<&str> = solvers.iter().map(|&(name, _)| name).chain([READING]).collect();

        Case::new(list::label(&self.name), &names, move || {
            let reading =
                Contender::new(puzzles.pairs, |(start, _)| distance(start, start, puzzles.words));
            let contender = |(name, solve)| puzzles.contender(name, solve);
            solvers.into_iter().map(contender).chain([reading]).collect()
        })
    }

    fn contender(&'static self, name: &'static str, solve: Solve) -> Contender {
        let pass = move |_| {
            let time = |&pair: &Pair| solve.time(pair, self.words, |_| {});
            self.pairs.iter().map(time).sum::<Duration>()
        };
        Contender::with_own_clock(self.pairs.len(), move |passes| (0..passes).map(pass).sum())
            .checked_by(move || self.check(name, solve))
    }

    /// Ends the bench unless the contender gives the right ladders.
    fn check(&self, name: &str, solve: Solve) {
        for &pair @ (start, end) in self.pairs {
            solve.time(pair, self.words, |found| {
                let expected = right_answer(pair, self.words);
                let Some(fault) = fault(pair, self.words, found, &expected) else { return };
                let beyond = if self.is_unranked { ", which is beyond the rules" } else { "" };
                let puzzle = format!("{start:?} to {end:?}, in the case {:?}{beyond}", self.name);
                list::fail(&format!("{name} fails on {puzzle}. It {fault}"));
            });
        }
    }
}
