//! What a search needs to know about a word list.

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
    /// A number above every word's id.
    fn word_bound(&self) -> usize;

    fn find(&self, word: &str) -> Option<WordId>;

    fn spell(&self, word: WordId) -> &str;

    /// Puts words in `str` order, and keeps one id for each.
    fn sort_and_dedup(&self, words: &mut Vec<WordId>);

    /// Appends the links of all `words` to `out`, in no order. There may be repeats, and `words`
    /// themselves may be among them.
    ///
    /// Taking a whole frontier at once lets a graph do this without a branch for each word.
    fn append_links(&self, words: &[WordId], out: &mut Vec<WordId>);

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
