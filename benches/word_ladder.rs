//! The three strategies beside pathfinding's `astar_bag`, each answering one question from scratch.
//!
//! `WORDS=FILE cargo bench --bench word_ladder` runs them on your own list.

mod support {
    pub(crate) mod astar_on_list;
    pub(crate) mod list;
    pub(crate) mod puzzles;
    pub(crate) mod race;
    pub(crate) mod wordnik;
}

use std::hint::black_box;

use criterion::Criterion;
use no_frills::word_ladder::{Dictionary, Error, bfs_dfs, bfs_paths, bidirectional};
use support::puzzles::{PUZZLES, connected_pairs};
use support::race::Race;
use support::{astar_on_list, list, race};

type Solver = fn(&str, &str, &[&str]) -> Result<Vec<Vec<String>>, Error>;

const PEER: (&str, Solver) =
    ("astar_bag", |start, end, list| Ok(astar_on_list::ladders(start, end, list)));

const STRATEGIES: [(&str, Solver); 3] = [
    ("bidirectional", |start, end, list| bidirectional(start, end, list)),
    ("bfs_dfs", |start, end, list| bfs_dfs(start, end, list)),
    ("bfs_paths", |start, end, list| bfs_paths(start, end, list)),
];

fn main() -> Result<(), Error> {
    let list = list::load();
    let words: Vec<&str> = list.words().collect();
    let dictionary = Dictionary::new(&words)?;
    let mut criterion = race::criterion();
    let mut summary = String::new();
    let mut run = |name: &str, list: &[&str], pairs: &[(&str, &str)]| {
        summary += &compare(&mut criterion, name, list, pairs);
    };

    for letters in [4, 5, 7] {
        let name = format!("{letters} letters");
        run(&name, &of_length(&words, letters), &connected_pairs(&dictionary, letters));
    }
    for letters in 2..=8 {
        let name = format!("whole list, {letters} letters");
        run(&name, &words, &connected_pairs(&dictionary, letters));
    }
    run("no ladder", &of_length(&words, 5), &unconnected_pairs(&dictionary, 5));

    let cube: Vec<String> =
        (0..256).map(|bits| format!("{bits:08b}").replace('0', "a").replace('1', "b")).collect();
    let cube: Vec<&str> = cube.iter().map(String::as_str).collect();
    run("40320 ladders", &cube, &[("aaaaaaaa", "bbbbbbbb")]);

    criterion.final_summary();
    print!("{summary}");
    Ok(())
}

/// Checks that the contenders agree on every pair, and then times them.
fn compare(criterion: &mut Criterion, name: &str, list: &[&str], pairs: &[(&str, &str)]) -> String {
    let Some((first, _)) = pairs.first() else { return String::new() };
    let peer_can_run =
        of_length(list, first.chars().count()).into_iter().all(astar_on_list::can_pack);
    let contenders: Vec<_> = peer_can_run.then_some(PEER).into_iter().chain(STRATEGIES).collect();

    for (start, end) in pairs {
        let expected = bidirectional(start, end, list);
        for (name, solve) in &contenders {
            let mut answer = solve(start, end, list);
            if let Ok(ladders) = &mut answer {
                ladders.sort_unstable();
            }
            assert_eq!(answer, expected, "{name} from {start} to {end}");
        }
    }

    let mut race = Race::default();
    let jobs = f64::from(u32::try_from(pairs.len()).unwrap_or(PUZZLES));
    for (name, solve) in contenders {
        race.enter(name, jobs, move || {
            for (start, end) in pairs {
                drop(black_box(solve(start, end, black_box(list))));
            }
        });
    }
    race.run(criterion, name)
}

fn of_length<'w>(words: &[&'w str], letters: usize) -> Vec<&'w str> {
    words.iter().copied().filter(|word| word.chars().count() == letters).collect()
}

/// Pairs with one end in the largest group and one outside it, half of them each way round.
fn unconnected_pairs(dictionary: &Dictionary, letters: usize) -> Vec<(&str, &str)> {
    let outsiders = dictionary.components(letters).into_iter().skip(1).map(|words| words[0]);
    let pairs = connected_pairs(dictionary, letters).into_iter().zip(outsiders);
    pairs
        .flat_map(|((inside, _), outside)| [(inside, outside), (outside, inside)])
        .take(PUZZLES as usize)
        .collect()
}
