//! The graph for many queries: every clique found and verified beforehand.

use super::hashed::Hashed;
use super::keys::Keys;
use super::table::{END, Slots, walk};
use super::traits::{CliqueId, Graph};
use crate::word_ladder::limits::narrow;
use crate::word_ladder::rows::Rows;
use crate::word_ladder::words::{WordId, Words};

/// Cliques up to this size are spelled out as links, which are faster to scan.
const MAX_LINKED_CLIQUE: usize = 32;

/// Past this many links, small cliques stay cliques too. It caps the memory of dense lists.
const MAX_LINKS: usize = 1 << 26;

/// Sorted, distinct words with their neighbors.
#[derive(Clone)]
pub(crate) struct Index {
    words: Words,
    /// By word.
    links: Rows<WordId>,
    /// By word.
    cliques: Rows<CliqueId>,
    /// By clique.
    members: Rows<WordId>,
}

impl Index {
    pub(crate) fn new(words: Words) -> Self {
        let words = words.into_sorted();
        let (mut linked, mut members) = (Rows::default(), Rows::default());
        let mut link_count = 0;
        for_each_clique(&Hashed::new(&words), |clique| {
            if clique.len() <= MAX_LINKED_CLIQUE && link_count < MAX_LINKS {
                link_count += clique.len() * (clique.len() - 1);
                linked.push(clique.iter().copied());
            } else {
                members.push(clique.iter().copied());
            }
        });
        let links = linked.iter().flat_map(|clique| {
            clique.iter().flat_map(move |&from| {
                clique.iter().filter(move |&&to| to != from).map(move |&to| (from.index(), to))
            })
        });
        let memberships = members.iter().enumerate().flat_map(|(number, clique)| {
            clique.iter().map(move |word| (word.index(), CliqueId(narrow(number))))
        });
        let links = Rows::from_pairs(words.len(), links);
        let cliques = Rows::from_pairs(words.len(), memberships);
        Self { words, links, cliques, members }
    }

    pub(crate) fn words(&self) -> &Words {
        &self.words
    }
}

/// Calls `found` once with each clique of two words or more.
fn for_each_clique(keys: &impl Keys, mut found: impl FnMut(&[WordId])) {
    let count = keys.word_count();
    // A sparse table leaves most words alone in their chains, and those cost nothing further.
    let slots = Slots::at_least(4 * count);
    let (mut heads, mut next) = (vec![END; slots.len()], vec![END; count]);
    let mut chained = vec![END; count];
    let mut taken = vec![false; count];
    let mut clique = Vec::new();
    for position in 0..keys.letters() {
        heads.fill(END);
        slots.chain(keys.keys(position), &mut heads, &mut next);

        // Without a branch, which would be mispredicted.
        let mut chained_count = 0;
        for word in WordId::all(count).rev() {
            chained[chained_count] = word;
            chained_count += usize::from(next[word.index()] != END);
        }

        // Chains run from high ids to low, so a clique's first member here sees all the others.
        taken.fill(false);
        for &word in &chained[..chained_count] {
            if taken[word.index()] {
                continue;
            }
            clique.clear();
            clique.extend(
                walk(&next, word).filter(|&other| keys.share_clique(word, other, position)),
            );
            if clique.len() > 1 {
                for member in &clique {
                    taken[member.index()] = true;
                }
                found(&clique);
            }
        }
    }
}

impl Graph for Index {
    fn word_count(&self) -> usize {
        self.words.len()
    }

    fn clique_bound(&self) -> usize {
        self.members.len()
    }

    #[inline]
    fn spell(&self, word: WordId) -> &str {
        self.words.get(word)
    }

    #[inline]
    fn links(&self, word: WordId) -> &[WordId] {
        self.links.get(word.index())
    }

    #[inline]
    fn cliques(&self, word: WordId) -> impl Iterator<Item = CliqueId> {
        self.cliques.get(word.index()).iter().copied()
    }

    #[inline]
    fn members(&self, clique: CliqueId) -> impl Iterator<Item = WordId> {
        self.members.get(clique.index()).iter().copied()
    }
}
