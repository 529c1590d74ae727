//! Words come only from rows that are written like the others, and never from a comment.

use no_frills::word_list::Reason::{Comment, Header, Phrase, Symbols, Unlike};
use no_frills::word_list::{Reader, WordList};

use super::forms::{check, forms};

// Comments.
forms! {
    a_list_in_a_comment: "# removed: [\"drat\", \"dang\", \"heck\"]\ncat\ncot\ndot" => "cat cot dot", (1, Comment);
    code_in_a_comment: "// const OLD = [\"drat\", \"dang\", \"heck\"];\nconst W = [\"cat\", \"cot\"];" => "cat cot", (1, Comment);
    code_in_a_block_comment: "W = ['cat', 'cot']\n  /* It's the list that we had before:\nW = ['drat', 'dang', 'heck'] (\n*/" => "cat cot", (2, Comment), (3, Comment);
    code_after_a_block_comment: "/*! ['drat'] */var w=['cat','cot']" => "cat cot", (1, Comment);
    code_in_comments_of_other_languages: "-- {'drat', 'dang', 'heck'}\n; ['a', 'b', 'c']\nw = {'cat', 'cot'}" => "cat cot", (1, Unlike), (2, Unlike);
    a_semicolon: "cat\n;drat\ndog" => "cat dog", (2, Comment);
    semicolons_on_most_lines: ";drat\n;dang\n;heck\n- cat\n- dog" => "cat dog", (1, Comment), (2, Comment), (3, Comment);
    semicolons_on_every_line: ";cat\n;dog" => "cat dog";
    a_semicolon_in_a_table: "cat,9\n;drat,8\ndog,7" => "cat dog", (2, Comment);
    a_chosen_column_has_no_remarks_before_it .column(1): ";),smile\na # b,hash\nx,cat" => "smile hash cat";
    a_comment_in_markdown: "- cat\n<!-- drat -->\n- dog\n<!--\n- dang\n-->" => "cat dog", (2, Comment), (4, Comment), (5, Comment), (6, Comment);
    a_block_that_never_closes_is_no_comment: "cat\n/*\ndog" => "cat dog", (2, Symbols);
    an_open_quote_in_a_comment: "# a,\"b\ncat,9\ndog,8" => "cat dog", (1, Comment);
    a_remark: "cat\ncot # a bed\ndog\t# a pet" => "cat cot dog";
    remarks_make_no_table: "cat # a pet, furry\ncot # a bed, small" => "cat cot";
    a_remark_after_a_row: "cat, dog # my, pets" => "cat dog";
    a_remark_after_a_count: "cat,9 # a pet\ndog,8" => "cat dog";
    a_hash_in_quotes_is_no_remark: "\"1 # 2\",cat\n3,dog" => "cat dog";
}

// Frames.
forms! {
    titles_among_bullets: "3 letters\n- cat\n- dog\n4 letters\n- cold\n- warm" => "cat dog cold warm", (1, Unlike), (4, Unlike);
    titles_among_numbered_lines: "3 letters\n1. cat\n2. dog\n4 letters\n1. cold\n2. warm" => "cat dog cold warm", (1, Header), (4, Unlike);
    numbers_of_any_kind: "good 3\nbad -2\nfine 1.5e-3\nmany 1,200 4" => "good bad fine many";
    a_line_without_its_count: "cat 9\nbirds\nhen 3" => "cat hen", (2, Unlike);
    a_digit_is_part_of_an_entry: "1 cat\n2 dog\n3 4th" => "cat dog", (3, Symbols);
    symbols_inside_a_frame .keep_symbols(true): "the 9\n'tis 8\nof 7\nMr. 3\na 1" => "the 'tis of mr. a";
    kept_symbols_are_no_frame .keep_symbols(true): "-ing\n-ed" => "-ing -ed";
    a_joiner_is_no_frame: "- അവന്\u{200d}\n- മ" => "അവന്\u{200d} മ";
    a_label_in_a_frame: "word 2019\ncat 9\ndog 8" => "cat dog", (1, Header);
    a_label_under_a_header_in_a_frame: "word count\nterm 9\ndog 8" => "term dog", (1, Header);
    a_total_in_a_frame: "9 cat\n4 cot\n13 Total" => "cat cot", (3, Header);
    numbering_has_no_total: "1. sum\n2. total" => "sum total";
    a_bracket_in_a_plain_list: "cat\n[\ndog" => "cat dog", (2, Symbols);
    a_bracket_in_a_frequency_list: "9 cat\n2 [\n8 dog" => "cat dog", (2, Unlike);
    arrows_on_a_lone_row: "cat -> cot -> dot" => "cat cot dot", (1, Symbols), (1, Symbols);
    a_capital_makes_no_title: "Cat\ncot\ndog" => "cat cot dog";
    stray_headings: "cat\nfax:\ncot\n3rd\ndog\nx-ray" => "cat cot dog", (2, Symbols), (4, Symbols), (6, Symbols);
    one_heading: "words:\n- cat\n- cot\nbanned:" => "cat cot", (1, Unlike), (4, Unlike);
}

