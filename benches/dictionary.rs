//! `Dictionary` beside adjacency lists built from wildcard buckets, on Wordnik's words.

mod support {
    pub(crate) mod adjacency;
    pub(crate) mod puzzles;
    pub(crate) mod report;
    pub(crate) mod wordnik;
}

use no_frills::word_ladder::{Dictionary, Error, bfs_dfs, bidirectional};
use support::adjacency::{Adjacency, TwoEnded};
use support::puzzles::{Pair, connected_pairs};
use support::report::Report;
use support::wordnik;

/// Enough that the processor can't learn their branches by heart.
const PUZZLES: usize = 1000;

const TWO_ENDED: &str = "two-ended on a graph";
const NO_BANS: &str = "no bans";
const SEARCH: &str = "Dictionary::distance";
const BUCKETS: &str = "buckets";
const EVERY_WORD: &str = "search from each word";
const BUILD_AND_ASK: &str = "build and ask";

fn main() -> Result<(), Error> {
    let text = wordnik::text();
    let words: Vec<&str> = text.lines().collect();
    let dictionary = Dictionary::new(&words)?;
    let sorted: Vec<&str> = dictionary.words().collect();
    let lengths: Vec<&[&str]> = sorted.chunk_by(|a, b| a.len() == b.len()).collect();
    let of_length = |letters| *lengths.iter().find(|words| words[0].len() == letters).unwrap();

    let mut report = Report::new();
    for (work, time) in [("ladders", ladders as Work), ("hints", bans), ("distance", goal)] {
        let case = |letters| format!("{work}, {letters} letters");
        for letters in [4, 5, 7] {
            let pairs = connected_pairs(&dictionary, letters, PUZZLES);
            time(&mut report, &case(letters), &dictionary, of_length(letters), &pairs)?;
        }
        report.add_mean(&format!("{work}, mean"), &[4, 5, 7].map(case));
    }
    build(&mut report, &dictionary, &words, &lengths)?;
    hardest(&mut report, "hardest, 5 letters", of_length(5))?;
    let codes: Vec<String> = (1..10_000).map(|code| format!("{code:04}")).collect();
    hardest(
        &mut report,
        "hardest, 0001 to 9999",
        &codes.iter().map(String::as_str).collect::<Vec<_>>(),
    )?;

    let cube: Vec<String> = (0..1 << 17).map(|bits| format!("{bits:017b}")).collect();
    nearly_all_on_ladders(&mut report, "a cube of 17 letters", &cube)?;
    let line: Vec<String> = (0..=1000).map(|n| "b".repeat(n) + &"a".repeat(1000 - n)).collect();
    nearly_all_on_ladders(&mut report, "a line of 1000 letters", &line)?;
    report.finish(&[TWO_ENDED, NO_BANS, SEARCH, BUCKETS, EVERY_WORD, BUILD_AND_ASK]);
    Ok(())
}

