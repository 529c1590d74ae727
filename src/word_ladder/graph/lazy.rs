//! The graph for one question: cheap to build, and explored only where the search goes.
//!
//! Each of a few hash tables chains together the words whose signatures agree outside certain
//! bytes. Every byte is ignored by one table, so a word's neighbors are all in its chains, among
//! other candidates. On a real list the chains are short. Where they are not, the graph gives up.
//!
//! A word that is listed twice keeps two ids. They have the same neighbors, so no distance between
//! two words changes, and looking for repeats would cost as much as a table.

use std::cell::{Cell, RefCell};
use std::hint::select_unpredictable;

use super::chain::{ChainedTable, END};
use super::graph::Graph;
use super::scanned::Scanned;
use crate::word_ladder::store::{Signature, SignatureList, WordId, changed_letters, signature};

/// The candidates that may be tested for each listed word and byte of its signature. They take
/// about as long as building an `IndexedGraph`, so giving up then at most doubles the time.
const BUDGET_PER_BYTE: usize = 10;

/// The most links that one call may list. Only a list full of repeats, or of huge cliques, has more.
const MAX_LINKS_AT_ONCE: usize = 1 << 20;

/// The graph has given up: indexing the list would be cheaper than going on.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct OverBudget;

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
        mut judge: impl FnMut(WordId, WordId) -> Verdict,
    ) {
        let (mut found, mut live) = (links.len(), 0);
        links.resize(found + cursors.len(), END);
        let (next, all, room) = (self.chains.next(), &mut cursors[..], &mut links[..]);
        for place in 0..all.len() {
            let Cursor { word, candidate } = all[place];
            let Verdict { is_link, is_done } = judge(word, candidate);
            room[found] = candidate;
            found += usize::from(is_link);
            let candidate = next[candidate.index()];
            all[live] = Cursor { word, candidate };
            live += usize::from(!is_done && candidate != END);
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

/// What a cursor has found.
struct Verdict {
    is_link: bool,
    /// Whether the rest of the chain can hold nothing new.
    is_done: bool,
}

pub(crate) struct LazyGraph<'w> {
    words: &'w SignatureList,
    /// Whether the signatures alone tell neighbors from other words.
    is_exact: bool,
    tables: Vec<Table>,
    /// The candidates that may still be tested.
    budget: Cell<usize>,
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
            budget: Cell::new(
                signatures.len().saturating_mul(BUDGET_PER_BYTE * words.letters().min(8)),
            ),
            cursors: RefCell::default(),
        }
    }

    #[inline]
    fn spend(&self, candidates: usize) -> Result<(), OverBudget> {
        self.budget.set(self.budget.get().checked_sub(candidates).ok_or(OverBudget)?);
        Ok(())
    }

    /// Walks the chains of `words` in one table, and appends what `judge` takes for links.
    #[inline]
    fn walk(
        &self,
        table: &Table,
        words: &[WordId],
        links: &mut Vec<WordId>,
        mut judge: impl FnMut(WordId, WordId) -> Verdict,
    ) -> Result<(), OverBudget> {
        let (signatures, cursors) = (self.words.signatures(), &mut *self.cursors.borrow_mut());
        let at_head =
            |&word: &WordId| Cursor { word, candidate: table.head(signatures[word.index()]) };
        cursors.clear();
        cursors.extend(words.iter().map(at_head));
        let most_links = links.len() + MAX_LINKS_AT_ONCE / self.tables.len();
        while !cursors.is_empty() {
            self.spend(cursors.len())?;
            table.advance(cursors, links, &mut judge);
            if links.len() > most_links {
                return Err(OverBudget);
            }
        }
        Ok(())
    }
}

#[inline]
fn differ_in_one_byte_at_most(a: Signature, b: Signature) -> bool {
    // The top bit spares `trailing_zeros` its case for zero.
    let difference = a ^ b;
    difference >> ((difference | 1 << 63).trailing_zeros() & !7) <= 0xff
}

impl Graph for LazyGraph<'_> {
    type GaveUp = OverBudget;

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

    fn append_links(&self, words: &[WordId], out: &mut Vec<WordId>) -> Result<(), OverBudget> {
        let signatures = self.words.signatures();
        let by_signature = |word: WordId, other: WordId| Verdict {
            is_link: differ_in_one_byte_at_most(
                signatures[word.index()],
                signatures[other.index()],
            ),
            is_done: false,
        };
        for table in &self.tables {
            if self.is_exact {
                self.walk(table, words, out, by_signature)?;
                continue;
            }
            // Reading the text is charged to the budget, which the walk checks in its next round.
            self.walk(table, words, out, |word, other| {
                let is_link = by_signature(word, other).is_link && word != other && {
                    self.budget.update(|left| left.saturating_sub(self.words.letters()));
                    changed_letters(self.spell(word), self.spell(other)) == 1
                };
                Verdict { is_link, is_done: false }
            })?;
        }
        Ok(())
    }

    /// Where each table ignores just one letter, the words of one key are a clique. The first cursor
    /// to enter a clique flags its members as it takes them, so any other stops at the first of them.
    fn append_neighbors(
        &self,
        words: &[WordId],
        scanned: &mut Scanned,
        out: &mut Vec<WordId>,
    ) -> Result<(), OverBudget> {
        if !self.is_exact || self.tables.len() < self.words.letters() {
            return self.append_links(words, out);
        }
        let signatures = self.words.signatures();
        let (stamps, current) = scanned.stamps(self.tables.len() * signatures.len());
        for (table, stamps) in self.tables.iter().zip(stamps.chunks_exact_mut(signatures.len())) {
            let mask = table.mask;
            self.walk(table, words, out, |word, other| {
                let is_member = (signatures[word.index()] ^ signatures[other.index()]) & mask == 0;
                let stamp = &mut stamps[other.index()];
                let is_taken = *stamp == current;
                *stamp = select_unpredictable(is_member, current, *stamp);
                Verdict { is_link: is_member && !is_taken, is_done: is_member && is_taken }
            })?;
        }
        Ok(())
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
        assert_eq!(graph.append_links(&[WordId(0)], &mut links), Ok(()));
        assert!(links.len() >= 128);
        let all: Vec<WordId> = WordId::all(128).collect();
        assert_eq!(graph.append_links(&all, &mut links), Err(OverBudget));
        assert!(links.len() <= 2 * BUDGET_PER_BYTE * 128);
    }
}
