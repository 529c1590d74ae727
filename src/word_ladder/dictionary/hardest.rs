//! The two words farthest apart, by the eccentricity bounds of Takes and Kosters.
//!
//! A word's *eccentricity* is its distance from the farthest word that it can reach. One search
//! from a word of eccentricity `e` shows that a word `d` steps away has an eccentricity of at most
//! `e + d`, and at least `d` and `e - d`. In a natural language a few searches rule out nearly
//! every word. Where they don't, the words that are left are searched from many at a time.

use std::cmp::Reverse;

use ahash::AHashSet;

use super::Dictionary;
use super::components::{find_components, largest_first};
use super::sublist::Sublist;
use crate::word_ladder::engine::graph::{Graph, IndexedGraph};
use crate::word_ladder::engine::search::{Bfs, ManySourceBfs};
use crate::word_ladder::engine::store::WordId;
use crate::word_ladder::error::Error;
use crate::word_ladder::limits::{MAX_VISITS, to_u32};

/// Single searches between two looks at whether they still pay.
const TRIAL: usize = 8;

/// They pay while a trial rules out this many words.
const WORTHWHILE: usize = 64;

impl Dictionary {
    /// The two words of one length whose shortest ladder is longest, the first pair of any that
    /// tie. `None` if no two such words are neighbors.
    ///
    /// The answer is exact.
    ///
    /// # Errors
    ///
    /// [`Error::TooLarge`] after about 10<sup>10</sup> neighbor visits. The work can't be known
    /// beforehand, so the refusal can take a minute or two.
    ///
    /// # Time and space
    ///
    /// A natural language takes a few dozen searches, and a list of every combination of some
    /// letters takes one. The slow lists are those whose words are all about equally remote, such
    /// as codes with a few missing, or a ring. There the time is quadratic in the words: ten
    /// thousand codes take a fraction of a second, and a hundred thousand are refused. Space is
    /// linear: on the codes of six digits, 250 bytes a word besides the dictionary's own 230.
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
        let Some(sublist) = self.sublist(letters) else { return Ok(None) };
        let pair = hardest_pair(sublist, MAX_VISITS)?;
        Ok(pair
            .map(|(first, second)| (sublist.graph().spell(first), sublist.graph().spell(second))))
    }
}

fn hardest_pair(sublist: &Sublist, max_visits: u64) -> Result<Option<(WordId, WordId)>, Error> {
    let (graph, components) = (sublist.graph(), find_components(sublist));
    sublist.with_bfs(|search| {
        // No word with a neighbor ranks this low, and no word without one ranks higher.
        let best = (0, Reverse(WordId(0)));
        let mut contest = Contest { graph, search, many: None, best, visits: 0, max_visits };
        largest_first(&components).try_for_each(|component| contest.settle(component))?;
        let (eccentricity, Reverse(first)) = contest.best;
        let mut farthest = None;
        search.search_all(graph, first, |level| farthest = level.iter().copied().min());
        Ok(farthest.filter(|_| eccentricity > 0).map(|second| (first, second)))
    })
}

/// Orders words by eccentricity, and the earlier of two equals above the later.
type Rank = (u32, Reverse<WordId>);

/// What is known of one word's eccentricity.
struct Bounds {
    word: WordId,
    lower: u32,
    upper: u32,
    is_searched: bool,
}

impl Bounds {
    fn best_possible_rank(&self) -> Rank {
        (self.upper, Reverse(self.word))
    }
}

/// The search for the word of the highest rank.
struct Contest<'a> {
    graph: &'a IndexedGraph,
    search: &'a mut Bfs,
    /// Made on first use, which most lists never reach.
    many: Option<ManySourceBfs>,
    best: Rank,
    visits: u64,
    max_visits: u64,
}

