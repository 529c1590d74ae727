//! Seeded puzzles, so that every run asks the same questions.

use no_frills::word_ladder::Dictionary;

pub(crate) type Pair<'w> = (&'w str, &'w str);

/// Up to `count` pairs of different words, drawn evenly from the largest group that ladders connect.
pub(crate) fn connected_pairs(
    dictionary: &Dictionary,
    letters: usize,
    count: usize,
) -> Vec<Pair<'_>> {
    let components = dictionary.components(letters);
    let Some(words) = components.first().filter(|words| words.len() > 1) else { return Vec::new() };
    let mut random = fastrand::Rng::with_seed(1);
    let mut draw = || words[random.usize(..words.len())];
    let pairs = std::iter::repeat_with(|| (draw(), draw()));
    pairs.filter(|(start, end)| start != end).take(count).collect()
}
