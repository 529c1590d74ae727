//! The depth-first walk behind the iterators.

use super::count::Count;
use super::{Ladders, Node};

/// Passing fewer ladders than this is quicker than counting them all.
const SHORT_JUMP: u128 = 16;

/// A depth-first walk with its own stack, so that no ladder is too long for it.
///
/// The public iterators hold one. So the words stay in a `Box` or a `Vec`: a `SmallVec` of them
/// would make the iterators invariant in `'d`, and keep the dictionary borrowed until they drop.
#[derive(Clone, Debug, Default)]
pub(super) struct Walk<'d> {
    /// The ladder last given.
    ladder: Box<[&'d str]>,
    /// The turns not yet taken, with their places in the ladder. The next in order is on top.
    turns: Vec<(usize, Node)>,
    /// By node, from the first long jump on.
    #[expect(clippy::box_collection, reason = "few walks have them, and all stay small")]
    counts: Option<Box<Vec<Count>>>,
}

impl<'d> Walk<'d> {
    pub(super) fn new(ladders: &Ladders<'d>) -> Self {
        let Some(steps) = ladders.steps() else { return Self::default() };
        let mut turns = Vec::with_capacity(steps + 1);
        turns.push((0, Node::START));
        Self { ladder: vec![""; steps + 1].into(), turns, counts: None }
    }

    #[inline]
    pub(super) fn next(&mut self, ladders: &Ladders<'d>) -> Option<&[&'d str]> {
        let (mut place, mut node) = self.turns.pop()?;
        loop {
            self.ladder[place] = ladders.word(node);
            place += 1;
            let successors = ladders.successors(node);
            let Some((&first, others)) = successors.split_first() else {
                return Some(&self.ladder);
            };
            for &other in others.iter().rev() {
                self.turns.push((place, other));
            }
            node = first;
        }
    }

    /// The ladder after the next `to_skip`.
    #[inline]
    pub(super) fn nth(&mut self, ladders: &Ladders<'d>, to_skip: u128) -> Option<&[&'d str]> {
        if to_skip < SHORT_JUMP {
            for _ in 0..to_skip {
                self.next(ladders)?;
            }
        } else {
            self.jump(ladders, to_skip);
        }
        self.next(ladders)
    }

    /// Drops each turn whose ladders are all to be skipped, and takes any other.
    fn jump(&mut self, ladders: &Ladders<'d>, mut to_skip: u128) {
        let counts = self.counts.get_or_insert_with(|| Box::new(ladders.counts()));
        while to_skip > 0
            && let Some((place, node)) = self.turns.pop()
        {
            if let Some(count) = counts[node.index()].filter(|&count| count <= to_skip) {
                to_skip -= count;
            } else {
                self.ladder[place] = ladders.word(node);
                let successors = ladders.successors(node);
                self.turns.extend(successors.iter().rev().map(|&next| (place + 1, next)));
            }
        }
    }
}
