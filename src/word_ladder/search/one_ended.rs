//! Searches from one word.

use super::bfs::Bfs;
use crate::word_ladder::graph::Graph;
use crate::word_ladder::store::WordId;

impl Bfs {
    /// Adds levels from `source` until one holds `goal`, or no words are left.
    pub(crate) fn search_until(
        &mut self,
        graph: &(impl Graph + ?Sized),
        source: WordId,
        goal: WordId,
    ) {
        self.restart(source);
        while self.distances().get(goal).is_none() && self.advance(graph) {}
    }

    /// Reaches every word that `source` can reach, and shows each level to `visit`.
    pub(crate) fn search_all(
        &mut self,
        graph: &impl Graph,
        source: WordId,
        mut visit: impl FnMut(&[WordId]),
    ) {
        self.restart(source);
        visit(self.frontier());
        while self.advance(graph) {
            visit(self.frontier());
        }
    }
}
