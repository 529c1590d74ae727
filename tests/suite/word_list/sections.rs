//! Headings divide a file into lists, and a row is no heading.

use csv::{QuoteStyle, WriterBuilder};
use no_frills::word_list::Reason::{Header, Phrase, Unlike};
use no_frills::word_list::{Error, Reader, WordList};

use super::forms::{check, forms};

#[test]
fn headings_make_several_lists() {
    for file in [
        "words:\n  - cat\n  - cot\nbanned:\n  - drat",
        "[words]\ncat\ncot\n[banned]\ndrat",
        "My words: # good\ncat 9\ncot 4\nNot these:\ndrat 1",
        "[words]\ncat,9\ncot,4\n[banned]\ndrat,1",
    ] {
        let error = WordList::parse(file).unwrap_err();
        assert!(matches!(error, Error::SeveralLists { count: 2, .. }), "{error:?}");
        assert!(error.to_string().contains("list 1 on line 4 has 1 entry: \"drat\")"), "{error}");
        let headings = [(1, Header), (4, Header)];
        check(&Reader::new().all_columns(true), file, "cat cot drat", &headings);
        check(&Reader::new().column(0), file, "cat cot", &[headings[0], headings[1], (5, Unlike)]);
        assert!(Reader::new().column(1).parse(file).unwrap().words().eq(["drat"]));
        let missing = Reader::new().column(2).parse(file);
        assert!(matches!(missing, Err(Error::MissingColumn { columns: 2, .. })));
    }
}

forms! {
    no_line_of_a_section_is_split .all_columns(true): "a:\ncat\nice cream\nb:\nhen\nemu" => "cat hen emu", (1, Header), (3, Phrase), (4, Header);
    nor_is_one_with_a_bullet .all_columns(true): "animals:\n- cat\n- polar bear\nfood:\n- pie\n- jam" => "cat pie jam", (1, Header), (3, Phrase), (4, Header);
    a_column_of_text_stays_a_column .column(1): "[a]\ncat,chat\ndog,chien\n[b]\ncow,vache" => "chat chien vache", (1, Unlike), (4, Unlike);
    a_definition_is_no_heading: "aa\tas in:\nab\ta muscle\nad\tas in:\nah\ta cry" => "aa ab ad ah";
}

#[test]
fn a_row_that_ends_in_a_colon_is_no_heading() {
    for separator in [",", ";", "\t", "|"] {
        let file = "word,note\ncat,a:\ndog,b\ncow,c:\nhen,d".replace(',', separator);
        for reader in [Reader::new(), Reader::new().column(0)] {
            check(&reader, &file, "cat dog cow hen", &[(1, Header)]);
        }
    }
}

// No line of a quoted cell is a heading.
forms! {
    a_colon_within_a_cell: "Mine:\nword,note\ncat,\"a pet\nAs in:\nmy cat\"\ndog,x" => "cat dog", (1, Header), (2, Header), (4, Unlike), (5, Unlike);
    a_colon_on_the_first_line_of_a_cell: "note,word\n\"As in:\nmy cat\",cat\n\"As in:\nmy dog\",dog" => "cat dog", (1, Header), (3, Unlike), (5, Unlike);
    a_quoted_heading .column(1): "\"good\":\n- cat\n- cot\n\"bad\":\n- drat" => "drat", (1, Header), (2, Unlike), (3, Unlike), (4, Header);
}

pub(super) const HEADINGS: [&str; 14] = [
    "ok:",
    "[ok]",
    "banned, rude:",
    "Easy; short:",
    "[banned, rude]",
    "a,b;c:",
    "banned, top 10:",
    "banned, 18+:",
    "banned, rude: # since 2020",
    "My words: # good",
    "Not these:",
    "words:",
    "[words]",
    "\"good\":",
];

/// The file has *cat* and *dog* under one heading, and *drat* under another.
#[track_caller]
pub(super) fn assert_two_lists(file: &str) {
    for reader in [Reader::new(), Reader::new().keep_symbols(true).keep_phrases(true)] {
        let result = reader.parse(file);
        assert!(matches!(result, Err(Error::SeveralLists { count: 2, .. })), "{file}\n{result:?}");
    }
    let first_list = Reader::new().column(0).parse(file).unwrap();
    assert!(first_list.words().eq(["cat", "dog"]), "{file}");
}

#[test]
fn any_heading_may_have_commas_and_semicolons() {
    for row in ["@", "- @", "@ 1", "@,1", "@;1", "1,@", "@\t1", "@\ta pet"] {
        let [cat, dog, drat] = ["cat", "dog", "drat"].map(|word| row.replace('@', word));
        for (first, second) in HEADINGS.iter().flat_map(|one| HEADINGS.map(|other| (one, other))) {
            assert_two_lists(&format!("{first}\n{cat}\n{dog}\n{second}\n{drat}"));
        }
    }
}

