//! `Dictionary` beside adjacency lists built from wildcard buckets, on Wordnik's words.

mod support {
    pub(crate) mod adjacency;
    pub(crate) mod puzzles;
    pub(crate) mod race;
    pub(crate) mod wordnik;
}

use std::hint::black_box;

use criterion::Criterion;
use no_frills::word_ladder::{Dictionary, Error};
use support::adjacency::Adjacency;
use support::puzzles::{PUZZLES, connected_pairs};
use support::race::Race;
use support::{race, wordnik};

fn main() -> Result<(), Error> {
    let text = wordnik::text();
    let words: Vec<&str> = text.lines().collect();
    let dictionary = Dictionary::new(&words)?;
    let sorted: Vec<&str> = dictionary.words().collect();
    let lengths: Vec<&[&str]> = sorted.chunk_by(|a, b| a.len() == b.len()).collect();
    let of_length = |letters| lengths.iter().find(|words| words[0].len() == letters).unwrap();

    let mut criterion = race::criterion();
    let mut summary = String::new();
    for letters in [4, 5, 7] {
        let peer = Adjacency::new(of_length(letters));
        summary += &ladders(&mut criterion, &dictionary, &peer, letters)?;
    }
    summary += &build(&mut criterion, &dictionary, &words, &lengths)?;
    summary += &hardest(&mut criterion, &dictionary, &Adjacency::new(of_length(5)))?;
    criterion.final_summary();
    print!("{summary}");
    Ok(())
}

fn ladders(
    criterion: &mut Criterion,
    dictionary: &Dictionary,
    peer: &Adjacency<'_>,
    letters: usize,
) -> Result<String, Error> {
    let pairs = connected_pairs(dictionary, letters);
    let list = |start, end| Ok::<Vec<_>, Error>(dictionary.ladders(start, end)?.iter().collect());
    for (start, end) in &pairs {
        let mut expected = peer.ladders(start, end);
        expected.sort_unstable();
        assert_eq!(list(start, end)?, expected);
    }

    let mut race = Race::default();
    race.enter("astar_bag", PUZZLES.into(), || {
        for (start, end) in &pairs {
            black_box(peer.ladders(start, end));
        }
    });
    race.enter("Dictionary::ladders", PUZZLES.into(), || {
        for (start, end) in &pairs {
            drop(black_box(list(start, end)));
        }
    });
    Ok(race.run(criterion, &format!("ladders, {letters} letters")))
}

fn build(
    criterion: &mut Criterion,
    dictionary: &Dictionary,
    words: &[&str],
    lengths: &[&[&str]],
) -> Result<String, Error> {
    for (word, neighbors) in words.iter().zip(Adjacency::new(words).neighbors) {
        let mut expected: Vec<&str> = neighbors.iter().map(|&id| words[id as usize]).collect();
        expected.sort_unstable();
        assert_eq!(dictionary.neighbors(word)?, expected);
    }

    let mut race = Race::default();
    race.enter("buckets", 1.0, || Adjacency::new(black_box(words)));
    // Smaller maps fit the cache better. This peer is even handed the words sorted by length.
    race.enter("buckets for each length", 1.0, || {
        lengths.iter().map(|words| Adjacency::new(words)).collect::<Vec<_>>()
    });
    race.enter("Dictionary::new", 1.0, || Dictionary::new(black_box(words)));
    Ok(race.run(criterion, "build, whole list"))
}

fn hardest(
    criterion: &mut Criterion,
    dictionary: &Dictionary,
    peer: &Adjacency<'_>,
) -> Result<String, Error> {
    assert_eq!(dictionary.hardest(5)?, peer.hardest());
    let mut race = Race::default();
    race.enter("search from every word", 1.0, || peer.hardest());
    race.enter("Dictionary::hardest", 1.0, || dictionary.hardest(black_box(5)));
    Ok(race.run(criterion, "hardest, 5 letters"))
}
