//! Each form of file that is refused, and its message.

use std::error::Error as _;

use no_frills::word_list::{Error, Reader, WordList};

use super::utf16;

#[track_caller]
fn refusal(file: impl AsRef<[u8]>) -> String {
    WordList::parse(file).unwrap_err().to_string()
}

#[test]
fn another_encoding_or_a_damaged_one() {
    let message = "line 3 is in an unknown encoding or is damaged; repair it if the rest of the \
                   file is UTF-8, or else name the encoding with Reader::encoding";
    assert_eq!(refusal(b"a\r\nb\rb\xe4r\nc"), message);
    let text = utf16("a\nb\nc", u16::to_le_bytes);
    assert_eq!(refusal(&text[..text.len() - 1]), message);
    assert_eq!(refusal([&text[..], &[0x00, 0xd8, b'\n', 0]].concat()), message);
}

#[test]
fn nul_bytes() {
    let message = |line| {
        format!(
            "line {line} has a NUL byte, so this isn't UTF-8 text; unpack or export it, and save the \
             words as UTF-8, or if it is UTF-16, name that with Reader::encoding"
        )
    };
    assert_eq!(refusal(&utf16("cat\ndog", u16::to_le_bytes)[2..]), message(1));
    assert_eq!(refusal(b"PK\x03\x04\xff\n\x00"), message(2));
    assert_eq!(refusal(b"\xff\xfe\0\0a\0\0\0"), message(1));
}

const NO_LIST: &str = "no list of quoted words";
const SHORT_LISTS: &str = "many short lists, which may be records or meanings";
const CUT: &str = "a bracket that never closes";

/// Whatever columns are chosen, the refusal is the same.
#[track_caller]
fn check_code(file: &str, form: &str, cause: &str) {
    let message = format!(
        "this is {form}, from line 2, with {cause}; take the words out and pass them to Dictionary::new"
    );
    for reader in [Reader::new(), Reader::new().column(0), Reader::new().all_columns(true)] {
        let error = reader.parse(format!("\n{file}")).unwrap_err();
        assert_eq!(error.to_string(), message);
        assert_eq!(matches!(error, Error::Json { .. }), form == "JSON");
    }
}

