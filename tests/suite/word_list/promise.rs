//! The reader's promise: it gains no word, and loses none without saying so.

use std::cell::Cell;

use no_frills::word_list::{Reader, WordList};
use proptest::collection::{btree_set, vec};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::TestRunner;

use crate::support::seeded;

/// What comes before the words, what holds each at `@`, and what comes after them.
type Layout = [&'static str; 3];

const ROWS: &[Layout] = &[
    ["", "@\n", ""],
    ["# from a book\nMy words (2019)\n\n", "@\n", ""],
    ["word\n", "\"@\",\n", ""],
    ["", "@, ", "\n"],
    ["word,count\n", "@,2313\n", "Total,9999\n"],
    ["Counts\nrank;term;share\n", "1;@;0,5\n", ""],
    ["", "@ 2,313\n", ""],
    ["", "@\ta kind of lava (rough), [dark]\n", ""],
    ["", "@|not warm;;\n", ""],
    ["", "@\t\"a small\npet\nthat purrs\"\n", ""],
];

const LISTS: &[Layout] = &[
    ["[", "\"@\",", "]"],
    ["{\n\"note\": \"mine\",\n\"words\": [\n", "  \"@\",\n", "]\n}\n"],
    ["{\"meta\":{\"version\":1},\"words\":{", "\"@\":9,", "}}"],
    ["__all__ = [\"WORDS\"]\nWORDS = (\n", "'@', # 'note'\n", ")\n"],
    ["class G{#n=0};var w=[", "\"@\",", "];"],
    ["import x from \"lib\";\nconst W = new Map([\n", "[\"@\", 9],\n", "]);\n"],
    ["local w = {\n", "'@' -- a word\n", "}\n"],
    ["words = {\n", "\"@\": True,\n", "}\n"],
];

const SECOND_LIST: &str = "\nbanned = [\"drat\", \"dang\", \"heck\"]\n";

#[derive(Clone, Copy, Debug)]
enum Change {
    None,
    Cut(Index),
    SecondList,
}

/// A file, and each of its words with its line.
#[derive(Debug)]
struct File {
    text: String,
    words: Vec<(String, usize)>,
}

fn write(words: Vec<String>, [before, item, after]: Layout, change: Change) -> File {
    let (mut text, mut placed) = (before.to_owned(), Vec::new());
    let (left, right) = item.split_once('@').unwrap();
    // A word that is cut in two is just another word, unless it is in quotes. Nor can anyone tell
    // from a file's opening, or from one row, what was to follow.
    let mut cuts = Vec::new();
    for word in words {
        let start = text.len();
        text.extend([left, &word]);
        let end = text.len();
        placed.push((word, text.matches('\n').count() + 1, end));
        text += right;
        if left.contains(['"', '\'']) {
            cuts.extend(start + left.len()..text.len());
        } else if placed.len() > 1 {
            cuts.extend(end..text.len());
        }
    }
    cuts.extend(text.len()..text.len() + after.len().min(1));
    text += after;
    match change {
        Change::None => {}
        Change::Cut(place) => text.truncate(*place.get(&cuts)),
        // Above a list in code, a single line of words would pass for more code.
        Change::SecondList if item == "@, " => {}
        Change::SecondList => text += SECOND_LIST,
    }
    placed.retain(|&(.., end)| end <= text.len());
    File { text, words: placed.into_iter().map(|(word, line, _)| (word, line)).collect() }
}

fn file() -> impl Strategy<Value = (File, Change)> {
    // These letters spell no label, and no word of a layout.
    let words = btree_set("[bjkqxz]{2,6}", 4..30).prop_map(Vec::from_iter).prop_shuffle();
    let change = prop_oneof![
        4 => Just(Change::None),
        3 => any::<Index>().prop_map(Change::Cut),
        1 => Just(Change::SecondList),
    ];
    (words, select([ROWS, LISTS].concat()), change)
        .prop_map(|(words, layout, change)| (write(words, layout, change), change))
}

#[test]
fn no_word_is_gained_and_none_is_lost_unreported() {
    let mut config = seeded();
    config.cases *= 8;
    let (cases, read) = (config.cases, Cell::new(0));
    let outcome = TestRunner::new(config).run(&file(), |(File { text, words }, change)| {
        let is_whole = matches!(change, Change::None);
        let list = match WordList::parse(&text) {
            Ok(list) => list,
            Err(error) if is_whole => return Err(error.into()),
            Err(_) => return Ok(()),
        };
        read.update(|count| count + 1);
        for found in &list {
            prop_assert!(words.iter().any(|(word, _)| word == found), "gained {found}");
        }
        for (word, line) in &words {
            let is_reported = !is_whole && list.skipped().iter().any(|row| row.line == *line);
            prop_assert!(is_reported || list.words().any(|found| found == word), "lost {word}");
        }
        Ok(())
    });
    outcome.unwrap();
    assert!(read.get() > cases * 3 / 5, "only {} of {cases} were read", read.get());
}

/// Frames and tables, with `@` for the word and `9` for a number.
const LIKE_ROWS: &[&str] = &[
    "@",
    "- @",
    "9. @",
    "9) '@',",
    "@: 9",
    "@=9",
    "@ 9",
    "9 @ (9%)",
    "“@”",
    "@ # drat, dang",
    "@,9",
    "9;@;9",
    "\"@\",\"9\"",
    "@\t9",
    "@|9",
    "@\ta small pet",
];

/// Titles, comments and rows that are like none of those.
const OTHER_ROWS: &[&str] = &[
    "My own words",
    "Words (2019)",
    "* 3 letters *",
    "+ drat",
    "drat -> 7",
    "# drat",
    "# old: [\"drat\", \"dang\", \"heck\"]",
    "// drat,9",
    ";drat",
    "; ['drat', 'dang', 'heck']",
    "<!-- drat -->",
    "<!--\n- drat\ndang\nheck,9\n-->",
    "/*\ndrat\n*/",
];

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn only_rows_like_the_others_give_words(
        words in vec(("[bjkqxz]{2,6}", 0..5000_u32), 6..30),
        row in select(LIKE_ROWS),
        others in vec((select(OTHER_ROWS), any::<Index>()), 0..5),
        has_title in any::<bool>(),
    ) {
        let write = |(word, number): &(String, u32)| row.replace('9', &number.to_string()).replace('@', word);
        let mut rows: Vec<String> = words.iter().map(write).collect();
        // Among bare words, a title of one word can't be told from them.
        let title = (has_title && !row.starts_with("@ #") && row != "@").then_some("Animals");
        let mut other_lines = 0;
        for (number, (other, place)) in others.iter().enumerate() {
            let other = title.filter(|_| number == 0).unwrap_or(other);
            // Where semicolons divide the cells, such a line is a row.
            if !(other.starts_with(';') && row.contains(';')) {
                rows.insert(place.index(rows.len() + 1), other.to_owned());
                other_lines += other.lines().count();
            }
        }
        let list = WordList::parse(rows.join("\n"))?;
        prop_assert_eq!(Vec::from_iter(&list), words.iter().map(|(word, _)| word).collect::<Vec<_>>());
        prop_assert_eq!(list.skipped().len(), other_lines);
    }
}

