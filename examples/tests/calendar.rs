//! The calendar's dealing, blocking and storing.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use fastrand::Rng;

use super::*;

static WORDS: LazyLock<(Dictionary, Dictionary)> = LazyLock::new(|| dictionaries().unwrap());

fn familiar() -> &'static Dictionary {
    &WORDS.1
}

fn year(letters: usize) -> Calendar {
    let mut calendar = Calendar::new(deck(&WORDS.0, familiar(), letters).unwrap());
    calendar.deal_new_year(familiar()).unwrap();
    calendar
}

fn block(calendar: &mut Calendar, word: &str, today: usize) -> Outcome<Changes> {
    calendar.block(word, today, &WORDS.0, familiar())
}

fn dealt(calendar: &Calendar) -> Vec<Puzzle> {
    calendar.days.iter().map(|day| day.clone().unwrap()).collect()
}

fn needs([start, end]: &Puzzle, word: &str) -> bool {
    familiar().ladders(start, end).unwrap().iter().all(|ladder| ladder.contains(&word))
}

fn distinct(puzzles: &[Puzzle]) -> usize {
    puzzles.iter().collect::<BTreeSet<_>>().len()
}

fn hashes(calendar: &Calendar) -> [u64; 2] {
    let hash = |all: &Vec<Puzzle>| XxHash64::oneshot(0, all.concat().join(" ").as_bytes());
    [&calendar.deck, &dealt(calendar)].map(hash)
}

/// Users store these, and may make them again.
#[test]
fn the_deck_and_the_days_never_change() {
    assert_eq!(hashes(&year(4)), [0xf6c7_60ea_2557_e1f4, 0xd81e_f746_3549_d606]);
    assert_eq!(hashes(&year(5)), [0xb530_3fc5_acc3_914e, 0x1e36_9b5c_8f71_3d69]);
}

#[test]
fn nor_do_those_after_a_block_and_a_new_year() {
    for (letters, word, expected) in [
        (
            4,
            "bolt",
            [
                [0x1c3e_538e_7664_3aad, 0x0df5_e260_1206_62bc],
                [0xed6d_7975_91d2_5b1e, 0x3d6c_fb28_82c9_dbc2],
            ],
        ),
        (
            5,
            "short",
            [
                [0xdcf4_404c_ce7a_ac70, 0x73ca_9acd_7629_d7dd],
                [0x0649_ace3_2f91_8640, 0xacb4_f10c_b895_c275],
            ],
        ),
    ] {
        let mut calendar = year(letters);
        block(&mut calendar, word, 200).unwrap();
        let after_block = hashes(&calendar);
        calendar.deal_new_year(familiar()).unwrap();
        assert_eq!([after_block, hashes(&calendar)], expected);
    }
}

/// A plain search, which shares no code with the library.
struct Oracle {
    neighbors: BTreeMap<&'static str, Vec<&'static str>>,
    blocked: BTreeSet<&'static str>,
}

impl Oracle {
    fn new(letters: usize) -> Self {
        let words = || familiar().words().filter(|word| word.len() == letters);
        let changes = |a: &str, b: &str| a.bytes().zip(b.bytes()).filter(|(a, b)| a != b).count();
        let neighbors = |word| (word, words().filter(|other| changes(word, other) == 1).collect());
        Self { neighbors: words().map(neighbors).collect(), blocked: BTreeSet::new() }
    }

    /// Blocking makes no ladder shorter, so a walk of `PAR` steps is enough.
    fn is_solvable(&self, [start, end]: &Puzzle) -> bool {
        let mut reached = BTreeSet::from([start.as_str()]);
        for _ in 0..PAR {
            let allowed = reached.difference(&self.blocked);
            reached = allowed.flat_map(|word| &self.neighbors[word]).copied().collect();
        }
        reached.contains(end.as_str()) && !self.blocked.contains(end.as_str())
    }
}

