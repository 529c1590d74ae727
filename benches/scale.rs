//! How reading, building and querying grow with the list.
//!
//! `WORDS=/usr/share/dict/polish cargo bench --bench scale` runs it on 4.3 million words.

mod support {
    pub(crate) mod list;
    pub(crate) mod race;
    pub(crate) mod wordnik;
}

use std::error::Error;
use std::hint::black_box;

use criterion::Criterion;
use no_frills::word_ladder::Dictionary;
use no_frills::word_list::WordList;
use support::race::{self, Race};
use support::{list, wordnik};

fn main() -> Result<(), Box<dyn Error>> {
    let list = list::load();
    let words: Vec<&str> = list.words().collect();
    let file = list::chosen_path().map_or_else(|| Ok(wordnik::text().into()), std::fs::read)?;

    let mut criterion = race::criterion();
    let dictionary = Dictionary::new(&words)?;
    let summary = [
        read(&mut criterion, &file),
        build(&mut criterion, &words),
        query(&mut criterion, &dictionary)?,
    ];
    criterion.final_summary();
    print!("{}", summary.concat());
    Ok(())
}

fn read(criterion: &mut Criterion, file: &[u8]) -> String {
    let text = String::from_utf8_lossy(file);
    let mut race = Race::default();
    race.enter("lower-casing each line", 1.0, || {
        text.lines().map(|line| black_box(line.to_lowercase()).len()).sum::<usize>()
    });
    race.enter("WordList::parse", 1.0, || WordList::parse(black_box(file)));
    race.run(criterion, "read")
}

fn build(criterion: &mut Criterion, words: &[&str]) -> String {
    let tenth: Vec<&str> = words.iter().copied().step_by(10).collect();
    let mut race = Race::default();
    race.enter("all the words", 1.0, || Dictionary::new(black_box(words)));
    race.enter("every tenth word", 1.0, || Dictionary::new(black_box(&tenth)));
    race.run(criterion, "Dictionary::new")
}

/// The same one-step puzzle, among the words of the commonest length and among three.
fn query(criterion: &mut Criterion, dictionary: &Dictionary) -> Result<String, Box<dyn Error>> {
    let words: Vec<&str> = dictionary.words().collect();
    let lengths = words.chunk_by(|a, b| a.chars().count() == b.chars().count());
    let commonest = lengths.max_by_key(|words| words.len()).unwrap_or_default();
    let three = commonest[commonest.len() / 2..].iter().find_map(|&word| {
        let neighbors = dictionary.neighbors(word).ok()?;
        Some([word, neighbors.first()?, neighbors.get(1)?])
    });
    let Some(three @ [start, end, _]) = three else { return Ok(String::new()) };

    let small = Dictionary::new(three)?;
    let mut race = Race::default();
    for (name, dictionary) in [("all the words", dictionary), ("three words", &small)] {
        assert!(dictionary.ladders(start, end)?.iter().eq([[start, end]]));
        race.enter(name, 1.0, move || dictionary.ladders(black_box(start), end));
    }
    Ok(race.run(criterion, "one-step query"))
}
