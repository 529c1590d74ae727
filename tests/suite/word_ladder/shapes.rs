//! Lists that would take a careless search exponential or quadratic time, or all of its stack.
//! Each is large enough that such a search would not finish.

use no_frills::word_ladder::{Dictionary, Error, Strategy};

use super::strategies::solve;

/// 2^k ladders from the first word to the last.
pub(crate) fn diamonds(k: usize) -> Vec<String> {
    let diamond = |j| ["aa", "ab", "ba"].map(|m| "bb".repeat(j) + m + &"aa".repeat(k - j - 1));
    (0..k).flat_map(diamond).chain(["bb".repeat(k)]).collect()
}

/// The `n`th letter of a very large alphabet.
fn letter(n: u32) -> char {
    char::from_u32(0x1_0000 + n).unwrap()
}

#[test]
fn diamonds_are_counted_exactly_up_to_u128() {
    let words = diamonds(127);
    let dictionary = Dictionary::new(&words).unwrap();
    let ladders = dictionary.ladders(&words[0], &words[381]).unwrap();
    assert_eq!(ladders.count(), Ok(1 << 127));
    assert_eq!(ladders.edges().count(), 4 * 127);
    assert!(ladders.get((1 << 127) - 1).is_some());
    assert_eq!(ladders.get(1 << 127), None);
}

#[test]
fn diamonds_past_u128_are_still_listed_and_indexed() {
    for k in [128, 140] {
        let words = diamonds(k);
        let dictionary = Dictionary::new(&words).unwrap();
        let ladders = dictionary.ladders(&words[0], &words[3 * k]).unwrap();
        assert_eq!(ladders.count(), Err(Error::CountOverflow));
        // The bits of the index choose the way round each of the last 128 diamonds.
        let expected = |index: u128| -> Vec<&str> {
            let side = |j: usize| usize::from(k - j <= 128 && index >> (k - j - 1) & 1 == 1);
            let places = (0..k).flat_map(|j| [3 * j, 3 * j + 1 + side(j)]).chain([3 * k]);
            places.map(|place| words[place].as_str()).collect()
        };
        assert!(ladders.iter().take(9).eq((0..9).map(expected)));
        for index in [0, 5, 1 << 127, u128::MAX / 3, u128::MAX] {
            assert_eq!(ladders.get(index), Some(expected(index)));
        }
        assert_eq!(ladders.cheapest(|_| 1), Some(expected(0)));
    }
}

#[test]
fn dead_ends_are_given_up_at_once() {
    let mut words = diamonds(100);
    words.push("zz".repeat(100));
    assert_eq!(solve(&words[0], &words[301], &words), Ok(vec![]));
    assert_eq!(solve(&words[301], &words[0], &words), Ok(vec![]));
}

#[test]
fn dead_ends_beside_the_only_ladder_are_not_walked() {
    let mut words = diamonds(40);
    words.extend((1..=80).map(|n| "c".repeat(n) + &"a".repeat(80 - n)));
    let (start, end) = (&words[0], &words[words.len() - 1]);
    assert_eq!(solve(start, end, &words).unwrap().len(), 1);
    assert_eq!(solve(end, start, &words).unwrap().len(), 1);
}

#[test]
fn cube() {
    let words: Vec<String> = (0..4096).map(|bits| format!("{bits:012b}")).collect();
    let (start, end) = (words[0].as_str(), words[4095].as_str());
    assert!(matches!(solve(start, end, &words), Err(Error::TooManyLadders { .. })));
    let dictionary = Dictionary::new(&words).unwrap();
    let ladders = dictionary.ladders(start, end).unwrap();
    assert_eq!(ladders.count(), Ok(479_001_600));
    assert_eq!(ladders.edges().count(), 12 * 2048);
    assert_eq!(dictionary.hardest(12), Ok(Some((start, end))));
}