#[test]
fn any_punctuation_makes_a_frame() {
    for frame in ["@: 9", "@=9", "1.@", "-@", "- '@'", "“@”", "(@, 9),", "* @ (12%)", "@:\t1,234"]
    {
        let file = ["cat", "dog"].map(|word| frame.replace('@', word)).join("\n");
        check(&Reader::new(), file, "cat dog", &[]);
    }
}

// Tables.
forms! {
    a_header_from_r: "\"\",\"x\"\n\"1\",\"cat\"\n\"2\",\"dog\"" => "cat dog", (1, Header);
    a_header_from_pandas: "My list\n,name\n0,cat\n1,dog" => "cat dog", (1, Header), (2, Header);
    a_padded_title: "Animals,\nCat,9\nDog,8\nBy me," => "cat dog", (1, Header), (4, Phrase);
    a_label_beside_a_number: "word,0\ncat,9\ndog,8" => "cat dog", (1, Header);
    a_label_beside_years: "Sales\nWord,2019,2020\ncat,9,1\ndog,8,2" => "cat dog", (1, Header), (2, Header);
    a_title_with_a_date: "Exported,2024-01-05\nword,count\ncat,9\ndog,8" => "cat dog", (1, Header), (2, Header);
    titles_among_rows: "cat,9\nBirds\nhen,8\nFish,\ncod,3" => "cat hen cod", (2, Header), (4, Header);
    a_title_over_definitions: "Animals\ncat\ta pet\ndog\ta big pet" => "cat dog", (1, Header);
    a_long_note_is_no_list: "cat,9\ndog,8\nCounted from my own little book" => "cat dog", (3, Phrase);
    a_capital_beside_a_count: "word,count\nCat,9\ncot,4\ndog,8" => "cat cot dog", (1, Header);
    a_labelled_column: "word,pos,count\ncat,noun,9\ndog,noun,8" => "cat dog", (1, Header);
    a_later_labelled_column: "Mine,,\npos,Headword,level\nnoun,hen,A1\nnoun,dog,A2" => "hen dog", (1, Header), (2, Header);
    the_separator_with_most_numbers .column(1): "1,cat,a;b\n2,dog,c;d" => "cat dog";
    the_separator_with_most_words .column(1): "x,cat,a;b\ny,dog,c;d" => "cat dog";
    commas_in_a_cell_after_a_tab .column(0): "cat\tn,v,adj\ndog\tn,v,adv" => "cat dog";
    commas_in_prose .column(0): "cat;feline, kitty, puss\ndog;hound, pup, cur" => "cat dog";
    a_tall_cell_among_the_words .column(0): "cat,\"a\nb,c\"\n\"x\ny\",z\ndog,y" => "cat dog", (2, Unlike), (3, Phrase), (4, Unlike);
}

#[test]
fn summaries_are_the_last_few_rows_if_they_alone_are_capitalized() {
    for row in ["@,9\n", "@ 9\n"] {
        for (first, others, last, kept) in
            [(0, 10, 1, 10), (0, 30_000, 5, 30_000), (0, 9, 1, 10), (0, 10, 6, 16), (1, 10, 1, 12)]
        {
            let rows = [("Cat", first), ("cat", others), ("Sum", last)];
            let rows = rows.map(|(word, count)| row.replace('@', word).repeat(count));
            let list = WordList::parse(rows.concat() + "From my book").unwrap();
            assert_eq!(list.words().count(), kept, "{row} {first} {others} {last}");
        }
    }
}

