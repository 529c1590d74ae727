//! The calendar's dealing, blocking, following of its lists, and storing.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use fastrand::Rng;
use twox_hash::XxHash64;

use super::calendar::{PAR, Puzzle};
use super::*;

static WORDS: LazyLock<(Dictionary, Dictionary)> = LazyLock::new(|| dictionaries().unwrap());

fn familiar() -> &'static Dictionary {
    &WORDS.1
}

fn lists() -> Lists<'static> {
    Lists::new(&WORDS.0, familiar()).unwrap()
}

fn year(letters: usize) -> Calendar {
    let mut calendar = Calendar::new(deck(lists(), letters).unwrap());
    calendar.deal_new_year(DAYS, lists()).unwrap();
    calendar
}

fn block(calendar: &mut Calendar, word: &str, today: usize) -> Outcome<Changes> {
    calendar.block(word, today, lists())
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
        calendar.deal_new_year(DAYS, lists()).unwrap();
        assert_eq!([after_block, hashes(&calendar)], expected);
    }
}

/// A plain search, which shares no code with the library.
struct Oracle<'w> {
    neighbors: BTreeMap<&'w str, Vec<&'w str>>,
    blocked: BTreeSet<&'w str>,
}

fn changes(a: &str, b: &str) -> usize {
    a.bytes().zip(b.bytes()).filter(|(a, b)| a != b).count()
}

impl<'w> Oracle<'w> {
    fn new(words: impl IntoIterator<Item = &'w str>) -> Self {
        let words = Vec::from_iter(words);
        let neighbors = |&word| {
            (word, words.iter().copied().filter(|other| changes(word, other) == 1).collect())
        };
        Self { neighbors: words.iter().map(neighbors).collect(), blocked: BTreeSet::new() }
    }

    /// The words that are `PAR` steps from `start`.
    fn at_par(&self, start: &str) -> BTreeSet<&'w str> {
        let mut seen = self.blocked.clone();
        let mut level =
            BTreeSet::from_iter(self.neighbors.get_key_value(start).map(|(&word, _)| word));
        level.retain(|word| seen.insert(word));
        for _ in 0..PAR {
            let next = level.iter().flat_map(|word| &self.neighbors[word]).copied();
            level = next.filter(|word| seen.insert(word)).collect();
        }
        level
    }

    fn is_solvable(&self, [start, end]: &Puzzle) -> bool {
        self.at_par(start).contains(end.as_str())
    }
}

fn of_length(dictionary: &Dictionary, letters: usize) -> impl Iterator<Item = &str> {
    dictionary.words().filter(move |word| word.len() == letters)
}

#[test]
fn after_any_chain_of_blocks_every_day_from_today_is_solvable_and_no_other_changes() {
    let mut repeats_seen = 0;
    for (letters, seed) in [(4, 1), (4, 2), (5, 1), (5, 2), (5, 3), (5, 4)] {
        let (mut calendar, mut oracle) =
            (year(letters), Oracle::new(of_length(familiar(), letters)));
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
fn after_any_edits_to_both_lists_every_day_from_today_is_fair_and_no_other_changes() {
    let (mut days_changed, mut puzzles_added) = (0, 0);
    for seed in 1..=3 {
        let mut random = Rng::with_seed(seed);
        let (pool, mut today) = (of_length(&WORDS.0, 4).collect::<Vec<_>>(), 0);
        let mut known: BTreeSet<&str> = of_length(familiar(), 4).collect();
        let mut rare: BTreeSet<&str> =
            random.choose_multiple(pool.iter().copied(), 300).into_iter().collect();
        let (mut calendar, blocked) = (year(4), "bolt");
        block(&mut calendar, blocked, 0).unwrap();
        for _ in 0..3 {
            known.retain(|_| random.u8(..50) > 0);
            rare.retain(|_| random.u8(..50) > 0);
            known.extend(random.choose_multiple(&pool, 10));
            // Made-up words, since the deck has already allowed for every real one.
            let made_up = |word: &&str| &*format!("{}{}", &word[..3], random.lowercase()).leak();
            rare.extend(known.iter().step_by(5).map(made_up));

            let words = [known.union(&rare).copied().collect(), known.clone()];
            let [allowed, familiar] = words.each_ref().map(|list| Dictionary::new(list).unwrap());
            let before = calendar.clone();
            let lists = Lists::new(&allowed, &familiar).unwrap();
            let changes = calendar.follow_lists(today, lists, 4).unwrap();

            let mut oracles = words.map(Oracle::new);
            let (new, old) = calendar.deck.iter().partition::<Vec<_>, _>(is_not_in(&before.deck));
            assert_eq!(old.len(), before.deck.len());
            assert_eq!(pairs(new.iter().copied()), &detours(&oracles) - &pairs(&before.deck));
            puzzles_added += new.len();

            for oracle in &mut oracles {
                oracle.blocked.insert(blocked);
            }
            let is_fair = |puzzle| oracles.iter().all(|oracle| oracle.is_solvable(puzzle));
            let (old, new) = (dealt(&before), dealt(&calendar));
            for (day, (old, new)) in old.iter().zip(&new).enumerate() {
                assert_eq!(new == old, day < today || is_fair(old), "seed {seed}, day {day}");
                assert!(new == old || is_fair(new), "seed {seed}, day {day}");
                days_changed += usize::from(new != old);
            }
            let replaced = Some(old[today].clone()).filter(|old| *old != new[today]);
            assert_eq!(changes, Changes { replaced, repeats: Vec::new() });
            assert!(distinct(&new) == DAYS && calendar.blocked == before.blocked);
            today += random.usize(..120);
        }
    }
    assert!(days_changed > 0 && puzzles_added > 0);
}

fn is_not_in(deck: &[Puzzle]) -> impl Fn(&&Puzzle) -> bool {
    let deck = BTreeSet::from_iter(deck);
    move |puzzle| !deck.contains(puzzle)
}

/// Each puzzle with its ends in order, since the deck may have it either way round.
fn pairs<'p>(puzzles: impl IntoIterator<Item = &'p Puzzle>) -> BTreeSet<[&'p str; 2]> {
    puzzles.into_iter().map(|[a, b]| [a.min(b).as_str(), a.max(b)]).collect()
}

fn detours<'w>([allowed, familiar]: &[Oracle<'w>; 2]) -> BTreeSet<[&'w str; 2]> {
    let from = |&start: &&'w str| {
        let ends = (&allowed.at_par(start) & &familiar.at_par(start)).into_iter();
        ends.filter(move |&end| start < end && changes(start, end) < PAR)
            .map(move |end| [start, end])
    };
    familiar.neighbors.keys().flat_map(from).collect()
}

