//! Seeded puzzles, so that every run asks the same questions.

use no_frills::word_ladder::Dictionary;

use super::list;

pub(crate) type Pair = (&'static str, &'static str);

/// Up to `count` pairs of different words, drawn evenly from the largest group that ladders connect.
pub(crate) fn connected_pairs(
    dictionary: &'static Dictionary,
    letters: usize,
    count: usize,
) -> Vec<Pair> {
    let components = dictionary.components(letters);
    let Some(words) = components.first().filter(|words| words.len() > 1) else { return Vec::new() };
    let mut random = fastrand::Rng::with_seed(1);
    let mut draw = || words[random.usize(..words.len())];
    let pairs = std::iter::repeat_with(|| (draw(), draw()));
    pairs.filter(|(start, end)| start != end).take(count).collect()
}

/// The first length whose largest component is larger than the next few lengths'. Components shrink
/// as words grow long, so this spares indexing most of a large list.
pub(crate) fn best_length(dictionary: &Dictionary) -> usize {
    let (mut best, mut most) = (None, 1);
    for letters in 1..=64 {
        if best.is_some_and(|best| letters > best + 2) {
            break;
        }
        let size = dictionary.components(letters).first().map_or(0, Vec::len);
        if size > most {
            (best, most) = (Some(letters), size);
        }
    }
    best.unwrap_or_else(|| list::fail("the list has no ladder of up to 64 letters"))
}

/// The starts of `pairs`, each with a random end that is `steps` away.
pub(crate) fn with_par(dictionary: &'static Dictionary, pairs: &[Pair], steps: u32) -> Vec<Pair> {
    let mut random = fastrand::Rng::with_seed(1);
    let mut end_for = |start| random.choice(dictionary.at_distance(start, steps as usize).ok()?);
    pairs.iter().filter_map(|&(start, _)| Some((start, end_for(start)?))).collect()
}

/// The starts of `pairs`, each with a word outside their component.
pub(crate) fn unconnected(
    dictionary: &'static Dictionary,
    pairs: &[Pair],
    letters: usize,
) -> Vec<Pair> {
    let outsiders = dictionary.components(letters).into_iter().skip(1).map(|words| words[0]);
    pairs.iter().map(|&(inside, _)| inside).zip(outsiders).collect()
}
