//! Input at the limit, and input large enough that a quadratic reader would not finish.

use no_frills::word_list::{Error, WordList};

const LIMIT: usize = 128 << 20;

#[test]
fn input_over_the_limit_is_refused() {
    let zeros = vec![0; LIMIT + 1];
    let message = "the word list is over the limit of 128 MiB; use a shorter one";
    assert_eq!(WordList::parse(&zeros).unwrap_err().to_string(), message);
    assert!(matches!(WordList::parse(&zeros[..LIMIT]), Err(Error::NotText { .. })));
}

#[test]
#[cfg(unix)]
fn an_endless_stream_is_refused() {
    assert!(matches!(WordList::read("/dev/zero"), Err(Error::TooLarge { .. })));
}

#[test]
fn one_huge_line() {
    let count = |file: String| WordList::parse(file).map(|list| list.words().count()).ok();
    assert_eq!(count("ab, ".repeat(500_000)), Some(500_000));
    assert_eq!(count("a".repeat(2_000_000)), Some(1));
    assert_eq!(count("a".to_owned() + &",".repeat(2_000_000)), Some(1));
    assert_eq!(count("a".to_owned() + &"\u{301}\u{323}".repeat(200_000)), None);
    assert_eq!(count("x,".to_owned() + &"\"\"\"a,".repeat(500_000)), None);
}

#[test]
fn millions_of_junk_lines() {
    let outcome = WordList::parse("?\n".repeat(2_000_000));
    assert!(matches!(outcome, Err(Error::TooFewWords { kept: 0, skipped: 2_000_000, .. })));
}

#[test]
fn very_many_quotes() {
    let count = |file: String| WordList::parse(file).map(|list| list.words().count()).ok();
    assert_eq!(count("sep=\"\n".to_owned() + &"a\"\"".repeat(300_000)), None);
    assert_eq!(count("a\t\"an open quote\n".repeat(200_000)), Some(200_000));
    assert_eq!(
        count("a\t\"an open quote\n".to_owned() + &"b\tan \"\" empty one\n".repeat(200_000)),
        Some(200_001)
    );
    assert_eq!(count("x".to_owned() + &"[ (".repeat(500_000)), None);
    assert_eq!(count(format!("[{}\"a\"]", "\"a\", ".repeat(300_000))), Some(300_001));
}

#[test]
fn very_many_comments_and_headings() {
    let count = |file: String| WordList::parse(file).map(|list| list.words().count()).ok();
    assert_eq!(count("a\n/* (\n".repeat(200_000)), Some(200_000));
    assert_eq!(count("a\n<!--\n".repeat(200_000)), Some(200_000));
    let outcome = WordList::parse("a:\nb\n".repeat(200_000));
    assert!(matches!(outcome, Err(Error::SeveralLists { count: 200_000, .. })));
    assert_eq!(count("a\nb\nc\nd\nfax:\n3rd\n4th\n".repeat(100_000)), Some(400_000));
}

#[test]
fn very_many_short_lists() {
    let outcome = WordList::parse(format!(r#"{{{}"z":["a"]}}"#, r#""1":[],"#.repeat(200_000)));
    assert!(matches!(outcome, Err(Error::SeveralLists { count: 200_001, .. })));
}

#[test]
fn very_many_brackets() {
    let count = |file: String| WordList::parse(file).map(|list| list.words().count()).ok();
    assert_eq!(count("[".repeat(1_000_000) + "'a'" + &"]".repeat(1_000_000)), Some(1));
    assert_eq!(count("w = [".to_owned() + &"('a', 1)".repeat(200_000) + "]"), Some(200_000));
    assert_eq!(count("[".to_owned() + &"[\"a\"],".repeat(200_000) + "]"), None);
    for opening in ["[ /* ", "[ # ", "['", "[\"\\", "=('a', ", "'a' # "] {
        assert_eq!(count("{\n".to_owned() + &opening.repeat(200_000)), None, "{opening}");
    }
    assert_eq!(count("() \\\"".repeat(200_000)), None);
    assert_eq!(count("[] /*".repeat(200_000)), None);
}

#[test]
fn one_huge_frame() {
    let count = |file: String| WordList::parse(file).map(|list| list.words().count()).ok();
    for padding in [" ", "\""].map(|sign| sign.repeat(1_000_000)) {
        assert_eq!(count(format!("a{padding} 1\n") + &"a 1\n".repeat(100_000)), Some(100_001));
        assert_eq!(count(format!("-{padding} a\n") + &"- a\n".repeat(100_000)), Some(100_001));
    }
}
