//! Each error that names a way out, and the words that following it gives.

use no_frills::word_list::Reader;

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
fn nothing_but_capitals() {
    let readers = [true, false].map(|yes| Reader::new().skip_capitalized(yes));
    check("CAT\nDOG", readers, "Reader::skip_capitalized(false)", &["cat", "dog"]);
}

#[test]
fn a_column_counted_from_one() {
    let readers = [2, 1].map(|index| Reader::new().column(index));
    check("cat,chat\ndog,chien", readers, "they count from 0", &["chat", "chien"]);
}