#[test]
fn after_any_chain_of_blocks_every_day_from_today_is_solvable_and_no_other_changes() {
    let mut repeats_seen = 0;
    for (letters, seed) in [(4, 1), (4, 2), (5, 1), (5, 2), (5, 3), (5, 4)] {
        let (mut calendar, mut oracle) = (year(letters), Oracle::new(letters));
        let (mut random, mut today) = (Rng::with_seed(seed), 0);
        for _ in 0..8 {
            // A word of a coming ladder, so that each block changes something.
            let before = dealt(&calendar);
            let [start, end] = &before[random.usize(today..DAYS)];
            let word =
                familiar().ladders(start, end).unwrap().get(0).unwrap()[random.usize(..=PAR)];
            let changes = block(&mut calendar, word, today).unwrap();
            oracle.blocked.insert(word);

            let (after, mut repeats) = (dealt(&calendar), Vec::new());
            for (day, (old, new)) in before.iter().zip(&after).enumerate() {
                assert_eq!(new == old, day < today || oracle.is_solvable(old), "{word}, {day}");
                assert!(new == old || oracle.is_solvable(new), "{word}, {day}");
                if new != old && (before.contains(new) || after[..day].contains(new)) {
                    repeats.push(day);
                }
                let soon_after = &after[day + 1..DAYS.min(day + 30)];
                assert!(!soon_after.contains(new), "{word}, {day}");
            }
            let mut unused = calendar.deck.iter().filter(|puzzle| !after.contains(puzzle));
            assert!(repeats.is_empty() || !unused.any(|puzzle| oracle.is_solvable(puzzle)));
            repeats_seen += repeats.len();

            let replaced = Some(before[today].clone()).filter(|old| *old != after[today]);
            assert_eq!(changes, Changes { replaced, repeats }, "{word}");
            today += random.usize(..40);
        }
    }
    assert!(repeats_seen > 0);
}

#[test]
fn a_block_changes_only_the_days_from_today_that_need_the_word() {
    for (letters, word) in [(4, "bolt"), (5, "short")] {
        let (mut calendar, today) = (year(letters), 200);
        let before = dealt(&calendar);
        for part in [&before[..today], &before[today..]] {
            assert!(part.iter().any(|puzzle| needs(puzzle, word)));
        }
        block(&mut calendar, word, today).unwrap();
        let after = dealt(&calendar);
        for (day, (old, new)) in before.iter().zip(&after).enumerate() {
            assert_eq!(new != old, day >= today && needs(old, word), "{day}");
        }
        assert_eq!(distinct(&after), DAYS);
    }
}

#[test]
fn todays_puzzle_stays_solvable_at_par_or_is_replaced() {
    let (first, today, puzzle) = (year(5), 3, ["snail", "short"].map(str::to_owned));
    assert_eq!(dealt(&first)[today], puzzle);
    let on_the_way = familiar().ladders("snail", "short").unwrap().get(0).unwrap()[1];
    for (word, replaced) in [("short", true), (on_the_way, true), ("grave", false)] {
        let mut calendar = first.clone();
        let changes = block(&mut calendar, word, today).unwrap();
        assert_eq!(changes.replaced.as_ref(), replaced.then_some(&puzzle), "{word}");

        let [start, end] = &dealt(&calendar)[today];
        let played_with = calendar.unblocked(&WORDS.0).unwrap();
        assert_eq!(played_with.toward(end).unwrap().distance(start), Ok(Some(PAR)), "{word}");
    }
}

#[test]
fn too_few_puzzles_is_an_error_with_advice() {
    let mut calendar = Calendar::new(deck(&WORDS.0, familiar(), 6).unwrap());
    let error = calendar.deal_new_year(familiar()).unwrap_err();
    assert!(error.to_string().contains("count more words as familiar"), "{error}");
}

#[test]
fn a_block_that_runs_out_of_puzzles_still_takes_effect() {
    let mut calendar = year(5);
    block(&mut calendar, "share", 0).unwrap();
    let todays = calendar.days[98].clone();
    let Changes { replaced, repeats } = block(&mut calendar, "score", 98).unwrap();
    assert!(replaced.is_some() && replaced == todays && !repeats.is_empty());
    assert!(!dealt(&calendar)[98..].iter().any(|puzzle| needs(puzzle, "score")));
}

