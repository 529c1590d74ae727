//! A year of daily word-ladder puzzles, which follows the game's blocked words and its lists.
//!
//! Copy this file whole, as a module of your game. It needs the feature `word-list` of `no-frills`,
//! and the crates `twox-hash` and `serde`, with its feature `derive`. The file `docs/recipes.md` of
//! `no-frills` explains the method.

use std::collections::BTreeSet;

use no_frills::word_ladder::{Dictionary, Error};
use no_frills::word_list::{Reader, normalize};
use serde::{Deserialize, Serialize};
use twox_hash::XxHash64;

/// The steps in each puzzle's shortest ladder.
pub(crate) const PAR: usize = 5;

/// Those of a common year. A leap year has one more.
pub(crate) const DAYS: usize = 365;

/// A start and an end.
pub(crate) type Puzzle = [String; 2];

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

/// The words that may be played, and those among them that are familiar. Leave the blocked ones in.
#[derive(Clone, Copy)]
pub(crate) struct Lists<'d> {
    allowed: &'d Dictionary,
    familiar: &'d Dictionary,
}

impl<'d> Lists<'d> {
    /// Every familiar word must be allowed, so two lists that differ can't be swapped.
    pub(crate) fn new(allowed: &'d Dictionary, familiar: &'d Dictionary) -> Outcome<Self> {
        let Some(word) = familiar.words().find(|word| !allowed.contains(word)) else {
            return Ok(Self { allowed, familiar });
        };
        let advice = "give the allowed list first, and leave such words out of the familiar one";
        Err(format!("the familiar word {word:?} is not allowed: {advice}").into())
    }

    /// The allowed word that someone means. A list may keep its capitals, so those are tried first.
    fn spell(self, typed: &str) -> Outcome<String> {
        let with_capitals = Reader::new().keep_case(true).parse("a")?.normalize(typed);
        let spellings = [typed.trim().to_owned(), with_capitals, normalize(typed)];
        let listed = spellings.into_iter().find(|word| self.allowed.contains(word));
        // A slip would leave the word that was meant playable.
        let unlisted =
            || format!("only a listed word can be blocked, and {:?} is not", normalize(typed));
        Ok(listed.ok_or_else(unlisted)?)
    }
}

/// Every fair puzzle of so many `letters` that is a detour, shuffled.
pub(crate) fn deck(lists: Lists<'_>, letters: usize) -> Result<Vec<Puzzle>, Error> {
    let Lists { allowed, familiar } = lists;
    let hash = |a: &str, b: &str| XxHash64::oneshot(0, [a, b].concat().as_bytes());
    let mut deck = Vec::new();
    for a in familiar.words().filter(|word| word.chars().count() == letters) {
        for b in familiar.at_distance(a, PAR)? {
            let differing = a.chars().zip(b.chars()).filter(|(a, b)| a != b).count();
            // Comparing the hashes keeps a puzzle from coming back reversed.
            if hash(a, a) < hash(b, b) && PAR > differing && allowed.distance(a, b)? == Some(PAR) {
                deck.push([a.to_owned(), b.to_owned()]);
            }
        }
    }
    deck.sort_by_cached_key(|[a, b]| hash(a, b));
    Ok(deck)
}

/// Store all of it, since each deal depends on those before it. A call that fails changes nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Calendar {
    /// The next puzzle to be dealt comes first. One that is no longer fair stays, and is passed over.
    pub(crate) deck: Vec<Puzzle>,
    pub(crate) days: Vec<Option<Puzzle>>,
    /// Every word that has been blocked so far.
    pub(crate) blocked: BTreeSet<String>,
}

/// What dealing again did that players may notice.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Changes {
    /// Today's old puzzle, if it was replaced.
    pub(crate) replaced: Option<Puzzle>,
    /// The days that were given another day's puzzle, since no unused one was left.
    pub(crate) repeats: Vec<usize>,
}

impl Calendar {
    pub(crate) fn new(deck: Vec<Puzzle>) -> Self {
        Self { deck, days: vec![None; DAYS], blocked: BTreeSet::new() }
    }

    /// `None` until the year is dealt.
    pub(crate) fn puzzle(&self, day: usize) -> Outcome<Option<&Puzzle>> {
        let last = self.days.len().saturating_sub(1);
        let no_such_day = || format!("there is no day {day}: the last is {last}");
        Ok(self.days.get(day).ok_or_else(no_such_day)?.as_ref())
    }