/// Any text, and often that of code or of another table.
fn cell() -> impl Strategy<Value = String> {
    let pieces = r#"([]\[(){}"',;|\t\n\r =#/\\1]|pet|\['a', 'b', 'c'\]| \[\n){0,8}"#;
    // Text above a column of bare numbers would be a header.
    let as_text = |cell: String| if cell.contains(char::is_numeric) { cell + "th" } else { cell };
    prop_oneof![3 => pieces, 1 => "[^\0]{0,12}"].prop_map(as_text)
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_word_of_a_written_table_comes_back(
        rows in vec(("[bjkqxzäж]{1,6}", [cell(), cell()]), 3..12),
        column in 0..3_usize,
        separator in select(&b",;\t|"[..]),
        quotes in select(&[csv::QuoteStyle::Necessary, csv::QuoteStyle::Always][..]),
        line_end in select(&[csv::Terminator::CRLF, csv::Terminator::Any(b'\n')][..]),
    ) {
        let mut writer = csv::WriterBuilder::new();
        writer.delimiter(separator).quote_style(quotes).terminator(line_end);
        let mut writer = writer.from_writer(Vec::new());
        for (word, others) in &rows {
            let mut cells = others.to_vec();
            cells.insert(column, word.clone());
            // In any file, a line that begins with these is a comment.
            if cells[..column].concat().contains(['#', '/']) {
                cells[0].insert(0, '-');
            }
            writer.write_record(cells)?;
        }
        let text = String::from_utf8(writer.into_inner().unwrap())?;
        let list = Reader::new().column(column).parse(&text);
        let list = list.map_err(|error| TestCaseError::fail(format!("{error}: {text:?}")))?;
        prop_assert!(list.words().eq(rows.iter().map(|(word, _)| word)), "{:?} {text:?}", Vec::from_iter(&list));
    }
}
