//! The example `calendar`. Its own folder has the tests of its dealing.

use super::{output, run};

#[test]
fn the_calendar_prints_a_year_and_tells_if_todays_puzzle_is_replaced() {
    let year = output("calendar", &["--letters", "5"], "");
    assert_eq!((year.lines().count(), year.lines().nth(3)), (365, Some("  3  snail to short")));

    let arguments = ["--letters", "5", "--today", "3", "--block", "Short"];
    let (succeeded, dealt_again, notes) = run("calendar", &arguments, "");
    assert_eq!(notes, "Today's puzzle, snail to short, needed short and is replaced.\n");
    assert!(succeeded && dealt_again.lines().take(3).eq(year.lines().take(3)));
    assert!(!dealt_again.lines().skip(3).any(|day| day.ends_with("short")));
}

#[test]
fn the_calendar_tells_which_days_repeat() {
    let (succeeded, year, notes) = run("calendar", &["--letters", "5", "--block", "shore"], "");
    assert!(succeeded && year.lines().count() == 365 && !year.contains("shore"), "{notes}");
    assert!(notes.contains("Without shore, these days repeat another's puzzle: ["), "{notes}");
}

#[test]
fn a_leap_year_has_the_same_days_and_one_more() {
    let common = output("calendar", &["--letters", "5"], "");
    let leap = output("calendar", &["--letters", "5", "--days", "366", "--today", "365"], "");
    assert!(leap.strip_prefix(&common).unwrap().starts_with("365  "), "{leap}");
}
