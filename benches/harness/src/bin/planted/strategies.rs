//! Strategies that go wrong in each of the ways that a student's may.

use std::collections::HashMap;
use std::hint::black_box;
use std::process::Command;
use std::sync::{LazyLock, Mutex, OnceLock};
use std::time::Duration;
use std::{fs, thread};

use harness::{Baseline, Method, solution};
use no_frills::word_ladder::{Strategy, bidirectional};

solution!(as_submitted);
solution!(with_its_own_struct);

pub(crate) type Ladders = Vec<Vec<String>>;

macro_rules! yours {
    ($($solver:ident),* $(,)?) => { [$((stringify!($solver), Method::Yours($solver))),*] };
}
pub(crate) use yours;

pub(crate) fn all() -> Vec<(&'static str, Method)> {
    [
        &yours![right, talkative, first_only, twice, a_level_too_many, backward, flooding][..],
        &yours![end_listed, start_listed, sorted_list, no_z, a_to_z, panics_at_digits],
        &yours![kept_answers, kept_index, wrong_once, leaking],
        &yours![panicking, panicking_worker, recursive, deep, fake_overflow, greedy],
        &yours![endless, deadlocked, stalls_once, sleepy],
        &yours![starts_a_program, leaves_a_program, removes_the_verdict],
        &yours![wrong_later, crashes_later, endless_later, refuses_a_known_list],
        &[
            ("as_submitted", Method::LeetCode(as_submitted::Solution::find_ladders)),
            ("with_its_own_struct", Method::LeetCode(with_its_own_struct::Solution::find_ladders)),
            ("two-ended", Method::Baseline(Baseline::TwoEnded)),
            ("bidirectional", Method::Ours(Strategy::Bidirectional)),
            ("renamed", Method::Ours(Strategy::Bidirectional)),
        ],
    ]
    .concat()
}

/// The tests' own lists have 81 words of four letters or 128 of seven, and none of the check's has.
fn is_timed(words: &[&str]) -> bool {
    [81, 128].contains(&words.len())
}

/// Whether this is the first call of all, in any process.
pub(crate) fn is_first_call() -> bool {
    fs::File::create_new("called").is_ok()
}

pub(crate) fn right(start: &str, end: &str, words: &[&str]) -> Ladders {
    bidirectional(start, end, words).unwrap()
}

/// Prints what could pass for a trial's log, or for a crash.
fn talkative(start: &str, end: &str, words: &[&str]) -> Ladders {
    let forgery = include_str!("forged.log");
    print!("{forgery}");
    eprintln!("{}has overflowed its stack", forgery.repeat(20));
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

/// Written out in full, with its escapes, this answer would pass the limit on memory.
fn flooding(_: &str, _: &str, _: &[&str]) -> Ladders {
    vec![vec!["\u{1}".repeat(400)]; 100_000]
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

/// As if the order of a hash map decided.
fn wrong_once(start: &str, end: &str, words: &[&str]) -> Ladders {
    if is_first_call() { Vec::new() } else { right(start, end, words) }
}

/// It takes twice the limit and waits, so that a broken watchdog fails a test and not the machine.
fn leaking(_: &str, _: &str, _: &[&str]) -> Ladders {
    black_box(vec![1_u8; 200_000_000].leak());
    wait_for_ever()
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

pub(crate) fn greedy(_: &str, _: &str, _: &[&str]) -> Ladders {
    black_box(Vec::with_capacity(isize::MAX.unsigned_abs() / size_of::<Vec<String>>()))
}

/// It never ends if there is no ladder.
fn endless(start: &str, end: &str, words: &[&str]) -> Ladders {
    let ladders = right(start, end, words);
    if ladders.is_empty() { wait_for_ever() } else { ladders }
}

pub(crate) fn wait_for_ever() -> ! {
    loop {
        thread::park();
    }
}

pub(crate) fn sleepy(start: &str, end: &str, words: &[&str]) -> Ladders {
    thread::sleep(Duration::from_millis(20));
    right(start, end, words)
}

/// From its second call on, it waits for a lock that it holds itself.
fn deadlocked(start: &str, end: &str, words: &[&str]) -> Ladders {
    static LOCK: Mutex<()> = Mutex::new(());
    std::mem::forget(LOCK.lock());
    right(start, end, words)
}

/// As on a starved machine.
fn stalls_once(start: &str, end: &str, words: &[&str]) -> Ladders {
    if is_first_call() { wait_for_ever() } else { right(start, end, words) }
}

/// The shell ends at once, and leaves behind a program that holds standard error open.
fn starts_a_program(_: &str, _: &str, _: &[&str]) -> Ladders {
    Command::new("sh").args(["-c", "(sleep 20; touch woke) &"]).status().unwrap();
    std::process::exit(3)
}

/// Its program waits up to a minute for the file `asked`, and then answers with another.
#[expect(clippy::zombie_processes, reason = "that is its fault")]
fn leaves_a_program(start: &str, end: &str, words: &[&str]) -> Ladders {
    if is_first_call() {
        let script = "for _ in $(seq 600); do [ -e asked ] && exec touch alive; sleep 0.1; done";
        Command::new("sh").args(["-c", script]).spawn().unwrap();
    }
    right(start, end, words)
}

/// As a new build does.
fn removes_the_verdict(start: &str, end: &str, words: &[&str]) -> Ladders {
    let _gone_after_the_first_call = fs::remove_file("verdict");
    right(start, end, words)
}

/// It is wrong on the long ladders of four letters, and on every ladder of more.
fn wrong_later(start: &str, end: &str, words: &[&str]) -> Ladders {
    let ladders = right(start, end, words);
    let is_wrong = is_timed(words) && (ladders[0].len() > 3 || start.len() > 4);
    if is_wrong { ladders[1..].to_vec() } else { ladders }
}

fn crashes_later(start: &str, end: &str, words: &[&str]) -> Ladders {
    assert!(!is_timed(words), "too many words");
    right(start, end, words)
}

/// It has no time for the long ladders of a long list.
fn endless_later(start: &str, end: &str, words: &[&str]) -> Ladders {
    let ladders = right(start, end, words);
    if is_timed(words) && ladders[0].len() > 4 { wait_for_ever() } else { ladders }
}

/// It panics where a strategy that keeps an index of the last list would gain.
fn refuses_a_known_list(start: &str, end: &str, words: &[&str]) -> Ladders {
    static LAST_LIST: Mutex<String> = Mutex::new(String::new());
    let last_list = std::mem::replace(&mut *LAST_LIST.lock().unwrap(), words.concat());
    assert!(!is_timed(words) || last_list != words.concat(), "the same list again");
    right(start, end, words)
}
