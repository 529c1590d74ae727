//! The examples, run as a user runs them.

use std::io::Write;
use std::process::{Command, Stdio};

/// Whether the example succeeded, its output, and its error output.
fn run(example: &str, arguments: &[&str], input: &str) -> (bool, String, String) {
    let mut child = Command::new(env!("CARGO"))
        .args(["run", "--quiet", "--example", example, "--"])
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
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

fn word_file(name: &str, text: &str) -> String {
    let path = format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&path, text).unwrap();
    path
}

#[test]
fn each_has_help() {
    for example in ["ladder", "game", "flip", "knight"] {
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
    let message = "there are several columns of text, as on line 1; choose one with --column, counting from 0";
    assert_fails("ladder", &["b", "d", "--words", &path], "", message);
    assert!(
        output("ladder", &["b", "d", "--words", &path, "--column", "1"], "").ends_with("\nb d\n")
    );
}

#[test]
fn game_referees_and_scores() {
    let path = word_file("game.txt", "cat\ncot\ncut\ndot\n");
    let arguments = ["--words", &path, "--letters", "3", "--par", "2", "--seed", "b"];
    assert_eq!(
        output("game", &arguments, "dot\nCAT\n?\ncot\ndot\n"),
        "Puzzle b: from cut to dot, par 2.\n\
         Change one letter a step. Type ? for a hint, or ! to give up.\n\
         cut > No: dot changes more than one letter.\n\
         cut > cat > Try cot.\n\
         cat > cot > 1 over par. Steps: 3, par: 2, hints: 1.\n\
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