/// Checks and times one kind of question, given the sorted words of one length and pairs of them.
type Work = fn(&mut Report, &str, &Dictionary, &[&str], &[Pair<'_>]) -> Result<(), Error>;

fn ladders(
    report: &mut Report,
    case: &str,
    dictionary: &Dictionary,
    words: &[&str],
    pairs: &[Pair<'_>],
) -> Result<(), Error> {
    let graph = Adjacency::new(words);
    let mut peer = TwoEnded::new(&graph);
    let list = |&(start, end): &Pair<'_>| {
        dictionary.ladders(start, end).map(|ladders| Vec::from_iter(&ladders))
    };
    for pair @ (start, end) in pairs {
        let mut expected = peer.ladders(start, end);
        expected.sort_unstable();
        assert_eq!(list(pair)?, expected);
    }
    report.time(case, TWO_ENDED, pairs, |(start, end)| peer.ladders(start, end));
    report.time(case, "Dictionary::ladders", pairs, list);
    Ok(())
}

/// The bans are words near the player, as under a rule against repeats. Making the view is timed too.
fn bans(
    report: &mut Report,
    case: &str,
    dictionary: &Dictionary,
    words: &[&str],
    pairs: &[Pair<'_>],
) -> Result<(), Error> {
    let mut queries = Vec::new();
    for &(start, end) in pairs {
        let goal = dictionary.toward(start)?;
        let near = goal.distances().map(|(word, _)| word).filter(|&word| word != end);
        queries.push((start, end, near.step_by(7).take(10).collect::<Vec<_>>()));
    }
    for (start, end, banned) in &queries {
        let allowed = words.iter().filter(|word| !banned[1..].contains(word));
        let mut expected: Vec<String> = bidirectional(start, end, allowed)?
            .into_iter()
            .map(|mut ladder| ladder.swap_remove(1))
            .collect();
        expected.dedup();
        assert_eq!(dictionary.avoiding(banned).hints(start, end)?, expected);
    }
    report.time(case, NO_BANS, &queries, |(start, end, _)| dictionary.hints(start, end));
    report.time(case, "ten bans", &queries, |(start, end, banned)| {
        dictionary.avoiding(banned).hints(start, end)
    });
    Ok(())
}

fn goal(
    report: &mut Report,
    case: &str,
    dictionary: &Dictionary,
    _: &[&str],
    pairs: &[Pair<'_>],
) -> Result<(), Error> {
    let end = pairs[0].1;
    let goal = dictionary.toward(end)?;
    for (word, _) in pairs {
        assert_eq!(goal.distance(word), dictionary.distance(word, end));
    }
    report.time(case, SEARCH, pairs, |(word, _)| dictionary.distance(word, end));
    report.time(case, "Goal::distance", pairs, |(word, _)| goal.distance(word));
    report.time(case, "Dictionary::toward", &[end], |end| dictionary.toward(end));
    Ok(())
}

fn build(
    report: &mut Report,
    dictionary: &Dictionary,
    words: &[&str],
    lengths: &[&[&str]],
) -> Result<(), Error> {
    // A map for each length fits the cache best. This peer is even handed the words so grouped.
    let buckets = || lengths.iter().map(|words| Adjacency::new(words)).collect::<Vec<_>>();
    for (words, graph) in lengths.iter().zip(buckets()) {
        for (word, neighbors) in words.iter().zip(graph.neighbors) {
            let mut expected: Vec<&str> = neighbors.iter().map(|&id| words[id as usize]).collect();
            expected.sort_unstable();
            assert_eq!(dictionary.neighbors(word)?, expected);
        }
    }
    report.time("build, whole list", BUCKETS, &[()], |()| buckets());
    report.time("build, whole list", "Dictionary::new", &[words], |&words| Dictionary::new(words));
    Ok(())
}

fn hardest(report: &mut Report, case: &str, words: &[&str]) -> Result<(), Error> {
    let (dictionary, peer, letters) =
        (Dictionary::new(words)?, Adjacency::new(words), words[0].len());
    assert_eq!(dictionary.hardest(letters)?, peer.hardest());
    report.time(case, EVERY_WORD, &[&peer], |peer| peer.hardest());
    report.time(case, "Dictionary::hardest", &[letters], |&letters| dictionary.hardest(letters));
    Ok(())
}

/// Lists on which the three functions have to index every word, as a dictionary does.
fn nearly_all_on_ladders(report: &mut Report, case: &str, words: &[String]) -> Result<(), Error> {
    let ends = [(words[0].as_str(), words[words.len() - 1].as_str())];
    let count = |&(start, end): &Pair<'_>| Dictionary::new(words)?.ladders(start, end)?.count();
    let expected = count(&ends[0])?;
    let [(start, end)] = ends;
    for answer in [bidirectional(start, end, words), bfs_dfs(start, end, words)] {
        match answer {
            Ok(ladders) => assert_eq!(ladders.len() as u128, expected),
            Err(error) => assert!(
                matches!(error, Error::TooManyLadders { limit, .. } if expected > limit as u128)
            ),
        }
    }
    report.time(case, BUILD_AND_ASK, &ends, count);
    report.time(case, "bidirectional", &ends, |(start, end)| bidirectional(start, end, words));
    report.time(case, "bfs_dfs", &ends, |(start, end)| bfs_dfs(start, end, words));
    Ok(())
}
