//! Each error, its limit and its message.

use no_frills::word_ladder::{Dictionary, Error, bidirectional, distance};

use super::shapes::diamonds;
use super::strategies::solve;

#[test]
fn ends_of_different_lengths() {
    let message =
        r#""bär" and "bear" differ in length (3 and 4 letters), so no ladder can join them"#;
    assert_eq!(solve("bär", "bear", &["cat"]).unwrap_err().to_string(), message);
    let dictionary = Dictionary::new(["bär", "bear"]).unwrap();
    assert_eq!(dictionary.distance("bär", "bear").unwrap_err().to_string(), message);
    assert_eq!(dictionary.ladders("bär", "bear").unwrap_err().to_string(), message);
    assert_eq!(dictionary.hints("bär", "bear").unwrap_err().to_string(), message);
}

#[test]
fn an_unknown_word_at_either_end() {
    let dictionary = Dictionary::new(["cat"]).unwrap();
    for error in [
        dictionary.neighbors("caat").unwrap_err(),
        dictionary.at_distance("caat", 0).unwrap_err(),
        dictionary.distance("caat", "dog").unwrap_err(),
        dictionary.distance("cat", "caat").unwrap_err(),
        dictionary.ladders("cat", "caat").unwrap_err(),
        dictionary.hints("caat", "cat").unwrap_err(),
    ] {
        assert_eq!(error.to_string(), r#""caat" is not in the dictionary"#);
    }
}

#[test]
fn messages_show_marks_as_they_are_and_escape_what_is_invisible() {
    let message = |word| Dictionary::default().neighbors(word).unwrap_err().to_string();
    assert_eq!(message("हिंदी"), r#""हिंदी" is not in the dictionary"#);
    assert_eq!(message("don't\r"), r#""don't\r" is not in the dictionary"#);
    assert_eq!(message("\u{feff}a"), r#""\u{feff}a" is not in the dictionary"#);
}

#[test]
fn each_fault_of_a_move() {
    let dictionary = Dictionary::new(["cat", "cot"]).unwrap();
    let message = |ladder: &str| dictionary.check(ladder.split(' ')).unwrap_err().to_string();
    assert_eq!(
        message("cat cats"),
        r#"move 1: "cats" is not the same length as the word before it"#
    );
    assert_eq!(message("cat cot cot"), r#"move 2: "cot" changes no letter"#);
    assert_eq!(message("cat xyz"), r#"move 1: "xyz" changes more than one letter"#);
    assert_eq!(message("cat cxt"), r#"move 1: "cxt" is not in the dictionary"#);
    assert_eq!(message("cxt cat"), r#"move 0: "cxt" is not in the dictionary"#);
}

const ADVICE: &str = "use word_ladder::distance for their length alone, or \
                      put both ends in a Dictionary with the other words, and \
                      use Dictionary::ladders to count them or list them one at a time";

#[test]
fn too_many_words_to_list() {
    // 2^17 ladders of 35 words are just over the limit.
    for k in [17, 200] {
        let words = diamonds(k);
        let error = solve(&words[0], &words[3 * k], &words).unwrap_err();
        assert!(matches!(error, Error::TooManyLadders { limit: 4_194_304, .. }));
        assert_eq!(
            error.to_string(),
            format!("the shortest ladders hold over 4194304 words; {ADVICE}")
        );
    }
}

#[test]
fn an_answer_of_exactly_the_word_limit_is_listed() {
    // 2^16 ladders of 33 words, and a tail of 31 more.
    let mut words: Vec<String> =
        diamonds(16).iter().map(|word| word.clone() + &"a".repeat(31)).collect();
    words.extend((1..=31).map(|n| "b".repeat(32 + n) + &"a".repeat(31 - n)));
    let ladders = solve(&words[0], &words[words.len() - 1], &words).unwrap();
    assert_eq!(ladders.iter().map(Vec::len).sum::<usize>(), 1 << 22);
}

#[test]
fn too_much_text_to_list() {
    // 2^10 ladders of 21 words of 13,020 bytes.
    let words: Vec<String> =
        diamonds(10).into_iter().map(|word| word + &"é".repeat(6500)).collect();
    assert_eq!(
        solve(&words[0], &words[30], &words).unwrap_err().to_string(),
        format!("the shortest ladders hold over 268435456 bytes of text; {ADVICE}")
    );
}

#[test]
fn too_many_ladders_to_count() {
    assert_eq!(
        Error::CountOverflow.to_string(),
        "there are 2^128 shortest ladders or more, too many to count; they can still be listed and indexed"
    );
}

#[test]
fn an_endless_list_is_refused_just_past_the_limit() {
    let word = "a".repeat(1 << 20);
    let message = "the words hold over 536870912 bytes of text; use a shorter word list";
    let mut read = 0;
    let error =
        bidirectional(&word, &word, std::iter::repeat(&word).inspect(|_| read += 1)).unwrap_err();
    assert_eq!((error.to_string().as_str(), read), (message, 513));

    let mut read = 0;
    let error = Dictionary::new(std::iter::repeat(&word).inspect(|_| read += 1)).unwrap_err();
    assert_eq!((error.to_string().as_str(), read), (message, 513));
}

#[test]
fn an_endless_list_of_short_words_is_refused_too() {
    let outcome = bidirectional("abcdefgh", "abcdefgh", std::iter::repeat("abcdefgh"));
    assert!(matches!(outcome, Err(Error::TooLarge { limit: 536_870_912, .. })));
}

#[test]
fn words_of_other_lengths_do_not_count_toward_the_limit() {
    let long = "a".repeat(1 << 20);
    let words = std::iter::repeat_n(long.as_str(), 600).chain(["b"]);
    assert_eq!(bidirectional("a", "b", words).unwrap(), [["a", "b"]]);
}

#[test]
#[ignore = "takes some seconds in a release build"]
fn endless_lists_of_one_letter_or_none_are_refused() {
    for word in ["a", ""] {
        let is_refused = |error| matches!(error, Error::TooLarge { limit: 536_870_912, .. });
        assert!(is_refused(bidirectional("a", "b", std::iter::repeat(word)).unwrap_err()));
        assert!(is_refused(Dictionary::new(std::iter::repeat(word)).unwrap_err()));
    }
}

#[test]
fn the_advice_on_too_many_ladders_works_for_an_unlisted_start() {
    let words = diamonds(17);
    let (start, end, others) = (&words[0], &words[51], &words[1..]);
    assert!(matches!(bidirectional(start, end, others), Err(Error::TooManyLadders { .. })));
    let dictionary = Dictionary::new(others.iter().chain([start, end])).unwrap();
    assert_eq!(dictionary.ladders(start, end).unwrap().count(), Ok(1 << 17));
}

#[test]
fn the_distance_is_given_where_there_are_too_many_ladders() {
    let words: Vec<String> = (0..1024).map(|bits| format!("{bits:010b}")).collect();
    let (start, end) = (&words[0], &words[1023]);
    assert!(matches!(solve(start, end, &words), Err(Error::TooManyLadders { .. })));
    assert_eq!(distance(start, end, &words), Ok(Some(10)));
}
