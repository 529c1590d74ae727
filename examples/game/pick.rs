//! Picks a fair puzzle: one that familiar words solve at par, and that rare words don't shorten.

use no_frills::word_ladder::Dictionary;

use crate::support::cli::Outcome;
use crate::support::plural::counted;

/// Random starts to try before asking whether any word has so high a par.
const ATTEMPTS: usize = 100;

/// The two ends. Every word of `familiar` must be in `dictionary`.
pub(crate) fn puzzle<'f>(
    dictionary: &Dictionary,
    familiar: &'f Dictionary,
    seed: &str,
    letters: usize,
    par: usize,
) -> Outcome<(&'f str, &'f str)> {
    let number =
        seed.bytes().fold(0_u64, |number, byte| number.wrapping_mul(257).wrapping_add(byte.into()));
    let mut random = fastrand::Rng::with_seed(number);
    let mut starts: Vec<&str> =
        familiar.words().filter(|word| word.chars().count() == letters).collect();
    random.shuffle(&mut starts);
    let mut first_puzzle = |starts: &[&'f str]| -> Outcome<Option<(&'f str, &'f str)>> {
        for &start in starts {
            let mut ends = familiar.at_distance(start, par)?;
            ends.retain(|end| dictionary.distance(start, end) == Ok(Some(par)));
            if let Some(end) = random.choice(ends) {
                return Ok(Some((start, end)));
            }
        }
        Ok(None)
    };

    let (first, others) = starts.split_at(ATTEMPTS.min(starts.len()));
    if let Some(puzzle) = first_puzzle(first)? {
        return Ok(puzzle);
    }
    let length = counted(letters, "letter");
    let (start, farthest) =
        dictionary.hardest(letters)?.ok_or(format!("no two words of {length} are a step apart"))?;
    let highest = dictionary.distance(start, farthest)?.unwrap_or_default();
    if par > highest {
        return Err(format!("the highest par for {length} is {highest}").into());
    }
    let none = format!(
        "familiar words of {length} make no puzzle of par {par}; lower --par, or give more with --common FILE"
    );
    Ok(first_puzzle(others)?.ok_or(none)?)
}
