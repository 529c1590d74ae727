//! Many short lists in one allocation.

use crate::word_ladder::limits::to_u32;

/// A list of rows of any lengths, stored end to end.
#[derive(Clone)]
pub(crate) struct Jagged<T> {
    items: Vec<T>,
    /// Row `i` is `items[bounds[i]..bounds[i + 1]]`.
    bounds: Vec<u32>,
}

impl<T: Copy + Default> Jagged<T> {
    pub(crate) fn with_capacity(capacity: usize) -> Self {
        let mut bounds = Vec::with_capacity(capacity + 1);
        bounds.push(0);
        Self { items: Vec::with_capacity(capacity), bounds }
    }

    /// Makes `count` rows out of (row, item) pairs in any order: a counting sort.
    pub(crate) fn from_pairs(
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
    pub(crate) fn push(&mut self, row: impl IntoIterator<Item = T>) -> usize {
        self.items.extend(row);
        self.bounds.push(to_u32(self.items.len()));
        self.len() - 1
    }

    pub(crate) fn shrink_to_fit(&mut self) {
        self.items.shrink_to_fit();
        self.bounds.shrink_to_fit();
    }

    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    #[inline]
    pub(crate) fn get(&self, row: usize) -> &[T] {
        &self.items[self.bounds[row] as usize..self.bounds[row + 1] as usize]
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &[T]> + Clone {
        (0..self.len()).map(|row| self.get(row))
    }

    /// Appends the items of `rows` to `out`.
    #[inline]
    pub(crate) fn append_rows(&self, rows: impl Iterator<Item = usize>, out: &mut Vec<T>) {
        // A stride of a few times the mean covers nearly every row.
        if self.items.len() <= 4 * self.len() {
            self.append_by::<16>(rows, out);
        } else {
            self.append_by::<32>(rows, out);
        }
    }

    #[inline]
    fn append_by<const STRIDE: usize>(&self, rows: impl Iterator<Item = usize>, out: &mut Vec<T>) {
        for row in rows {
            let (start, end) = (self.bounds[row] as usize, self.bounds[row + 1] as usize);
            // Copying too much and cutting it back spares a branch on the row's length.
            match self.items[start..].first_chunk::<STRIDE>() {
                Some(chunk) if end - start <= STRIDE => {
                    let len = out.len() + end - start;
                    out.extend_from_slice(chunk);
                    out.truncate(len);
                }
                _ => out.extend_from_slice(&self.items[start..end]),
            }
        }
    }
}

impl<T: Copy + Default> Default for Jagged<T> {
    fn default() -> Self {
        Self::with_capacity(0)
    }
}
