//! Each form of file that is read: its words, and what is reported as skipped.

use no_frills::word_list::Reason::{self, Capitalized, Comment, Header, Phrase, Symbols};
use no_frills::word_list::{Reader, WordList, normalize};

use super::utf16;

#[track_caller]
fn check(reader: &Reader, file: impl AsRef<[u8]>, words: &str, skipped: &[(usize, Reason)]) {
    let list = reader.parse(file).unwrap();
    assert_eq!(list.words().collect::<Vec<_>>(), words.split(' ').collect::<Vec<_>>());
    assert_eq!(
        list.skipped().iter().map(|row| (row.line, row.reason)).collect::<Vec<_>>(),
        skipped
    );
}

macro_rules! forms {
    ($($name:ident $(.$choice:ident($value:expr))*: $file:expr => $words:literal $(, $skipped:expr)*;)*) => {
        $(#[test] fn $name() { check(&Reader::new()$(.$choice($value))*, $file, $words, &[$($skipped),*]); })*
    };
}

forms! {
    mixed_line_ends: "a\nb\r\nc\r3\r\n\r4\nd" => "a b c d", (4, Symbols), (6, Symbols);
    repeats_and_order_are_kept: "b\na\nb\n" => "b a b";
    padding: "\n \t\n  a\t\n\tb \n\u{a0}c\u{feff}\n\u{200b}d\n\u{1a}" => "a b c d";
    utf8_mark: "\u{feff}cat\ndog" => "cat dog";
    utf16_little_endian: utf16("bär\r\n𐐨\r\n", u16::to_le_bytes) => "bär 𐐨";
    utf16_big_endian: utf16("bär\t5\r\n中\t4\r\n", u16::to_be_bytes) => "bär 中";
    capitals: "COLD\nCold\nΟΔΟΣ\nǅep" => "cold cold οδος ǆep";
    kept_case .keep_case(true): "COLD\nE\u{301}" => "COLD É";
    decomposed_letters: "cafe\u{301}\n\u{1112}\u{1161}\u{11ab}" => "café 한";
    lower_case_letters_that_compose: "\u{1f71}" => "\u{3ac}";
    scripts_with_marks: "हिन्दी\nน้ำ" => "हिन्दी น้ำ";
    comments: "# from, a list\ncat\n  // more\n\"# a, b\",," => "cat", (1, Comment), (3, Comment), (4, Comment);
    title: "Club Words (2019). 3 words.\n\ncat\ncot\ndot" => "cat cot dot", (1, Phrase);
    title_in_brackets: "[Club words]\ncat\ncot" => "cat cot", (1, Phrase);
    symbols: "a\nb\nc\ndon't\n3rd\nx-ray" => "a b c", (4, Symbols), (5, Symbols), (6, Symbols);
    kept_symbols .keep_symbols(true): "Don't\n3rd\n007\na b\nc\x07" => "don't 3rd 007", (4, Phrase), (5, Symbols);
    phrase: "cat\nice cream\ndog\nhot\u{a0}dog" => "cat dog", (2, Phrase), (4, Phrase);
    one_line_decides_nothing: "2\n2,4-d\na\nand/or\nb\nc" => "a b c", (1, Symbols), (2, Symbols), (4, Symbols);
    slashes_on_a_quarter_of_the_lines: "3\ncat\ndog\nand/or" => "cat dog", (1, Symbols), (4, Symbols);
    capitalized .skip_capitalized(true): "Paris\nNATO\npH\nacid\n中" => "acid 中", (1, Capitalized), (2, Capitalized), (3, Capitalized);

    counts_after_spaces: "the 2313\nof   12" => "the of";
    counts_after_commas: "the,2313\nof, 12" => "the of";
    decimal_commas: "the;0,5\nof;1,2E-03" => "the of";
    thousands_commas: "the 2,313\nof 1,200" => "the of";
    counts_first: "2313\tthe\n12\t\tof" => "the of";
    ranks_and_counts: "1,the,2313\n2,e,12" => "the e";
    numbered_lines: "1. the\n2. of" => "the of";
    bullets: "- the\n- of" => "the of";
    one_row_with_numbers: "1,the,2313" => "the";
    header: "word,count\nthe,2313" => "the", (1, Header);
    title_and_header: "Top 2 words\nword count\nthe 5\nof 3\nand 2" => "the of and", (1, Header), (2, Header);
    one_word_title: "Words\n\n1,the\n2,of" => "the of", (1, Header);
    header_of_a_data_frame: ",word\n0,the\n1,of" => "the of", (1, Header);
    repeated_header: "word,n\na,1\nb,2\nword,n\nc,3" => "a b c", (1, Header), (4, Phrase);
    header_of_phrases_is_no_definition: "word\tits count\na\t1\nb\t2\nword\tits count\nc\t3" => "a b c", (1, Header), (4, Phrase);
    phrase_among_counts: "a 1\nice cream 2\nb 3" => "a b", (2, Phrase);
    missing_cells: "a,1\nb\n,3\nc,-\nd," => "a b c d", (3, Symbols);
    missing_numbers: "a,1\nb,N/A\nc,NaN\nd,#DIV/0!\nnull,2\ne,3\nf,4\ng,x" => "a b c d null e f", (8, Phrase);
    few_counts_make_no_header: "a,\nb,\nc,5" => "a b c";
    punctuation_in_a_frequency_list .keep_symbols(true): ",\t9\n\"\t8\nthe\t7\nof\t6" => "\" the of", (1, Header);

    quoted_cells: "\"the\",\"2,313\"\n \"of\" , \"1;2\"" => "the of";
    quoted_words: "\"the\"\n\" of \"\n\"a, b\"\n\"\"" => "the of", (3, Phrase);
    doubled_quotes .keep_symbols(true): "\"a\"\",b\",1\nc,2" => "a\",b c";
    empty_columns: ",the,,\n,,,\n\"\";\"\"\n,of,," => "the of";
    stray_separators: "the,\nof\nand\n;to" => "the of and to";
    declared_separator: "sep=;\nthe;5\nof;3" => "the of", (1, Header);
    declared_separator_over_one_column: "sep=;\nthe\nof" => "the of", (1, Header);
    a_letter_is_no_separator: "sep=e\nsep=é\nthe\nhe" => "the he", (1, Symbols), (2, Symbols);
    unusual_declared_separator: "\u{feff}sep=|\nthe|5\nof|3" => "the of", (1, Header);
    definitions: "aa\ta kind of lava, rough\nab\t\"a\" muscle\nad\tadvert" => "aa ab ad";
    definitions_and_numbers: "n\tword\tsense\n1\taa\ta kind of lava\n2\tab\ta muscle" => "aa ab", (1, Header);
    cell_of_several_lines: "a,1,\nb,2,\nc,3,\nd,4,\"x\ny\nz\"\ne,5," => "a b c e", (4, Phrase), (5, Phrase), (6, Phrase);
    definition_of_several_lines: "aa\t\"a kind of\nlava\"\nab\ta muscle" => "aa ab", (2, Phrase);

    one_line_with_commas: "hot, dot, dog," => "hot dot dog";
    one_line_with_spaces: "# words\nhot  dot dog\n" => "hot dot dog", (1, Comment);
    one_line_with_tabs: "hot\tdot" => "hot dot";
    one_line_with_faults: "hot, ice cream, 3rd, dot" => "hot dot", (1, Phrase), (1, Symbols);
    one_line_of_codes .keep_symbols(true): "0000 0001" => "0000 0001";

    chosen_column .column(1): "cat,cart,chart\nbat\nbut,bust" => "cart bust", (2, Phrase);
    chosen_before_definitions .column(0): "aa a kind of lava\nab a muscle" => "aa ab";
    chosen_under_a_header .column(0): "word,kind,n\nthe,det,5\nof,prep,3" => "the of", (1, Header);
    chosen_counts_empty_cells .column(2): "a\t\tcat\n\tb\tdog" => "cat dog";
    chosen_in_a_plain_list .column(0): "cat\ndog" => "cat dog";
}

#[test]
fn a_file_reads_as_its_bytes_parse() {
    let path = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("forms.txt");
    std::fs::write(&path, "# one\nCat\n").unwrap();
    assert_eq!(WordList::read(&path).unwrap(), WordList::parse("# one\nCat\n").unwrap());
    assert!(Reader::new().keep_case(true).read(&path).unwrap().words().eq(["Cat"]));
}

#[test]
fn a_typed_word_is_normalized_as_a_listed_one_is() {
    assert_eq!(normalize("\u{feff} CAFE\u{301}\r\n"), "café");
}

#[test]
fn reports_are_readable() {
    let list =
        Reader::new().skip_capitalized(true).parse("#\nw,n\na,1\nb,2\nc d,3\n3rd,4\nE,5").unwrap();
    assert_eq!(format!("{list:?}"), "WordList { words: 2, skipped: 5, .. }");
    assert_eq!(
        list.skipped().iter().map(ToString::to_string).collect::<Vec<_>>().join("; "),
        "line 1: a comment; line 2: a header; line 5: not a single word; line 6: not all letters; \
         line 7: capitalized"
    );
}