#[test]
fn chain() {
    let words: Vec<String> = (0..100_000_u32)
        .map(|n| String::from_iter([letter(n / 2), letter(n.div_ceil(2))]))
        .collect();
    let (start, end) = (words[0].as_str(), words[99_999].as_str());
    assert!(solve(start, end, &words).unwrap() == [&words[..]]);
    let dictionary = Dictionary::new(&words).unwrap();
    let ladders = dictionary.ladders(start, end).unwrap();
    assert!(ladders.iter().eq([words.clone()]));
    assert!(ladders.get(0).unwrap() == words && ladders.cheapest(|_| 1).unwrap() == words);
    assert_eq!(dictionary.hardest(2), Ok(Some((start, end))));
    assert_eq!(dictionary.components(2).len(), 1);
}

#[test]
fn clique() {
    let words: Vec<String> = (0..200_000).map(|n| letter(n).to_string()).collect();
    let (start, end) = (words[7].as_str(), words[19_999].as_str());
    assert_eq!(solve(start, end, &words).unwrap(), [[start, end]]);
    let dictionary = Dictionary::new(&words).unwrap();
    assert_eq!(dictionary.hints(start, end).unwrap(), [end]);
    assert_eq!(dictionary.neighbors(start).unwrap().len(), 199_999);
    assert_eq!(dictionary.at_distance(start, 2), Ok(vec![]));
    assert_eq!(dictionary.hardest(1), Ok(Some((words[0].as_str(), words[1].as_str()))));
}

/// n² ladders from `s0` to `e2`, all through the clique of the words that end in `1`.
pub(super) fn bowtie(n: u32) -> Vec<String> {
    let wings = (0..n).flat_map(|i| [(i, '0'), (i, '1'), (n + i, '1'), (n + i, '2')]);
    let wings = wings.map(|(first, second)| String::from_iter([letter(first), second]));
    wings.chain(["s0", "e2"].map(String::from)).collect()
}

#[test]
fn a_large_bowtie_is_counted_in_linear_time() {
    let words = bowtie(50_000);
    assert!(matches!(solve("s0", "e2", &words), Err(Error::TooManyLadders { .. })));
    let dictionary = Dictionary::new(&words).unwrap();
    let ladders = dictionary.ladders("s0", "e2").unwrap();
    assert_eq!(ladders.count(), Ok(2_500_000_000));
    assert_eq!(ladders.get(50_001), ladders.iter().nth(50_001));
    assert_eq!(ladders.cheapest(|_| 1), ladders.get(0));
    assert_eq!(ladders.edges().next(), Some(("s0", words[0].as_str())));
}

#[test]
fn a_blind_bowtie_takes_linear_time() {
    const N: u32 = 50_000;
    let mut words = bowtie(N);
    let last = letter(2 * N - 1);
    words.extend(["zz".to_owned(), format!("{last}3"), "f3".to_owned()]);
    for (start, end) in [("s0", "zz"), ("zz", "s0")] {
        assert_eq!(solve(start, end, &words), Ok(vec![]));
    }
    for (start, end) in [("s0", "f3"), ("f3", "s0")] {
        assert_eq!(solve(start, end, &words).unwrap().len(), N as usize);
    }
    // The first two wings have one path a word, and the last two N. `e2` has N², and the tail N a word.
    let (n, paths) = (u64::from(N), Strategy::BfsPaths.explain("s0", "zz", &words).unwrap().paths);
    assert_eq!(paths as u64, 1 + 2 * n + 3 * n * n + 2 * n);
}

#[test]
fn a_small_bowtie_is_listed() {
    let words = bowtie(40);
    let listed = solve("s0", "e2", &words).unwrap();
    assert_eq!(listed.len(), 1600);
    assert!(Dictionary::new(&words).unwrap().ladders("s0", "e2").unwrap().iter().eq(listed));
}

#[test]
fn skew() {
    let spread = |n| format!("{n:05}").chars().flat_map(|digit| ['x', 'y', digit]).collect();
    let words: Vec<String> = (0..100_000).map(spread).collect();
    let (start, end) = (words[0].as_str(), words[11_111].as_str());
    assert_eq!(solve(start, end, &words).unwrap().len(), 120);
    let dictionary = Dictionary::new(&words).unwrap();
    assert_eq!(dictionary.ladders(start, end).unwrap().count(), Ok(120));
    assert_eq!(dictionary.hardest(15), Ok(Some((start, end))));
}