macro_rules! code {
    ($($name:ident: $file:literal => $form:literal, $cause:expr;)*) => {
        $(#[test] fn $name() { check_code($file, $form, $cause); })*
    };
}

code! {
    json_of_lone_words: r#"[["a"], ["b"]]"# => "JSON", SHORT_LISTS;
    json_of_meanings: r#"{"cat":["noun"],"dog":["verb"]}"# => "JSON", SHORT_LISTS;
    json_of_pairs: r#"[["cat","noun"],["dog","verb"],["cow","noun"]]"# => "JSON", SHORT_LISTS;
    json_of_records: r#"[{"word": "cat", "n": 3}, {"word": "dog", "n": 4}]"# => "JSON", NO_LIST;
    json_of_definitions: r#"{"a": "b"}"# => "JSON", NO_LIST;
    json_that_is_half_numbers: "[\n\"a\",\n1\n]" => "JSON", NO_LIST;
    json_without_quotes: "[a, b, c, d, e]" => "JSON", NO_LIST;
    json_cut_in_a_word: r#"["cat", "cot", "dog", "cow", "do"# => "JSON", CUT;
    json_cut_after_a_line: "[\n\"a\"" => "JSON", CUT;
    json_cut_after_a_list: r#"{"a": ["cat", "cot"], "b": ["do"# => "JSON", CUT;
    json_cut_after_a_record: r#"{"a": ["cat", "cot", "dot"], "b": [["dog", 9],"# => "JSON", CUT;
    json_of_settings_and_records: r#"{"a": {"n": 1}, "b": [{"word": "cat", "pos": "noun"}]}"# => "JSON", "more quoted words outside its lists than in them";
    code_cut_in_a_tuple: "A = ['cat', 'cot', 'dot']\nB = ('dog'," => "source code", CUT;
    code_with_an_odd_item: "W = [\n\"cat\",\nNone,\n\"cot\",\n]" => "source code", NO_LIST;
    code_with_an_odd_second_list: "A = ['a', 'b', 'c', 'd']\nB = [None, 'x', 'y', 'z']" => "source code", "a list that is cut short, or holds more than words";
    code_with_doubled_quotes: "W = ['cat', 'it''s']" => "source code", NO_LIST;
    code_with_a_string_of_two_lines: "W = [\n'cat', 'a\nb']" => "source code", NO_LIST;
    code_with_a_key_and_no_value: "W = {\n'cat': ,\n}" => "source code", NO_LIST;
    code_of_records: "w = [\n{\nword: \"cat\",\ndefinition: \"a pet\",\n},\n]" => "source code", NO_LIST;
    code_with_its_words_in_one_string: "W = \"cat dog cow pig hen\".split()\nYES = [\"y\", \"yes\"]" => "source code", "far more words on another line than in its lists";
    code_of_meanings: "w = {\n'cat': [\n'pet',\n],\n'dog': [\n'pup',\n],\n}" => "source code", SHORT_LISTS;
}

#[test]
fn lists_of_one_word_a_line() {
    assert!(matches!(WordList::parse("[\"a\"]\n[\"b\"]"), Err(Error::Json { line: 1, .. })));
}

#[test]
fn code_cut_short() {
    assert!(refusal(r#"W = ["cat", "cot", "dog", "cow", "do"#).contains(CUT));
}

#[test]
fn several_lists_can_be_told_apart() {
    assert_eq!(
        refusal(
            "A = ['cat', 'cot', 'dot', 'dog']\n\nB = ['\x1b[2J', 'b', 'abcdefghijklmnopqrstuvwxyz']"
        ),
        "there are 2 lists (list 0 on line 1 has 4 entries: \"cat\", \"cot\", \"dot\", …; \
         list 1 on line 3 has 3 entries: \"\\u{1b}[2J\", \"b\", \"abcdefghijklmnopqrst\"); \
         choose one by its number with Reader::column, or take them all with Reader::all_columns(true)"
    );
    let six = refusal("W = ['a', 'b', 'c', 'd', 'e', 'f']\n".repeat(6));
    assert!(
        six.contains("list 4") && !six.contains("list 5") && six.contains("; and more)"),
        "{six}"
    );
}

#[test]
fn statements_and_records_get_no_advice() {
    for file in [
        "add(\"cat\", 9);\nadd(\"cot\", 4);",
        "word: \"cat\", pos: \"noun\"\nword: \"cot\", pos: \"noun\"",
        "w = {\ncat: true,\ncot: true,\n}",
        "2313,0.5\n1200,0.25",
        "<word>cat</word>\n<word>cot</word>",
    ] {
        assert!(
            refusal(file).ends_with(
                "this is no list or table that can be read, so take the words out and pass them to Dictionary::new"
            ),
            "{file}"
        );
    }
}

#[test]
fn hunspell() {
    assert_eq!(
        refusal("6\ncat\ncot/SM\ndog/S\ndot\nhot\nlot\n"),
        "this is a Hunspell file (see the flags on line 3), whose stems lack plurals and other \
         forms; use a plain list"
    );
}

#[test]
fn several_columns_of_text() {
    for file in ["cat,cart,chart\nbut,bust,burst", "a\tb\nc\td", "a,b c\nd,e f", "a b\tc\nd e\tf"] {
        assert_eq!(
            refusal(format!("# pairs\n{file}")),
            "there are several columns of text, as on line 2; choose one with Reader::column, \
             counting from 0, or take them all with Reader::all_columns(true)"
        );
    }
}

#[test]
fn columns_that_may_be_phrases() {
    for file in ["# senses\naa a kind of lava\nab a muscle", "ăn\năn cơm\nbàn ghế\ncà phê"]
    {
        assert_eq!(
            refusal(file),
            "there are several columns of text, as on line 2; choose one with Reader::column, \
             counting from 0, or take them all with Reader::all_columns(true), \
             or take each line whole with Reader::keep_phrases(true)"
        );
    }
}

#[test]
fn an_unknown_encoding() {
    // The second is a label of the web, but one that decodes everything to an error.
    for label in ["latin-99", "iso-2022-kr"] {
        assert_eq!(
            Reader::new().encoding(label).unwrap_err().to_string(),
            format!(
                "\"{label}\" is not a known encoding; use a label such as latin1, iso-8859-2, windows-1251 or utf-16le"
            )
        );
    }
}

#[test]
fn a_column_that_is_not_there() {
    let refusal = |index, file| Reader::new().column(index).parse(file).unwrap_err().to_string();
    assert_eq!(
        refusal(2, "a,b,\nc,d,"),
        "there is no column 2; the file has 2, and they count from 0"
    );
    assert_eq!(refusal(1, "['a']"), "there is no column 1; the file has 1, and they count from 0");
    assert_eq!(refusal(1, "a\nb"), "there is no column 1; the file has 1, and they count from 0");
}

#[test]
fn no_words() {
    for file in ["", " \n,,\n", "# nothing (yet)"] {
        assert_eq!(refusal(file), "there are no words, only blank lines, comments or headers");
    }
    assert_eq!(
        Reader::new().skip_capitalized(true).parse("CAT\nDOG").unwrap_err().to_string(),
        "only 0 of 2 entries are words (line 1: capitalized); Reader::skip_capitalized(false) keeps such entries"
    );
}

#[test]
fn each_refusal_names_its_true_cause() {
    for (file, cause) in [
        ("word, ward, card, cord", "no words under the header"),
        (
            "word,count\n,9\n,8",
            "no column that has words in most of its rows, so take the words out",
        ),
        ("hill:\n  '0': 1\n  a: 1", "no column that has words"),
        ("1. cat\n- dog\n* cow", "too few lines have the same bullet"),
        ("WORDS = \"cat cot dot\".split()", "mixed with code"),
        ("words: [cat, dog, cow, pig]", "mixed with code"),
        ("words <- c(\"cat\", \"dog\", \"cow\")", "mixed with code"),
        ("Words: cat, dog, cow", "mixed with code"),
        ("404: Not Found", "mixed with code"),
        ("[\"c", "no list or table"),
    ] {
        let message = refusal(file);
        assert!(message.contains(cause) && !message.contains("Reader"), "{file}: {message}");
    }
}

#[test]
fn under_half_are_words() {
    assert_eq!(
        refusal("a\nb\nc d\n1st\n2nd"),
        "only 2 of 5 entries are words (line 4: not all letters); Reader::keep_symbols(true) keeps such entries"
    );
    assert_eq!(
        refusal("a b,1\nc d,2\ne,3"),
        "only 1 of 3 entries are words (line 1: not a single word); \
         Reader::keep_phrases(true) keeps entries with spaces"
    );
}

#[test]
fn a_missing_file_or_a_folder() {
    for path in ["no/such/file.txt", env!("CARGO_MANIFEST_DIR")] {
        let error = WordList::read(path).unwrap_err();
        let Error::Io { source, .. } = &error else { panic!("{error:?}") };
        assert_eq!(error.to_string(), format!("can't read {path}: {source}"));
        // A report that prints each source would otherwise give the cause twice.
        assert!(error.source().is_none());
    }
}

#[test]
fn an_error_can_cross_threads() {
    assert!(
        std::thread::spawn(|| WordList::parse("")).join().unwrap().unwrap_err().source().is_none()
    );
}
