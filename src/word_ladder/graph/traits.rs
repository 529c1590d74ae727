//! What a search needs to know about a word list.

use crate::word_ladder::words::WordId;

/// A clique's number within its graph.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct CliqueId(pub(super) u32);

impl CliqueId {
    #[inline]
    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }
}

/// Words of one length. A word's neighbors are its links and the other members of its cliques,
/// and none is in both.
pub(crate) trait Graph {
    fn word_count(&self) -> usize;

    /// A number above that of every clique.
    fn clique_bound(&self) -> usize;

    fn spell(&self, word: WordId) -> &str;

    /// The neighbors that are listed outright.
    fn links(&self, word: WordId) -> &[WordId];

    fn cliques(&self, word: WordId) -> impl Iterator<Item = CliqueId>;

    fn members(&self, clique: CliqueId) -> impl Iterator<Item = WordId>;

    /// Every neighbor, in no set order.
    fn neighbors(&self, word: WordId) -> impl Iterator<Item = WordId> {
        let members = self.cliques(word).flat_map(|clique| self.members(clique));
        self.links(word).iter().copied().chain(members.filter(move |&other| other != word))
    }
}
