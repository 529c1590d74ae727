//! The kinds of contender in the ladder race.

pub(crate) mod fault;
mod solution;
pub(crate) mod solve;

use no_frills::word_ladder::Strategy;

use crate::baselines::tuned::Baseline;

/// Each has a name of its own.
pub type Contenders = [(&'static str, Method)];

/// How a contender finds its ladders.
#[derive(Clone, Copy, Debug)]
pub enum Method {
    /// It is given the alphabet beforehand, and is left out where it can't pack a word.
    Baseline(Baseline),
    /// The verdict can also explain its work.
    Ours(Strategy),
    /// A user's strategy. The verdict runs it only in processes of its own.
    Yours(Solver),
    /// The same, with LeetCode's signature.
    LeetCode(LeetCodeSolver),
}

/// Every shortest ladder from `start` to `end`, in any order, by the rules of LeetCode 126. The two
/// differ, and either may be missing from the list. With `end` missing there is no ladder. It must
/// keep no state between calls.
pub type Solver = fn(start: &str, end: &str, words: &[&str]) -> Vec<Vec<String>>;

/// A [`Solver`] that owns its arguments. They are made off the clock.
pub type LeetCodeSolver = fn(String, String, Vec<String>) -> Vec<Vec<String>>;

impl Method {
    pub(crate) fn is_a_users(self) -> bool {
        matches!(self, Self::Yours(_) | Self::LeetCode(_))
    }
}

pub(crate) fn names(contenders: &Contenders) -> Vec<&'static str> {
    contenders.iter().map(|&(name, _)| name).collect()
}

/// A contender's figures are looked up by its name.
pub(crate) fn check_names(contenders: &Contenders) -> Result<(), String> {
    let names = names(contenders);
    match names.iter().enumerate().find(|&(index, name)| names[..index].contains(name)) {
        Some((_, name)) => Err(format!("two of CONTENDERS are named {name:?}, so rename one")),
        None => Ok(()),
    }
}
