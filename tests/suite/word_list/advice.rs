//! Each error that names a way out, and the words that following it gives.

use no_frills::word_list::{Error, Reader};

#[track_caller]
fn check(file: impl AsRef<[u8]>, [before, after]: [Reader; 2], advice: &str, words: &[&str]) {
    let message = before.parse(&file).unwrap_err().to_string();
    assert!(message.contains(advice), "{message}");
    assert_eq!(Vec::from_iter(&after.parse(&file).unwrap()), words);
}

macro_rules! advice {
    ($($name:ident: $file:expr, $choice:ident($value:expr) => $words:expr;)*) => {$(
        #[test]
        fn $name() {
            let readers = [Reader::new(), Reader::new().$choice($value)];
            check($file, readers, concat!("Reader::", stringify!($choice)), &$words);
        }
    )*};
}

advice! {
    wrapped_words: "cat cot cog\ndot dog", all_columns(true) => ["cat", "cot", "cog", "dot", "dog"];
    wrapped_quoted_words: "'cold', 'cord',\n'card', 'ward',", all_columns(true) => ["cold", "cord", "card", "ward"];
    wrapped_with_a_named_separator: "sep=|\ncat|cot\ndot|dog", all_columns(true) => ["cat", "cot", "dot", "dog"];
    a_row_under_a_title: "Animals\ncat, dog, cow, pig", all_columns(true) => ["animals", "cat", "dog", "cow", "pig"];
    a_spaced_row_under_a_title: "Animals\ncat dog cow pig", all_columns(true) => ["animals", "cat", "dog", "cow", "pig"];
    rows_under_titles: "Farm\ncat, dog, cow\nWild\nfox, owl, elk", all_columns(true) => ["farm", "cat", "dog", "cow", "wild", "fox", "owl", "elk"];
    a_row_that_wraps_once: "cat, dog, cow, hen,\npig", all_columns(true) => ["cat", "dog", "cow", "hen", "pig"];
    wrapped_ladder_from_word: "word,wore\ngore,gone", all_columns(true) => ["word", "wore", "gore", "gone"];
    symbols_in_a_frame: "- don't\n- x-ray", keep_symbols(true) => ["don't", "x-ray"];
    phrases_in_a_frame: "- ice cream\n- hot dog", keep_phrases(true) => ["ice cream", "hot dog"];
    translations: "cat,chat\ndog,chien", column(1) => ["chat", "chien"];
    definitions_after_a_space: "aa a kind of lava\nab a muscle", column(0) => ["aa", "ab"];
    phrases: "ăn\năn cơm\nbàn ghế\ncà phê", keep_phrases(true) => ["ăn", "ăn cơm", "bàn ghế", "cà phê"];
    phrases_with_counts: "a b,1\nc d,2\ne,3", keep_phrases(true) => ["a b", "c d", "e"];
    phrases_in_code: "W = [\n'a b',\n'c d',\n];", keep_phrases(true) => ["a b", "c d"];
    quoted_phrases: "\"a b\"\n\"c d\"", keep_phrases(true) => ["a b", "c d"];
    clues_before_answers: "\"Not warm (adj.)\",cold\n\"Rope (thin)\",cord", column(1) => ["cold", "cord"];
    symbols: "1st\n2nd\na", keep_symbols(true) => ["1st", "2nd", "a"];
    symbols_among_lines_of_code: "import os\nW = [\n'1st',\n] + X", keep_symbols(true) => ["1st"];
}

#[test]
fn another_encoding() {
    let readers = [Reader::new(), Reader::new().encoding("latin1").unwrap()];
    check(b"bar\nb\xe4r", readers, "Reader::encoding", &["bar", "bär"]);
}

#[test]
fn utf16_without_a_mark() {
    let readers = [Reader::new(), Reader::new().encoding("utf-16le").unwrap()];
    check(b"c\0a\0t\0", readers, "Reader::encoding", &["cat"]);
}

#[test]
fn a_choice_that_would_fail_is_not_named() {
    for (file, named, unnamed) in [
        ("cat,noun,1,2,3\ndog,noun,4,5,6", "Reader::column", "all_columns"),
        ("cat 1 noun\ndog 2 noun", "Reader::column", "keep_phrases"),
        ("a b,c d\ne f,g h", "Reader::all_columns", "Reader::column"),
        ("\"1st cat\"\n\"2nd dog\"", "Dictionary::new", "Reader"),
    ] {
        let message = Reader::new().parse(file).unwrap_err().to_string();
        assert!(message.contains(named) && !message.contains(unnamed), "{file}: {message}");
    }
}

#[test]
fn nothing_but_capitals() {
    let readers = [true, false].map(|yes| Reader::new().skip_capitalized(yes));
    check("CAT\nDOG", readers, "Reader::skip_capitalized(false)", &["cat", "dog"]);
}

#[test]
fn a_column_counted_from_one() {
    let readers = [2, 1].map(|index| Reader::new().column(index));
    check("cat,chat\ndog,chien", readers, "they count from 0", &["chat", "chien"]);
}

#[test]
fn the_commas_of_other_scripts() {
    for comma in ["，", "、", "،", "، "] {
        let words = ["山水", "山火", "大火"];
        for lines in [1, 2] {
            let file = format!("{}\n", words.join(comma)).repeat(lines);
            let readers = [Reader::new(), Reader::new().all_columns(true)];
            check(file, readers, "Reader::all_columns(true)", &words.repeat(lines));
        }
    }
    let table = Reader::new().column(1).parse("山水，山火\n大水，大火");
    assert!(matches!(table, Err(Error::MissingColumn { columns: 1, .. })));
}

#[test]
fn a_long_title_over_a_short_list() {
    let file = "A short list of words to try\ncat\ncot\ncog";
    let message = Reader::new().parse(file).unwrap_err().to_string();
    assert!(message.ends_with("if one is a title, begin it with # instead"), "{message}");
    assert!(Reader::new().parse(format!("#{file}")).unwrap().words().eq(["cat", "cot", "cog"]));
}
