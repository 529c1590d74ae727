//! A list that is kept by hand survives its edits: notes, a later section, and a list that is emptied.

use csv::QuoteStyle;
use no_frills::word_list::Reason::{Comment, Header, Symbols, Unlike};
use no_frills::word_list::{Error, Reader, WordList};

use super::forms::{check, forms};
use super::sections::{HEADINGS, assert_two_lists, saved};

fn with_each_line_end(file: &str) -> [String; 3] {
    ["\n", "\r\n", "\r"].map(|end| file.replace('\n', end))
}

/// The `rows`, which have their cells between bars, in each way that a spreadsheet saves them.
fn sheets(rows: &str) -> Vec<String> {
    let rows: Vec<String> = rows.lines().map(str::to_owned).collect();
    let styles = [QuoteStyle::Necessary, QuoteStyle::Always];
    let files = b",;\t|".map(|separator| styles.map(|quotes| saved(&rows, separator, quotes)));
    files.iter().flatten().flat_map(|file| with_each_line_end(file)).collect()
}

#[test]
fn a_column_that_the_header_names_may_have_a_note_in_any_row() {
    for (header, row) in [
        ("Word|Notes", "@|*"),
        ("Notes|Word", "*|@"),
        ("Word|Notes|Added", "@|*|2020-01-01"),
        ("Entry|Count|Notes", "@|9|*"),
        ("Notes|Count|Entry", "*|9|@"),
        ("Seen|Word|Notes", "*|@|*"),
    ] {
        for note in ["rare", "check this", "old, rare; see 2"] {
            for noted in ["cat", "cog", "dog"] {
                let fill = |word| {
                    row.replace('@', word).replace('*', if word == noted { note } else { "" })
                };
                let rows = ["cat", "cot", "cog", "dot", "dog"].map(fill).join("\n");
                for file in sheets(&format!("{header}\n{rows}")) {
                    println!("{file:?}");
                    check(&Reader::new(), &file, "cat cot cog dot dog", &[(1, Header)]);
                }
            }
        }
    }
}

forms! {
    a_title_above_the_notes: "Animals,\nWord,Notes\ncat,\ncot,check this\ndog,\nemu," => "cat cot dog emu", (1, Header), (2, Header);
    text_among_the_numbers: "word,count\ncat,9\nice,cream,2\ncot,4\ndog,1" => "cat cot dog", (1, Header), (3, Unlike);
    text_in_a_column_with_no_name: "Word,,Notes\ncat,,\nice,cream,\ncot,,rare\ndog,,\nemu,," => "cat cot dog emu", (1, Header), (3, Unlike);
    a_note_with_no_word: "Word,Notes\ncat,\n,to do\ncot,\ndog," => "cat cot dog", (1, Header), (3, Unlike);
    a_note_with_no_header: "cat,\ncot,check this\ndog," => "cat dog", (2, Unlike);
    a_label_with_a_note_is_no_header: "cat,\ndog,\nterm,check this\nyak," => "cat dog yak", (3, Unlike);
    nor_is_one_that_opens_a_glossary: "term\ta name\ntern\ta bird\nyak\tan ox" => "term tern yak";
    the_safe_layout: "cat # a note\n# drat\ncot" => "cat cot", (2, Comment);
    code_has_no_header: r#"["word", "cat", "dog"]"# => "word cat dog";
}

#[test]
fn a_label_with_a_note_is_no_header_far_down_a_list_in_capitals() {
    let list = WordList::parse("CAT,\n".repeat(11) + "TERM,check this\nYAK,").unwrap();
    assert_eq!(list.words().count(), 12);
}

