//! How reading, indexing and querying grow with the list.
//!
//! `WORDS=/usr/share/dict/polish cargo bench --bench scale` runs it on 4.3 million words.

mod support {
    pub(crate) mod adjacency;
    pub(crate) mod harness;
    pub(crate) mod list;
    pub(crate) mod puzzles;
    pub(crate) mod wordnik;
}

use std::cell::LazyCell;
use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::hint::black_box;

use no_frills::word_ladder::Dictionary;
use no_frills::word_list::WordList;
use support::adjacency::{Adjacency, TwoEnded};
use support::harness::report::Report;
use support::harness::turns::Contender;
use support::list;
use support::puzzles::{Pair, connected_pairs};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

/// Checks and times a case, given its name, those of its two contenders, and the words.
type Work = fn(&mut Report, &str, [&str; 2], &[&str]) -> Outcome;

fn main() -> Outcome {
    let list = LazyCell::new(list::load);
    let mut report = Report::new();
    for (case, names, work) in [
        ("read", ["lower-casing lines", "WordList::parse"], read as Work),
        ("first answer", ["buckets for one length", "Dictionary"], first_answer),
        ("index every length", ["all the words", "every tenth word"], index),
        ("one-step query", ["all the words", "three words"], query),
    ] {
        if report.wants(case, &names) {
            work(&mut report, case, names, &list.words().collect::<Vec<_>>())?;
        }
    }
    report.print();
    Ok(())
}

fn read(report: &mut Report, case: &str, names: [&str; 2], words: &[&str]) -> Outcome {
    // The words one a line, since the baseline can read no other form.
    let text = [words.join("\n")];
    assert!(WordList::parse(&text[0])?.words().eq(text[0].lines().map(str::to_lowercase)));
    let lower = |text: &String| {
        text.lines().map(|line| black_box(line.to_lowercase()).len()).sum::<usize>()
    };
    report.race(
        case,
        [Contender::new(names[0], &text, lower), Contender::new(names[1], &text, WordList::parse)],
    );
    Ok(())
}

/// From a whole list to the distance between two words of five letters, as a game starts.
fn first_answer(report: &mut Report, case: &str, names: [&str; 2], words: &[&str]) -> Outcome {
    const LETTERS: usize = 5;
    let dictionary = Dictionary::new(words)?;
    let pairs = connected_pairs(&dictionary, LETTERS, 1);
    let Some(pair) = pairs.first() else {
        eprintln!("{case}: left out, since the list has no ladder of {LETTERS} letters");
        return Ok(());
    };
    // The baseline knows the alphabet, so it can pass over most words by their length in bytes.
    let widest = words.iter().flat_map(|word| word.chars()).max().map_or(1, char::len_utf8);
    let fits = |word: &&str| {
        (LETTERS..=LETTERS * widest).contains(&word.len()) && word.chars().count() == LETTERS
    };
    let theirs = |&(start, end): &Pair<'_>| {
        let mut words: Vec<&str> = words.iter().copied().filter(fits).collect();
        words.sort_unstable();
        words.dedup();
        TwoEnded::new(&Adjacency::new(&words))
            .ladders(start, end)
            .first()
            .map(|ladder| ladder.len() - 1)
    };
    let ours = |&(start, end): &Pair<'_>| Dictionary::new(words)?.distance(start, end);
    assert_eq!(ours(pair)?, theirs(pair));
    report.race(
        case,
        [Contender::new(names[0], &pairs, theirs), Contender::new(names[1], &pairs, ours)],
    );
    Ok(())
}

fn index(report: &mut Report, case: &str, names: [&str; 2], words: &[&str]) -> Outcome {
    let tenth: Vec<&str> = words.iter().copied().step_by(10).collect();
    let mut contenders = Vec::new();
    for (name, words) in names.into_iter().zip([words, &tenth]) {
        let expected: BTreeSet<_> =
            words.iter().map(|&word| (word.chars().count(), word)).collect();
        let one_of_each: BTreeMap<usize, &str> = expected.iter().copied().collect();
        let indexed = move |(): &()| -> Outcome<Dictionary> {
            let dictionary = Dictionary::new(words)?;
            one_of_each.values().try_for_each(|word| dictionary.neighbors(word).map(drop))?;
            Ok(dictionary)
        };
        assert!(indexed(&())?.words().eq(expected.into_iter().map(|(_, word)| word)));
        contenders.push(Contender::new(name, &[()], indexed));
    }
    report.race(case, contenders);
    Ok(())
}

/// The same one-step puzzle, among the words of the commonest length and among three.
fn query(report: &mut Report, case: &str, names: [&str; 2], words: &[&str]) -> Outcome {
    let all = Dictionary::new(words)?;
    let words: Vec<&str> = all.words().collect();
    let lengths = words.chunk_by(|a, b| a.chars().count() == b.chars().count());
    let commonest = lengths.max_by_key(|words| words.len()).unwrap_or_default();
    let three = commonest[commonest.len() / 2..].iter().find_map(|&word| {
        let neighbors = all.neighbors(word).ok()?;
        Some([word, neighbors.first()?, neighbors.get(1)?])
    });
    let Some(three @ [start, end, _]) = three else {
        eprintln!("{case}: left out, since the list has no such puzzle");
        return Ok(());
    };

    let (few, pair) = (Dictionary::new(three)?, [(start, end)]);
    let mut contenders = Vec::new();
    for (name, dictionary) in names.into_iter().zip([&all, &few]) {
        assert!(dictionary.ladders(start, end)?.iter().eq([[start, end]]));
        contenders.push(Contender::new(name, &pair, |(start, end)| dictionary.ladders(start, end)));
    }
    report.race(case, contenders);
    Ok(())
}
