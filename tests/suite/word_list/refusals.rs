//! Each form of file that is refused, and its message.

use std::error::Error as _;

use no_frills::word_list::{Error, Reader, Skipped, WordList, Words};

use super::utf16;

#[track_caller]
fn refusal(file: impl AsRef<[u8]>) -> String {
    WordList::parse(file).unwrap_err().to_string()
}

#[test]
fn another_encoding_or_a_damaged_one() {
    let message = "line 3 is in an unknown encoding or is damaged; save the file as UTF-8, \
                   or name its encoding with Reader::encoding";
    assert_eq!(refusal(b"a\r\nb\rb\xe4r\nc"), message);
    let text = utf16("a\nb\nc", u16::to_le_bytes);
    assert_eq!(refusal(&text[..text.len() - 1]), message);
    assert_eq!(refusal([&text[..], &[0x00, 0xd8, b'\n', 0]].concat()), message);
}

#[test]
fn nul_bytes() {
    let message = |line| {
        format!(
            "line {line} has a NUL byte, so this isn't UTF-8 text; \
             unpack or export it, and save the words as UTF-8"
        )
    };
    assert_eq!(refusal(&utf16("cat\ndog", u16::to_le_bytes)[2..]), message(1));
    assert_eq!(refusal(b"PK\x03\x04\xff\n\x00"), message(2));
    assert_eq!(refusal(b"\xff\xfe\0\0a\0\0\0"), message(1));
}

#[test]
fn json() {
    for file in [
        "[[\"a\"], [\"b\"]]",
        "[\n\"a\",\n1\n]",
        "{\"a\": \"b\"}",
        "{\"words\": [\"a\"]}",
        "[\"a\"]\n[\"b\"]",
        "[a, b, c, d, e]",
        "[\"a\", \"b",
        "[\n\"a\"",
    ] {
        let message = "this is JSON, from line 2; parse it and pass the words to Dictionary::new";
        assert_eq!(refusal(format!("\n{file}")), message);
    }
}

#[test]
fn hunspell() {
    assert_eq!(
        refusal("6\ncat\ncot/SM\ndog/S\ndot\nhot\nlot\n"),
        "this is a Hunspell file (see the flags on line 3), whose stems lack plurals and other \
         forms; expand it with unmunch, or use a plain list"
    );
}

#[test]
fn several_columns_of_text() {
    for file in ["cat,cart,chart\nbut,bust,burst", "a\tb\nc\td", "a,b c\nd,e f", "a b\tc\nd e\tf"] {
        assert_eq!(
            refusal(format!("# pairs\n{file}")),
            "there are several columns of text, as on line 2; choose one with Reader::column, counting from 0"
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
             counting from 0, or take each line whole with Reader::keep_phrases(true)"
        );
    }
}

#[test]
fn source_code_with_several_words_a_line() {
    let message = "this looks like source code, with several words on line 2; save the words as JSON, or one a line";
    for file in [
        "W = [\n\"cold\", \"cord\",\n\"card\", \"ward\",\n\"warm\", \"worm\",\n]",
        "\nconst W = ['cold', 'cord', 'card'];\nexport default W;",
        "\n['cold', 'cord']",
        "W = ('cold',\n'cord', 'card',\n'ward')",
    ] {
        assert_eq!(refusal(file), message, "{file}");
        assert_eq!(Reader::new().column(0).parse(file).unwrap_err().to_string(), message);
    }
    assert_eq!(refusal("\n'cold', 'cord',\n'card', 'ward',"), message);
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
    assert_eq!(refusal(1, "a\nb"), "there is no column 1; the file has 1, and they count from 0");
}

#[test]
fn no_words() {
    for file in ["", " \n,,\n", "# nothing yet"] {
        assert_eq!(refusal(file), "there are no words, only blank lines, comments or headers");
    }
    assert_eq!(
        Reader::new().skip_capitalized(true).parse("CAT\nDOG").unwrap_err().to_string(),
        "only 0 of 2 entries are words (line 1: capitalized); Reader::skip_capitalized(false) keeps such entries"
    );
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
         Reader::keep_phrases(true) keeps entries with spaces, and Reader::column ignores text in other columns"
    );
}

#[test]
fn a_missing_file_or_a_folder() {
    for path in ["no/such/file.txt", env!("CARGO_MANIFEST_DIR")] {
        let error = WordList::read(path).unwrap_err();
        let reason = error.source().unwrap().downcast_ref::<std::io::Error>().unwrap();
        assert_eq!(error.to_string(), format!("can't read {path}: {reason}"));
    }
}

#[test]
fn the_types_can_cross_threads() {
    fn shareable<T: Send + Sync + std::fmt::Debug>() {}
    shareable::<(WordList, Reader, Skipped, Words<'_>, Error)>();
    assert!(
        std::thread::spawn(|| WordList::parse("")).join().unwrap().unwrap_err().source().is_none()
    );
}
