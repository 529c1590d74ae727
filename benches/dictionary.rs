//! `Dictionary` beside adjacency lists built from wildcard buckets, on Wordnik's words.

mod support {
    pub(crate) mod adjacency;
    pub(crate) mod harness;
    pub(crate) mod puzzles;
    pub(crate) mod wordnik;
}

use no_frills::word_ladder::{Dictionary, Error, bfs_dfs, bidirectional};
use support::adjacency::{Adjacency, TwoEnded};
use support::harness::report::Report;
use support::harness::turns::Contender;
use support::puzzles::{Pair, connected_pairs};
use support::wordnik;

/// Enough that the processor can't learn their branches by heart.
const PUZZLES: usize = 1000;

/// A search from each word would take seconds, so it is timed from one word in this many.
const SAMPLED: u32 = 50;

// The contenders of each kind of case. The baseline is first.
const LADDERS: &[&str] = &["two-ended on a graph", "Dictionary::ladders"];
const BANS: &[&str] = &["no bans", "ten bans"];
const GOAL: &[&str] = &["Dictionary::distance", "Goal::distance", "Dictionary::toward"];
const INDEX: &[&str] = &["buckets", "Dictionary"];
const HARDEST: &[&str] = &["search from each word", "Dictionary::hardest"];
const NEARLY_ALL: &[&str] = &["build and ask", "bidirectional", "bfs_dfs"];

fn main() -> Result<(), Error> {
    let text = wordnik::text();
    let words: Vec<&str> = text.lines().collect();
    let dictionary = Dictionary::new(&words)?;
    let sorted: Vec<&str> = dictionary.words().collect();
    let lengths: Vec<&[&str]> = sorted.chunk_by(|a, b| a.len() == b.len()).collect();
    let of_length = |letters| *lengths.iter().find(|words| words[0].len() == letters).unwrap();

    let mut report = Report::new();
    for (work, names, time) in
        [("ladders", LADDERS, ladders as Work), ("hints", BANS, bans), ("distance", GOAL, goal)]
    {
        let case = |letters| format!("{work}, {letters} letters");
        for letters in [4, 5, 7] {
            if report.wants(&case(letters), names) {
                let pairs = connected_pairs(&dictionary, letters, PUZZLES);
                time(&mut report, &case(letters), &dictionary, of_length(letters), &pairs)?;
            }
        }
        report.add_mean(&format!("{work}, mean"), &[4, 5, 7].map(case));
    }
    index(&mut report, &words, &lengths)?;
    hardest(&mut report, "hardest, 5 letters", of_length(5))?;
    let codes: Vec<String> = (1..10_000).map(|code| format!("{code:04}")).collect();
    hardest(
        &mut report,
        "hardest, 0001 to 9999",
        &codes.iter().map(String::as_str).collect::<Vec<_>>(),
    )?;

    let cube = (0..1 << 17).map(|bits| format!("{bits:017b}"));
    nearly_all_on_ladders(&mut report, "a cube of 17 letters", cube)?;
    let line = (0..=1000).map(|n| "b".repeat(n) + &"a".repeat(1000 - n));
    nearly_all_on_ladders(&mut report, "a line of 1000 letters", line)?;
    report.print();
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
    let theirs = Contender::new(LADDERS[0], pairs, |(start, end)| peer.ladders(start, end));
    report.race(case, [theirs, Contender::new(LADDERS[1], pairs, list)]);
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
    let free = Contender::new(BANS[0], &queries, |(start, end, _)| dictionary.hints(start, end));
    let around = Contender::new(BANS[1], &queries, |(start, end, banned)| {
        dictionary.avoiding(banned).hints(start, end)
    });
    report.race(case, [free, around]);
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
    let search = Contender::new(GOAL[0], pairs, |(word, _)| dictionary.distance(word, end));
    let look_up = Contender::new(GOAL[1], pairs, |(word, _)| goal.distance(word));
    let make = Contender::new(GOAL[2], &pairs[..1], |(_, end)| dictionary.toward(end));
    report.race(case, [search, look_up, make]);
    Ok(())
}

fn index(report: &mut Report, words: &[&str], lengths: &[&[&str]]) -> Result<(), Error> {
    let case = "index every length";
    if !report.wants(case, INDEX) {
        return Ok(());
    }
    // A map for each length fits the cache best. This peer is even handed the words so grouped.
    let buckets = |(): &()| lengths.iter().map(|words| Adjacency::new(words)).collect::<Vec<_>>();
    let ours = |(): &()| -> Result<Dictionary, Error> {
        let dictionary = Dictionary::new(words)?;
        lengths.iter().try_for_each(|words| dictionary.neighbors(words[0]).map(drop))?;
        Ok(dictionary)
    };
    let dictionary = ours(&())?;
    for (words, graph) in lengths.iter().zip(buckets(&())) {
        for (word, neighbors) in words.iter().zip(graph.neighbors) {
            let mut expected: Vec<&str> = neighbors.iter().map(|&id| words[id as usize]).collect();
            expected.sort_unstable();
            assert_eq!(dictionary.neighbors(word)?, expected);
        }
    }
    report.race(
        case,
        [Contender::new(INDEX[0], &[()], buckets), Contender::new(INDEX[1], &[()], ours)],
    );
    Ok(())
}

fn hardest(report: &mut Report, case: &str, words: &[&str]) -> Result<(), Error> {
    if !report.wants(case, HARDEST) {
        return Ok(());
    }
    let (dictionary, peer, letters) =
        (Dictionary::new(words)?, Adjacency::new(words), words[0].len());
    assert_eq!(dictionary.hardest(letters)?, peer.hardest(1));
    let theirs = Contender::new(HARDEST[0], &[SAMPLED], |&stride| peer.hardest(stride as usize));
    let ours = Contender::new(HARDEST[1], &[()], |()| dictionary.hardest(letters));
    report.race(case, [theirs.on_one_of(SAMPLED), ours]);
    Ok(())
}

/// Lists on which the three functions have to index every word, as a dictionary does.
fn nearly_all_on_ladders(
    report: &mut Report,
    case: &str,
    words: impl Iterator<Item = String>,
) -> Result<(), Error> {
    if !report.wants(case, NEARLY_ALL) {
        return Ok(());
    }
    let words: &[String] = &words.collect::<Vec<_>>();
    let ends @ [(start, end)] = [(words[0].as_str(), words[words.len() - 1].as_str())];
    let count = |&(start, end): &Pair<'_>| Dictionary::new(words)?.ladders(start, end)?.count();
    let expected = count(&ends[0])?;
    for answer in [bidirectional(start, end, words), bfs_dfs(start, end, words)] {
        match answer {
            Ok(ladders) => assert_eq!(ladders.len() as u128, expected),
            Err(error) => assert!(
                matches!(error, Error::TooManyLadders { limit, .. } if expected > limit as u128)
            ),
        }
    }
    let two_ends =
        Contender::new(NEARLY_ALL[1], &ends, |(start, end)| bidirectional(start, end, words));
    let one_end = Contender::new(NEARLY_ALL[2], &ends, |(start, end)| bfs_dfs(start, end, words));
    report.race(case, [Contender::new(NEARLY_ALL[0], &ends, count), two_ends, one_end]);
    Ok(())
}
