use std::cell::Cell;

use no_frills::word_list::{Reader, WordList, normalize};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{TestCaseResult, TestRunner};

use super::utf16;
use crate::support::seeded;

/// Letters, each in the ways that it may be saved. The first is the way that it is read.
const LETTERS: &[&[&str]] = &[
    &["a", "A"],
    &["e", "E"],
    &["z", "Z"],
    &["é", "É", "e\u{301}", "E\u{301}"],
    &["ж", "Ж"],
    &["한", "\u{1112}\u{1161}\u{11ab}"],
    &["कि"],
    &["l·l", "L·L"],
    &["м'я", "М'Я"],
    &["ی\u{200c}"],
    &["i", "İ", "I\u{307}"],
];

/// A header, and a row with `@` for its word.
const LAYOUTS: &[(&str, &str)] = &[
    ("", "@"),
    ("", "\"@\""),
    ("", "@,,"),
    ("", "\"@\","),
    ("", "@\t\"twelve inches"),
    ("", "@\ta kind of lava; rough, dark"),
    ("word count", "@ 2313"),
    ("word,count", "@,2313"),
    ("word;share", "@;0,5"),
    ("count\tword", "2313\t@"),
    ("rank,word,count", "1,@,2313"),
    ("\"word\",\"count\"", "\"@\",\"2,313\""),
];

/// A word as it is read and as it is saved.
fn word() -> impl Strategy<Value = (String, String)> {
    let letter = select(LETTERS).prop_flat_map(|ways| (Just(ways[0]), select(ways)));
    vec(letter, 1..6).prop_map(|letters| letters.into_iter().unzip())
}

fn padding() -> impl Strategy<Value = &'static str> {
    select(&["", "", " ", "\t", "\u{a0}", "\u{feff}", "  \t"][..])
}

/// The end of a line, and sometimes a line after it that holds no word.
fn line_end() -> impl Strategy<Value = &'static str> {
    select(&["\n", "\r\n", "\r", "\n\n", "\r\n \r\n", "\n,,\n", "\n# a note, 1\n"][..])
}

fn encode(text: &str, encoding: u8) -> Vec<u8> {
    match encoding {
        0 => text.into(),
        1 => format!("\u{feff}{text}").into(),
        2 => utf16(text, u16::to_le_bytes),
        _ => utf16(text, u16::to_be_bytes),
    }
}

/// What opens a list and what closes it. The first three are JSON.
const BRACKETS: &[[&str; 2]] = &[
    ["[", "]"],
    ["{", "}"],
    ["{\"words\": [", "]}"],
    ["export const WORDS: string[] = [", "];"],
    ["export default [", "];"],
    ["WORDS = (", ")"],
    ["const w = { valid: new Set([", "]) };"],
    ["pub static W: &[&'static str] = &[", "];"],
    ["List<String> w = Arrays.asList(", ");"],
];

/// An item of a list, with `@` for its quoted word.
const ITEMS: &[&str] = &["@", "@", "@: 2313", "@: True", "(@, 9)", "[@, 9]", "@ /* \"x\" */"];

/// What may stand in a table beside a word, and looks like code.
const CELLS: &[&str] = &[
    "('noun', 3)",
    "[\"feline\", \"kitty\"]",
    "{'n': 3}",
    "a pet (small",
    "so) it's",
    "x = ['a', 'b']",
    "=IF(\"a\",\"b\")",
    "[",
    "a /* b",
    "12\" long",
];

const TITLES: &[&str] = &["", "Words (2019\n", "[Club words]\n", "Words (\"best\", 2019)\n"];

