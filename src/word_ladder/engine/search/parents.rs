//! The steps by which a breadth-first search came to each word.

use ahash::AHashMap;

use super::bfs::Bfs;
use super::distances::Distances;
use crate::word_ladder::engine::graph::{CliqueId, Graph};
use crate::word_ladder::engine::store::{LinkedLists, WordId};

/// For every word that a search has reached, its neighbors in the level before.
pub(crate) struct Parents<'g> {
    graph: &'g dyn Graph,
    /// By word.
    own: LinkedLists,
    /// By large clique, the members that were reached first. They are parents of all its other
    /// members, and a copy of them for each would take quadratic space.
    shared: LinkedLists,
}

impl<'g> Parents<'g> {
    pub(crate) fn new(graph: &'g dyn Graph) -> Self {
        let own = LinkedLists::new(graph.id_count());
        Self { graph, own, shared: LinkedLists::new(graph.clique_count()) }
    }

    pub(crate) fn add(&mut self, word: WordId, parent: WordId) {
        self.own.push(word.index(), parent);
    }

    /// Takes `search` one level on, and notes every parent of the words in that level.
    pub(crate) fn note_next_level(&mut self, search: &mut Bfs) {
        for &word in search.frontier() {
            for &clique in self.graph.cliques(word) {
                if !self.leads_to(clique, word, search.distances()) {
                    self.shared.push(clique.index(), word);
                }
            }
        }
        search.advance_by_steps(self.graph, |step| self.add(step.to, step.from));
    }

    /// Each parent of `word`, once.
    pub(crate) fn of(&self, word: WordId, from_start: &Distances) -> Vec<WordId> {
        let mut parents: Vec<WordId> = self.own.get(word.index()).collect();
        for &clique in self.graph.cliques(word) {
            if self.leads_to(clique, word, from_start) {
                parents.extend(self.shared.get(clique.index()));
            }
        }
        self.graph.sort_and_dedup(&mut parents);
        parents
    }

    /// The shortest paths from the start to every word that was reached. A word has those of all
    /// its parents. The graph must give each step once.
    pub(crate) fn count_paths(&self, from_start: &Distances) -> usize {
        let all = WordId::all(self.graph.id_count());
        let mut reached: Vec<WordId> = all.filter(|&word| from_start.get(word).is_some()).collect();
        reached.sort_by_key(|&word| from_start.get(word));

        let mut paths = vec![0_usize; self.graph.id_count()];
        let mut through_clique: AHashMap<CliqueId, usize> = AHashMap::new();
        paths[reached[0].index()] = 1;
        for &word in &reached[1..] {
            let add = |sum: usize, parent: WordId| sum.saturating_add(paths[parent.index()]);
            let mut sum = self.own.get(word.index()).fold(0, add);
            for &clique in self.graph.cliques(word) {
                if self.leads_to(clique, word, from_start) {
                    let count = || self.shared.get(clique.index()).fold(0, add);
                    sum = sum.saturating_add(*through_clique.entry(clique).or_insert_with(count));
                }
            }
            paths[word.index()] = sum;
        }
        paths.into_iter().fold(0, usize::saturating_add)
    }

    /// Whether the words that a clique shares are parents of `member`, and not of its own level.
    fn leads_to(&self, clique: CliqueId, member: WordId, from_start: &Distances) -> bool {
        let first = self.shared.get(clique.index()).next();
        first.is_some_and(|first| from_start.get(first) < from_start.get(member))
    }
}
