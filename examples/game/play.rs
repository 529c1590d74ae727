//! One game: the player's moves and commands, and the score.
//!
//! A large word list holds slurs and obscenities. So the game prints no word but those that it is
//! told it may, the puzzle's ends, and those that the player typed.

use std::io::{self, BufRead, Write};

use no_frills::word_ladder::{Dictionary, Error};
use no_frills::word_list::WordList;

use crate::support::cli::{Outcome, printable};
use crate::support::plural::counted;

const COMMANDS: &str = "\
Change one letter a step, or type hint, undo, help or quit.
Where one of those is a legal move, put a colon before it, as in :hint.";

/// The most words that a hint names.
const MOST_HINTS: usize = 3;

enum Command {
    Hint,
    Undo,
    Help,
    Quit,
    Unknown,
}

impl Command {
    fn parse(typed: &str) -> Option<Self> {
        let marked = typed.strip_prefix([':', '/']);
        match marked.unwrap_or(typed).trim().to_lowercase().as_str() {
            "hint" | "?" => Some(Self::Hint),
            "undo" => Some(Self::Undo),
            "help" => Some(Self::Help),
            "quit" | "!" => Some(Self::Quit),
            _ => marked.map(|_| Self::Unknown),
        }
    }
}

pub(crate) struct Game<'a> {
    pub(crate) list: &'a WordList,
    pub(crate) dictionary: &'a Dictionary,
    /// The words that a hint or a ladder may name.
    pub(crate) shown: &'a Dictionary,
    pub(crate) end: &'a str,
    pub(crate) par: usize,
    pub(crate) no_repeats: bool,
}

impl Game<'_> {
    /// Takes moves until the end is reached or the player stops.
    pub(crate) fn play(&self, out: &mut impl Write, start: String) -> Outcome {
        writeln!(out, "{COMMANDS}")?;
        let mut lines = io::stdin().lock().split(b'\n');
        let (mut ladder, mut hints) = (vec![start], 0);
        while let Some(word) = ladder.last().filter(|&word| word != self.end) {
            write!(out, "{} > ", printable(word))?;
            out.flush()?;
            let Some(line) = lines.next().transpose()? else {
                writeln!(out)?;
                break;
            };
            let typed = String::from_utf8_lossy(&line);
            let played = self.list.normalize(&typed);
            let reply = match (self.fault(&ladder, &played)?, Command::parse(typed.trim())) {
                _ if played.is_empty() => continue,
                (None, _) => {
                    ladder.push(played);
                    self.progress(&ladder)?
                }
                (_, Some(Command::Hint)) => {
                    hints += 1;
                    self.hint(&ladder)?
                }
                (_, Some(Command::Undo)) if ladder.len() == 1 => {
                    "There is no move to undo.".to_owned()
                }
                (_, Some(Command::Undo)) => {
                    ladder.pop();
                    self.progress(&ladder)?
                }
                (_, Some(Command::Help)) => COMMANDS.to_owned(),
                (_, Some(Command::Unknown)) => format!("There is no such command.\n{COMMANDS}"),
                (_, Some(Command::Quit)) => break,
                (Some(fault), None) => format!("No: {} {fault}.", printable(&played)),
            };
            writeln!(out, "{reply}")?;
        }
        self.score(out, &ladder, hints)
    }

    /// What is wrong with playing `word` next, if anything is.
    fn fault(&self, ladder: &[String], word: &str) -> Outcome<Option<String>> {
        match self.dictionary.check([&ladder[ladder.len() - 1], word]) {
            Ok(()) => Ok(self
                .banned(ladder)
                .iter()
                .any(|used| used == word)
                .then(|| "has been played already".to_owned())),
            Err(Error::BadMove { fault, .. }) => Ok(Some(fault.to_string())),
            Err(error) => Err(error.into()),
        }
    }

    fn banned<'l>(&self, ladder: &'l [String]) -> &'l [String] {
        if self.no_repeats { ladder } else { &[] }
    }

    fn progress(&self, ladder: &[String]) -> Outcome<String> {
        let view = self.dictionary.avoiding(self.banned(ladder));
        Ok(match view.distance(&ladder[ladder.len() - 1], self.end)? {
            None => "You are stuck: every way on is through a used word. Type :undo or :quit."
                .to_owned(),
            Some(0) => "Solved.".to_owned(),
            Some(steps) => format!("{} left.", counted(steps, "step")),
        })
    }

    /// Whether the game may print `word`. The ladder holds the start and the player's moves.
    fn may_show(&self, ladder: &[String], word: &str) -> bool {
        word == self.end || self.shown.contains(word) || ladder.iter().any(|known| known == word)
    }

    fn hint(&self, ladder: &[String]) -> Outcome<String> {
        let word = &ladder[ladder.len() - 1];
        let best = self.dictionary.avoiding(self.banned(ladder)).hints(word, self.end)?;
        let shown = best.iter().copied().filter(|next| self.may_show(ladder, next));
        let shown: Vec<&str> = shown.take(MOST_HINTS).collect();
        Ok(match best.first() {
            None => self.progress(ladder)?,
            Some(_) if !shown.is_empty() => format!("Try {}.", printable(&shown.join(" or "))),
            Some(hidden) => {
                let place =
                    word.chars().zip(hidden.chars()).take_while(|(a, b)| a == b).count() + 1;
                let way_back = if ladder.len() > 1 { ", or undo" } else { "" };
                format!(
                    "This game doesn't show the best next word. Change letter {place}{way_back}."
                )
            }
        })
    }

    fn score(&self, out: &mut impl Write, ladder: &[String], hints: usize) -> Outcome {
        let (steps, par) = (ladder.len() - 1, self.par);
        if ladder[steps] == self.end {
            let score =
                if steps == par { "Par!".to_owned() } else { format!("{} over par.", steps - par) };
            writeln!(out, "{score} Steps: {steps}, par: {par}, hints: {hints}.")?;
        } else {
            writeln!(out, "Not solved. Par was {par}.")?;
        }
        // Of the best ladders, take one with the fewest hidden words, and most like the player's.
        let cost = |word| {
            let hiding = if self.may_show(ladder, word) { 0 } else { 1 << 32 };
            hiding + u64::from(!ladder.iter().any(|played| played == word))
        };
        let best =
            self.dictionary.ladders(&ladder[0], self.end)?.cheapest(cost).unwrap_or_default();
        let hidden = "?".repeat(self.end.chars().count());
        let shown = |word| if self.may_show(ladder, word) { word } else { &hidden };
        let best: Vec<&str> = best.into_iter().map(shown).collect();
        writeln!(out, "Your ladder:   {}", printable(&ladder.join(" ")))?;
        Ok(writeln!(out, "A best ladder: {}", printable(&best.join(" ")))?)
    }
}