fn reader() -> impl Strategy<Value = Reader> {
    (0..9_usize, any::<[bool; 3]>()).prop_map(|(column, [case, symbols, skip])| {
        let reader = Reader::new().keep_case(case).keep_symbols(symbols).skip_capitalized(skip);
        if column < 3 { reader.column(column) } else { reader }
    })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_mix_of_forms_reads_back_the_same(
        // Under ten rows or more, a last capital would mark a summary.
        rows in vec((word(), padding(), padding(), line_end()), 3..=10),
        (header, layout) in select(LAYOUTS),
        [has_title, has_header, has_last_end] in any::<[bool; 3]>(),
        encoding in 0..4_u8,
    ) {
        let mut text = String::new();
        if has_title {
            text += "Club Words (2019). 3 words.\n\n";
        }
        if has_header {
            text.extend([header, "\n"]);
        }
        for ((_, saved), before, after, end) in &rows {
            // In a table of tabs, one before the row would be an empty cell.
            let before = if layout.contains('\t') { "" } else { *before };
            text.extend([before, layout.replace('@', saved).as_str(), after, end]);
        }
        let text = if has_last_end { &text } else { text.trim_end() };

        let list = WordList::parse(encode(text, encoding))?;
        let expected: Vec<&str> = rows.iter().map(|((read, _), ..)| read.as_str()).collect();
        prop_assert_eq!(list.words().collect::<Vec<_>>(), expected);
        let notes = text.matches('#').count();
        prop_assert_eq!(list.skipped().len(), notes + usize::from(has_title) + usize::from(has_header && !header.is_empty()));
    }

    #[test]
    fn one_line_reads_back_the_same(
        words in vec(word(), 1..12),
        separator in select(&[" ", ", ", ",", ";", "\t", " ; "][..]),
        encoding in 0..4_u8,
    ) {
        let (read, saved): (Vec<String>, Vec<String>) = words.into_iter().unzip();
        let list = WordList::parse(encode(&saved.join(separator), encoding))?;
        prop_assert_eq!(&list.words().collect::<Vec<_>>(), &read);
        prop_assert_eq!(saved.iter().map(|word| normalize(word)).collect::<Vec<_>>(), read);
    }

    #[test]
    fn json_and_code_read_back_the_same(
        words in vec(word(), 2..12),
        [opening, closing] in select(BRACKETS),
        item in select(ITEMS),
        mark in select(&["\"", "'"][..]),
        gap in select(&["", " ", "\n", "\r\n\t", "\r", "\n\n  ", " // it's \"x\" (\n"][..]),
        last_comma in select(&["", ","][..]),
        encoding in 0..4_u8,
    ) {
        let quoted = |word: &str| [mark, &word.replace('\'', "\\u0027"), mark].concat();
        let items: Vec<String> = words.iter().map(|(_, saved)| item.replace('@', &quoted(saved))).collect();
        let text = [opening, &(items.join(&format!(",{gap}")) + last_comma), closing].join(gap);
        let list = WordList::parse(encode(&text, encoding))?;
        prop_assert_eq!(Vec::from_iter(&list), words.iter().map(|(read, _)| read).collect::<Vec<_>>());
        // The other lines have words of the list, or only punctuation.
        prop_assert!(list.skipped().iter().all(|row| row.line == 1));
    }

    #[test]
    fn brackets_and_quotes_in_cells_make_no_code(
        rows in vec((word(), select(CELLS), any::<bool>()), 2..8),
        title in select(TITLES),
        separator in select(&["\t", ";", ","][..]),
    ) {
        let mut text = title.to_owned();
        for &((_, ref saved), cell, is_quoted) in &rows {
            let quoted = format!("\"{}\"", cell.replace('"', "\"\""));
            text.extend([saved.as_str(), separator, if is_quoted || cell.contains(separator) { &quoted } else { cell }, "\n"]);
        }
        let list = Reader::new().column(0).parse(text)?;
        prop_assert_eq!(Vec::from_iter(&list), rows.iter().map(|((read, _), ..)| read).collect::<Vec<_>>());
    }

    #[test]
    fn wrapped_words_read_back_the_same(
        words in vec((word(), select(&[" ", ", ", ";", "\t", "\n", ",\r\n"][..])), 1..20),
    ) {
        let text: String = words.iter().flat_map(|((_, saved), gap)| [saved, *gap]).collect();
        let list = Reader::new().all_columns(true).parse(text)?;
        prop_assert_eq!(Vec::from_iter(&list), words.iter().map(|((read, _), _)| read).collect::<Vec<_>>());
    }

    #[test]
    fn phrases_in_a_named_encoding_read_back_the_same(phrases in vec("[aäþ]{1,3}( [aäþ]{1,3}){0,2}", 1..8)) {
        let latin_1: Vec<u8> = phrases.join("\n").chars().map(|letter| letter.try_into().unwrap()).collect();
        let list = Reader::new().keep_phrases(true).encoding("latin1")?.parse(latin_1)?;
        prop_assert_eq!(Vec::from_iter(&list), phrases);
    }
}

/// Runs `check` on each list that is read, and makes sure that one case in ten is.
fn check_what_is_read(
    files: impl Strategy<Value = Vec<u8>>,
    check: impl Fn(&[u8], &WordList) -> TestCaseResult,
) {
    let (cases, read) = (seeded().cases, Cell::new(0));
    let outcome = TestRunner::new(seeded()).run(&(files, reader()), |(file, reader)| {
        let Ok(list) = reader.parse(&file) else { return Ok(()) };
        read.update(|count| count + 1);
        check(&file, &list)
    });
    outcome.unwrap();
    assert!(read.get() >= cases / 10, "only {} of {cases} were read", read.get());
}

#[test]
fn arbitrary_bytes_give_clean_words_or_an_error() {
    let text = prop_oneof!["(?s).{0,12}", r#"([]\[(){},=:"'\\/*\n]|"a"|'é'|\nb\n){0,16}"#];
    let files = prop_oneof![1 => vec(any::<u8>(), 0..20), 4 => text.prop_map(String::into_bytes)];
    check_what_is_read(files, |_, list| {
        prop_assert!(list.words().next().is_some());
        let is_clean = |word: &str| !word.is_empty() && !word.contains(char::is_whitespace);
        prop_assert!(list.words().all(is_clean));
        Ok(())
    });
}

#[test]
fn no_line_is_lost() {
    // A lone row could hold several entries, so there are always two that are no comments.
    let lines = "a\n([ ,;\t\"]?[abé1E-]{1,3}([ ,;\t\"]{1,2}[a1]{0,2}){0,2}\n){2,7}a";
    check_what_is_read(lines.prop_map(String::into_bytes), |file, list| {
        let lines = String::from_utf8_lossy(file).lines().count();
        prop_assert_eq!(list.words().count() + list.skipped().len(), lines);
        prop_assert!(list.skipped().is_sorted_by(|a, b| a.line < b.line));
        Ok(())
    });
}

#[test]
fn a_choice_that_an_error_names_gives_words() {
    let choices = [
        ("Reader::all_columns", Reader::new().all_columns(true)),
        ("Reader::keep_phrases", Reader::new().keep_phrases(true)),
        ("Reader::keep_symbols", Reader::new().keep_symbols(true)),
    ];
    let (cases, named) = (seeded().cases, Cell::new(0));
    let outcome = TestRunner::new(seeded()).run(&"((cat|3rd|9|a b|-)[ ,:\t\n]){1,12}", |file| {
        let message = WordList::parse(&file).err().map(|error| error.to_string());
        for (name, reader) in &choices {
            if message.as_ref().is_some_and(|message| message.contains(name)) {
                named.update(|count| count + 1);
                reader.parse(&file)?;
            }
        }
        Ok(())
    });
    outcome.unwrap();
    assert!(named.get() >= cases / 10, "only {} of {cases} had advice", named.get());
}