#[test]
fn a_heading_begins_a_list_even_if_none_opens_the_file() {
    for heading in HEADINGS {
        for gap in ["", "\n", "\n# since May\n"] {
            for row in ["@", "\"@\"", "- @", "@ 1", "@,1", "@;1", "@\t1", "@|1", "@\ta pet"] {
                let [cat, dog, drat] = ["cat", "dog", "drat"].map(|word| row.replace('@', word));
                for file in with_each_line_end(&format!("{cat}\n{dog}\n{gap}{heading}\n{drat}")) {
                    assert_two_lists(&file);
                }
            }
        }
        for file in sheets(&format!("word|count\ncat|9\ndog|4\n|\n{heading}|\ndrat|1")) {
            assert_two_lists(&file);
        }
    }
}

#[test]
fn the_words_above_the_first_heading_are_list_0() {
    let file = "# mine\ncat\ncot\n\nRemoved:\ndrat";
    let error = WordList::parse(file).unwrap_err().to_string();
    let lists =
        r#"(list 0 on line 2 has 2 entries: "cat", "cot"; list 1 on line 5 has 1 entry: "drat")"#;
    assert!(error.contains(lists), "{error}");
    let (comment, heading) = ((1, Comment), (5, Header));
    check(&Reader::new().column(0), file, "cat cot", &[comment, heading, (6, Unlike)]);
    check(&Reader::new().column(1), file, "drat", &[comment, (2, Unlike), (3, Unlike), heading]);
    check(&Reader::new().all_columns(true), file, "cat cot drat", &[comment, heading]);
}

#[test]
fn a_heading_is_found_far_past_the_rows_that_decide_the_form() {
    let outcome = WordList::parse("cat\n".repeat(30_000) + "banned:\ndrat");
    assert!(matches!(outcome, Err(Error::SeveralLists { count: 2, .. })));
}

#[test]
fn only_a_stray_divides_nothing() {
    let (junk, words) = ("3rd\ne.g.\nx-ray", "cat\ncot\ncog\ndot");
    for (file, lists) in [
        (format!("{junk}\n{words}\nfax:\ndog\n[sic]\ndig"), 1),
        // The blank line is above another row.
        (format!("{junk}\n\n{words}\n# a comment\nfax:\ndog"), 1),
        // It has no more other entries that are no words than headings.
        (format!("3rd\n{words}\nfax:\ndog"), 2),
        (format!("# a\n# b\n{words}\nfax:\ndog"), 2),
        (format!("{junk}\n{words}\n\nfax:\ndog"), 2),
        (format!("{junk}\n{words}\n,,\n# a\n; b\nfax:\ndog"), 2),
        (format!("ok:\n{junk}\n{words}\nfax:\ndog"), 2),
        (format!("{junk}\n{words}\nfax:\ndog\n\nbanned:\ndrat"), 2),
        (format!("{junk}\n{words}\n\nbanned:\ndrat\nfax:\ndog"), 3),
    ] {
        for file in with_each_line_end(&file) {
            for reader in [Reader::new(), Reader::new().keep_symbols(true)] {
                let found = match reader.parse(&file) {
                    Err(Error::SeveralLists { count, .. }) => count,
                    other => other.map(|_| 1).unwrap(),
                };
                assert_eq!(found, lists, "{file:?}");
            }
        }
    }
}

#[test]
fn any_heading_may_be_in_single_quotes() {
    for heading in HEADINGS.iter().filter(|heading| !heading.contains('#')) {
        for row in ["'@'", "'@',", "'@',1", "'@';1", "'@'\t1", "'@'|1"] {
            let lines = ["ok:", "cat", "dog", heading, "drat"].map(|text| row.replace('@', text));
            for file in with_each_line_end(&lines.join("\n")) {
                assert_two_lists(&file);
            }
        }
    }
    assert_two_lists("cat,9\ndog,4\n'80s slang:,count\ndrat,1");
}

/// The object, on one line and spread out, with either quote and each line end.
fn objects(json: &str) -> Vec<String> {
    let spread =
        json.replace(':', " : ").replace('[', "[\n").replace(',', ",\n").replace(']', "\n]");
    let layouts = [json.to_owned(), spread.clone(), format!("const lists = {spread};")];
    let quoted = layouts.into_iter().flat_map(|file| [file.replace('"', "'"), file]);
    quoted.flat_map(|file| with_each_line_end(&file)).collect()
}

