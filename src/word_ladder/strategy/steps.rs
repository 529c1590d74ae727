//! What every strategy does: it searches for the shortest ladders, and then lists them.

use crate::word_ladder::graph::{Coverage, Graph};
use crate::word_ladder::ladders::Ladders;
use crate::word_ladder::search::Bfs;
use crate::word_ladder::store::WordId;

pub(super) trait Steps {
    const COVERAGE: Coverage;

    /// Finds the shortest ladders, as a graph with no dead ends.
    fn search<G: Graph>(
        graph: &G,
        start: WordId,
        end: WordId,
    ) -> Result<(Ladders<'_>, Searches), G::GaveUp>;

    fn list(shortest: &Ladders<'_>) -> Listing;
}

/// The searches that a strategy ran, as it left them.
#[derive(Default)]
pub(super) struct Searches {
    pub(super) from_start: Option<Bfs>,
    pub(super) from_end: Option<Bfs>,
}

#[derive(Default)]
pub(super) struct Listing {
    pub(super) ladders: Vec<Vec<String>>,
    /// The most partial ladders that were held at once.
    pub(super) paths: usize,
}
