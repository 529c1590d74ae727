//! How reading, indexing and querying grow with the list that `WORDS` names.

use std::collections::BTreeSet;
use std::hint::black_box;

use no_frills::word_ladder::Dictionary;
use no_frills::word_list::WordList;

use super::case::{Case, Contender};
use crate::baselines::adjacency::{Adjacency, TwoEnded};
use crate::leak::leak;
use crate::words::list::{WORDS, label};
use crate::words::puzzles::{Pair, best_length, connected_pairs};

pub(crate) fn all() -> Vec<Case> {
    vec![
        Case::new(label("read"), &["lower-casing lines", "WordList::parse", "under a title"], read),
        Case::new(label("read a table"), &["splitting lines", "commas", "tabs", "spaces"], table),
        Case::new(label("first answer"), &["buckets for one length", "Dictionary"], first_answer),
        Case::new(label("new and prepare"), &["every tenth word", "all the words"], index),
        Case::new(label("one-step query"), &["two words", "all the words"], query),
    ]
}

fn read() -> Vec<Contender> {
    // The words one a line, since the baseline can read no other form.
    let plain = leak([WORDS.join("\n")]);
    let titled = leak([format!("Some words (all of them) [sorted]\n{}", plain[0])]);
    for [text] in [plain, titled] {
        assert!(WordList::parse(text).unwrap().words().eq(plain[0].lines().map(str::to_lowercase)));
    }
    let lower = |text: &String| {
        text.lines().map(|line| black_box(line.to_lowercase()).len()).sum::<usize>()
    };
    vec![
        Contender::new(plain, lower),
        Contender::new(plain, WordList::parse),
        Contender::new(titled, WordList::parse),
    ]
}

/// A million rows of a word and its count. The baseline is told the separator, and checks nothing.
fn table() -> Vec<Contender> {
    let words = || WORDS.iter().cycle().take(1_000_000);
    let file = |separator: char| {
        let rows =
            words().zip(1..).map(|(word, rank)| format!("{word}{separator}{}", 9_999_999 / rank));
        let text = format!("word{separator}count\n{}", rows.collect::<Vec<_>>().join("\n"));
        assert!(WordList::parse(&text).unwrap().words().eq(words().copied()));
        leak([text])
    };
    let split = |text: &String| {
        let words = text.lines().skip(1).filter_map(|line| line.split(',').next());
        words.map(|word| black_box(word.to_lowercase()).len()).sum::<usize>()
    };
    let ours = [',', '\t', ' '].map(|separator| Contender::new(file(separator), WordList::parse));
    [Contender::new(file(','), split)].into_iter().chain(ours).collect()
}

/// From a whole list to the distance between two words, as a game starts. They have five letters,
/// if the list has such a ladder.
fn first_answer() -> Vec<Contender> {
    let dictionary = leak(Dictionary::new(&*WORDS).unwrap());
    let has_five = !connected_pairs(dictionary, 5, 1).is_empty();
    let letters = if has_five { 5 } else { best_length(dictionary) };
    let pairs = connected_pairs(dictionary, letters, 1).leak();
    // The baseline knows the alphabet, so it can pass over most words by their length in bytes.
    let widest = WORDS.iter().flat_map(|word| word.chars()).max().map_or(1, char::len_utf8);
    let fits = move |word: &&str| {
        (letters..=letters * widest).contains(&word.len()) && word.chars().count() == letters
    };
    let theirs = move |&(start, end): &Pair| {
        let mut words: Vec<&str> = WORDS.iter().copied().filter(fits).collect();
        words.sort_unstable();
        words.dedup();
        TwoEnded::new(&Adjacency::new(&words))
            .ladders(start, end)
            .first()
            .map(|ladder| ladder.len() - 1)
    };
    let ours = |&(start, end): &Pair| Dictionary::new(&*WORDS)?.distance(start, end);
    assert_eq!(ours(&pairs[0]), Ok(theirs(&pairs[0])));
    vec![Contender::new(pairs, theirs), Contender::new(pairs, ours)]
}

fn index() -> Vec<Contender> {
    let indexed = |words: &Vec<&str>| Dictionary::new(words).inspect(Dictionary::prepare).unwrap();
    let contender = |words: Vec<&'static str>| {
        let expected: BTreeSet<_> =
            words.iter().map(|&word| (word.chars().count(), word)).collect();
        assert!(indexed(&words).words().eq(expected.into_iter().map(|(_, word)| word)));
        Contender::new(leak([words]), indexed)
    };
    vec![contender(WORDS.iter().copied().step_by(10).collect()), contender(WORDS.clone())]
}

/// The same one-step puzzle, among its own two words and among them all.
fn query() -> Vec<Contender> {
    let all = leak(Dictionary::new(&*WORDS).unwrap());
    let (start, _) = connected_pairs(all, best_length(all), 1)[0];
    let end = all.neighbors(start).unwrap()[0];
    let contender = |dictionary: &'static Dictionary| {
        assert!(dictionary.ladders(start, end).unwrap().iter().eq([[start, end]]));
        Contender::new(leak([(start, end)]), |(start, end)| dictionary.ladders(start, end))
    };
    vec![contender(leak(Dictionary::new([start, end]).unwrap())), contender(all)]
}
