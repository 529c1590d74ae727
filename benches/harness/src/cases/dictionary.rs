//! Many questions about Wordnik's words, beside adjacency lists built from wildcard buckets.

use std::cell::RefCell;
use std::sync::LazyLock;

use no_frills::word_ladder::{Dictionary, Error, Strategy, bidirectional};

use super::case::{Case, Contender};
use crate::baselines::adjacency::{Adjacency, TwoEnded};
use crate::leak::{leak, leak_all};
use crate::words::list::{WORDNIK, of_length};
use crate::words::puzzles::{Pair, connected_pairs};

static DICTIONARY: LazyLock<Dictionary> = LazyLock::new(|| Dictionary::new(&*WORDNIK).unwrap());

/// A search from each word would take seconds, so it is timed from one word in this many.
const SAMPLED: u32 = 50;

pub(crate) fn all() -> Vec<Case> {
    let mut cases = Vec::new();
    for (work, names, set_up) in [
        ("ladders", &["two-ended on a graph", "Dictionary::ladders"][..], ladders as fn(_) -> _),
        ("hints", &["no bans", "ten bans"], bans),
        ("distance", &["Dictionary::distance", "Goal::distance", "Dictionary::toward"], goal),
    ] {
        let case = |letters| {
            Case::new(format!("{work}, {letters} letters"), names, move || set_up(letters))
        };
        cases.extend([4, 5, 7].map(case));
    }
    cases.push(Case::new("index every length", &["buckets", "Dictionary"], index));

    let names = ["search from each word", "Dictionary::hardest"];
    cases.push(Case::new("hardest, 5 letters", &names, || hardest(sorted(5))));
    let codes = (1..10_000).map(|code| format!("{code:04}"));
    cases.push(Case::new("hardest, 0001 to 9999", &names, || hardest(made_up(codes))));

    let strategies = Strategy::ALL.iter().map(|strategy| &*strategy.to_string().leak());
    let names: Vec<&str> = ["build and ask"].into_iter().chain(strategies).collect();
    let cube = (0..1 << 17).map(|bits| format!("{bits:017b}"));
    cases.push(Case::new("a cube of 17 letters", &names, || nearly_all_on_ladders(made_up(cube))));
    let line = (0..=1000).map(|n| "b".repeat(n) + &"a".repeat(1000 - n));
    cases
        .push(Case::new("a line of 1000 letters", &names, || nearly_all_on_ladders(made_up(line))));
    cases
}

fn made_up(words: impl Iterator<Item = String>) -> &'static [&'static str] {
    leak_all(words.map(|word| &*word.leak()))
}

/// The words of one length, side by side in memory as a dictionary has them.
fn sorted(letters: usize) -> &'static [&'static str] {
    of_length(leak_all(DICTIONARY.words()), letters)
}

/// Enough that the processor can't learn their branches by heart.
fn pairs(letters: usize) -> &'static [Pair] {
    connected_pairs(&DICTIONARY, letters, 1000).leak()
}

fn ladders(letters: usize) -> Vec<Contender> {
    let pairs = pairs(letters);
    let peer = RefCell::new(TwoEnded::new(leak(Adjacency::new(sorted(letters)))));
    let theirs = move |&(start, end): &Pair| peer.borrow_mut().ladders(start, end);
    let ours = |&(start, end): &Pair| Vec::from_iter(&DICTIONARY.ladders(start, end).unwrap());
    for pair in pairs {
        let mut expected = theirs(pair);
        expected.sort_unstable();
        assert_eq!(ours(pair), expected);
    }
    vec![Contender::new(pairs, theirs), Contender::new(pairs, ours)]
}

/// The bans are words near the player, as under a rule against repeats. Making the view is timed too.
fn bans(letters: usize) -> Vec<Contender> {
    let (words, mut queries) = (sorted(letters), Vec::new());
    for &(start, end) in pairs(letters) {
        let goal = DICTIONARY.toward(start).unwrap();
        let near = goal.distances().map(|(word, _)| word).filter(|&word| word != end);
        let banned: Vec<&str> = near.step_by(7).take(10).collect();

        let allowed = words.iter().filter(|word| !banned[1..].contains(word));
        let ladders = bidirectional(start, end, allowed).unwrap();
        let mut expected: Vec<&str> = ladders.iter().map(|ladder| ladder[1].as_str()).collect();
        expected.dedup();
        assert_eq!(DICTIONARY.avoiding(&banned).hints(start, end).unwrap(), expected);
        queries.push((start, end, banned));
    }
    let queries = queries.leak();
    vec![
        Contender::new(queries, |(start, end, _)| DICTIONARY.hints(start, end)),
        Contender::new(queries, |(start, end, banned)| {
            DICTIONARY.avoiding(banned).hints(start, end)
        }),
    ]
}

fn goal(letters: usize) -> Vec<Contender> {
    let pairs = pairs(letters);
    let end = pairs[0].1;
    let goal = DICTIONARY.toward(end).unwrap();
    for (word, _) in pairs {
        assert_eq!(goal.distance(word), DICTIONARY.distance(word, end));
    }
    vec![
        Contender::new(pairs, |(word, _)| DICTIONARY.distance(word, end)),
        Contender::new(pairs, move |(word, _)| goal.distance(word)),
        Contender::new(&pairs[..1], |(_, end)| DICTIONARY.toward(end)),
    ]
}

fn index() -> Vec<Contender> {
    // A map for each length fits the cache best. This peer is even handed the words so grouped.
    let words = leak_all(DICTIONARY.words());
    let lengths = leak_all(words.chunk_by(|a, b| a.len() == b.len()));
    let theirs = |(): &()| lengths.iter().map(|words| Adjacency::new(words)).collect::<Vec<_>>();
    for (words, graph) in lengths.iter().zip(theirs(&())) {
        for (word, neighbors) in words.iter().zip(graph.neighbors) {
            let mut expected: Vec<&str> = neighbors.iter().map(|&id| words[id as usize]).collect();
            expected.sort_unstable();
            assert_eq!(DICTIONARY.neighbors(word).unwrap(), expected);
        }
    }
    let ours = |(): &()| Dictionary::new(&*WORDNIK).inspect(Dictionary::prepare);
    vec![Contender::new(&[()], theirs), Contender::new(&[()], ours)]
}

fn hardest(words: &'static [&str]) -> Vec<Contender> {
    let (dictionary, peer) = (leak(Dictionary::new(words).unwrap()), Adjacency::new(words));
    assert_eq!(dictionary.hardest(words[0].len()), Ok(peer.hardest(1)));
    vec![
        Contender::new(&[SAMPLED], move |&stride| peer.hardest(stride as usize)).on_one_of(SAMPLED),
        Contender::new(&words[..1], |word| dictionary.hardest(word.len())),
    ]
}

/// Lists on which the three functions have to index every word, as a dictionary does.
fn nearly_all_on_ladders(words: &'static [&str]) -> Vec<Contender> {
    let ends @ [(start, end)] = leak([(words[0], words[words.len() - 1])]);
    let count = move |&(start, end): &Pair| Dictionary::new(words)?.ladders(start, end)?.count();
    let expected = count(&ends[0]).unwrap();
    let mut contenders = vec![Contender::new(ends, count)];
    for strategy in Strategy::ALL {
        match strategy.ladders(start, end, words) {
            Err(Error::TooManyLadders { limit, .. }) => assert!(expected > limit as u128),
            answer => assert_eq!(answer.unwrap().len() as u128, expected),
        }
        contenders
            .push(Contender::new(ends, move |(start, end)| strategy.ladders(start, end, words)));
    }
    contenders
}
