//! Small puzzles, each named for the fault that it would catch.

use std::sync::{Arc, LazyLock};

use no_frills::word_ladder::{Dictionary, Error, Fault, Ladders};

use super::strategies::solve;

fn check(start: &str, end: &str, list: &str, expected: &[&str]) {
    let words: Vec<&str> = list.split(' ').collect();
    let ladders = solve(start, end, &words).unwrap();
    assert_eq!(ladders.iter().map(|ladder| ladder.join(" ")).collect::<Vec<_>>(), expected);
    if words.contains(&end) && !end.is_empty() {
        let dictionary = Dictionary::new(words.iter().chain([&start])).unwrap();
        assert_eq!(Vec::from_iter(dictionary.ladders(start, end).unwrap()), ladders);
    }
}

macro_rules! cases {
    ($($name:ident: $start:literal, $end:literal, $list:literal => $ladders:expr;)*) => {
        $(#[test] fn $name() { check($start, $end, $list, &$ladders); })*
    };
}

cases! {
    classic: "hit", "cog", "hot dot dog lot log cog" => ["hit hot dot dog cog", "hit hot lot log cog"];
    alphabet_runs_to_z: "fit", "zap", "fit zit zip zap" => ["fit zit zip zap"];
    letters_are_not_bytes: "bar", "bär", "bar bär" => ["bar bär"];
    letters_are_not_bytes_in_reverse: "bär", "bar", "bar bär" => ["bär bar"];
    only_the_start_is_not_ascii: "bär", "car", "bar car" => ["bär bar car"];
    only_the_middle_is_not_ascii: "aa", "bb", "äa äb bb" => ["aa äa äb bb"];
    same_bytes_other_length: "ab", "cb", "ä cb abä" => ["ab cb"];
    one_step: "pan", "pin", "pin" => ["pan pin"];
    one_letter: "x", "z", "y z" => ["x z"];
    levels_are_counted_right: "cat", "dog", "bat cot cut cog dot dog" => ["cat cot cog dog", "cat cot dot dog"];
    no_depth_first_detour: "aa", "ac", "ba bc ac" => ["aa ac"];
    ends_when_there_is_no_way: "cat", "dog", "cat bat hat dog" => [];
    a_step_may_fix_no_letter: "aa", "bb", "ca cd bd bb" => ["aa ca cd bd bb"];
    unlisted_end: "cat", "cot", "cat cut" => [];
    duplicates_repeat_nothing: "cat", "dot", "cat cot cot dot cat dot" => ["cat cot dot"];
    two_ends_finish_their_level: "cca", "bac", "aca acc bac bca bcc cca" => ["cca bca bcc bac"];
    no_going_out_and_back: "cat", "cat", "cat cot" => ["cat"];
    unlisted_word_to_itself: "cat", "cat", "cot" => [];
    the_empty_word_is_never_listed: "", "", " a" => [];
    case_matters: "cat", "cot", "Cot" => [];
    nul_is_a_letter: "a\0", "bb", "b b\0 bb" => ["a\0 b\0 bb"];
}

#[test]
fn the_judge_accepts_any_legal_ladder() {
    let dictionary = Dictionary::new(["cat", "cot", "hat", "hot"]).unwrap();
    for ladder in ["cat cot hot", "cat hat hot", "", "cat", "cat cot cat hat hot cot"] {
        assert_eq!(dictionary.check(ladder.split_whitespace()), Ok(()), "{ladder}");
    }
}

#[test]
fn the_judge_refuses_two_changes() {
    let dictionary = Dictionary::new(["pig", "pin", "pan", "can", "cat"]).unwrap();
    let verdict = dictionary.check(["pig", "pin", "pan", "cat"]);
    assert!(matches!(verdict,
        Err(Error::BadMove { index: 3, word, fault: Fault::TooManyChanges, .. }) if word == "cat"));
}

#[test]
fn costs_are_summed_without_overflow() {
    let dictionary = Dictionary::new(["at", "an", "it", "in"]).unwrap();
    let cost = |word| u64::MAX - u64::from(word == "it");
    assert_eq!(dictionary.ladders("at", "in").unwrap().cheapest(cost).unwrap(), ["at", "it", "in"]);
}

#[test]
fn no_word_is_endlessly_far() {
    let dictionary = Dictionary::new(["at", "an"]).unwrap();
    assert_eq!(dictionary.at_distance("at", usize::MAX), Ok(vec![]));
}

#[test]
fn equality_is_by_content() {
    let square = Dictionary::new(["at", "an", "it", "in"]).unwrap();
    let larger = Dictionary::new(["in", "it", "ax", "an", "at"]).unwrap();
    assert_eq!(square, Dictionary::new(["in", "it", "an", "at", "in"]).unwrap());
    assert_eq!(square, square.clone());
    assert_ne!(square, larger);
    assert!(Dictionary::default().is_empty());
    assert_eq!(Dictionary::default(), Dictionary::new([""]).unwrap());

    assert_eq!(square.ladders("at", "in"), larger.ladders("at", "in"));
    assert_ne!(square.ladders("at", "in"), square.ladders("in", "at"));
    assert_ne!(square.ladders("at", "an"), square.ladders("at", "it"));
    assert_eq!(Ladders::default().count(), Ok(0));
}

#[test]
fn debug_output_is_a_summary() {
    let dictionary = Dictionary::new(["at", "an", "in"]).unwrap();
    assert_eq!(format!("{dictionary:?}"), "Dictionary { lengths: [2], .. }");
    assert_eq!(
        format!("{:?}", dictionary.ladders("at", "in").unwrap()),
        r#"Ladders { start: Some("at"), end: Some("in"), steps: Some(2), .. }"#
    );
}

#[test]
fn one_dictionary_serves_many_threads() {
    static CODES: LazyLock<Arc<Dictionary>> =
        LazyLock::new(|| Arc::new(Dictionary::new((0..1000).map(|n| format!("{n:03}"))).unwrap()));

    std::thread::scope(|scope| {
        for thread in 0..8 {
            let dictionary = Arc::clone(&CODES);
            scope.spawn(move || {
                let start = format!("{thread}00");
                for end in dictionary.words() {
                    let steps = super::oracle::changes(&start, end);
                    assert_eq!(
                        dictionary.ladders(&start, end).unwrap().count(),
                        Ok([1, 1, 2, 6][steps])
                    );
                }
            });
        }
    });
}
