//! Seeded puzzles, so that every run asks the same questions.

use no_frills::word_ladder::Dictionary;

/// How many puzzles make one run.
pub(crate) const PUZZLES: u32 = 100;

/// Pairs of different words, drawn evenly from the largest group that ladders connect.
pub(crate) fn connected_pairs(dictionary: &Dictionary, letters: usize) -> Vec<(&str, &str)> {
    let components = dictionary.components(letters);
    let Some(words) = components.first().filter(|words| words.len() > 1) else { return Vec::new() };
    let mut random = fastrand::Rng::with_seed(1);
    let mut draw = || words[random.usize(..words.len())];
    let pairs = std::iter::repeat_with(|| (draw(), draw()));
    pairs.filter(|(start, end)| start != end).take(PUZZLES as usize).collect()
}
