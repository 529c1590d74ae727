//! A puzzle that a user's strategy failed or was too slow for, with all that is needed to repeat it.

use std::path::Path;

use super::beyond::is_beyond_rules;
use super::log::Fault;
use super::rules::Puzzle;
use crate::contender::fault::right_answer;
use crate::terminal::text::{ladders, short_path};

/// A longer list is saved in a file.
const MOST_WORDS_PRINTED: usize = 30;

#[derive(Debug)]
pub(crate) struct Failure {
    puzzle: Puzzle,
    /// The words as Rust writes them, or where they are saved.
    list: String,
    fault: Fault,
    is_right_alone: bool,
}

impl Failure {
    pub(crate) fn new(puzzle: Puzzle, fault: Fault, is_right_alone: bool) -> Self {
        Self { list: format!("{:?}", puzzle.words), puzzle, fault, is_right_alone }
    }

    /// Then the strategy may still be a right solution to the problem.
    pub(crate) fn is_beyond_rules(&self) -> bool {
        is_beyond_rules(&self.puzzle)
    }

    /// If the list can't be saved, the report says so and goes on.
    pub(super) fn save_long_list(&mut self, path: &Path) {
        let (count, shown) = (self.puzzle.words.len(), short_path(path));
        if count > MOST_WORDS_PRINTED {
            self.list = match std::fs::write(path, self.puzzle.words.join("\n") + "\n") {
                Ok(()) => format!("the {count} words in {shown}"),
                Err(error) => format!("{count} words, which can't be saved in {shown}: {error}"),
            };
        }
    }

    pub(crate) fn lines(&self) -> Vec<String> {
        let mut lines = vec![
            format!("  It {}", self.fault.what),
            format!("  start: {:?}", self.puzzle.start),
            format!("  end: {:?}", self.puzzle.end),
            format!("  list: {}", self.list),
        ];
        lines.extend(self.fault.answer.iter().map(|answer| format!("  its answer: {answer}")));
        let answer = right_answer(self.puzzle.pair(), &self.puzzle.list());
        lines.push(format!("  right answer: {}", ladders(&answer)));
        if self.is_right_alone {
            lines.push(
                "  It was right when asked this puzzle alone. Either it keeps state between calls, \
                 as in a static or a thread_local, or it is wrong only now and then, as when it \
                 relies on the order of a hash map."
                    .to_owned(),
            );
        }
        lines
    }
}
