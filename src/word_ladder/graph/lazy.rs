//! The graph for one question: cheap to build, and explored only where the search goes.
//!
//! Each of a few hash tables chains together the words whose signatures agree outside certain
//! bytes. Every byte is ignored by one table, so a word's neighbors are all in its chains, among
//! other candidates. On a real list the chains are short. Where they are not, the graph gives up.
//!
//! A word that is listed twice keeps two ids. They have the same neighbors, so no distance between
//! two words changes, and looking for repeats would cost as much as a table.

use std::cell::{Cell, RefCell};

use super::chain::{ChainedTable, END};
use super::graph::Graph;
use crate::word_ladder::store::{Signature, SignatureList, WordId, changed_letters, signature};

/// The candidates that may be tested for each listed word and byte of its signature. They take
/// about as long as building an `IndexedGraph`, so giving up then at most doubles the time.
const BUDGET_PER_BYTE: usize = 10;

/// How much of the list a search is likely to visit.
#[derive(Clone, Copy)]
pub(crate) enum Coverage {
    /// Building the tables is the main cost, so there are few.
    Little,
    /// Walking the chains is the main cost, so more tables keep them short.
    Most,
}

impl Coverage {
    fn tables(self, letters: usize) -> usize {
        match (self, letters) {
            // Short words have many neighbors, and a table that ignored two letters would have more.
            (Self::Little, ..=4) | (Self::Most, ..=5) => letters,
            (Self::Little, _) => 3,
            (Self::Most, _) => 4,
        }
    }
}

/// Words chained by some bytes of their signatures.
struct Table {
    mask: u64,
    chains: ChainedTable,
}

impl Table {
    /// Table `number` of `count` ignores every `count`th byte. Those far apart vary most freely,
    /// so the bytes that are left tell the most words apart.
    fn new(signatures: &[Signature], number: usize, count: usize) -> Self {
        let mask =
            u64::from_le_bytes(std::array::from_fn(
                |byte| if byte % count == number { 0 } else { 0xff },
            ));
        let mut chains = ChainedTable::new(signatures.len());
        chains.fill(signatures.iter().map(move |&signature| signature & mask));
        Self { mask, chains }
    }

    #[inline]
    fn head(&self, signature: Signature) -> WordId {
        self.chains.head(signature & self.mask)
    }

    /// Appends each cursor's candidate to `links` if it is one, and moves the cursor on or drops it.
    ///
    /// Walking all the chains in step needs no branch on their lengths, which can't be predicted.
    #[inline]
    fn advance(
        &self,
        cursors: &mut Vec<Cursor>,
        links: &mut Vec<WordId>,
        is_link: impl Fn(WordId, WordId) -> bool,
    ) {
        let (mut found, mut live) = (links.len(), 0);
        links.resize(found + cursors.len(), END);
        let (next, all, room) = (self.chains.next(), &mut cursors[..], &mut links[..]);
        for place in 0..all.len() {
            let Cursor { word, candidate } = all[place];
            room[found] = candidate;
            found += usize::from(is_link(word, candidate));
            let candidate = next[candidate.index()];
            all[live] = Cursor { word, candidate };
            live += usize::from(candidate != END);
        }
        links.truncate(found);
        cursors.truncate(live);
    }
}

/// A word whose neighbors are sought, and the next word in its chain.
#[derive(Clone, Copy)]
struct Cursor {
    word: WordId,
    candidate: WordId,
}

pub(crate) struct LazyGraph<'w> {
    words: &'w SignatureList,
    /// Whether the signatures alone tell neighbors from other words.
    is_exact: bool,
    tables: Vec<Table>,
    /// The candidates that may still be tested. `None` once the graph has given up.
    budget: Cell<Option<usize>>,
    cursors: RefCell<Vec<Cursor>>,
}

impl<'w> LazyGraph<'w> {
    pub(crate) fn new(words: &'w SignatureList, coverage: Coverage) -> Self {
        let signatures = words.signatures();
        let count = coverage.tables(words.letters());
        Self {
            words,
            is_exact: words.is_exact(),
            tables: (0..count).map(|number| Table::new(signatures, number, count)).collect(),
            budget: Cell::new(Some(
                signatures.len().saturating_mul(BUDGET_PER_BYTE * words.letters().min(8)),
            )),
            cursors: RefCell::default(),
        }
    }

    /// Whether the budget ran out. Since then no word has had links, so the search is void.
    pub(crate) fn gave_up(&self) -> bool {
        self.budget.get().is_none()
    }

    /// Takes from the budget. Returns whether there was enough.
    #[inline]
    fn spend(&self, candidates: usize) -> bool {
        self.budget.set(self.budget.get().and_then(|left| left.checked_sub(candidates)));
        !self.gave_up()
    }

    fn is_step(&self, from: WordId, to: WordId) -> bool {
        from != to
            && self.spend(self.words.letters())
            && changed_letters(self.spell(from), self.spell(to)) == 1
    }
}

#[inline]
fn differ_in_one_byte_at_most(a: Signature, b: Signature) -> bool {
    // The top bit spares `trailing_zeros` its case for zero.
    let difference = a ^ b;
    difference >> ((difference | 1 << 63).trailing_zeros() & !7) <= 0xff
}

impl Graph for LazyGraph<'_> {
    fn word_bound(&self) -> usize {
        self.words.signatures().len()
    }

    fn find(&self, word: &str) -> Option<WordId> {
        let (table, sought) = (self.tables.first()?, signature(word));
        table.chains.walk(table.head(sought)).find(|&other| {
            self.words.signatures()[other.index()] == sought && self.spell(other) == word
        })
    }

    fn spell(&self, word: WordId) -> &str {
        self.words.get(word)
    }

    fn sort_and_dedup(&self, words: &mut Vec<WordId>) {
        words.sort_unstable();
        words.dedup();
        words.sort_by_key(|&word| self.spell(word));
        words.dedup_by_key(|&mut word| self.spell(word));
    }

    fn append_links(&self, words: &[WordId], out: &mut Vec<WordId>) {
        let signatures = self.words.signatures();
        let cursors = &mut *self.cursors.borrow_mut();
        for table in &self.tables {
            cursors.clear();
            cursors.extend(
                words
                    .iter()
                    .map(|&word| Cursor { word, candidate: table.head(signatures[word.index()]) }),
            );
            while !cursors.is_empty() && self.spend(cursors.len()) {
                let may_be_step = |word: WordId, other: WordId| {
                    differ_in_one_byte_at_most(signatures[word.index()], signatures[other.index()])
                };
                if self.is_exact {
                    table.advance(cursors, out, may_be_step);
                } else {
                    table.advance(cursors, out, |word, other| {
                        may_be_step(word, other) && self.is_step(word, other)
                    });
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::word_ladder::store::Words;

    #[test]
    fn gives_up_on_a_large_clique_within_its_budget() {
        let clique = (0..128).map(|letter| [letter, b'a', 0, 0, 0, 0, 0, 0]).collect();
        let words = SignatureList::new(clique, Words::new(2));
        let (graph, mut links) = (LazyGraph::new(&words, Coverage::Little), Vec::new());
        graph.append_links(&[WordId(0)], &mut links);
        assert!(!graph.gave_up() && links.len() >= 128);
        graph.append_links(&WordId::all(128).collect::<Vec<_>>(), &mut links);
        assert!(graph.gave_up() && links.len() <= 2 * BUDGET_PER_BYTE * 128);
    }
}
