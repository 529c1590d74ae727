//! Questions about all the words of one length.

use std::cmp::Reverse;

use super::dictionary::Dictionary;
use super::error::Error;
use super::graph::Graph;
use super::hardest::hardest_pair;
use super::limits::MAX_VISITS;
use super::rows::Rows;
use super::wave::Wave;
use super::words::WordId;

impl Dictionary {
    /// The words of one length, in groups that ladders connect. A word with no neighbor is a group
    /// of its own.
    ///
    /// The largest group comes first, and groups of one size are ordered by their first words.
    ///
    /// # Time and space
    ///
    /// O([*T*](super#costs)) of both.
    ///
    /// # Example
    ///
    /// ```
    /// # use no_frills::word_ladder::Dictionary;
    /// let dictionary = Dictionary::new(["ant", "cat", "cot", "emu", "ox"])?;
    /// assert_eq!(dictionary.components(3), [vec!["cat", "cot"], vec!["ant"], vec!["emu"]]);
    /// # Ok::<(), no_frills::word_ladder::Error>(())
    /// ```
    #[must_use]
    pub fn components(&self, letters: usize) -> Vec<Vec<&str>> {
        let Some(section) = self.section(letters) else { return Vec::new() };
        let components =
            section.with_search(|search| find_components(&section.graph, search.wave()));
        largest_first(&components)
            .map(|words| section.spell_sorted(words.iter().copied()))
            .collect()
    }

    /// The two words of one length whose shortest ladder is longest, the first pair of any that
    /// tie. `None` if no two such words are neighbors.
    ///
    /// The answer is exact.
    ///
    /// # Errors
    ///
    /// [`Error::TooLarge`] after about 10<sup>10</sup> neighbor visits, which can take a minute.
    /// That needs over ten thousand words that are about equally remote, as generated codes can be.
    ///
    /// # Time and space
    ///
    /// A few dozen searches of O([*T*](super#costs)) on English words, and at worst one for each
    /// word. O(*T*) space.
    ///
    /// # Example
    ///
    /// ```
    /// # use no_frills::word_ladder::Dictionary;
    /// let dictionary = Dictionary::new(["cat", "cot", "cog", "dog", "emu"])?;
    /// assert_eq!(dictionary.hardest(3)?, Some(("cat", "dog")));
    /// assert_eq!(dictionary.hardest(4)?, None);
    /// # Ok::<(), no_frills::word_ladder::Error>(())
    /// ```
    pub fn hardest(&self, letters: usize) -> Result<Option<(&str, &str)>, Error> {
        let Some(section) = self.section(letters) else { return Ok(None) };
        let graph = &section.graph;
        let pair = section.with_search(|search| {
            let components = find_components(graph, search.wave());
            hardest_pair(graph, largest_first(&components), search.wave(), MAX_VISITS)
        })?;
        Ok(pair.map(|(first, second)| (graph.spell(first), graph.spell(second))))
    }
}

/// The components in the order of their first words. Each begins with that word.
fn find_components(graph: &impl Graph, wave: &mut Wave) -> Rows<WordId> {
    let mut components = Rows::default();
    let mut placed = vec![false; graph.word_count()];
    for first in WordId::all(graph.word_count()) {
        if !placed[first.index()] {
            wave.flood(graph, first);
            for word in wave.reached() {
                placed[word.index()] = true;
            }
            components.push(wave.reached().iter().copied());
        }
    }
    components
}

fn largest_first(components: &Rows<WordId>) -> impl Iterator<Item = &[WordId]> {
    let mut sorted: Vec<&[WordId]> = components.iter().collect();
    sorted.sort_by_key(|words| Reverse(words.len()));
    sorted.into_iter()
}
