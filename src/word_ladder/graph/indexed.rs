//! The graph for many questions: every neighbor found and verified beforehand.

use super::cliques::for_each_clique;
use super::graph::{CliqueId, Graph};
use crate::word_ladder::limits::to_u32;
use crate::word_ladder::store::{Jagged, WordId, Words};

/// Cliques up to this size are spelled out as links, which are faster to scan.
const MAX_LINKED_CLIQUE: usize = 32;

/// Past this many links, small cliques stay cliques too. It caps the memory of dense lists.
const MAX_LINKS: usize = 1 << 26;

/// Words with their neighbors. Ids are in `str` order.
#[derive(Clone)]
pub(crate) struct IndexedGraph {
    words: Words,
    /// By word.
    links: Jagged<WordId>,
    /// By word, or with no rows at all if there is no clique.
    cliques: Jagged<CliqueId>,
    /// By clique.
    members: Jagged<WordId>,
}

impl IndexedGraph {
    /// The words must be sorted and distinct.
    pub(crate) fn new(words: Words) -> Self {
        let (mut linked, mut members) = (Jagged::default(), Jagged::default());
        let mut link_count = 0;
        for_each_clique(&words, |clique| {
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
            clique.iter().map(move |word| (word.index(), CliqueId(to_u32(number))))
        });
        let links = Jagged::from_pairs(words.len(), links);
        let cliques =
            Jagged::from_pairs(if members.len() == 0 { 0 } else { words.len() }, memberships);
        Self { words, links, cliques, members }
    }

    pub(crate) fn words(&self) -> &Words {
        &self.words
    }

    #[inline]
    pub(crate) fn links(&self, word: WordId) -> &[WordId] {
        self.links.get(word.index())
    }

    /// Every neighbor once, in no order.
    pub(crate) fn neighbors(&self, word: WordId) -> impl Iterator<Item = WordId> {
        let members = self.cliques(word).iter().flat_map(|&clique| self.members(clique));
        self.links(word).iter().chain(members).copied().filter(move |&other| other != word)
    }
}

impl Graph for IndexedGraph {
    fn word_bound(&self) -> usize {
        self.words.len()
    }

    fn find(&self, word: &str) -> Option<WordId> {
        self.words.search(word)
    }

    #[inline]
    fn spell(&self, word: WordId) -> &str {
        self.words.get(word)
    }

    #[inline]
    fn sort_and_dedup(&self, words: &mut Vec<WordId>) {
        words.sort_unstable();
        words.dedup();
    }

    #[inline]
    fn append_links(&self, words: &[WordId], out: &mut Vec<WordId>) {
        self.links.append_rows(words.iter().map(|word| word.index()), out);
    }

    #[inline]
    fn clique_count(&self) -> usize {
        self.members.len()
    }

    #[inline]
    fn cliques(&self, word: WordId) -> &[CliqueId] {
        if self.clique_count() == 0 { &[] } else { self.cliques.get(word.index()) }
    }

    #[inline]
    fn members(&self, clique: CliqueId) -> &[WordId] {
        self.members.get(clique.index())
    }
}
