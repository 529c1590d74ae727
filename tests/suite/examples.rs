//! The examples, run as a user runs them.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::LazyLock;

/// The folder of the examples' binaries. They are built first, so that what cargo prints is no part
/// of their output.
static BINARIES: LazyLock<PathBuf> = LazyLock::new(|| {
    let target = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("..");
    let mut build = Command::new(env!("CARGO"));
    let built = build.args(["build", "--examples", "--target-dir"]).arg(&target).output().unwrap();
    assert!(built.status.success(), "{}", String::from_utf8_lossy(&built.stderr));
    target.join("debug/examples")
});

/// Whether the example succeeded, its output, and its error output.
fn run(example: &str, arguments: &[&str], input: &str) -> (bool, String, String) {
    let mut child = Command::new(BINARIES.join(example))
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // An example may end before it has read its input.
    let _written = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.success(), text(output.stdout), text(output.stderr))
}

#[track_caller]
fn output(example: &str, arguments: &[&str], input: &str) -> String {
    let (succeeded, output, errors) = run(example, arguments, input);
    assert!(succeeded, "{errors}");
    output
}

#[track_caller]
fn assert_fails(example: &str, arguments: &[&str], input: &str, message: &str) {
    let (succeeded, _, errors) = run(example, arguments, input);
    assert_eq!((succeeded, errors), (false, format!("error: {message}\n")));
}

fn word_file(name: &str, text: impl AsRef<[u8]>) -> String {
    let path = format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&path, text).unwrap();
    path
}

#[test]
fn each_has_help() {
    for example in ["ladder", "compare", "game", "flip", "knight"] {
        assert!(output(example, &["--help"], "").contains(&format!("Usage: {example}")));
        assert_fails(example, &["--nonsense"], "", "invalid option '--nonsense'");
    }
}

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
    assert!(drawing.starts_with("digraph") && drawing.contains(r#""bar" -> "bär""#), "{drawing}");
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
fn game_referees_and_scores() {
    let path = word_file("game.txt", "cat\ncot\ncut\ndot\n");
    let arguments = ["--words", &path, "--letters", "3", "--par", "2", "--seed", "b"];
    assert_eq!(
        output("game", &arguments, "dot\nCAT\n?\ncot\ndot\n"),
        "Puzzle b: from cut to dot, par 2.\n\
         Change one letter a step, or type hint, undo, help or quit.\n\
         Where one of those is a legal move, put a colon before it, as in :hint.\n\
         cut > No: dot changes more than one letter.\n\
         cut > 2 steps left.\n\
         cat > Try cot.\n\
         cat > 1 step left.\n\
         cot > Solved.\n\
         1 over par. Steps: 3, par: 2, hints: 1.\n\
         Your ladder:   cut cat cot dot\n\
         A best ladder: cut cot dot\n"
    );
    assert_fails("game", &["--par", "18"], "", "the highest par for 4 letters is 17");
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

/// What a game says after its opening lines.
#[track_caller]
fn replies(arguments: &[&str], input: &str) -> Vec<String> {
    output("game", arguments, input).lines().skip(3).map(String::from).collect()
}

#[test]
fn game_without_repeats_tells_a_player_who_is_stuck() {
    let path = word_file("stuck.txt", "cat\ncot\ncut\ndot\n");
    let stuck = "You are stuck: every way on is through a used word. Type :undo or :quit.";
    assert_eq!(
        replies(
            &["CAT", "dot", "--no-repeats", "--words", &path],
            "undo\ncot\ncut\ncot\nhint\nUndo\nhint\nquit\n"
        ),
        [
            "cat > There is no move to undo.",
            "cat > 1 step left.",
            &format!("cot > {stuck}"),
            "cut > No: cot has been played already.",
            &format!("cut > {stuck}"),
            "cut > 1 step left.",
            "cot > Try dot.",
            "cot > Not solved. Par was 2.",
            "Your ladder:   cat cot",
            "A best ladder: cat cot dot",
        ]
    );
}

#[test]
fn game_takes_a_legal_move_before_a_command() {
    let path = word_file("commands.txt", "mint\nhint\nhunt\n");
    let replies = replies(&["mint", "hunt", "--words", &path], ":hint\nhint\nhint\nhunt\n");
    assert_eq!(
        replies[..4],
        ["mint > Try hint.", "mint > 1 step left.", "hint > Try hunt.", "hint > Solved."]
    );
}

#[test]
fn game_sets_no_puzzle_that_rare_words_shorten() {
    // The familiar words make a path of three steps, which `ab` cuts to two.
    let words = word_file("all.txt", "aa\nca\ncb\ndb\nab\n");
    let common = word_file("common.txt", "aa\nca\ncb\ndb\nzb\n");
    let arguments = |par| ["--words", &words, "--common", &common, "--letters", "2", "--par", par];
    assert!(!output("game", &arguments("2"), "").contains(" ab"));

    let words = word_file("longer.txt", "aa\nca\ncb\ndb\nab\nde\n");
    let arguments = ["--words", &words, "--common", &common, "--letters", "2", "--par", "3"];
    let message = "familiar words of 2 letters make no puzzle of par 3; lower --par, or give more with --common FILE";
    assert_fails("game", &arguments, "", message);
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
    assert!(
        shown.contains(&format!(
            "6 words reached, 4 paths held\n   3 from dog      1 {}\n",
            "█".repeat(17)
        )),
        "{shown}"
    );
    assert!(shown.contains(&format!("   1 from dog      3 {}\n", "█".repeat(50))), "{shown}");
    assert!(shown.contains("1 path held\n   0 from cat"), "{shown}");
}

#[test]
fn flip_takes_rows_as_people_type_them() {
    assert_eq!(output("flip", &["BWWB"], ""), "1\n2\n");
    assert_eq!(output("flip", &["*oo*", "****"], ""), "1\n");
    for input in ["BWWB", "4\nbwwb\n", "\u{feff}1\r\n4\r\nBWWB\r\n"] {
        assert_eq!(output("flip", &[], input), "1\n2\n");
    }
    assert_eq!(output("flip", &[], "BWWB\nBW\n"), "1\n2\n-1\n");
}

#[test]
fn a_bad_value_names_its_argument() {
    for (command, message) in [
        ("knight 8 -1 0 0", r#"MOVES must be a whole number from 0 up, not "-1""#),
        ("knight -8 1 0 0", r#"SIZE must be a whole number from 1 up, not "-8""#),
        ("knight 8x0 1 0 0", r#"each side of SIZE must be a whole number from 1 up, not "0""#),
        ("knight 8 1 0 99999999999999999999", "COL is too large: 99999999999999999999"),
        ("game --par 0", r#"--par must be a whole number from 1 up, not "0""#),
        ("game --letters four", r#"--letters must be a whole number from 1 up, not "four""#),
        ("game cold cold", "START and END must be different words"),
        ("ladder a b --show -1", r#"--show must be a whole number from 0 up, not "-1""#),
        ("ladder a b --column 1.5", r#"--column must be a whole number from 0 up, not "1.5""#),
        ("compare cold wram", r#"END must be a listed word, and "wram" is not"#),
        ("flip BWXB", "the row has 'X' at index 2; each cell must be 'W' or 'B'"),
    ] {
        let words: Vec<&str> = command.split(' ').collect();
        assert_fails(words[0], &words[1..], "", message);
    }
}
