//! The examples that answer a question: `ladder`, `compare`, `flip` and `knight`.

use rustrict::CensorStr;

use super::{assert_fails, output, run, word_file};
use crate::word_ladder::shapes::diamonds;

#[test]
fn ladder_counts_and_lists() {
    assert_eq!(
        output("ladder", &["COLD", "Warm", "--show", "1"], ""),
        "7 ladders of 4 steps from cold to warm in 198420 words\ncold cord card ward warm\n\
         These are the first 1; --show N prints more.\n"
    );
    assert_fails("ladder", &["cold", "wram"], "", r#""wram" is not in the dictionary"#);
}

#[test]
fn ladder_reads_a_file_and_draws() {
    let path = word_file("drawn.txt", "# mine\nBär\nbar\n3rd\n4th\n");
    let (_, drawing, note) = run("ladder", &["bar", "bär", "--dot", "--words", &path], "");
    assert!(
        drawing.starts_with("digraph")
            && drawing.contains("1 [label=\"bär\"")
            && drawing.contains("0 -> 1"),
        "{drawing}"
    );
    assert_eq!(
        note,
        format!("{path}: skipped line 1 (a comment), line 4 and 1 more (not all letters)\n")
    );

    let path = word_file("columns.txt", "a,b\nc,d\n");
    let message = "there are several columns of text, as on line 1; choose one with --column, counting from 0, or take them all with --all-columns";
    assert_fails("ladder", &["b", "d", "--words", &path], "", message);
    assert!(
        output("ladder", &["b", "d", "--words", &path, "--column", "1"], "").ends_with("\nb d\n")
    );
    assert!(
        output("ladder", &["a", "d", "--words", &path, "--all-columns"], "").ends_with("\na d\n")
    );

    let path = word_file("records.json", r#"[{"word": "a"}, {"word": "b"}]"#);
    let message = "this is JSON, from line 1, with no list of quoted words; take the words out and save them one a line";
    assert_fails("ladder", &["a", "b", "--words", &path], "", message);
}

#[test]
fn ladder_masks_flagged_words_that_were_not_typed() {
    let flagged = |shown: &str| -> Vec<String> {
        let words = shown
            .split([' ', '"', '\n'])
            .filter(|word| word.len() == 4 && word.chars().all(char::is_alphabetic));
        words.filter(|word| word.is_inappropriate()).map(String::from).collect()
    };
    let unmasked = output("ladder", &["cool", "corn", "--unmasked"], "");
    let word = &flagged(&unmasked)[0];
    for options in [&["cool", "corn"][..], &["cool", "corn", "--dot"]] {
        let masked = output("ladder", options, "");
        assert!(
            flagged(&masked).is_empty() && masked.contains("****") && masked.contains("--unmasked")
        );
    }
    assert_eq!(output("ladder", &["cool", "corn"], "").lines().next(), unmasked.lines().next());
    assert!(output("ladder", &["cool", word], "").ends_with(&format!("\ncool {word}\n")));
}

#[test]
fn ladder_draws_symbols_as_they_are() {
    let path = word_file("symbols.txt", "%&lt\\n\n\"&lt\\n\n");
    let drawing =
        output("ladder", &["%&lt\\n", "\"&lt\\n", "--dot", "--keep-symbols", "--words", &path], "");
    assert!(drawing.contains(r#"0 [label="%&amp;lt\\n""#), "{drawing}");
    assert!(drawing.contains(r#"1 [label="\"&amp;lt\\n""#), "{drawing}");
}

#[test]
fn flip_reads_both_contests() {
    let bricks = "4\n8\nBWWWWWWB\n4\nBWBB\n5\nWWWWW\n3\nBWB\n";
    assert_eq!(output("flip", &[], bricks), "3\n2 4 6\n-1\n0\n2\n1 2\n");
    assert_eq!(output("flip", &[], "**********\r\no****o****"), "5\n");
    assert_eq!(output("flip", &["coins"], "**\n*o\n"), "-1\n");
}

#[test]
fn flip_names_the_bad_line() {
    for (input, message) in [
        ("1\n3\nBW\n", "line 3: expected 3 cells, found 2"),
        ("2\n1\nB\n", "line 4: expected the length of a row, but the input ends"),
        ("1\nx\nB\n", "line 2: expected the length of a row, found \"x\""),
        ("*x\n**\n", "line 1: the start has 'x' at index 1; each cell must be '*' or 'o'"),
        ("**\n\n*\n", "line 3: the start and the target differ in length (2 and 1 cells)"),
        ("**\n**\n**\n", "line 3: there is more input after the last row"),
    ] {
        assert_fails("flip", &[], input, message);
    }
}

#[test]
fn knight_draws_a_map() {
    assert_eq!(
        output("knight", &["3x4", "1", "0", "0"], ""),
        "0.25\n\nN*@@@@**\n********\n**@@@@**\n\n0 ..::--==++**##@@ 3.750e-1   N is the knight\n"
    );
    assert_fails(
        "knight",
        &["4", "0", "4", "0"],
        "",
        "row 4, column 0 is off the 4 by 4 board; both count from 0",
    );
}

#[test]
fn ladder_avoids_words_and_starts_anywhere() {
    let path = word_file("avoided.txt", "cot\ncog\ndot\ndog\n");
    let (_, ladders, notes) =
        run("ladder", &["cat", "dog", "--avoid", "COG,cgo", "--words", &path], "");
    assert_eq!(ladders, "1 ladder of 3 steps from cat to dog in 4 words\ncat cot dot dog\n");
    assert_eq!(notes, "note: cat is not listed\nnote: cgo is not listed\n");
}

#[test]
fn ladder_spells_typed_words_as_its_list_does() {
    let path = word_file("turkish.txt", b"K\xddR\nKIR\nKIZ\n");
    let message = "line 1 is in an unknown encoding or is damaged; repair it if the rest of the file is UTF-8, or else name the encoding with --encoding, as in --encoding latin1";
    assert_fails("ladder", &["KİR", "KIZ", "--words", &path], "", message);
    let ladders = output("ladder", &["KİR", "KIZ", "--words", &path, "--encoding", "latin5"], "");
    assert!(ladders.ends_with("\nkir kır kız\n"), "{ladders}");

    let path = word_file("phrases.txt", "a b\na c\n");
    assert!(run("ladder", &["a b", "a c", "--words", &path], "").2.ends_with("--keep-phrases\n"));
    assert!(
        output("ladder", &["a b", "a c", "--words", &path, "--keep-phrases"], "")
            .ends_with("\na b a c\n")
    );
}

#[test]
fn compare_shows_the_levels_of_each_search() {
    let path = word_file("compared.txt", "cat\ncot\ndot\ndog\nbog\nfog\n");
    let shown = output("compare", &["cat", "dog", "--words", &path], "");
    assert!(shown.starts_with("1 ladder of 3 steps from cat to dog, in 6 words of that length\n"));
    let last_level = format!("answer\n   3 from dog      1 {} (cut short)\n", "█".repeat(17));
    assert!(shown.contains("6 words reached\n") && shown.contains(&last_level), "{shown}");
    assert!(shown.contains(&format!("   1 from dog      3 {}\n", "█".repeat(50))), "{shown}");
    assert!(shown.contains("4 words reached, 4 paths merged\n"), "{shown}");
    // Both of the two searches reach `dog`.
    assert!(shown.contains("4 words reached\n"), "{shown}");
    assert_eq!(shown.matches("(cut short)").count(), 3);
    let time = regex::Regex::new(r"(?m)^ *\w+: (\d\.\d\d|\d\d\.\d|\d\d\d) [nµm]?s, ").unwrap();
    assert_eq!(time.find_iter(&shown).count(), 6, "{shown}");
    assert!(shown.contains("\nReading the list takes "), "{shown}");
}

#[test]
fn compare_counts_the_paths_in_a_real_queue() {
    let shown = output("compare", &["cold", "warm"], "");
    assert!(shown.contains(" 1920 paths merged\n"), "{shown}");
    assert!(shown.contains(" 10159 paths queued, "), "{shown}");
}

#[test]
fn compare_says_why_a_textbook_method_did_not_finish() {
    // No method can queue the 2^40 paths that cross these diamonds.
    let mut words = diamonds(40);
    words.push("zz".repeat(40));
    let path = word_file("diamonds.txt", words.join("\n"));
    let shown = output("compare", &[&words[0], &words[121], "--words", &path], "");
    let stopped = regex::Regex::new(r"merged\n  textbook: stopped after .* queued, since its");
    assert!(stopped.unwrap().is_match(&shown), "{shown}");

    let letter = |n: u32| char::from_u32(0x4e00 + n).unwrap();
    let link = |n: u32| String::from_iter([letter(n / 2), letter(n.div_ceil(2))]);
    let chain: Vec<String> = (0..2001).map(link).collect();
    let path = word_file("chain.txt", chain.join("\n"));
    let shown = output("compare", &[&chain[0], &chain[2000], "--words", &path], "");
    assert_eq!(shown.matches("textbook: left out, since its recursion").count(), 2);
}

#[test]
fn flip_takes_rows_as_people_type_them() {
    assert_eq!(output("flip", &["BWWB"], ""), "Fewest flips: 1\nPositions, counting from 1: 2\n");
    assert_eq!(output("flip", &["*oo*", "****"], ""), "Fewest flips: 1\n");
    assert_eq!(output("flip", &["BW"], ""), "No flips can solve it.\n");
    for input in ["BWWB", "4\nbwwb\n", "\u{feff}1\r\n4\r\nBWWB\r\n"] {
        assert_eq!(output("flip", &[], input), "1\n2\n");
    }
    assert_eq!(output("flip", &[], "BWWB\nBW\n"), "1\n2\n-1\n");
}