fn without(dictionary: &Dictionary, deleted: &str) -> Dictionary {
    Dictionary::new(dictionary.words().filter(|&word| word != deleted)).unwrap()
}

#[test]
fn a_word_that_is_deleted_from_both_lists_leaves_the_calendar() {
    let (mut calendar, puzzle) = (year(4), ["loft", "folk"].map(str::to_owned));
    let (allowed, familiar) = (without(&WORDS.0, "loft"), without(familiar(), "loft"));
    let changes = calendar.follow_lists(10, Lists::new(&allowed, &familiar).unwrap(), 4).unwrap();
    assert_eq!(changes.replaced, Some(puzzle));
    let oracle = Oracle::new(of_length(&familiar, 4));
    assert!(dealt(&calendar)[10..].iter().all(|puzzle| oracle.is_solvable(puzzle)));
}

#[test]
fn a_shortcut_through_a_blocked_word_makes_no_day_unfair() {
    let words = ["aaaa", "baaa", "bbaa", "bbba", "cbba", "cbbc"];
    let familiar = Dictionary::new(words).unwrap();
    let allowed = Dictionary::new(words.iter().chain(&["cbaa"])).unwrap();
    let shortcut = Dictionary::new(words.iter().chain(&["cbaa", "caaa"])).unwrap();
    let [lists, with_shortcut] =
        [&allowed, &shortcut].map(|all| Lists::new(all, &familiar).unwrap());
    let mut calendar = Calendar::new(deck(lists, 4).unwrap());
    calendar.deal_new_year(1, lists).unwrap();
    assert!(calendar.follow_lists(0, with_shortcut, 4).is_err());
    assert_eq!(calendar.block("caaa", 0, with_shortcut).unwrap(), Changes::default());
}

#[test]
fn following_the_same_lists_changes_nothing() {
    let mut calendar = year(5);
    block(&mut calendar, "shore", 0).unwrap();
    let before = calendar.clone();
    assert_eq!(calendar.follow_lists(0, lists(), 5).unwrap(), Changes::default());
    assert!(calendar == before);
}

