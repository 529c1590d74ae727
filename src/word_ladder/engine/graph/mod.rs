//! Which words are neighbors.
//!
//! A [`LazyGraph`] is cheap to build, and finds a word's neighbors only when asked: it suits one
//! question. An [`IndexedGraph`] finds them all beforehand, in linear time on any list.

mod chain;
mod cliques;
mod indexed;
mod lazy;
mod scanned;

pub(crate) use self::indexed::IndexedGraph;
pub(crate) use self::lazy::{Coverage, LazyGraph};
pub(crate) use self::scanned::Scanned;
use super::store::WordId;

/// A move from a word to one of its neighbors.
#[derive(Clone, Copy, Default)]
pub(crate) struct Step {
    pub(crate) from: WordId,
    pub(crate) to: WordId,
}

/// A clique's number within its graph.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct CliqueId(u32);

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
///
/// The methods for cliques give none by default. That is right for a [`LazyGraph`]: it has only
/// links, since finding the cliques is the work that it saves, and it gives up on a large one.
pub(crate) trait Graph {
    /// How many ids there are. They count from 0.
    fn id_count(&self) -> usize;

    fn find(&self, word: &str) -> Option<WordId>;

    fn spell(&self, word: WordId) -> &str;

    /// Puts words in `str` order, and keeps one id for each.
    fn sort_and_dedup(&self, words: &mut Vec<WordId>);

    /// Appends the links of all `words` to `out`, in no order. There may be repeats, and `words`
    /// themselves may be among them.
    ///
    /// Taking many words at once lets a graph do this without a branch for each.
    fn append_links(&self, words: &[WordId], out: &mut Vec<WordId>);

    /// The same, each with the word that it leaves from.
    fn append_steps(&self, words: &[WordId], out: &mut Vec<Step>);

    /// Appends the members of the cliques of `words`, but for cliques that have been `scanned`.
    fn append_members(&self, _words: &[WordId], _scanned: &mut Scanned, _out: &mut Vec<WordId>) {}

    /// Appends both links and members. It may leave out any that an earlier call has `scanned`.
    fn append_neighbors(&self, words: &[WordId], scanned: &mut Scanned, out: &mut Vec<WordId>) {
        self.append_members(words, scanned, out);
        self.append_links(words, out);
    }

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
