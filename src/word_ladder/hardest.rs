//! The two words farthest apart, by the eccentricity bounds of Takes and Kosters.
//!
//! A word's *eccentricity* is its distance from the farthest word that it can reach. One search
//! from a word of eccentricity `e` shows that a word `d` steps away has an eccentricity of at most
//! `e + d`, and at least `d` and `e - d`. A few searches rule out nearly every word.

use std::cmp::Reverse;

use ahash::AHashSet;

use super::error::Error;
use super::graph::Graph;
use super::limits::narrow;
use super::wave::Wave;
use super::words::WordId;

/// Orders words by eccentricity, and the earlier of two equals above the later.
type Rank = (u32, Reverse<WordId>);

/// What is known of one word's eccentricity.
struct Bounds {
    word: WordId,
    lower: u32,
    upper: u32,
    searched: bool,
}

impl Bounds {
    /// The best rank that the word might still have.
    fn hope(&self) -> Rank {
        (self.upper, Reverse(self.word))
    }
}

/// The first pair that is as far apart as any. Ids must be in `str` order, and each component must
/// begin with its first word.
pub(super) fn hardest_pair<'c>(
    graph: &impl Graph,
    components: impl Iterator<Item = &'c [WordId]>,
    wave: &mut Wave,
    max_visits: u64,
) -> Result<Option<(WordId, WordId)>, Error> {
    // No word with a neighbor ranks this low, and no word without one ranks higher.
    let mut best: Rank = (0, Reverse(WordId(0)));
    let mut partner = None;
    let mut visits = 0;
    for component in components {
        let upper = narrow(component.len() - 1);
        if (upper, Reverse(component[0])) <= best {
            continue;
        }
        // Where all words are alike the bounds rule out none, but then the first will do.
        let contenders = if is_complete(graph, component) { &component[..1] } else { component };
        let mut bounds: Vec<Bounds> = contenders
            .iter()
            .map(|&word| Bounds { word, lower: 0, upper, searched: false })
            .collect();
        let visits_per_search = visits_per_search(graph, component);

        for round in 0_usize.. {
            let Some(source) = next_source(&bounds, best, round) else { break };
            visits += visits_per_search;
            if visits > max_visits {
                return Err(Error::TooLarge { limit: max_visits });
            }
            wave.flood(graph, source);
            let eccentricity = wave.radius() - 1;
            if (eccentricity, Reverse(source)) > best {
                best = (eccentricity, Reverse(source));
                let reached = wave.reached().iter().copied().rev();
                partner = reached.take_while(|&word| wave.is_at(word, eccentricity)).min();
            }
            for known in &mut bounds {
                let distance = wave.distance(known.word).unwrap_or_default();
                known.lower = known.lower.max(distance).max(eccentricity - distance);
                known.upper = known.upper.min(eccentricity + distance);
                known.searched |= distance == 0;
            }
        }
    }
    Ok(partner.map(|partner| (best.1.0, partner)))
}

/// The word to search from next, or `None` once no word can beat `best`.
///
/// Remote words, which raise `best`, take turns with central ones, which lower the upper bounds.
fn next_source(bounds: &[Bounds], best: Rank, round: usize) -> Option<WordId> {
    let (_, Reverse(remote)) = bounds.iter().map(Bounds::hope).max().filter(|&hope| hope > best)?;
    if round.is_multiple_of(2) {
        return Some(remote);
    }
    let unsearched = bounds.iter().filter(|known| !known.searched);
    unsearched.min_by_key(|known| (known.lower, known.upper)).map(|known| known.word)
}

/// Whether a component holds every combination of the letters at its positions, as a list of all
/// four-digit codes does. All its words then have one eccentricity.
fn is_complete(graph: &impl Graph, component: &[WordId]) -> bool {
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
fn visits_per_search(graph: &impl Graph, component: &[WordId]) -> u64 {
    let visits = |&word: &WordId| 1 + graph.links(word).len() + 2 * graph.cliques(word).count();
    component.iter().map(|word| visits(word) as u64).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::word_ladder::graph::Index;
    use crate::word_ladder::words::Words;

    #[test]
    fn gives_up_when_the_visits_run_out() {
        // A ring of six: every word needs its own search, of 6 words and 12 links.
        let mut words = Words::new(3);
        for word in ["000", "001", "011", "100", "110", "111"] {
            words.push(word);
        }
        let graph = Index::new(words);
        let ring: Vec<WordId> = WordId::all(6).collect();
        let within =
            |visits| hardest_pair(&graph, [&ring[..]].into_iter(), &mut Wave::new(&graph), visits);
        assert_eq!(within(108), Ok(Some((WordId(0), WordId(5)))));
        assert_eq!(within(107), Err(Error::TooLarge { limit: 107 }));
    }
}
