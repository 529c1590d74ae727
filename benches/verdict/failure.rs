//! A puzzle that a user's strategy failed, with all that is needed to repeat it.

use std::path::Path;

use super::rules::Puzzle;
use super::shared::plural::counted;
use super::text::short_path;
use crate::support::fault::right_answer;

/// A wrong ladder, a panic's message or the answer to a large puzzle may be of any length.
const MOST_CHARACTERS: usize = 1000;

#[derive(Debug)]
pub(crate) struct Failure {
    puzzle: Puzzle,
    /// The words as Rust writes them, or where they are saved.
    list: String,
    /// What the strategy did, in words that follow "It".
    fault: String,
    keeps_state: bool,
}

impl Failure {
    pub(crate) fn new(puzzle: Puzzle, fault: String, keeps_state: bool) -> Self {
        Self { list: format!("{:?}", puzzle.words), puzzle, fault, keeps_state }
    }

    /// For a list that is too long to print. If it can't be saved, the report says so and goes on.
    pub(super) fn save_list(&mut self, path: &Path) {
        let (words, shown) = (counted(self.puzzle.words.len(), "word"), short_path(path));
        self.list = match std::fs::write(path, self.puzzle.words.join("\n") + "\n") {
            Ok(()) => format!("the {words} in {shown}"),
            Err(error) => format!("{words}, which can't be saved in {shown}: {error}"),
        };
    }

    pub(super) fn lines(&self) -> Vec<String> {
        let answer = right_answer(self.puzzle.pair(), &self.puzzle.list());
        let mut lines = vec![
            format!("  It {}", shortened(&self.fault)),
            format!("  start: {:?}", self.puzzle.start),
            format!("  end: {:?}", self.puzzle.end),
            format!("  list: {}", self.list),
            format!("  right answer: {}", shortened(&format!("{answer:?}"))),
        ];
        if self.keeps_state {
            lines.push(
                "  It is right when asked this puzzle alone, so it keeps state between calls. \
                 Look for a static or a thread_local."
                    .to_owned(),
            );
        }
        lines
    }
}

fn shortened(text: &str) -> String {
    let cut = if text.chars().count() > MOST_CHARACTERS { "…" } else { "" };
    format!("{text:.MOST_CHARACTERS$}{cut}")
}
