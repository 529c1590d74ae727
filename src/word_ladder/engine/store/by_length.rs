//! Sorts a whole list into its lengths.

use ahash::AHashMap;

use super::intake::Intake;
use super::letters::letter_count;
use super::unsorted::Unsorted;
use crate::word_ladder::error::Error;

/// Lengths under this are found by index, and the rare longer ones by hashing.
const USUAL_LENGTHS: usize = 32;

/// The words of each length that has any, shortest first.
pub(crate) fn split_by_length<S: AsRef<str>>(
    list: impl IntoIterator<Item = S>,
) -> Result<Vec<Unsorted>, Error> {
    let mut usual: Vec<Unsorted> = (0..USUAL_LENGTHS).map(Unsorted::new).collect();
    let mut longer: AHashMap<usize, Unsorted> = AHashMap::new();
    let mut intake = Intake::new();
    for word in list {
        let word = word.as_ref();
        if word.is_empty() {
            intake.admit_empty()?;
            continue;
        }
        if intake.is_full() {
            let (mut count, mut bytes) = (0, 0);
            for words in usual.iter_mut().chain(longer.values_mut()) {
                words.drop_many_repeats();
                (count, bytes) = (count + words.len(), bytes + words.bytes());
            }
            intake.reset(count, bytes);
        }
        intake.admit(1, word.len())?;
        let letters = letter_count(word);
        match usual.get_mut(letters) {
            Some(words) => words.push(word),
            None => longer.entry(letters).or_insert_with(|| Unsorted::new(letters)).push(word),
        }
    }
    let mut lists: Vec<Unsorted> =
        usual.into_iter().chain(longer.into_values()).filter(|words| words.len() > 0).collect();
    lists.sort_unstable_by_key(Unsorted::letters);
    lists.iter_mut().for_each(Unsorted::shrink_to_fit);
    Ok(lists)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn repeats_of_usual_and_of_longer_words_are_dropped_on_the_way() {
        let words = [USUAL_LENGTHS - 1, USUAL_LENGTHS].map(|letters| "a".repeat(letters));
        let lists = split_by_length(words.iter().cycle().take(300_000)).unwrap();
        let held: Vec<usize> = lists.iter().map(Unsorted::len).collect();
        assert!(matches!(held[..], [1..75_000, 1..75_000]), "{held:?}");
    }

    #[test]
    fn a_long_list_that_comes_round_again_is_held_only_a_few_times() {
        let codes = (0..3_000_000).map(|code| format!("{:08}", code % 200_000));
        let held = split_by_length(codes).unwrap()[0].len();
        assert!(held <= 4 * 200_000 + 1, "{held}");
    }
}