impl Contest<'_> {
    /// Searches until no word of `component` can beat the best. Its first word must lead it.
    fn settle(&mut self, component: &[WordId]) -> Result<(), Error> {
        let upper = to_u32(component.len() - 1);
        if (upper, Reverse(component[0])) <= self.best {
            return Ok(());
        }
        // Where all words are alike the bounds rule out none, but then the first will do.
        let words = if is_complete(self.graph, component) { &component[..1] } else { component };
        let unknown = |&word: &WordId| Bounds { word, lower: 0, upper, is_searched: false };
        let mut bounds: Vec<Bounds> = words.iter().map(unknown).collect();
        let visits_per_search = visits_per_search(self.graph, component);

        // Each time that single searches fail, twice as many words are searched from together.
        let mut together = ManySourceBfs::SOURCES;
        loop {
            let before = self.contenders(&mut bounds).count();
            for round in 0..TRIAL {
                let Some(source) = self.next_source(&bounds, round) else { return Ok(()) };
                self.count_visits(visits_per_search)?;
                self.search_from(source, &mut bounds);
            }
            let mut left: Vec<&mut Bounds> = self.contenders(&mut bounds).collect();
            if before - left.len() < WORTHWHILE && left.len() >= WORTHWHILE {
                // Words that sort together are near each other, and so share their frontiers.
                left.sort_unstable_by_key(|known| known.word);
                left.truncate(together);
                left.chunks_mut(ManySourceBfs::SOURCES)
                    .try_for_each(|batch| self.search_from_all(batch))?;
                together = together.saturating_mul(2);
            }
        }
    }

    fn contenders<'b>(
        &self,
        bounds: &'b mut [Bounds],
    ) -> impl Iterator<Item = &'b mut Bounds> + use<'b> {
        let best = self.best;
        bounds.iter_mut().filter(move |known| known.best_possible_rank() > best)
    }

    /// The word to search from next, or `None` once no word can beat the best.
    ///
    /// Remote words, which raise the best, take turns with central ones, which lower the bounds.
    fn next_source(&self, bounds: &[Bounds], round: usize) -> Option<WordId> {
        let ranks = bounds.iter().map(Bounds::best_possible_rank);
        let (_, Reverse(remote)) = ranks.max().filter(|&rank| rank > self.best)?;
        if round.is_multiple_of(2) {
            return Some(remote);
        }
        let unsearched = bounds.iter().filter(|known| !known.is_searched);
        unsearched.min_by_key(|known| (known.lower, known.upper)).map(|known| known.word)
    }

    fn search_from(&mut self, source: WordId, bounds: &mut [Bounds]) {
        self.search.search_all(self.graph, source, |_| ());
        let eccentricity = self.search.radius();
        self.best = self.best.max((eccentricity, Reverse(source)));
        for known in bounds {
            let distance = self.search.distances().get(known.word).unwrap_or_default();
            known.lower = known.lower.max(distance).max(eccentricity - distance);
            known.upper = known.upper.min(eccentricity + distance);
            known.is_searched |= distance == 0;
        }
    }

    fn search_from_all(&mut self, batch: &mut [&mut Bounds]) -> Result<(), Error> {
        let sources: Vec<WordId> = batch.iter().map(|known| known.word).collect();
        let many = self.many.get_or_insert_with(|| ManySourceBfs::new(self.graph));
        let (eccentricities, visits) = many.eccentricities(self.graph, &sources);
        for (known, eccentricity) in batch.iter_mut().zip(eccentricities) {
            known.upper = eccentricity;
            self.best = self.best.max(known.best_possible_rank());
        }
        self.count_visits(visits)
    }

    fn count_visits(&mut self, visits: u64) -> Result<(), Error> {
        self.visits += visits;
        if self.visits > self.max_visits {
            Err(Error::too_many_visits(self.max_visits))
        } else {
            Ok(())
        }
    }
}

/// Whether a component holds every combination of the letters at its positions, as a list of all
/// four-digit codes does. All its words then have one eccentricity.
fn is_complete(graph: &IndexedGraph, component: &[WordId]) -> bool {
    // Every combination is there only if each letter is one step from the first word.
    let first = graph.spell(component[0]);
    let mut choices = vec![1_usize; first.chars().count()];
    let mut offered: AHashSet<(usize, char)> = first.chars().enumerate().collect();
    for neighbor in graph.neighbors(component[0]) {
        for (position, letter) in graph.spell(neighbor).chars().enumerate() {
            choices[position] += usize::from(offered.insert((position, letter)));
        }
    }
    let uses_offered = |&word: &WordId| {
        graph.spell(word).chars().enumerate().all(|placed| offered.contains(&placed))
    };
    choices.into_iter().try_fold(1, usize::checked_mul) == Some(component.len())
        && component.iter().all(uses_offered)
}

/// The work of one search: each word, each link, and each membership in both directions.
fn visits_per_search(graph: &IndexedGraph, component: &[WordId]) -> u64 {
    let visits = |&word: &WordId| 1 + graph.links(word).len() + 2 * graph.cliques(word).len();
    component.iter().map(|word| visits(word) as u64).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::word_ladder::engine::store::Unsorted;

    fn sublist_of<S: AsRef<str>>(list: impl IntoIterator<Item = S>) -> Sublist {
        let mut words = Unsorted::new(3);
        list.into_iter().for_each(|word| words.push(word.as_ref()));
        Sublist::new(words)
    }

    #[test]
    fn gives_up_when_the_visits_run_out() {
        // A ring of six: every word needs its own search, of 6 words and 12 links.
        let ring = sublist_of(["000", "001", "011", "100", "110", "111"]);
        assert_eq!(hardest_pair(&ring, 108), Ok(Some((WordId(0), WordId(5)))));
        assert_eq!(hardest_pair(&ring, 107), Err(Error::too_many_visits(107)));
    }

    #[test]
    fn complete_codes_take_one_search() {
        let codes = sublist_of((0..1000).map(|code| format!("{code:03}")));
        assert_eq!(hardest_pair(&codes, 28_000), Ok(Some((WordId(0), WordId(111)))));
    }

    #[test]
    fn nearly_complete_codes_share_their_searches() {
        // One search is 28,000 visits, and one from every word a thousand times as many.
        let codes = sublist_of((1..1000).map(|code| format!("{code:03}")));
        assert_eq!(hardest_pair(&codes, 2_000_000), Ok(Some((WordId(0), WordId(109)))));
        assert_eq!(hardest_pair(&codes, 1_200_000), Err(Error::too_many_visits(1_200_000)));
    }
}
