//! Which cliques a search has been through.

/// Flags that a graph numbers as it likes. They can be cleared in amortized constant time.
#[derive(Default)]
pub(crate) struct Scanned {
    /// A flag is set if its stamp is `current`. No search has the stamp 0.
    stamps: Vec<u8>,
    current: u8,
}

impl Scanned {
    /// Begins a search, with no flag set.
    pub(crate) fn clear(&mut self) {
        self.current = self.current.checked_add(1).unwrap_or_else(|| {
            self.stamps.fill(0);
            1
        });
    }

    /// The first `count` stamps, and the value of those that are set.
    #[inline]
    pub(super) fn stamps(&mut self, count: usize) -> (&mut [u8], u8) {
        self.stamps.resize(count, 0);
        (&mut self.stamps, self.current)
    }
}
