//! Listing the ladders breadth-first, all at once.

use super::layers::{Ladders, Node};

/// A path from the start: its last word, and the path before that.
struct Path {
    last: Node,
    /// An index into the tree. The root points at itself.
    parent: usize,
}

impl Ladders<'_> {
    /// Grows every path by one word in each round. Children are added in order, so each level of
    /// the tree is sorted, and the last level is the answer.
    pub(in crate::word_ladder) fn list_level_by_level(&self) -> Vec<Vec<String>> {
        let Some(steps) = self.steps() else { return Vec::new() };
        let mut tree = vec![Path { last: Node::START, parent: 0 }];
        let mut level = 0..1;
        for _ in 0..steps {
            for parent in level.clone() {
                let successors = self.successors(tree[parent].last);
                tree.extend(successors.iter().map(|&last| Path { last, parent }));
            }
            level = level.end..tree.len();
        }
        let spell = |leaf: &Path| {
            let mut ladder = vec![String::new(); steps + 1];
            let mut path = leaf;
            for word in ladder.iter_mut().rev() {
                *word = String::from(self.word(path.last));
                path = &tree[path.parent];
            }
            ladder
        };
        tree[level].iter().map(spell).collect()
    }
}