#[test]
fn the_advice_on_too_few_puzzles_works_and_deals_the_new_ones_first() {
    let ranked = memorable_wordlist::WORDS[..2 * FAMILIAR_WORDS].iter();
    let more = Dictionary::new(ranked.filter(|word| WORDS.0.contains(word))).unwrap();
    let more = Lists::new(&WORDS.0, &more).unwrap();
    let mut blocked = year(5);
    block(&mut blocked, "shore", 0).unwrap();
    let never_dealt = Calendar::new(deck(lists(), 6).unwrap());

    for (before, lists, letters) in
        [(&blocked, more, 5), (&blocked, lists(), 4), (&never_dealt, more, 5)]
    {
        let mut calendar = before.clone();
        let error = calendar.deal_new_year(DAYS, self::lists()).unwrap_err().to_string();
        assert!(error.contains("count more words as familiar") && error.contains("follow_lists"));

        calendar.follow_lists(DAYS - 1, lists, letters).unwrap();
        assert!(calendar.days == before.days && calendar.blocked == before.blocked);
        assert!(calendar.deck.ends_with(&before.deck));
        calendar.deal_new_year(DAYS + 1, lists).unwrap();
        assert_eq!(dealt(&calendar).iter().filter(is_not_in(&before.deck)).count(), DAYS + 1);
    }
}

#[test]
fn the_lists_cannot_be_swapped() {
    let error = Lists::new(familiar(), &WORDS.0).err().unwrap().to_string();
    assert!(
        error.starts_with(r#"the familiar word "aa" is not allowed: give the allowed"#),
        "{error}"
    );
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
        calendar.deal_new_year(DAYS, lists()).unwrap();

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

    calendar.deal_new_year(DAYS, lists()).unwrap();
    for puzzle in dealt(&calendar) {
        assert!(!words.iter().any(|word| needs(&puzzle, word)), "{puzzle:?}");
    }
}

#[test]
fn a_word_is_blocked_as_the_list_spells_it() {
    let mut calendar = year(4);
    block(&mut calendar, " FOLK\n", 10).unwrap();
    assert!(calendar.blocked.iter().eq(["folk"]));

    let allowed =
        Dictionary::new(familiar().words().chain(["Nice", "nice", "Zoë", "zoë", "ne\u{301}"]))
            .unwrap();
    let lists = Lists::new(&allowed, familiar()).unwrap();
    for typed in ["Nice", "Nice\n", " Nice\r\n", "\u{feff}Nice", "Zoe\u{308}\n", "ne\u{301} "] {
        calendar.block(typed, 10, lists).unwrap();
    }
    assert!(calendar.blocked.iter().eq(["Nice", "Zoë", "folk", "ne\u{301}"]));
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
    fails(&short_of_puzzles, "another length", &|calendar| calendar.deal_new_year(DAYS, lists()));
    fails(&short_of_puzzles, r#""wram" is not"#, &|calendar| block(calendar, "WRAM", 0).map(drop));
    fails(&short_of_puzzles, "no day 365", &|calendar| block(calendar, "short", 365).map(drop));
    fails(&short_of_puzzles, "not 0", &|calendar| calendar.deal_new_year(0, lists()));
    fails(&short_of_puzzles, "no day 365", &|calendar| {
        calendar.follow_lists(365, lists(), 4).map(drop)
    });
    let none = Dictionary::new(["cat"]).unwrap();
    let none = Lists::new(&WORDS.0, &none).unwrap();
    fails(&short_of_puzzles, "no puzzle is left", &|calendar| {
        calendar.follow_lists(9, none, 5).map(drop)
    });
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
            calendar.deal_new_year(DAYS, lists()).unwrap();
            changes
        });
        assert!(changes == expected && loaded == original && loaded.blocked.len() == 2);
    }
}

/// Version 0.7.0 saved the file after blocking *snail* on day 20, and gave these hashes.
#[test]
fn a_calendar_from_version_0_7_loads_whole_and_deals_as_it_did() {
    let json = include_str!("saved-by-0.7.0.json").trim_end();
    let mut calendar: Calendar = serde_json::from_str(json).unwrap();
    assert_eq!(serde_json::to_string(&calendar).unwrap(), json);

    let mut found = Vec::new();
    block(&mut calendar, "short", 100).unwrap();
    found.push(hashes(&calendar));
    calendar.deal_new_year(DAYS, lists()).unwrap();
    found.push(hashes(&calendar));
    assert!(!block(&mut calendar, "shore", 50).unwrap().repeats.is_empty());
    found.push(hashes(&calendar));
    assert_eq!(
        found,
        [
            [0x747b_29b1_536b_dc84, 0x5b20_a854_b13c_dcc2],
            [0x91b8_f4fe_f992_f670, 0xb6af_2e4e_ed39_ce22],
            [0xea8d_ea4b_44e6_53d3, 0x95cb_82bf_5d1d_7971]
        ]
    );
}

#[test]
fn the_stored_form_is_three_plain_lists() {
    let json = r#"{"deck":[["snail","short"]],"days":[["snail","short"],null],"blocked":["cog"]}"#;
    let loaded: Calendar = serde_json::from_str(json).unwrap();
    assert_eq!(serde_json::to_string(&loaded).unwrap(), json);
}