#[test]
fn no_puzzle_comes_back_while_unused_ones_are_left() {
    for (letters, word) in [(4, "bolt"), (5, "short")] {
        let mut calendar = year(letters);
        block(&mut calendar, word, 200).unwrap();
        let first = dealt(&calendar);
        calendar.deal_new_year(familiar()).unwrap();

        let is_usable = |puzzle: &&Puzzle| first.contains(puzzle) || !needs(puzzle, word);
        let usable = calendar.deck.iter().filter(is_usable).count();
        assert_eq!(distinct(&[first, dealt(&calendar)].concat()), usable.min(2 * DAYS));
    }
}

#[test]
fn a_second_block_keeps_the_first() {
    let (mut calendar, words) = (year(4), ["bolt", "cart"]);
    for word in words {
        block(&mut calendar, word, 0).unwrap();
    }
    let played_with = calendar.unblocked(&WORDS.0).unwrap();
    assert_eq!(words.map(|word| played_with.contains(word)), [false, false]);

    calendar.deal_new_year(familiar()).unwrap();
    for puzzle in dealt(&calendar) {
        assert!(!words.iter().any(|word| needs(&puzzle, word)), "{puzzle:?}");
    }
}

#[test]
fn a_word_is_blocked_as_the_list_spells_it() {
    let mut calendar = year(4);
    block(&mut calendar, " FOLK\n", 10).unwrap();
    let with_capitals = Dictionary::new(["Nice", "nice"]).unwrap();
    calendar.block("Nice", 10, &with_capitals, familiar()).unwrap();
    assert!(calendar.blocked.iter().eq(["Nice", "folk"]));
}

#[test]
fn a_call_that_fails_names_its_cause_and_changes_nothing() {
    let mut short_of_puzzles = year(5);
    block(&mut short_of_puzzles, "shore", 0).unwrap();
    let one_puzzle = Calendar::new(vec![["snail", "short"].map(str::to_owned)]);

    let fails = |before: &Calendar, cause: &str, call: &dyn Fn(&mut Calendar) -> Outcome| {
        let mut calendar = before.clone();
        let error = call(&mut calendar).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
        assert!(calendar == *before, "{cause}");
    };
    fails(&short_of_puzzles, "another length", &|calendar| calendar.deal_new_year(familiar()));
    fails(&short_of_puzzles, r#""wram" is not"#, &|calendar| block(calendar, "WRAM", 0).map(drop));
    fails(&short_of_puzzles, "no day 365", &|calendar| block(calendar, "short", 365).map(drop));
    fails(&one_puzzle, "no puzzle is left", &|calendar| block(calendar, "short", 0).map(drop));
}

#[test]
fn a_calendar_that_is_saved_and_loaded_goes_on_as_the_original_does() {
    for (letters, [first, second]) in [(4, ["bolt", "cart"]), (5, ["snail", "short"])] {
        let mut original = year(letters);
        block(&mut original, first, 20).unwrap();
        let json = serde_json::to_string(&original).unwrap();
        let mut loaded: Calendar = serde_json::from_reader(json.as_bytes()).unwrap();

        let [changes, expected] = [&mut loaded, &mut original].map(|calendar| {
            let changes = block(calendar, second, 100).unwrap();
            calendar.deal_new_year(familiar()).unwrap();
            changes
        });
        assert!(changes == expected && loaded == original && loaded.blocked.len() == 2);
    }
}

#[test]
fn the_stored_form_is_three_plain_lists() {
    let json = r#"{"deck":[["snail","short"]],"days":[["snail","short"],null],"blocked":["cog"]}"#;
    let loaded: Calendar = serde_json::from_str(json).unwrap();
    assert_eq!(serde_json::to_string(&loaded).unwrap(), json);
}