#[test]
fn long_words_and_their_copies() {
    let word = |first, last| format!("{first}{}{last}", "é".repeat(299_998));
    let words = [word('a', 'a'), word('a', 'b'), word('b', 'b'), word('a', 'b'), word('a', 'a')];
    assert!(solve(&words[0], &words[2], &words).unwrap() == [&words[..3]]);
    let dictionary = Dictionary::new(&words).unwrap();
    assert_eq!(dictionary.distance(&words[0], &words[2]), Ok(Some(2)));
    assert!(dictionary.hardest(300_000) == Ok(Some((&words[0], &words[2]))));
}

#[test]
fn a_few_words_copied_very_many_times() {
    let words = ["cat", "cot", "dot", "dog"].repeat(100_000);
    assert_eq!(solve("cat", "dog", &words).unwrap(), [&words[..4]]);
}

#[test]
fn many_words_copied_past_the_point_where_repeats_are_dropped() {
    let chain =
        |letter: &str| (0..=9).map(|n| letter.repeat(n) + &"a".repeat(9 - n)).collect::<Vec<_>>();
    for words in [chain("b"), chain("é")] {
        // The first word comes once, so it must outlast each dropping.
        let list: Vec<&String> =
            words.iter().rev().chain(words[..9].iter().cycle().take(1_500_000)).collect();
        assert_eq!(solve(&words[0], &words[9], &list).unwrap(), [&words[..]]);
        assert!(Dictionary::new(list).unwrap().words().eq(&words));
    }
}

#[test]
fn nearly_all_on_ladders() {
    let cube: Vec<String> = (0..1 << 17).map(|bits| format!("{bits:017b}")).collect();
    assert!(matches!(
        solve(&cube[0], &cube[cube.len() - 1], &cube),
        Err(Error::TooManyLadders { .. })
    ));
    let line: Vec<String> = (0..=1000).map(|n| "b".repeat(n) + &"a".repeat(1000 - n)).collect();
    assert!(solve(&line[0], &line[1000], &line).unwrap() == [&line[..]]);
}

#[test]
fn nearly_complete_codes() {
    let dictionary = Dictionary::new((1..10_000).map(|code| format!("{code:04}"))).unwrap();
    assert_eq!(dictionary.hardest(4), Ok(Some(("0001", "1110"))));
}

/// One word is a step farther out than all the others, which are alike.
#[test]
fn the_one_remote_word_among_nearly_complete_codes() {
    let codes = (0..10_000).map(|code| format!("{code:04}")).chain(["999x".into(), "99xx".into()]);
    let dictionary = Dictionary::new(codes).unwrap();
    assert_eq!(dictionary.hardest(4), Ok(Some(("0000", "99xx"))));
}

#[test]
fn bans_and_goals_in_a_large_bowtie() {
    let words = bowtie(50_000);
    let dictionary = Dictionary::new(&words).unwrap();
    let view = dictionary.avoiding(words[..200_000].iter().step_by(8));
    assert_eq!(view.ladders("s0", "e2").unwrap().count(), Ok(25_000 * 50_000));
    assert_eq!(view.hints("s0", "e2").unwrap().len(), 25_000);
    let goal = dictionary.toward("e2").unwrap();
    assert_eq!(goal.ladders("s0").unwrap().count(), Ok(2_500_000_000));
    assert_eq!(goal.distances().count(), words.len());
}

/// A search marks the cliques that it has scanned with a number of one byte.
#[test]
fn a_clique_is_scanned_again_after_any_number_of_other_searches() {
    let dictionary =
        Dictionary::new(bowtie(40).into_iter().chain(["xy".into(), "xz".into()])).unwrap();
    for others in [0, 253, 254, 255, 256] {
        assert_eq!(dictionary.distance("s0", "e2"), Ok(Some(5)));
        (0..others).for_each(|_| assert_eq!(dictionary.distance("xy", "xz"), Ok(Some(1))));
    }
    assert_eq!(dictionary.distance("s0", "e2"), Ok(Some(5)));
}