/// The rows as a spreadsheet saves them, each with its cells between bars.
pub(super) fn saved(rows: &[String], separator: u8, quotes: QuoteStyle) -> String {
    let mut csv = WriterBuilder::new().delimiter(separator).quote_style(quotes).from_writer(vec![]);
    for row in rows {
        csv.write_record(row.split('|')).unwrap();
    }
    String::from_utf8(csv.into_inner().unwrap()).unwrap()
}

#[test]
fn any_heading_may_be_saved_by_a_spreadsheet() {
    let layouts = [
        (None, "", "@"),
        (None, "|", "@|"),
        (None, "|", "@|1"),
        (None, "|count", "@|1"),
        (None, "|2020", "@|1"),
        (None, "|entry", "1|@"),
        (Some("word|kind"), "|", "@|noun"),
        (Some("word|n|note"), "||seen; ok, too", "@|1|x"),
    ];
    let styles = [QuoteStyle::Necessary, QuoteStyle::Always];
    let dialects = b",;\t|".map(|separator| styles.map(|quotes| (separator, quotes))).concat();
    for (header, further_cells, row) in layouts {
        let [cat, dog, drat] = ["cat", "dog", "drat"].map(|word| row.replace('@', word));
        for (first, second) in HEADINGS.iter().zip(HEADINGS.iter().cycle().skip(1)) {
            let [first, second] = [first, second].map(|name| format!("{name}{further_cells}"));
            let body = [&first, &cat, &dog, &second, &drat].map(String::clone);
            let rows: Vec<String> = header.map(str::to_owned).into_iter().chain(body).collect();
            for &(separator, quotes) in &dialects {
                assert_two_lists(&saved(&rows, separator, quotes));
            }
        }
    }
}

#[test]
fn a_heading_is_no_row_if_it_is_spaced_and_the_rows_are_not() {
    for separator in [",", ";"] {
        for file in [
            "ok:\nword,clue\ncat,a pet\ndog,a pet\nbanned, rude:\ndrat,an oath",
            "ok:\ncat,\ndog,\nbanned, 2024:\ndrat,",
            "word,clue\nok, a:\nok, b:\nok, c:\ncat,x\ndog,x\nbanned, a:\nbanned, b:\ndrat,x",
        ] {
            assert_two_lists(&file.replace(',', separator));
        }
    }
}

#[test]
fn where_most_rows_begin_as_a_heading_does_one_that_gives_no_word_is_a_row_too() {
    for row in ["1:\t@", "[1],@", "@:\t9", "[@],9"] {
        let [cat, dog, drat, phrase] =
            ["cat", "dog", "drat", "ice age"].map(|one| row.replace('@', one));
        let list = WordList::parse(format!("Mine:\n{cat}\n{phrase}\n{dog}\n{drat}")).unwrap();
        assert!(list.words().eq(["cat", "dog", "drat"]), "{row}");
        assert_two_lists(&format!("ok:\n{cat}\n{dog}\nbanned:\n{drat}"));
    }
    assert_two_lists("ok:,entry\n[1],cat\n[2],dog\nbanned:,entry\n[3],drat");
}

// These rows only look like headings.
forms! {
    rows_that_are_all_spaced: "word, note\ncat, as in:\ndog, noun\ncow, as in:\nhen, noun" => "cat dog cow hen", (1, Header);
    a_last_cell_in_quotes: "Mine:\nword,note\ncat,x\n\"ice age\",\"as in:\"\ndog,x" => "cat dog", (1, Header), (2, Header), (4, Phrase);
    a_number_in_brackets: "Mine:\n1,cat\n2,cot\n[3],cog\n4,dog" => "cat cot cog dog", (1, Header);
    a_note_before_the_word: "Mine:\nkind,word,n\nnoun,cat,1\nnote:,cot,9\n\"rare, note:\",cog,9\nnoun,dog,2\nverb,dig,3" => "cat cot cog dog dig", (1, Header), (2, Header);
}

#[test]
fn a_row_that_gives_a_word_is_no_heading_under_a_title_either() {
    for separator in [",", ";"] {
        for file in [
            "My clues:\nword,clue\ncat,a pet\ncow,fill in:\ndog,a pet",
            "My clues:\nword,count,clue\ncat,1,a pet\ncow,2,fill in:\ndog,3,a pet",
        ] {
            let file = file.replace(',', separator);
            check(&Reader::new(), file, "cat cow dog", &[(1, Header), (2, Header)]);
        }
    }
}

#[test]
fn a_phrase_makes_a_row_only_where_phrases_are_kept() {
    let file = "My clues:\nword,clue\ncat,a pet\nice age,fill in:\ndog,a pet";
    let list = Reader::new().keep_phrases(true).parse(file).unwrap();
    assert!(list.words().eq(["cat", "ice age", "dog"]));
    assert!(matches!(WordList::parse(file), Err(Error::SeveralLists { count: 2, .. })));
}

forms! {
    a_frame_may_look_like_a_heading: "Mine\n[cat, 9]\n[dog, 8]" => "cat dog", (1, Header);
}
