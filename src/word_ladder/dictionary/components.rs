//! The sets of words that ladders connect.

use std::cmp::Reverse;

use super::Dictionary;
use super::sublist::Sublist;
use crate::word_ladder::engine::store::{Jagged, WordId};

impl Dictionary {
    /// The words of one length, divided into *components*: sets in which a ladder joins any two
    /// words. A word with no neighbor is a component of its own.
    ///
    /// The largest comes first, and those of one size are ordered by their first words.
    ///
    /// ```
    /// # use no_frills::word_ladder::Dictionary;
    /// let dictionary = Dictionary::new(["ant", "cat", "cot", "emu", "ox"])?;
    /// assert_eq!(dictionary.components(3), [vec!["cat", "cot"], vec!["ant"], vec!["emu"]]);
    /// # Ok::<(), no_frills::word_ladder::Error>(())
    /// ```
    #[must_use]
    pub fn components(&self, letters: usize) -> Vec<Vec<&str>> {
        let Some(sublist) = self.sublist(letters) else { return Vec::new() };
        let components = find_components(sublist);
        largest_first(&components)
            .map(|words| sublist.spell_sorted(words.iter().copied()))
            .collect()
    }
}

/// The components in the order of their first words. Each begins with that word.
pub(super) fn find_components(sublist: &Sublist) -> Jagged<WordId> {
    let mut components = Jagged::default();
    let mut is_placed = vec![false; sublist.words().len()];
    let mut reached = Vec::new();
    sublist.with_bfs(|search| {
        for first in WordId::all(is_placed.len()) {
            if !is_placed[first.index()] {
                search.search_all(sublist.graph(), first, |level| reached.extend_from_slice(level));
                for word in &reached {
                    is_placed[word.index()] = true;
                }
                components.push(reached.drain(..));
            }
        }
    });
    components
}

pub(super) fn largest_first(components: &Jagged<WordId>) -> impl Iterator<Item = &[WordId]> {
    let mut sorted: Vec<&[WordId]> = components.iter().collect();
    sorted.sort_by_key(|words| Reverse(words.len()));
    sorted.into_iter()
}
