//! Picks a puzzle from a calendar of fair ones.
//!
//! A puzzle is *fair* if familiar words solve it at par, and other words don't shorten it. It is a
//! *detour* if par is more than the number of letters that differ, so that putting the end's
//! letters in one by one can't solve it.

use std::time::UNIX_EPOCH;

use no_frills::word_ladder::{Dictionary, Error};
use twox_hash::XxHash64;

use crate::support::cli::Outcome;
use crate::support::plural::counted;

/// Where no par is asked for, these are taken in order until they fill a year.
const PARS: [usize; 8] = [5, 4, 6, 3, 7, 8, 2, 1];

const YEAR: usize = 366;

/// The calendar starts again after this many days, or sooner if there are fewer puzzles.
const MOST_DAYS: usize = 1000;

/// So that a vast list takes only seconds, no more starts are tried once they have this many ends.
const MOST_ENDS: usize = 20_000_000;

/// The starts to try before asking whether any word has so high a par.
const ATTEMPTS: usize = 100;

type Puzzle<'f> = (&'f str, &'f str);

/// The puzzle for a seed. Dates such as `2027-01-31` go through the calendar a day at a time.
///
/// Every word of `familiar` must be in `dictionary`.
pub(crate) fn puzzle<'f>(
    dictionary: &Dictionary,
    familiar: &'f Dictionary,
    seed: &str,
    letters: usize,
    par: Option<usize>,
) -> Outcome<Puzzle<'f>> {
    let mut starts: Vec<&str> =
        familiar.words().filter(|word| word.chars().count() == letters).collect();
    starts.sort_by_cached_key(|start| shuffled(&[start]));
    let length = counted(letters, "letter");

    let mut pars = par.map_or(PARS.to_vec(), |par| vec![par]);
    let has_ends =
        |start: &&str| familiar.at_distance(start, pars[0]).is_ok_and(|ends| !ends.is_empty());
    if !starts.iter().take(ATTEMPTS).any(has_ends) {
        let (start, farthest) = dictionary
            .hardest(letters)?
            .ok_or(format!("no two words of {length} are a step apart"))?;
        let highest = dictionary.distance(start, farthest)?.unwrap_or_default();
        pars.retain(|&par| par <= highest);
        if pars.is_empty() {
            return Err(format!("the highest par for {length} is {highest}").into());
        }
    }

    let (picker, mut calendar) = (Picker { dictionary, familiar, starts }, Vec::new());
    for &par in &pars {
        if calendar.len() < YEAR {
            calendar.extend(picker.puzzles(par, |puzzle| par > letters_that_differ(puzzle))?);
        }
    }
    for &par in &pars {
        if calendar.is_empty() {
            calendar = picker.puzzles(par, |_| true)?;
        }
    }
    calendar.sort_by_cached_key(|&(start, end)| shuffled(&[end, start]));

    let way_out = "give more with --common FILE";
    let day = day_number(seed).checked_rem(calendar.len() as u64).ok_or(match par {
        Some(par) => format!(
            "familiar words of {length} make no puzzle of par {par}; lower --par, or {way_out}"
        ),
        None => format!("familiar words of {length} make no puzzle; {way_out}"),
    })?;
    Ok(calendar[usize::try_from(day)?])
}

struct Picker<'d, 'f> {
    dictionary: &'d Dictionary,
    familiar: &'f Dictionary,
    /// In shuffled order.
    starts: Vec<&'f str>,
}

impl<'f> Picker<'_, 'f> {
    /// Different fair puzzles of one par. A start is used again only once every start has been.
    fn puzzles(
        &self,
        par: usize,
        is_wanted: impl Fn(Puzzle<'_>) -> bool,
    ) -> Result<Vec<Puzzle<'f>>, Error> {
        let (mut puzzles, mut starts_used, mut ends_seen) = (Vec::new(), 0, 0);
        for &start in &self.starts {
            let mut ends = self.familiar.at_distance(start, par)?;
            ends_seen += ends.len();
            // A puzzle and its reverse are one, so it goes to whichever word comes first.
            ends.retain(|end| is_wanted((start, end)) && shuffled(&[start]) < shuffled(&[end]));
            ends.sort_by_cached_key(|end| shuffled(&[start, end]));
            let at_par = self.dictionary.at_distance(start, par)?;
            let is_fair = |end: &&str| at_par.binary_search(end).is_ok();
            let before = puzzles.len();
            puzzles.extend(
                ends.into_iter().filter(is_fair).take(YEAR).map(|end| (start, end)).enumerate(),
            );
            starts_used += usize::from(puzzles.len() > before);
            if starts_used == MOST_DAYS || ends_seen > MOST_ENDS {
                break;
            }
        }
        puzzles.sort_by_key(|&(earlier_uses, _)| earlier_uses);
        Ok(puzzles.into_iter().take(MOST_DAYS).map(|(_, puzzle)| puzzle).collect())
    }
}

fn letters_that_differ((start, end): Puzzle<'_>) -> usize {
    start.chars().zip(end.chars()).filter(|(a, b)| a != b).count()
}

/// The days since 1970 if the seed is a date, and any number if it isn't.
fn day_number(seed: &str) -> u64 {
    let midnight = humantime::parse_rfc3339(&format!("{seed}T00:00:00Z")).ok();
    let since_1970 = midnight.and_then(|midnight| midnight.duration_since(UNIX_EPOCH).ok());
    since_1970.map_or_else(|| shuffled(&[seed]), |time| time.as_secs() / (24 * 60 * 60))
}

/// A key that sorts as if at random. The hash is fixed by its specification, so a browser and a
/// server agree on it, which they need not on a shuffle by a random generator.
fn shuffled(words: &[&str]) -> u64 {
    words.iter().fold(0, |hash, word| XxHash64::oneshot(hash, word.as_bytes()))
}
