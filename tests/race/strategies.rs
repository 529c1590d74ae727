//! Strategies that go wrong in each of the ways that a student's may.

use std::collections::HashMap;
use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{LazyLock, Mutex, OnceLock};
use std::time::Duration;
use std::{env, fs, thread};

use no_frills::word_ladder::{Strategy, bidirectional};

use crate::support::contenders::{CONTENDERS, Method};
use crate::support::solutions::solution;

solution!(as_submitted);
solution!(with_its_own_struct);

/// The environment variable that names a test's folder.
pub(crate) const FOLDER: &str = "RACE_FOLDER";

/// The check's lists are all shorter than this, and the tests' own list is longer.
const LONG_LIST: usize = 20;

type Ladders = Vec<Vec<String>>;

pub(crate) fn file(name: &str) -> PathBuf {
    Path::new(&env::var_os(FOLDER).unwrap()).join(name)
}

macro_rules! yours {
    ($($solver:ident),* $(,)?) => { [$((stringify!($solver), Method::Yours($solver))),*] };
}

/// One of these strategies, or of the project's own contenders.
pub(crate) fn named(name: &str) -> (&'static str, Method) {
    let answering = yours![right, talkative, first_only, twice, a_level_too_many, backward];
    let assuming = yours![end_listed, start_listed, sorted_list, no_z, a_to_z, panics_at_digits];
    let remembering = yours![kept_answers, kept_index, wrong_by_turns, leaking];
    let crashing = yours![panicking, panicking_worker, recursive, deep, fake_overflow, greedy];
    let lingering = yours![endless, slow, starts_a_program, removes_the_verdict];
    let on_long_lists = yours![wrong_later, crashes_later, endless_later];
    let others = [
        ("as_submitted", Method::LeetCode(as_submitted::Solution::find_ladders)),
        ("with_its_own_struct", Method::LeetCode(with_its_own_struct::Solution::find_ladders)),
        ("renamed", Method::Ours(Strategy::Bidirectional)),
    ];
    let yours = [&answering[..], &assuming, &remembering, &crashing, &lingering, &on_long_lists];
    let all = [&yours.concat(), &others[..], CONTENDERS].concat();
    all.into_iter().find(|contender| contender.0 == name).unwrap()
}

fn right(start: &str, end: &str, words: &[&str]) -> Ladders {
    bidirectional(start, end, words).unwrap()
}

