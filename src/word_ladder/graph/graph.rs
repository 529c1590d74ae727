//! What a search needs to know about a word list.

use super::scanned::Scanned;
use crate::word_ladder::store::WordId;

/// A clique's number within its graph.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct CliqueId(pub(super) u32);

impl CliqueId {
    #[inline]
    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }
}

/// Words of one length. A word's neighbors are its *links*, and the other members of its
/// *cliques*.
///
/// A word may have several ids, all with the same neighbors.
///
/// A clique is the words that agree outside one position: `bat`, `cat` and `hat`. Any two of them
/// are neighbors, so a large clique has quadratically many pairs. A search that scans it once, not
/// once for each member, stays linear whatever the alphabet. Small cliques are given as links.
pub(crate) trait Graph {
    /// What the graph returns when finding neighbors has become too costly. The search that
    /// receives one is void, and must start again on another graph.
    type GaveUp;

    /// A number above every word's id.
    fn word_bound(&self) -> usize;

    fn find(&self, word: &str) -> Option<WordId>;

    fn spell(&self, word: WordId) -> &str;

    /// Puts words in `str` order, and keeps one id for each.
    fn sort_and_dedup(&self, words: &mut Vec<WordId>);

    /// Appends the links of all `words` to `out`, in no order. There may be repeats, and `words`
    /// themselves may be among them.
    ///
    /// Taking many words at once lets a graph do this without a branch for each.
    fn append_links(&self, words: &[WordId], out: &mut Vec<WordId>) -> Result<(), Self::GaveUp>;

    /// The same for all their neighbors, but for those in cliques that have been `scanned` already.
    fn append_neighbors(
        &self,
        words: &[WordId],
        scanned: &mut Scanned,
        out: &mut Vec<WordId>,
    ) -> Result<(), Self::GaveUp>;

    fn clique_count(&self) -> usize {
        0
    }

    fn cliques(&self, _word: WordId) -> &[CliqueId] {
        &[]
    }

    fn members(&self, _clique: CliqueId) -> &[WordId] {
        &[]
    }
}
