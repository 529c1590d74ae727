//! The graph for one question: cheap to build, and explored only where the search goes.
//!
//! Each of a few hash tables chains together the words whose signatures agree outside certain
//! bytes. Every byte is ignored by one table, so a word's neighbors are all in its chains, among
//! other candidates. On a real list the chains are short. Where they are not, the graph
//! [gives up](LazyGraph::has_given_up).
//!
//! A word that is listed twice keeps two ids. They have the same neighbors, so no distance between
//! two words changes, and looking for repeats would cost as much as a table.

use std::cell::{Cell, RefCell};
use std::hint::select_unpredictable;

use super::chain::{ChainedTable, END};
use super::scanned::Scanned;
use super::{Graph, Step};
use crate::word_ladder::engine::store::{Signature, SignatureList, WordId, changed_letters};

/// The candidates that may be tested for each listed word and byte of its signature. They take
/// about as long as building an `IndexedGraph`, so giving up then at most doubles the time.
const BUDGET_PER_BYTE: usize = 10;

/// The most links that one call may list. Only a list full of repeats, or of huge cliques, has more.
const MAX_LINKS_AT_ONCE: usize = 1 << 20;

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
    fn advance<L: From<Step> + Copy + Default>(
        &self,
        cursors: &mut Vec<Cursor>,
        links: &mut Vec<L>,
        mut judge: impl FnMut(WordId, WordId) -> Verdict,
    ) {
        let (mut found, mut live) = (links.len(), 0);
        links.resize(found + cursors.len(), L::default());
        let (next, all, room) = (self.chains.next(), &mut cursors[..], &mut links[..]);
        for place in 0..all.len() {
            let Cursor { word, candidate } = all[place];
            let Verdict { is_link, is_done } = judge(word, candidate);
            room[found] = Step { from: word, to: candidate }.into();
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

/// Most searches need only the word that a step leads to.
impl From<Step> for WordId {
    #[inline]
    fn from(step: Step) -> Self {
        step.to
    }
}

/// What a cursor has found.
struct Verdict {
    is_link: bool,
    /// Whether the rest of the chain can hold nothing new.
    is_done: bool,
}

pub(crate) struct LazyGraph<'w> {
    words: &'w SignatureList,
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
            tables: (0..count).map(|number| Table::new(signatures, number, count)).collect(),
            budget: Cell::new(
                signatures.len().saturating_mul(BUDGET_PER_BYTE * words.letters().min(8)),
            ),
            cursors: RefCell::default(),
        }
    }

    /// Whether the budget is spent, so that indexing the list would be cheaper than going on.
    ///
    /// The graph then finds no more neighbors, which soon ends any search. That search is void, and
    /// must start again on another graph.
    pub(crate) fn has_given_up(&self) -> bool {
        self.budget.get() == 0
    }

    #[inline]
    fn spend(&self, candidates: usize) {
        self.budget.update(|left| left.saturating_sub(candidates));
    }

    /// Walks the chains of `words` in one table, and appends what `judge` takes for links.
    #[inline]
    fn walk<L: From<Step> + Copy + Default>(
        &self,
        table: &Table,
        words: &[WordId],
        links: &mut Vec<L>,
        mut judge: impl FnMut(WordId, WordId) -> Verdict,
    ) {
        let (signatures, cursors) = (self.words.signatures(), &mut *self.cursors.borrow_mut());
        let at_head =
            |&word: &WordId| Cursor { word, candidate: table.head(signatures[word.index()]) };
        cursors.clear();
        cursors.extend(words.iter().map(at_head));
        let most_links = links.len() + MAX_LINKS_AT_ONCE / self.tables.len();
        while !cursors.is_empty() && !self.has_given_up() {
            self.spend(cursors.len());
            table.advance(cursors, links, &mut judge);
            if links.len() > most_links {
                self.budget.set(0);
            }
        }
    }

    /// Appends every neighbor of each of `words`.
    fn walk_all<L: From<Step> + Copy + Default>(&self, words: &[WordId], out: &mut Vec<L>) {
        let signatures = self.words.signatures();
        let may_be_link = |word: WordId, other: WordId| {
            differ_in_one_byte_at_most(signatures[word.index()], signatures[other.index()])
        };
        let is_link_by_text = |word: WordId, other: WordId| {
            self.spend(self.words.letters());
            changed_letters(self.spell(word), self.spell(other)) == 1
        };
        for table in &self.tables {
            if self.words.is_exact() {
                self.walk(table, words, out, |word, other| Verdict {
                    is_link: may_be_link(word, other),
                    is_done: false,
                });
            } else {
                self.walk(table, words, out, |word, other| Verdict {
                    is_link: may_be_link(word, other)
                        && word != other
                        && is_link_by_text(word, other),
                    is_done: false,
                });
            }
        }
    }
}

#[inline]
fn differ_in_one_byte_at_most(a: Signature, b: Signature) -> bool {
    // The top bit spares `trailing_zeros` its case for zero.
    let difference = a ^ b;
    difference >> ((difference | 1 << 63).trailing_zeros() & !7) <= 0xff
}

impl Graph for LazyGraph<'_> {
    fn id_count(&self) -> usize {
        self.words.signatures().len()
    }

    fn find(&self, word: &str) -> Option<WordId> {
        let (table, sought) = (self.tables.first()?, self.words.signature(word)?);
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
        self.walk_all(words, out);
    }

    fn append_steps(&self, words: &[WordId], out: &mut Vec<Step>) {
        self.walk_all(words, out);
    }

    /// Where each table ignores just one letter, the words of one key are a clique. The first cursor
    /// to enter a clique flags its members as it takes them, so any other stops at the first of them.
    fn append_neighbors(&self, words: &[WordId], scanned: &mut Scanned, out: &mut Vec<WordId>) {
        if !self.words.is_exact() || self.tables.len() < self.words.letters() {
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
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::word_ladder::engine::store::Words;

    #[test]
    fn gives_up_on_a_large_clique_within_its_budget() {
        let clique = (0..128).map(|letter| [letter, b'a', 0, 0, 0, 0, 0, 0]).collect();
        let words = SignatureList::new(clique, Words::new(2));
        let (graph, mut links) = (LazyGraph::new(&words, Coverage::Little), Vec::new());
        graph.append_links(&[WordId(0)], &mut links);
        assert!(links.len() >= 128 && !graph.has_given_up());
        let all: Vec<WordId> = WordId::all(128).collect();
        graph.append_links(&all, &mut links);
        assert!(graph.has_given_up());
        assert!(links.len() <= (2 * BUDGET_PER_BYTE + 1) * 128);
    }
}
