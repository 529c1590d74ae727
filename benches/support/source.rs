//! The ladder bench's choice of word lengths and puzzles, from whatever list it is given.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use no_frills::word_ladder::Dictionary;

use super::list;
use super::puzzles::{Pair, connected_pairs};

/// The most puzzles in a case of mixed difficulty, and in one where they are all alike.
const MIXED_PUZZLES: usize = 100;
const ALIKE_PUZZLES: usize = 20;

/// The lengths of word whose mean is published, and one for long words.
pub(crate) const MEAN_LENGTHS: [usize; 3] = [4, 5, 7];
const LONG: usize = 10;

/// A word list, and the puzzles that it has.
pub(crate) struct Source<'w> {
    pub(crate) words: Vec<&'w str>,
    dictionary: Dictionary,
    /// The lengths that have a ladder, from the one with the largest component down.
    ranked: Vec<usize>,
}

impl<'w> Source<'w> {
    pub(crate) fn new(words: Vec<&'w str>) -> Self {
        let dictionary = Dictionary::new(&words).expect("a word file is smaller than the limit");
        let lengths: BTreeSet<usize> = words.iter().map(|word| word.chars().count()).collect();
        let largest = |letters| (Reverse(dictionary.components(letters)[0].len()), letters);
        let by_size: BTreeSet<_> = lengths.into_iter().map(largest).collect();
        let ranked: Vec<usize> =
            by_size.iter().filter(|(size, _)| size.0 > 1).map(|&(_, letters)| letters).collect();
        if ranked.is_empty() {
            eprintln!(
                "error: no two words of {} are a step apart, so it has no ladder",
                list::name()
            );
            std::process::exit(1);
        }
        Self { words, dictionary, ranked }
    }

    /// The length with the largest component.
    pub(crate) fn best(&self) -> usize {
        self.ranked[0]
    }

    /// The three lengths with the largest components, and the published ones that have a ladder.
    pub(crate) fn lengths(&self) -> BTreeSet<usize> {
        let published =
            MEAN_LENGTHS.iter().chain([&LONG]).filter(|letters| self.ranked.contains(letters));
        self.ranked.iter().take(3).chain(published).copied().collect()
    }

    /// Five letters or the best length, and the shortest, where passing over the rest weighs most.
    pub(crate) fn lengths_in_whole_list(&self) -> BTreeSet<usize> {
        let usual = if self.ranked.contains(&5) { 5 } else { self.best() };
        let shortest = self.ranked.iter().copied().filter(|&letters| letters > 1).min();
        let is_mixed = self.of_length(usual).len() < self.words.len();
        shortest.into_iter().chain([usual]).filter(|_| is_mixed).collect()
    }

    pub(crate) fn of_length(&self, letters: usize) -> Vec<&'w str> {
        self.words.iter().copied().filter(|word| word.chars().count() == letters).collect()
    }

    pub(crate) fn mixed_pairs(&self, letters: usize) -> Vec<Pair<'_>> {
        connected_pairs(&self.dictionary, letters, MIXED_PUZZLES)
    }

    pub(crate) fn alike_pairs(&self) -> Vec<Pair<'_>> {
        connected_pairs(&self.dictionary, self.best(), ALIKE_PUZZLES)
    }

    /// Random starts, each with a random end that is `steps` away.
    pub(crate) fn with_par(&self, steps: u32) -> Vec<Pair<'_>> {
        let mut random = fastrand::Rng::with_seed(1);
        let mut end_for =
            |start| random.choice(self.dictionary.at_distance(start, steps as usize).ok()?);
        self.alike_pairs().iter().filter_map(|&(start, _)| Some((start, end_for(start)?))).collect()
    }

    /// Pairs with one end in the largest component and one outside it, half of them each way round.
    pub(crate) fn unconnected(&self) -> Vec<Pair<'_>> {
        let components = self.dictionary.components(self.best());
        let outsiders = components.iter().skip(1).map(|words| words[0]);
        let pairs = self.alike_pairs().into_iter().zip(outsiders);
        pairs
            .flat_map(|((inside, _), outside)| [(inside, outside), (outside, inside)])
            .take(ALIKE_PUZZLES)
            .collect()
    }
}