#[test]
fn rows_are_checked_beyond_those_that_decide_the_form() {
    let last = |file: String| {
        let list = WordList::parse(file).unwrap();
        (list.words().count(), list.words().last().map(String::from), list.skipped().len())
    };
    let expected = (30_001, Some("dog".to_owned()), 1);
    assert_eq!(last("- cat\n".repeat(30_000) + "4 letters\n- dog"), expected);
    assert_eq!(last("cat,9\n".repeat(30_000) + "\"drat,8\ndog,7"), expected);
}

#[test]
fn a_name_that_lacks_its_count_is_no_title() {
    for reader in [Reader::new(), Reader::new().column(0)] {
        for missing in ["NA", "-", "#N/A"] {
            let file = format!("word,count\ncat,1\nParis,{missing}\ndog,3");
            check(&reader, file, "cat paris dog", &[(1, Header)]);
        }
        for row in ["Baum,", "Baum"] {
            let file = format!("Haus,9\nund,8\n{row}\nder,5\nist,4");
            check(&reader, file, "haus und baum der ist", &[]);
        }
    }
}

forms! {
    a_title_above_names: "Nomen\nHaus\tein Bau\nund\tein Wort\nBaum\nder\tein Wort" => "haus und der", (1, Header), (4, Header);
    a_name_with_a_separator_is_unlike_the_title: "Animals\ncat,3\nParis,\nI,9\ndog,2" => "cat paris i dog", (1, Header);
    nor_does_a_label_make_titles: "Word\ncat,3\nParis\nI,9\ndog,2" => "cat paris i dog", (1, Header);
    no_title_where_most_rows_are_capitalized: "Baum\nHaus\tein Bau\nHund\tein Tier" => "baum haus hund";
    a_capital_in_the_header_is_no_name: "Name,Count\ncat,9\nBirds\nhen,8" => "cat hen", (1, Header), (3, Header);
    nor_is_one_in_a_label: "Word\tWhat it means\ncat\ta pet\nBirds\nhen\ta fowl" => "cat hen", (1, Header), (3, Header);
}

#[test]
fn one_name_makes_no_words_of_the_later_titles() {
    for row in ["@,3", "@;3", "@\t3", "@|3", "@\tits meaning"] {
        let [cat, dog, run, name] = ["cat", "dog", "run", "I"].map(|word| row.replace('@', word));
        let file = format!("Animals\n{cat}\n{dog}\nVerbs\n{run}\n{name}");
        for reader in [Reader::new(), Reader::new().column(0)] {
            check(&reader, &file, "cat dog run i", &[(1, Header), (4, Header)]);
        }
    }
}

#[test]
fn thousands_of_numbers_above_the_words_decide_nothing() {
    for row in ["@\t7\n", "@,7\n", "@ 7\n", "\"@\",\"7\"\n", "| @ | 7 |\n", "@\t1.5e-3\n"] {
        let file =
            row.replace('@', "1990").repeat(12_000) + &row.replace('@', "cat").repeat(30_000);
        let list = WordList::parse(file).unwrap();
        assert!(list.words().eq(["cat"].repeat(30_000)), "{row}");
        assert_eq!(list.skipped().len(), 12_000, "{row}");
    }
}

#[test]
fn the_first_rows_decide_a_list_of_numbers_whatever_stands_above() {
    let codes: Vec<String> = (0..300).map(|code| format!("{code:03}")).collect();
    for row in ["@\n", "@;7\n", "@\t7\n"] {
        let rows: String = codes.iter().map(|code| row.replace('@', code)).collect();
        for above in ["", "\n", "# a note\n", "// a note\n", "/* a\nnote */\n"] {
            for below in ["", "# the end"] {
                let file = above.repeat(150) + &rows + below;
                let list = Reader::new().column(0).keep_symbols(true).parse(file).unwrap();
                assert!(list.words().eq(&codes), "{above:?} {row:?} {below:?}");
            }
        }
    }
}

forms! {
    an_exponent_is_no_letter_in_a_cell_either: "cat,(1e5)\ndog,(2.5E-3)" => "cat dog";
}

#[test]
fn a_glossary_of_phrases_has_no_frame() {
    for separator in ["\t", "|"] {
        let file = "ice cream|A cold treat.\nhot dog|A snack.".replace('|', separator);
        let list = Reader::new().keep_phrases(true).parse(file).unwrap();
        assert!(list.words().eq(["ice cream", "hot dog"]));
    }
}
