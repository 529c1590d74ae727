//! Many short lists in one allocation.

use super::limits::narrow;

/// A list of rows, stored end to end.
#[derive(Clone)]
pub(super) struct Rows<T> {
    items: Vec<T>,
    /// Row `i` is `items[bounds[i]..bounds[i + 1]]`.
    bounds: Vec<u32>,
}

impl<T: Copy + Default> Rows<T> {
    pub(super) fn with_capacity(capacity: usize) -> Self {
        let mut bounds = Vec::with_capacity(capacity + 1);
        bounds.push(0);
        Self { items: Vec::with_capacity(capacity), bounds }
    }

    /// Makes `count` rows out of (row, item) pairs in any order: a counting sort.
    pub(super) fn from_pairs(
        count: usize,
        pairs: impl Iterator<Item = (usize, T)> + Clone,
    ) -> Self {
        let mut bounds = vec![0; count + 1];
        pairs.clone().for_each(|(row, _)| bounds[row] += 1);
        let mut total = 0;
        for bound in &mut bounds {
            total += *bound;
            *bound = total;
        }
        // Each bound now marks its row's end, and walks back to the start as the row fills.
        let mut items = vec![T::default(); total as usize];
        pairs.for_each(|(row, item)| {
            bounds[row] -= 1;
            items[bounds[row] as usize] = item;
        });
        Self { items, bounds }
    }

    /// Adds a row, and returns its number.
    #[inline]
    pub(super) fn push(&mut self, row: impl IntoIterator<Item = T>) -> usize {
        self.items.extend(row);
        self.bounds.push(narrow(self.items.len()));
        self.len() - 1
    }

    #[inline]
    pub(super) fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    #[inline]
    pub(super) fn get(&self, row: usize) -> &[T] {
        &self.items[self.bounds[row] as usize..self.bounds[row + 1] as usize]
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &[T]> + Clone {
        (0..self.len()).map(|row| self.get(row))
    }
}

impl<T: Copy + Default> Default for Rows<T> {
    fn default() -> Self {
        Self::with_capacity(0)
    }
}
