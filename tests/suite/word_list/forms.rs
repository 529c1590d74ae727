//! Each form of file that is read: its words, and what is reported as skipped.

use no_frills::word_list::Reason::{self, Capitalized, Comment, Header, Phrase, Symbols, Unlike};
use no_frills::word_list::{Reader, WordList, normalize};

use super::utf16;

#[track_caller]
pub(super) fn check(
    reader: &Reader,
    file: impl AsRef<[u8]>,
    words: &str,
    skipped: &[(usize, Reason)],
) {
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

pub(super) use forms;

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
    counts_first: "2313\tthe\n12\tof" => "the of";
    ranks_and_counts: "1,the,2313\n2,e,12" => "the e";
    numbered_lines: "1. the\n2. of" => "the of";
    bullets: "- the\n- of" => "the of";
    one_row_with_numbers: "1,the,2313" => "the";
    header: "word,count\nthe,2313" => "the", (1, Header);
    title_and_header: "My top words\nentry count\nthe 5\nof 3\nand 2" => "the of and", (1, Header), (2, Header);
    the_last_of_several_headers .column(0): "source,me\nname,count\nthe,5\nof,3" => "the of", (1, Header), (2, Header);
    a_title_that_is_no_label: "Animals\ncat,9\ndog,3" => "cat dog", (1, Header);
    a_label_under_a_header_is_a_word: "name,count\nterm,9\ncold,4" => "term cold", (1, Header);
    a_label_under_a_title: "My own list\nHeadword\ncold" => "cold", (1, Phrase), (2, Header);
    a_label_in_a_later_column .column(1): "Category,Word\npet,cat" => "cat", (1, Header);
    a_label_in_code_is_a_word: r#"["word", "cold"]"# => "word cold";
    a_total_without_numbers_is_a_word .column(0): "sum,noun\ntotal,noun" => "sum total";
    a_total_before_the_last_row_is_a_word: "total,9\ncold,4" => "total cold";
    a_total_among_few_numbers_is_a_word .column(0): "sum,x\ncat,y\ntotal,5" => "sum cat total";
    a_placeholder_on_a_lone_row_is_a_word: "nine, none" => "nine none";
    mostly_missing_numbers: "a,N/A\nb,N/A\nc,1" => "a b c";
    few_numbers_make_no_header .column(0): "cat,pet\ndog,\ncow,\nemu,3" => "cat dog cow emu";
    codes_beside_text_make_no_header .column(0).keep_symbols(true): "a1,x\n22,y\n33,z" => "a1 22 33";
    missing_numbers_first: "a,NaN\nb,#N/A\nc,1\nd,2" => "a b c d";
    exponents_need_a_number: "cat,2ed\ndog,1\ncow,2" => "dog cow", (1, Header);
    a_title_is_in_no_column: "Top\nrank,entry\n1,the" => "the", (1, Header), (2, Header);
    a_stray_quote_makes_no_table: "cat\ndog\ncow\nx,\"y\nemu" => "cat dog cow emu", (4, Symbols);
    exponents_need_digits: "e5,1\ncat,2\ndog,3\nthe,4\nemu,e5" => "cat dog the", (1, Symbols), (5, Unlike);
    a_tab_at_the_end_is_padding: "the 2313\t\nof 12\t" => "the of";
    a_note_on_few_rows .column(0): "cat\t\"a\npet\n!\"\ndog\t\ncow\t" => "cat dog cow", (2, Unlike), (3, Unlike);
    a_total_above_a_note: "cat,9\ncot,4\nTotal,13\nFrom my book" => "cat cot", (3, Header), (4, Phrase);
    a_tall_cell_makes_a_table: "dog\ncow\ncat\t\"a small\npet\nthat purrs\"" => "dog cow cat", (4, Unlike), (5, Unlike);
    quotes_around_lines_of_a_plain_list_are_strays: "\"a\ncat\ndog\nb\"\ncow\ncot\nx,1" => "cat dog cow cot", (1, Symbols), (4, Symbols), (7, Symbols);
    digits_around_other_separators: "the;1\n2;3\n4;5\nof;6\na;7" => "the of a", (2, Symbols), (3, Symbols);
    the_first_of_two_separators_as_good .column(0): "a;b,c\nd;e,f" => "a d";
    padding_before_a_quoted_cell .column(2): "1, \"a, b, c\", cat\n2, x, dog" => "cat dog";
    a_cell_that_is_cut_short .column(0): "cat,x\ndog,y\ncow,\"a\npet" => "cat dog cow", (4, Unlike);
    a_cell_that_opens_a_block .column(0): "\"cat\",\"if x {\ny\"\n\"dog\",\"z\"" => "cat dog", (2, Unlike);
    lists_in_unquoted_cells .column(0): "cat\t['a', 'b', 'c']\ndon't\t['d', 'e', 'f']" => "cat", (2, Symbols);
    a_table_with_slashes_is_no_hunspell_file: "1 cat 1/2\n2 dog 3/4" => "cat dog";
    slashes_without_a_count: "a\nb\nand/or" => "a b", (3, Symbols);
    one_word_title: "Words\n\n1,the\n2,of" => "the of", (1, Header);
    header_of_a_data_frame: ",word\n0,the\n1,of" => "the of", (1, Header);
    repeated_header: "word,n\na,1\nb,2\nword,n\nc,3" => "a b c", (1, Header), (4, Unlike);
    header_of_phrases_is_no_definition: "word\tits count\na\t1\nb\t2\nword\tits count\nc\t3" => "a b c", (1, Header), (4, Unlike);
    phrase_among_counts: "a 1\nice cream 2\nb 3" => "a b", (2, Phrase);
    missing_cells: "a,1\nb\n,3\nc,-\nd," => "a b c d", (3, Symbols);
    missing_numbers: "a,1\nb,N/A\nc,NaN\nd,#DIV/0!\nnull,2\ne,3\nf,4\ng,x" => "a b c d null e f", (8, Unlike);
    few_counts_make_no_header: "a,\nb,\nc,5" => "a b c";
    punctuation_in_a_frequency_list .keep_symbols(true): ",\t9\n\"\t8\nthe\t7\nof\t6\na\t5" => "\" the of a", (1, Symbols);
    a_row_with_a_number_is_no_header: "word,n,share\ncold,12,about 0.25\ncord,8,0.2\ncard,4,0.1" => "cord card", (1, Header), (2, Unlike);

    quoted_cells: "\"the\",\"2,313\"\n \"of\" , \"1;2\"" => "the of";
    quoted_words: "\"the\"\n\" of \"\n\"a, b\"\n\"\"" => "the of", (3, Phrase);
    doubled_quotes .keep_symbols(true): "\"a\"\",b\",1\nc,2" => "a\",b c";
    empty_columns: ",the,,\n,,,\n\"\";\"\"\n,of,," => "the of";
    stray_separators: "the,\nof\nand\n,to" => "the of and to";
    declared_separator: "sep=;\nthe;5\nof;3" => "the of", (1, Header);
    declared_separator_in_quotes: "\"sep=:\"\nthe:5\nof:3" => "the of", (1, Header);
    declared_separator_on_a_later_line: "cat\nsep=;\ndog" => "cat dog", (2, Symbols);
    declared_separator_over_one_column: "sep=;\nthe\nof" => "the of", (1, Header);
    a_letter_is_no_separator: "sep=e\nsep=é\nthe\nhe" => "the he", (1, Symbols), (2, Symbols);
    unusual_declared_separator: "\u{feff}sep=|\nthe|5\nof|3" => "the of", (1, Header);
    definitions: "aa\ta kind of lava, rough\nab\t\"a\" muscle\nad\tadvert" => "aa ab ad";
    definitions_and_numbers: "n\tword\tsense\n1\taa\ta kind of lava\n2\tab\ta muscle" => "aa ab", (1, Header);
    cell_of_several_lines: "a,1,\nb,2,\nc,3,\nd,4,\"x\ny\nz\"\ne,5," => "a b c e", (4, Unlike), (5, Unlike), (6, Unlike);
    definition_of_several_lines: "aa\t\"a kind of\nlava\"\nab\ta muscle" => "aa ab", (2, Unlike);

    one_line_with_commas: "hot, dot, dog," => "hot dot dog";
    one_line_with_spaces: "# words\nhot  dot dog\n" => "hot dot dog", (1, Comment);
    one_line_with_tabs: "hot\tdot" => "hot dot";
    one_line_with_faults: "hot, ice cream, 3rd, dot" => "hot dot", (1, Phrase), (1, Symbols);
    one_line_of_codes .keep_symbols(true): "0000 0001" => "0000 0001";

    chosen_column .column(1): "cat,cart,chart\nbat\nbut,bust" => "cart bust", (2, Unlike);
    chosen_before_definitions .column(0): "aa a kind of lava\nab a muscle" => "aa ab";
    chosen_under_a_header .column(0): "word,kind,n\nthe,det,5\nof,prep,3" => "the of", (1, Header);
    chosen_counts_empty_cells .column(2): "a\t\tcat\n\tb\tdog" => "cat dog";
    chosen_in_a_plain_list .column(0): "cat\ndog" => "cat dog";

    all_columns_of_any_kind .all_columns(true): "a b,c;d\te|f\n\"g\"\u{a0}1\nh" => "a b c d e f g h", (2, Symbols);
    all_columns_leave_quoted_cells_whole .all_columns(true): "a b,c\nd,\"e f g\"" => "a b c d", (2, Phrase);
    all_columns_of_a_plain_list .all_columns(true): "a b\nc\nd" => "a b c d";
    all_columns_leave_comments_whole .all_columns(true): "# a b\nc d\ne\nf" => "c d e f", (1, Comment);
    all_columns_of_code .all_columns(true): "export default ['cat', 'cot', 'dot']" => "cat cot dot";
    all_columns_after_a_column .column(1).all_columns(true): "a b\nc d" => "a b c d";
    a_column_after_all_columns .all_columns(true).column(1): "a b\nc d" => "b d";
    not_all_columns .all_columns(true).all_columns(false): "a 1\nb 2" => "a b";

    hebrew_geresh: "ג׳ירפה\nשלום\nחלום\n׳ג" => "ג׳ירפה שלום חלום", (4, Symbols);
    persian_joiners: "کتاب\nمی\u{200c}روم\nباغ" => "کتاب می\u{200c}روم باغ";
    malayalam_joiners: "അവന്\u{200d}\nന്\u{200d}\u{200c}മ\n\u{200d}മ\nമ" => "അവന്\u{200d} ന്\u{200d}\u{200c}മ മ", (3, Symbols);
    catalan_dots: "tela\nCEL·LA\nvela\n·la\ncel·" => "tela cel·la vela", (4, Symbols), (5, Symbols);
    cyrillic_apostrophes: "кіт\nм'ясо\nП’ЯТЬ\ncat's\nм'\nd'я" => "кіт м'ясо п’ять", (4, Symbols), (5, Symbols), (6, Symbols);
    turkish_decomposed: "KI\u{307}R\nKIZ\nI\u{302}" => "kir kız î";
    turkish_by_its_small_letter: "kız\nIrmak" => "kız ırmak";
    turkish_in_json_escapes: r#"["K\u0130R", "KIZ"]"# => "kir kız";
    turkish_only_in_definitions: "KID\tbir kız\nKIT\tbir set" => "kid kit";
    turkish_kept_case .keep_case(true): "KİR\nKIZ" => "KİR KIZ";
    turkish_by_the_rest_of_a_name: "İnancı\nKIZ" => "inancı kız";
    turkish_by_a_word_in_capitals: "İZ\nKIZ" => "iz kız";
    a_decomposed_name_is_not_turkish: "I\u{307}zmir\nINK" => "izmir ink";
    a_dot_over_a_small_i: "ki\u{307}r" => "kir";

    open_quote_in_a_definition: "foot\t\"twelve inches\nyard\tthree feet\nmile\ta long way" => "foot yard mile";
    stray_quotes_in_words_make_no_pair: "1,\"the,9\n2,cat,8\n3,dog,7\n4,end\",6" => "cat dog", (1, Symbols), (4, Symbols);
    a_valid_cell_may_look_like_rows: "foot\t\"twelve inches\nyard\tthree feet\ninch\tjust 1\"" => "foot", (2, Unlike), (3, Unlike);
    an_open_quote_is_not_closed_by_the_next .column(0): "a,\"x y\nb,z\nc,\"u v\"\nd,w" => "a b c d";
    two_cells_of_several_lines .column(0): "\"a,a\",\"x\ny\",\"z\r\n\r\nw\" \nb,c\nd,e\nf,g\nh,i" => "b d f h", (1, Symbols), (2, Unlike), (4, Unlike);
    every_definition_of_several_lines: "aa\t\"a kind of\nlava\"\t1\nab\t\"a small\nmuscle\"\t2\nad\tan advert\t3" => "aa ab ad", (2, Unlike), (4, Unlike);
    a_quote_is_no_separator: "sep=\"\ncat\ndog" => "cat dog", (1, Symbols);

    single_quotes: "'cold',\n'cord',\n'card'" => "cold cord card";
    single_quotes_on_one_line: "'cold', 'cord'" => "cold cord";
    single_quotes_in_a_table: "'cold',9\n'cord',4" => "cold cord";
    single_quotes_under_comments: "# a\n# b\n'cat'" => "cat", (1, Comment), (2, Comment);
    apostrophes_within_a_word_make_no_pair .keep_symbols(true): "'n'roll\n'n'bass\n'n'" => "'n'roll 'n'bass 'n'";
    apostrophes_are_no_quotes .keep_symbols(true): "'n'\n'tis\n'em\nrock" => "'n' 'tis 'em rock";
    code: "const W = [\n'cold',\n'cord',\n'card',\n]" => "cold cord card", (1, Unlike);
    code_that_is_only_a_list: "[\n'cold',\n'cord'\n]" => "cold cord";
    code_gives_no_symbols .keep_symbols(true): "W=[\n  'cold', // it's first\n  \"don't\",\n];\nend" => "cold don't", (1, Unlike), (5, Unlike);
    code_with_words_by_its_brackets: "W = ['cold',\n     'cord',\n     'card']" => "cold cord card";
    code_with_counts: "W = {\n'cold': 9,\n'cord': 4,\n}" => "cold cord", (1, Unlike);
    code_longer_than_its_list: "require('fs');\nlet W = [\n'a',\n'b',\n];\nexport W" => "a b", (1, Unlike), (2, Unlike), (6, Unlike);
    brackets_in_definitions: "aa\tlava (\"x\", \"y\")\nab\ta muscle" => "aa ab";
    one_bracket_makes_no_code: "(\n\"a\"\nb\nc\nd\ne" => "a b c d e", (1, Symbols);
    brackets_in_a_title: "Words (mine)\n\"a\"\n\"b\"\nc" => "a b c", (1, Phrase);

    tuples_in_cells .column(0): "cat;('noun', 3)\ndog;('verb', 1)" => "cat dog";
    lists_in_quoted_cells .column(0): "cat,\"['feline', 'kitty']\"\ndog,\"['hound', 'pup']\"" => "cat dog";
    brackets_of_two_rows_make_no_pair .column(0): "hen;x = ['a','b'];sad :(\nowl;so) it's" => "hen owl";
    formulas_in_cells .column(0): "cat\t=IF(\"a\",\"b\")\ndog\ta big pet" => "cat dog";
    open_bracket_in_a_title: "Words (2019\n\"cat\",\"9\"\n\"dog\",\"4\"\n\"cow\",\"2\"" => "cat dog cow", (1, Header);
    open_bracket_over_tuples .column(0): "Words (x\ncat;('noun', 3)\ndog;('verb', 1)" => "cat dog", (1, Phrase);
    cell_with_an_indented_line: "cat\t\"a pet\n\tfeline\nnoun\"\ndog\ta big pet\ncow\ta farm animal" => "cat dog cow", (2, Unlike), (3, Unlike);
    bracket_after_a_cell_of_several_lines: "a\t\"x\ny\"\t\"z {\"\nb\tc c\nd\te e" => "a b d", (2, Unlike);
    unquoted_words_in_brackets: "words = [\ncat,\ncot,\ndot,\n]" => "cat cot dot", (1, Phrase), (5, Symbols);

    code_with_several_words_a_line: "W = [\n\"cold\", \"cord\",\n\"card\", \"ward\",\n\"warm\", \"worm\",\n]" => "cold cord card ward warm worm", (1, Unlike);
    code_on_one_line_with_a_column .column(0): "const W = ['cold', 'cord', 'card', 'ward', 'warm'];\nexport default W;" => "cold cord card ward warm", (2, Unlike);
    code_with_a_key: "const w = {\n\"valid\": [\n\"cat\",\n\"cot\",\n]\n};" => "cat cot", (1, Unlike), (2, Unlike);
    code_with_comments_of_another_kind: "w = { 'cat', -- a pet\n'cot', -- a bed\n}" => "cat cot";
    code_before_a_list: "const fs = require(\"fs\");\nconst W = [\n\"cat\",\n\"cot\",\n];" => "cat cot", (1, Unlike), (2, Unlike);
    code_after_a_list: format!("W = [\n{}\n]\nW.map(w => w.replaceAll(\"a\", \"b\"))", "'x', ".repeat(20)) => "x x x x x x x x x x x x x x x x x x x x", (1, Unlike), (4, Unlike);
    a_call_after_a_tuple: "W = ('cat',\n'cot', 'dot')\nreplace('a', 'b')" => "cat cot dot", (3, Unlike);
    settings_before_a_list: "C = {'debug': 1,\n'size': 5}\nW = ['cat',\n'cot', 'dot']" => "cat cot dot", (1, Unlike), (2, Unlike);
    words_beside_the_brackets: "export default [\"cat\",\n\"cot\",\n\"dot\"];" => "cat cot dot";
    words_beside_the_brackets_on_one_line: r#"export default ["cat", "cot", "dot"];"# => "cat cot dot";
    code_that_returns_one_word: "return {'hen': 9}" => "hen";
    code_with_a_tuple_of_one: "W = ('hen',)" => "hen";
    code_with_flags: "W = {\n'cat': True,\n'cot': True,\n}" => "cat cot", (1, Unlike);
    code_with_a_comma_in_its_type: "Map<A, B> w = {\n{'cat', 9}, {'cot', 4}};" => "cat cot", (1, Unlike);
    code_with_a_lifetime: "static W: [&'static str; 2] = [\"cat\", \"cot\"]; // it's all" => "cat cot";
    code_with_escapes .keep_symbols(true): r#"W = ['don\'t', "a\"b", 'caf\u00e9', 'a\qb', "c\\", 'x"\n', " z\t"]"# => r#"a"b café c\ z"#, (1, Symbols), (1, Symbols), (1, Symbols);

    json_with_a_last_comma: "[\n\"cat\",\n\"cot\",\n]" => "cat cot";
    json_array: r#"["cold", " Cord", "caf\u00e9", "cold"]"# => "cold cord café cold";
    json_object: "\u{feff}{\"cord\": 9, \"cold\": -4.5e3}\r\n" => "cord cold";
    json_of_more_lines_than_words: "{\"name\": \"x\",\n\"n\": 2,\n\"m\": 3,\n\"words\": [\"a\", \"b\", \"c\", \"d\", \"e\"],\n\"\": 4\n}" => "a b c d e", (1, Unlike), (2, Unlike), (3, Unlike);
    only_the_first_line_names_a_separator .column(1): "x,cat\nsep=;,dog" => "cat dog";
    a_row_names_no_separator .column(1): "sep=;,dog\nx,cat" => "dog cat";
    a_short_list_on_the_same_line_is_reported: r#"{"a": ["cat", "cot", "dot"], "b": ["dog"]}"# => "cat cot dot", (1, Unlike);
    a_chosen_list .column(1): "A = ['cat', 'cot']\nB = ('dot', 'dog')" => "dot dog", (1, Unlike);
    code_with_names_between_commas: "var a,b,c=['cat','cot','dot']" => "cat cot dot";
    code_that_begins_each_line_with_a_word: "let W = ['cat' 'cot']\nexport W" => "cat cot", (2, Unlike);
    code_that_begins_each_line_with_a_statement: "a=1;W=['cat' 'cot' 'dot']\nb=2;f()" => "cat cot dot", (2, Unlike);
    a_last_line_in_brackets_makes_no_code: "cat\ncot\n[end]" => "cat cot", (3, Symbols);
    comments_weigh_nothing: "// a\n// b\n// c\nW = ['cat', 'cot']" => "cat cot", (1, Comment), (2, Comment), (3, Comment);
    a_comment_opens_no_block: "# for x in {\ncat\ncot" => "cat cot", (1, Comment);
    an_equals_sign_counts_only_on_its_line: "W = ['cat', 'cot']\nf('a', 'b')" => "cat cot", (2, Unlike);
    quoted_words_that_are_not_in_a_row: "W = ['cat', 'cot', 'dot']\nf('a', x, 'b', x, 'c')" => "cat cot dot", (2, Unlike);
    json_lines: "// mine\n[\r\n\"a\", \"b\",\r\"3\\\"\",\n\n\"c\\nd\"]" => "a b", (1, Comment), (4, Symbols), (6, Phrase);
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
fn a_list_normalizes_by_its_own_rules() {
    assert_eq!(normalize("İI"), "ii");
    assert_eq!(Reader::new().keep_case(true).parse("a").unwrap().normalize(" E\u{301}I"), "ÉI");
    // Just one entry in ten, and then just over.
    for (others, expected) in [(9, "ii"), (8, "iı")] {
        let list = WordList::parse("İI\n".to_owned() + &"a\n".repeat(others)).unwrap();
        assert_eq!(
            (list.normalize("İI").as_str(), list.words().next()),
            (expected, Some(expected))
        );
    }
}

#[test]
fn phrases_can_be_kept() {
    let reader = Reader::new().keep_phrases(true);
    for file in [
        "ăn\năn cơm\nBàn ghế\ncà phê",
        "ăn\t4\năn cơm\t3\nbàn ghế\t2\ncà phê\t1",
        "ăn, ăn cơm, bàn ghế, cà phê",
    ] {
        assert!(
            reader.parse(file).unwrap().words().eq(["ăn", "ăn cơm", "bàn ghế", "cà phê"]),
            "{file}"
        );
    }
    assert!(
        reader
            .clone()
            .all_columns(true)
            .parse("a b, c\nd; e")
            .unwrap()
            .words()
            .eq(["a b", "c", "d", "e"])
    );
    check(&reader, r#"["a", "b", "c\nd", "e 1"]"#, "a b", &[(1, Phrase), (1, Symbols)]);
}

#[test]
fn a_named_encoding_gives_way_to_a_byte_order_mark() {
    let reader = |label| Reader::new().encoding(label).unwrap();
    check(&reader("latin1"), b"B\xc4R\nb\xe4r", "bär bär", &[]);
    check(&reader(" ISO-8859-2"), b"\xb3za", "łza", &[]);
    check(&reader("utf-16le"), &utf16("cat\ndog", u16::to_le_bytes)[2..], "cat dog", &[]);
    check(&reader("latin1"), "\u{feff}bär", "bär", &[]);
}

#[test]
fn lists_are_equal_by_their_words_and_reports() {
    let list = WordList::parse("cat").unwrap();
    assert_eq!(Reader::new().keep_case(true).parse("cat").unwrap(), list);
    assert_ne!(WordList::parse("cot").unwrap(), list);
    assert_ne!(WordList::parse("cat\n#").unwrap(), list);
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
