//! Listing the ladders depth-first, one at a time.

use std::iter::FusedIterator;

use smallvec::{SmallVec, smallvec};

use super::ladders::{Ladders, Node};

/// A walk along ladders of up to this many words seldom allocates.
const USUAL_LENGTH: usize = 16;

impl<'d> Ladders<'d> {
    /// The ladders in order, each made only when it is asked for.
    ///
    /// Listing them all takes time in proportion to their words.
    ///
    /// # Example
    ///
    /// ```
    /// # use no_frills::word_ladder::Dictionary;
    /// let dictionary = Dictionary::new(["at", "an", "it", "in"])?;
    /// let ladders = dictionary.ladders("at", "in")?;
    /// let lines: Vec<String> = ladders.iter().map(|ladder| ladder.join(" ")).collect();
    /// assert_eq!(lines, ["at an in", "at it in"]);
    /// # Ok::<(), no_frills::word_ladder::Error>(())
    /// ```
    #[must_use]
    pub fn iter(&self) -> Iter<'_, 'd> {
        Iter { ladders: self, walk: Walk::new(self) }
    }

    /// All the ladders in order, as `String`s.
    pub(crate) fn list_depth_first(&self) -> Vec<Vec<String>> {
        let mut walk = Walk::new(self);
        std::iter::from_fn(|| Some(walk.next(self)?.iter().copied().map(String::from).collect()))
            .collect()
    }
}

/// A depth-first walk with its own stack, so that no ladder is too long for it.
#[derive(Clone, Debug)]
struct Walk<'d> {
    /// The ladder last given.
    ladder: SmallVec<[&'d str; USUAL_LENGTH]>,
    /// The turns not yet taken, with their places in the ladder. The next in order is on top.
    turns: SmallVec<[(usize, Node); USUAL_LENGTH]>,
}

impl<'d> Walk<'d> {
    fn new(ladders: &Ladders<'d>) -> Self {
        match ladders.steps() {
            Some(steps) => {
                Self { ladder: smallvec![""; steps + 1], turns: smallvec![(0, Node::START)] }
            }
            None => Self { ladder: SmallVec::new(), turns: SmallVec::new() },
        }
    }

    #[inline]
    fn next(&mut self, ladders: &Ladders<'d>) -> Option<&[&'d str]> {
        let (mut place, mut node) = self.turns.pop()?;
        let ladder = &mut self.ladder[..];
        loop {
            ladder[place] = ladders.word(node);
            place += 1;
            let successors = ladders.successors(node);
            let Some((&first, others)) = successors.split_first() else {
                return Some(ladder);
            };
            for &other in others.iter().rev() {
                self.turns.push((place, other));
            }
            node = first;
        }
    }
}

/// The ladders of a borrowed [`Ladders`], in order. See [`Ladders::iter`].
///
/// ```
/// # use no_frills::word_ladder::Dictionary;
/// let dictionary = Dictionary::new(["at", "an", "it", "in"])?;
/// for ladder in &dictionary.ladders("at", "in")? {
///     assert_eq!(ladder.len(), 3);
/// }
/// # Ok::<(), no_frills::word_ladder::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Iter<'a, 'd> {
    ladders: &'a Ladders<'d>,
    walk: Walk<'d>,
}

impl<'d> Iterator for Iter<'_, 'd> {
    type Item = Vec<&'d str>;

    fn next(&mut self) -> Option<Self::Item> {
        self.walk.next(self.ladders).map(<[_]>::to_vec)
    }
}

impl FusedIterator for Iter<'_, '_> {}

impl<'a, 'd> IntoIterator for &'a Ladders<'d> {
    type Item = Vec<&'d str>;
    type IntoIter = Iter<'a, 'd>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

/// The ladders of an owned [`Ladders`], in order.
///
/// ```
/// # use no_frills::word_ladder::Dictionary;
/// let dictionary = Dictionary::new(["at", "an", "it", "in"])?;
/// let mut ladders = dictionary.ladders("at", "in")?.into_iter();
/// assert_eq!(ladders.next(), Some(vec!["at", "an", "in"]));
/// # Ok::<(), no_frills::word_ladder::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct IntoIter<'d> {
    ladders: Ladders<'d>,
    walk: Walk<'d>,
}

impl<'d> Iterator for IntoIter<'d> {
    type Item = Vec<&'d str>;

    fn next(&mut self) -> Option<Self::Item> {
        self.walk.next(&self.ladders).map(<[_]>::to_vec)
    }
}

impl FusedIterator for IntoIter<'_> {}

impl<'d> IntoIterator for Ladders<'d> {
    type Item = Vec<&'d str>;
    type IntoIter = IntoIter<'d>;

    fn into_iter(self) -> Self::IntoIter {
        IntoIter { walk: Walk::new(&self), ladders: self }
    }
}
