//! Listing the ladders one at a time.

use std::iter::FusedIterator;

use super::Ladders;
use super::walk::Walk;

impl<'d> Ladders<'d> {
    /// The ladders in order, each made only when it is asked for.
    ///
    /// Listing them all takes time in proportion to their words. A long jump with
    /// [`nth`](Iterator::nth), `skip` or `step_by` counts the ladders that it passes, as
    /// [`get`](Self::get) does, and the iterator keeps the counts for its later jumps.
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

    /// The ladder that [`iter`](Self::iter) gives at `index`, or `None` past the last.
    ///
    /// The ladders before it are counted, not visited, so a random index picks a fair sample.
    ///
    /// # Example
    ///
    /// ```
    /// # use no_frills::word_ladder::Dictionary;
    /// let dictionary = Dictionary::new(["at", "an", "it", "in"])?;
    /// let ladders = dictionary.ladders("at", "in")?;
    /// assert_eq!(ladders.get(1), Some(vec!["at", "it", "in"]));
    /// assert_eq!(ladders.get(2), None);
    /// # Ok::<(), no_frills::word_ladder::Error>(())
    /// ```
    #[must_use]
    pub fn get(&self, index: u128) -> Option<Vec<&'d str>> {
        Walk::new(self).nth(self, index).map(<[_]>::to_vec)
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

    fn nth(&mut self, n: usize) -> Option<Self::Item> {
        self.walk.nth(self.ladders, n as u128).map(<[_]>::to_vec)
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

    fn nth(&mut self, n: usize) -> Option<Self::Item> {
        self.walk.nth(&self.ladders, n as u128).map(<[_]>::to_vec)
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
