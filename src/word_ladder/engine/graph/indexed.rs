//! The graph for many questions: every neighbor found and verified beforehand.

use std::sync::Arc;

use super::cliques::for_each_clique;
use super::scanned::Scanned;
use super::{CliqueId, Graph, Step};
use crate::word_ladder::engine::store::{Jagged, WordId, Words};
use crate::word_ladder::limits::to_u32;

/// Cliques up to this size take less room as links, and so always become links.
const ALWAYS_LINKED: usize = 3;

/// Cliques up to this size are faster to scan as links.
const MAX_LINKED_CLIQUE: usize = 32;

/// Words with their neighbors. Ids are in `str` order.
pub(crate) struct IndexedGraph {
    /// Shared with a dictionary, which can look words up before it has their graph.
    words: Arc<Words>,
    /// By word.
    links: Jagged<WordId>,
    /// By word, or with no rows at all if there is no clique.
    cliques: Jagged<CliqueId>,
    /// By clique.
    members: Jagged<WordId>,
}

impl IndexedGraph {
    /// The words must be sorted and distinct. Once there are `max_links` links, the cliques that
    /// are still to come stay cliques: slower to search, but linear in the list.
    pub(crate) fn new(words: impl Into<Arc<Words>>, max_links: usize) -> Self {
        let words = words.into();
        let (mut linked, mut members) = (Jagged::default(), Jagged::default());
        let mut link_count = 0;
        for_each_clique(&words, |clique| {
            let largest = if link_count < max_links { MAX_LINKED_CLIQUE } else { ALWAYS_LINKED };
            if clique.len() <= largest {
                link_count += clique.len() * (clique.len() - 1);
                linked.push(clique.iter().copied());
            } else {
                members.push(clique.iter().copied());
            }
        });
        members.shrink_to_fit();
        let links = linked.iter().flat_map(|clique| {
            clique.iter().flat_map(move |&from| {
                clique.iter().filter(move |&&to| to != from).map(move |&to| (from.index(), to))
            })
        });
        let links = Jagged::from_pairs(words.len(), links);
        drop(linked);
        let memberships = members.iter().enumerate().flat_map(|(number, clique)| {
            clique.iter().map(move |word| (word.index(), CliqueId(to_u32(number))))
        });
        let cliques =
            Jagged::from_pairs(if members.len() == 0 { 0 } else { words.len() }, memberships);
        Self { words, links, cliques, members }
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
    fn id_count(&self) -> usize {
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

    fn append_steps(&self, words: &[WordId], out: &mut Vec<Step>) {
        for &from in words {
            out.extend(self.links(from).iter().map(|&to| Step { from, to }));
        }
    }

    #[inline]
    fn append_members(&self, words: &[WordId], scanned: &mut Scanned, out: &mut Vec<WordId>) {
        if self.clique_count() == 0 {
            return;
        }
        let (stamps, current) = scanned.stamps(self.clique_count());
        for &clique in words.iter().flat_map(|&word| self.cliques(word)) {
            if std::mem::replace(&mut stamps[clique.index()], current) != current {
                out.extend_from_slice(self.members(clique));
            }
        }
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
