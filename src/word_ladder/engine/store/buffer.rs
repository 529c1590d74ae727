//! The vectors that a search fills and empties again and again.

/// [`Vec::retain`] for the items from `first` on. It has no branch, for a test that is a coin
/// toss: it writes each item either way.
#[inline]
pub(crate) fn retain<T: Copy>(buffer: &mut Vec<T>, first: usize, mut keep: impl FnMut(T) -> bool) {
    let (all, mut kept) = (&mut buffer[first..], 0);
    for place in 0..all.len() {
        let item = all[place];
        all[kept] = item;
        kept += usize::from(keep(item));
    }
    buffer.truncate(first + kept);
}

/// Empties a buffer that is kept for later queries. What only a rare query needs is given back.
#[inline]
pub(crate) fn release<T>(buffer: &mut Vec<T>) {
    const KEPT_ITEMS: usize = 10_000;
    buffer.clear();
    buffer.shrink_to(KEPT_ITEMS);
}
