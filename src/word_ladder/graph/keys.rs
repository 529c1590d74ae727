//! Words as numbers, so that cliques can be found by hashing.

use crate::word_ladder::words::WordId;

/// Words of one length, with a key for each word and blanked position.
pub(crate) trait Keys {
    fn word_count(&self) -> usize;

    fn letters(&self) -> usize;

    fn spell(&self, word: WordId) -> &str;

    /// A number that is the same for all words that agree outside `position`.
    fn key(&self, word: WordId, position: usize) -> u64;

    /// [`key`](Self::key) for each word in turn, which is faster than asking one by one.
    fn keys(&self, position: usize) -> impl Iterator<Item = u64>;

    /// Whether two words agree outside `position`. Unlike a match of keys, this is certain.
    fn share_clique(&self, a: WordId, b: WordId, position: usize) -> bool;
}