/// Prints what could pass for a trial's log, or for a crash.
fn talkative(start: &str, end: &str, words: &[&str]) -> Ladders {
    println!(r#"{{"Ended":{{"Wrong":"says so"}}}}"#);
    eprintln!("{}has overflowed its stack", "\"Ended\"\n".repeat(100));
    right(start, end, words).into_iter().rev().collect()
}

fn first_only(start: &str, end: &str, words: &[&str]) -> Ladders {
    right(start, end, words).into_iter().take(1).collect()
}

fn twice(start: &str, end: &str, words: &[&str]) -> Ladders {
    [right(start, end, words), right(start, end, words)].concat()
}

/// Adds the ladders that begin with a step sideways.
fn a_level_too_many(start: &str, end: &str, words: &[&str]) -> Ladders {
    let mut ladders = right(start, end, words);
    let length = ladders.first().map(Vec::len);
    for word in words.iter().filter(|word| right(start, word, &[word]) == [[start, word]]) {
        let as_far = right(word, end, words).into_iter().filter(|one| Some(one.len()) == length);
        ladders.extend(as_far.map(|rest| [vec![start.to_owned()], rest].concat()));
    }
    ladders
}

fn backward(start: &str, end: &str, words: &[&str]) -> Ladders {
    right(start, end, words).into_iter().map(|one| one.into_iter().rev().collect()).collect()
}

fn end_listed(start: &str, end: &str, words: &[&str]) -> Ladders {
    right(start, end, &[words, &[end]].concat())
}

fn start_listed(start: &str, end: &str, words: &[&str]) -> Ladders {
    let index = words.iter().position(|&word| word == start).expect("the start is listed");
    right(words[index], end, words)
}

fn sorted_list(start: &str, end: &str, words: &[&str]) -> Ladders {
    only(start, end, words, |word| words.binary_search(&word).is_ok())
}

fn no_z(start: &str, end: &str, words: &[&str]) -> Ladders {
    only(start, end, words, |word| !word.contains('z'))
}

fn a_to_z(start: &str, end: &str, words: &[&str]) -> Ladders {
    only(start, end, words, |word| word.bytes().all(|byte| byte.is_ascii_lowercase()))
}

fn only(start: &str, end: &str, words: &[&str], can_take: impl Fn(&str) -> bool) -> Ladders {
    right(start, end, &words.iter().copied().filter(|word| can_take(word)).collect::<Vec<_>>())
}

/// It also lists a ladder once for each time that its end is in the list.
fn panics_at_digits(start: &str, end: &str, words: &[&str]) -> Ladders {
    assert!(!start.contains('0'));
    words.iter().filter(|&&word| word == end).flat_map(|_| right(start, end, words)).collect()
}

fn kept_answers(start: &str, end: &str, words: &[&str]) -> Ladders {
    static ANSWERS: LazyLock<Mutex<HashMap<String, Ladders>>> = LazyLock::new(Mutex::default);
    let mut answers = ANSWERS.lock().unwrap();
    answers.entry(format!("{start} {end}")).or_insert_with(|| right(start, end, words)).clone()
}

fn kept_index(start: &str, end: &str, words: &[&str]) -> Ladders {
    static FIRST_LIST: OnceLock<Vec<String>> = OnceLock::new();
    let words = FIRST_LIST.get_or_init(|| words.iter().map(|&word| word.to_owned()).collect());
    bidirectional(start, end, words).unwrap()
}

/// Wrong in the first process and every third after it, as if the order of a hash map decided.
fn wrong_by_turns(start: &str, end: &str, words: &[&str]) -> Ladders {
    let marks = fs::read_to_string(file("turns")).unwrap_or_default();
    fs::write(file("turns"), marks.clone() + "x").unwrap();
    if marks.len().is_multiple_of(3) { Vec::new() } else { right(start, end, words) }
}

/// It stops at 2 GB, so that a broken watchdog fails a test and not the machine.
fn leaking(start: &str, end: &str, words: &[&str]) -> Ladders {
    static CALLS: AtomicUsize = AtomicUsize::new(0);
    assert!(CALLS.fetch_add(1, Ordering::Relaxed) < 20, "nothing stopped it");
    black_box(vec![1_u8; 100_000_000].leak());
    thread::sleep(Duration::from_millis(30));
    right(start, end, words)
}

fn panicking(start: &str, _: &str, _: &[&str]) -> Ladders {
    panic!("no way\nfrom \x1b[2J{start}")
}

fn panicking_worker(_: &str, _: &str, _: &[&str]) -> Ladders {
    thread::spawn(|| panic!("the cause")).join().expect("its echo")
}

fn recursive(start: &str, end: &str, words: &[&str]) -> Ladders {
    descend(usize::MAX);
    right(start, end, words)
}

/// It needs over 16 MB of stack, which is more than any system gives a main thread.
fn deep(start: &str, end: &str, words: &[&str]) -> Ladders {
    if start == "hit" {
        descend(16_000);
    }
    right(start, end, words)
}

fn descend(levels: usize) {
    let frame = [0_u8; 1024];
    if levels > 0 {
        descend(levels - 1);
    }
    black_box(&frame);
}

fn fake_overflow(_: &str, _: &str, _: &[&str]) -> Ladders {
    eprintln!("thread 'main' has overflowed its stack");
    std::process::exit(0)
}

fn greedy(_: &str, _: &str, _: &[&str]) -> Ladders {
    black_box(Vec::with_capacity(isize::MAX.unsigned_abs() / size_of::<Vec<String>>()))
}

/// It never ends if there is no ladder.
fn endless(start: &str, end: &str, words: &[&str]) -> Ladders {
    let ladders = right(start, end, words);
    if ladders.is_empty() { wait_for_ever() } else { ladders }
}

fn wait_for_ever() -> ! {
    loop {
        thread::park();
    }
}

fn slow(start: &str, end: &str, words: &[&str]) -> Ladders {
    thread::sleep(Duration::from_millis(20));
    right(start, end, words)
}

/// The shell ends at once, and leaves behind a program that holds standard error open.
fn starts_a_program(_: &str, _: &str, _: &[&str]) -> Ladders {
    let script = r#"(sleep 20; touch "$0") &"#;
    Command::new("sh").args(["-c", script]).arg(file("woke")).status().unwrap();
    std::process::exit(3)
}

/// As a new build does.
fn removes_the_verdict(start: &str, end: &str, words: &[&str]) -> Ladders {
    let _gone_after_the_first_call = fs::remove_file(file("verdict"));
    right(start, end, words)
}

fn wrong_later(start: &str, end: &str, words: &[&str]) -> Ladders {
    let ladders = right(start, end, words);
    if words.len() > LONG_LIST && ladders[0].len() > 3 { ladders[1..].to_vec() } else { ladders }
}

fn crashes_later(start: &str, end: &str, words: &[&str]) -> Ladders {
    assert!(words.len() < LONG_LIST, "too many words");
    right(start, end, words)
}

/// It has no time for the long ladders of a long list.
fn endless_later(start: &str, end: &str, words: &[&str]) -> Ladders {
    let ladders = right(start, end, words);
    if words.len() > LONG_LIST && ladders[0].len() > 4 { wait_for_ever() } else { ladders }
}