    /// The dictionary without the blocked words. Make the one that is played with anew after a block.
    pub(crate) fn unblocked(&self, dictionary: &Dictionary) -> Result<Dictionary, Error> {
        Dictionary::new(dictionary.words().filter(|&word| !self.blocked.contains(word)))
    }

    /// Unlike a block, this can be planned for, so it fails rather than repeat a puzzle.
    pub(crate) fn deal_new_year(&mut self, days: usize, lists: Lists<'_>) -> Outcome {
        if !(1..=DAYS + 1).contains(&days) {
            return Err(format!("a year has 1 to {} days, not {days}", DAYS + 1).into());
        }
        let mut next = Self { days: vec![None; days], ..self.clone() };
        if let Some(&day) = next.deal(0, lists)?.repeats.first() {
            return Err(too_few_puzzles(day).into());
        }
        *self = next;
        Ok(())
    }

    /// Blocks a word at once. For one that you have deleted from the lists, call `follow_lists`.
    pub(crate) fn block(&mut self, word: &str, today: usize, lists: Lists<'_>) -> Outcome<Changes> {
        let mut next = self.clone();
        next.blocked.insert(lists.spell(word)?);
        let changes = next.deal(today, lists)?;
        *self = next;
        Ok(changes)
    }

    /// Call this whenever the lists have changed. It puts the new puzzles of so many `letters` on top
    /// of the deck, and deals again from `today` on to each day that is no longer fair.
    pub(crate) fn follow_lists(
        &mut self,
        today: usize,
        lists: Lists<'_>,
        letters: usize,
    ) -> Outcome<Changes> {
        let known: BTreeSet<&Puzzle> = self.deck.iter().collect();
        let new = deck(lists, letters)?.into_iter().filter(|puzzle| !known.contains(puzzle));
        let mut next = Self { deck: new.chain(self.deck.clone()).collect(), ..self.clone() };
        // The first year is left to `deal_new_year`, or its puzzles would be used up unplayed.
        let is_dealt = self.puzzle(today)?.is_some();
        let changes = if is_dealt { next.deal(today, lists)? } else { Changes::default() };
        *self = next;
        Ok(changes)
    }

    /// From `today` on, deals to each day that has no puzzle which is fair without the blocked words.
    /// It may fail half done, so it is called on a copy.
    fn deal(&mut self, today: usize, lists: Lists<'_>) -> Outcome<Changes> {
        let before = self.puzzle(today)?.cloned();
        let familiar = self.unblocked(lists.familiar)?;
        let allowed = lists.allowed.avoiding(&self.blocked);
        let is_fair = |[start, end]: &Puzzle| {
            familiar.distance(start, end) == Ok(Some(PAR))
                && allowed.distance(start, end) == Ok(Some(PAR))
        };
        let mut repeats = Vec::new();
        for day in today..self.days.len() {
            if self.days[day].as_ref().is_some_and(is_fair) {
                continue;
            }
            let gap = |place: &usize| self.days_apart(day, &self.deck[*place]);
            let fair = (0..self.deck.len()).filter(|&place| is_fair(&self.deck[place]));
            let place = if let Some(unused) = fair.clone().find(|place| gap(place).is_none()) {
                unused
            } else {
                repeats.push(day);
                fair.max_by_key(gap).ok_or_else(|| too_few_puzzles(day))?
            };
            let puzzle = self.deck.remove(place);
            self.deck.push(puzzle.clone());
            self.days[day] = Some(puzzle);
        }
        let replaced = before.filter(|old| self.days[today].as_ref() != Some(old));
        Ok(Changes { replaced, repeats })
    }

    /// From `day` to the nearest that has this puzzle, if any has.
    fn days_apart(&self, day: usize, puzzle: &Puzzle) -> Option<usize> {
        let others =
            self.days.iter().enumerate().filter(|(_, other)| other.as_ref() == Some(puzzle));
        others.map(|(other, _)| other.abs_diff(day)).min()
    }
}

fn too_few_puzzles(day: usize) -> String {
    format!(
        "no puzzle is left for day {day}: count more words as familiar or choose another length of \
         word, give that to Calendar::follow_lists, and try again"
    )
}
