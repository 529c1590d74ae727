//! The examples, run as a user runs them.

mod calendar;
mod game;
mod solvers;

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::LazyLock;

const EXAMPLES: [&str; 6] = ["ladder", "compare", "game", "calendar", "flip", "knight"];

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
    for example in EXAMPLES {
        assert!(output(example, &["--help"], "").contains(&format!("Usage: {example}")));
        assert_fails(example, &["--nonsense"], "", "invalid option '--nonsense'");
    }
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
        ("calendar --block wram", r#"only a listed word can be blocked, and "wram" is not"#),
        ("calendar --days 367", "a year has 1 to 366 days, not 367"),
        ("calendar --today 365", "--today: there is no day 365: the last is 364"),
        ("calendar --block warm --today 365", "--today: there is no day 365: the last is 364"),
        ("flip BWXB", "the row has 'X' at index 2; each cell must be 'W' or 'B'"),
    ] {
        let words: Vec<&str> = command.split(' ').collect();
        assert_fails(words[0], &words[1..], "", message);
    }
}

#[test]
fn no_example_echoes_a_terminal_escape() {
    // Windows forbids a control character in a file's name.
    let path = word_file(if cfg!(unix) { "\x1b[2J.txt" } else { "escapes.txt" }, "cat\ncot\n3rd\n");
    for (example, arguments, input) in [
        ("flip", &[][..], "3 2 BW \x1b[2Jx"),
        ("flip", &["--\x1b[2J"], ""),
        ("calendar", &["--block", "\x1b[2J"], ""),
        ("knight", &["8", "99999999999999999999999\x1b[2J", "0", "0"], ""),
        ("ladder", &["\x1bat", "cot", "--avoid", "\x1b[2J", "--words", &path], ""),
        ("ladder", &["\x1bat", "cot", "--dot", "--words", &path], ""),
        ("ladder", &["cat", "cot", "--words", "no\x1b[2J"], ""),
        ("compare", &["\x1bat", "cot", "--words", &path], ""),
        ("compare", &["cat", "\x1b[2J", "--words", &path], ""),
        ("game", &["--seed", "\x1b[2J", "--letters", "3", "--words", &path], "\x1b[2Jx\n"),
    ] {
        let (_, output, errors) = run(example, arguments, input);
        let shown = output + &errors;
        assert!(!shown.contains('\x1b') && shown.contains("\\u{1b}"), "{example}: {shown:?}");
    }
}

#[test]
fn a_listed_word_cannot_reorder_a_line() {
    let words = ["a\u{202e}a", "a\u{202e}b", "b\u{202e}b"];
    let (path, moves) = (word_file("bidi.txt", words.join("\n")), format!("?\n{}\n", words[1]));
    for example in ["ladder", "compare", "game"] {
        let shown =
            output(example, &[words[0], words[2], "--keep-symbols", "--words", &path], &moves);
        assert!(
            !shown.contains('\u{202e}') && shown.contains("b\\u{202e}b"),
            "{example}: {shown:?}"
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_stream_is_no_panic_and_lost_output_is_a_failure() {
    let full = || std::fs::File::create("/dev/full").unwrap();
    let code = |example: &str, arguments: &[&str], out: Stdio| {
        let mut command = Command::new(BINARIES.join(example));
        command.args(arguments).stdin(Stdio::null()).stdout(out).stderr(full());
        command.status().unwrap().code()
    };
    for example in EXAMPLES {
        assert_eq!(code(example, &["--nonsense"], Stdio::null()), Some(1), "{example}");
        assert_eq!(code(example, &["--help"], full().into()), Some(1), "{example}");
    }
    // These have notes for standard error, which they can do without.
    let path = word_file("full.txt", "# mine\nelk\nelm\n");
    for (example, start) in [("ladder", "elf"), ("compare", "elk"), ("game", "elk")] {
        assert_eq!(code(example, &[start, "elm", "--words", &path], Stdio::null()), Some(0));
    }
}
