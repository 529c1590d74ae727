//! How reading, building and querying grow with the list.
//!
//! `WORDS=/usr/share/dict/polish cargo bench --bench scale` runs it on 4.3 million words.

mod support {
    pub(crate) mod list;
    pub(crate) mod report;
    pub(crate) mod wordnik;
}

use std::collections::BTreeSet;
use std::error::Error;
use std::hint::black_box;

use no_frills::word_ladder::Dictionary;
use no_frills::word_list::WordList;
use support::list;
use support::report::Report;

const LOWER_CASING: &str = "lower-casing lines";
const ALL_WORDS: &str = "all the words";

fn main() -> Result<(), Box<dyn Error>> {
    let list = list::load();
    let words: Vec<&str> = list.words().collect();
    let mut report = Report::new();
    read(&mut report, &words)?;
    build(&mut report, &words)?;
    query(&mut report, &Dictionary::new(&words)?)?;
    report.finish(&[LOWER_CASING, ALL_WORDS]);
    Ok(())
}

fn read(report: &mut Report, words: &[&str]) -> Result<(), Box<dyn Error>> {
    // The words one a line, since the baseline can read no other form.
    let text = words.join("\n");
    assert!(WordList::parse(&text)?.words().eq(text.lines().map(str::to_lowercase)));
    report.time("read", LOWER_CASING, &[&text], |text| {
        text.lines().map(|line| black_box(line.to_lowercase()).len()).sum::<usize>()
    });
    report.time("read", "WordList::parse", &[&text], |text| WordList::parse(text));
    Ok(())
}

fn build(report: &mut Report, words: &[&str]) -> Result<(), Box<dyn Error>> {
    let tenth: Vec<&str> = words.iter().copied().step_by(10).collect();
    for (name, words) in [(ALL_WORDS, words), ("every tenth word", &tenth)] {
        let expected: BTreeSet<_> =
            words.iter().map(|&word| (word.chars().count(), word)).collect();
        assert!(Dictionary::new(words)?.words().eq(expected.into_iter().map(|(_, word)| word)));
        report.time("Dictionary::new", name, &[words], |&words| Dictionary::new(words));
    }
    Ok(())
}

/// The same one-step puzzle, among the words of the commonest length and among three.
fn query(report: &mut Report, dictionary: &Dictionary) -> Result<(), Box<dyn Error>> {
    let words: Vec<&str> = dictionary.words().collect();
    let lengths = words.chunk_by(|a, b| a.chars().count() == b.chars().count());
    let commonest = lengths.max_by_key(|words| words.len()).unwrap_or_default();
    let three = commonest[commonest.len() / 2..].iter().find_map(|&word| {
        let neighbors = dictionary.neighbors(word).ok()?;
        Some([word, neighbors.first()?, neighbors.get(1)?])
    });
    let Some(three @ [start, end, _]) = three else {
        eprintln!("one-step query: left out, since the list has no such puzzle");
        return Ok(());
    };

    for (name, dictionary) in [(ALL_WORDS, dictionary), ("three words", &Dictionary::new(three)?)] {
        assert!(dictionary.ladders(start, end)?.iter().eq([[start, end]]));
        report.time("one-step query", name, &[(start, end)], |(start, end)| {
            dictionary.ladders(start, end)
        });
    }
    Ok(())
}