#[test]
fn a_short_list_counts_before_a_longer_one_whose_key_is_no_label() {
    for (allowed, words) in
        [("[]", &[][..]), (r#"["cat"]"#, &["cat"]), (r#"["cat","cot"]"#, &["cat", "cot"])]
    {
        for denied in [r#"["drat","darn","heck"]"#, r#"{"drat":1,"darn":1,"heck":1}"#] {
            for file in objects(&format!(r#"{{"allow":{allowed},"deny":{denied}}}"#)) {
                let outcome = WordList::parse(&file);
                assert!(matches!(outcome, Err(Error::SeveralLists { count: 2, .. })), "{file}");
                let list = |number| Reader::new().column(number).parse(&file);
                assert!(list(1).unwrap().words().eq(["drat", "darn", "heck"]), "{file}");
                match list(0) {
                    Ok(list) => {
                        assert!(list.words().eq(words.iter().copied()) && !words.is_empty());
                    }
                    Err(error) => assert!(words.is_empty(), "{file}: {error}"),
                }
            }
        }
    }
}

#[test]
fn an_empty_list_is_called_so() {
    let file = r#"{"allow":[],"deny":["drat","darn"]}"#;
    let lists = r#"(list 0 on line 1 is empty; list 1 on line 1 has 2 entries: "drat", "darn")"#;
    let error = WordList::parse(file).unwrap_err().to_string();
    assert!(error.contains(lists), "{error}");
    let error = Reader::new().column(0).parse(file).unwrap_err();
    assert!(matches!(error, Error::TooFewWords { kept: 0, .. }));
    assert_eq!(error.to_string(), "there are no words, since the list that was chosen is empty");
    check(&Reader::new().all_columns(true), file, "drat darn", &[]);
}

#[test]
fn any_other_short_list_is_a_setting() {
    for json in [
        r#"{"tags":["easy"],"words":@}"#,
        r#"{"tags":[],"Mots":@}"#,
        r#"{"allow":@,"deny":[]}"#,
        r#"{"meta":{"version":1},"list":@}"#,
        r#"[["easy"],{"list":@}]"#,
    ] {
        for file in objects(&json.replace('@', r#"["cat","cot","dog"]"#)) {
            assert!(WordList::parse(&file).unwrap().words().eq(["cat", "cot", "dog"]), "{file}");
        }
    }
}

#[test]
fn short_lists_have_no_say_in_whether_a_file_is_records() {
    let thesaurus = WordList::parse(r#"{"elk":["deer"],"yak":["ox","chat"],"emu":["bird"]}"#);
    assert!(matches!(thesaurus, Err(Error::Json { .. })), "{thesaurus:?}");
    let no_words = WordList::parse(r#"{"allow":[],"deny":[]}"#).unwrap_err();
    assert!(no_words.to_string().contains("no list of quoted words"), "{no_words}");
}

// The reference's examples of headings that no test above has.
forms! {
    a_scraped_list: "3rd\ncat\ncot\nfax:\ndog\nx-ray" => "cat cot dog", (1, Symbols), (4, Symbols), (6, Symbols);
    a_row_that_ends_in_a_colon: "word,clue\ncat,fill in:\ndog,a pet" => "cat dog", (1, Header);
}

#[test]
fn the_references_other_examples_hold() {
    for file in [
        "ok:\ncat\n'banned:'\ndrat",
        "cat,9\ncot,4\nbanned,rude:\ndrat,1",
        "word,clue\ncat,a pet\nbanned, rude:\ndrat,an oath",
    ] {
        let outcome = WordList::parse(file);
        assert!(
            matches!(outcome, Err(Error::SeveralLists { count: 2, .. })),
            "{file}: {outcome:?}"
        );
    }
    assert!(WordList::parse("[1],cat\n[2],ice age\n[3],dog").unwrap().words().eq(["cat", "dog"]));
}
