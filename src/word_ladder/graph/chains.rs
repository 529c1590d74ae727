//! The graph for one query: cheap to build, and sorted out only where the search goes.

use super::keys::Keys;
use super::table::{END, Slots, walk};
use super::traits::{CliqueId, Graph};
use crate::word_ladder::limits::narrow;
use crate::word_ladder::words::WordId;

/// A chained table for each position. A chain holds whole cliques, now and then more than one.
///
/// A clique is numbered by its position and its first member in the chain. Copies of a word are
/// members like any other: they lie at the same distance from everything else.
pub(crate) struct Chains<'k, K> {
    keys: &'k K,
    slots: Slots,
    /// For each position, the heads of its chains and then the link of each word.
    tables: Vec<WordId>,
}

impl<'k, K: Keys> Chains<'k, K> {
    pub(crate) fn new(keys: &'k K) -> Self {
        let slots = Slots::at_least(keys.word_count());
        let table_len = slots.len() + keys.word_count();
        let mut tables = Vec::with_capacity(table_len * keys.letters());
        for position in 0..keys.letters() {
            // Growing one table at a time keeps it in the cache while it is filled.
            tables.resize(tables.len() + table_len, END);
            let (heads, next) = tables[position * table_len..].split_at_mut(slots.len());
            slots.chain(keys.keys(position), heads, next);
        }
        Self { keys, slots, tables }
    }

    #[inline]
    fn table(&self, position: usize) -> (&[WordId], &[WordId]) {
        let table_len = self.slots.len() + self.keys.word_count();
        self.tables[position * table_len..][..table_len].split_at(self.slots.len())
    }
}

impl<K: Keys> Graph for Chains<'_, K> {
    fn word_count(&self) -> usize {
        self.keys.word_count()
    }

    fn clique_bound(&self) -> usize {
        self.keys.letters() << self.slots.bits()
    }

    fn spell(&self, word: WordId) -> &str {
        self.keys.spell(word)
    }

    fn links(&self, _: WordId) -> &[WordId] {
        &[]
    }

    #[inline]
    fn cliques(&self, word: WordId) -> impl Iterator<Item = CliqueId> {
        (0..self.keys.letters()).filter_map(move |position| {
            let (heads, next) = self.table(position);
            let head = heads[self.slots.of(self.keys.key(word, position))];
            let first =
                walk(next, head).find(|&other| self.keys.share_clique(word, other, position))?;
            let alone = first == word && next[word.index()] == END;
            (!alone).then(|| CliqueId(narrow(position) << self.slots.bits() | first.0))
        })
    }

    #[inline]
    fn members(&self, clique: CliqueId) -> impl Iterator<Item = WordId> {
        let position = clique.index() >> self.slots.bits();
        let first = WordId::new(clique.index() & (self.slots.len() - 1));
        let (_, next) = self.table(position);
        walk(next, first).filter(move |&other| self.keys.share_clique(first, other, position))
    }
}
