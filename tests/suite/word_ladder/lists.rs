//! Word lists, for the property tests.

use fastrand::Rng;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

#[derive(Clone, Debug)]
pub(super) struct Puzzle {
    pub(super) list: Vec<String>,
    pub(super) start: String,
    pub(super) end: String,
}

fn word(alphabet: &str, letters: usize) -> BoxedStrategy<String> {
    vec(select(alphabet.chars().collect::<Vec<_>>()), letters).prop_map(String::from_iter).boxed()
}

pub(super) fn puzzle() -> impl Strategy<Value = Puzzle> {
    prop_oneof![dense_puzzle(), walked_puzzle()]
}

/// One step of a random walk, and the other words that it brings to the list.
#[derive(Clone, Debug)]
struct Step {
    position: Index,
    letter: Index,
    /// Takes this step before the last one too, which makes two ways round.
    has_fork: bool,
    /// Also changes the letter eight places on, which is no step but shares a byte of a signature.
    has_decoy: bool,
    dead_end: Option<(Index, Index)>,
}

fn step() -> impl Strategy<Value = Step> {
    any::<(Index, Index, bool, bool, Option<(Index, Index)>)>().prop_map(
        |(position, letter, has_fork, has_decoy, dead_end)| Step {
            position,
            letter,
            has_fork,
            has_decoy,
            dead_end,
        },
    )
}

/// A sparse list around a random walk, so that ladders are long. Where a gap is left in the walk,
/// the end is listed and most likely out of reach.
fn walked_puzzle() -> impl Strategy<Value = Puzzle> {
    let alphabet = select(vec!["abcd", "abcdefgh", "aeéèêë", "iéũǩ", "aółźґя", "aä中🦀"]);
    let letters =
        prop_oneof![3 => 3..=8_usize, 2 => 9..=17_usize, 2 => 12..=14_usize, 1 => 31..=33_usize];
    let gap = prop::option::weighted(0.45, any::<Index>());
    (alphabet, letters, vec(step(), 4..14), gap, any::<bool>())
        .prop_flat_map(|(alphabet, letters, steps, gap, lists_start)| {
            let Puzzle { mut list, start, end } = walk(alphabet, letters, &steps, gap);
            list.extend(lists_start.then(|| start.clone()));
            (Just(list).prop_shuffle(), Just(start), Just(end))
        })
        .prop_map(|(list, start, end)| Puzzle { list, start, end })
}

fn walk(alphabet: &str, letters: usize, steps: &[Step], gap: Option<Index>) -> Puzzle {
    let alphabet: Vec<char> = alphabet.chars().collect();
    let change = |word: &[char], position: usize, letter: Index| {
        let others: Vec<char> =
            alphabet.iter().copied().filter(|&other| other != word[position]).collect();
        [&word[..position], &[*letter.get(&others)], &word[position + 1..]].concat()
    };
    let mut path = vec![vec![alphabet[0]; letters]; 2];
    let mut list = Vec::new();
    for (number, step) in steps.iter().enumerate() {
        let (before, here) = (&path[number], &path[number + 1]);
        let position = step.position.index(letters);
        let mut next = change(here, position, step.letter);
        let far_position = if position < 8 { position + 8 } else { position - 8 };
        let decoy = (far_position < letters).then(|| change(&next, far_position, step.letter));
        if gap.is_some_and(|gap| gap.index(steps.len()) == number) {
            next = decoy.unwrap_or_else(|| change(&next, (position + 1) % letters, step.letter));
        } else {
            list.extend(decoy.filter(|_| step.has_decoy));
            list.extend(step.has_fork.then(|| change(before, position, step.letter)));
            list.extend(step.dead_end.map(|(at, letter)| change(here, at.index(letters), letter)));
        }
        list.push(next.clone());
        path.push(next);
    }
    let spell = |word: &Vec<char>| String::from_iter(word);
    Puzzle {
        list: list.iter().map(spell).collect(),
        start: spell(&path[0]),
        end: spell(&path[steps.len() + 1]),
    }
}

/// Words drawn from so few that many are neighbors and some repeat, with a few of other lengths.
/// The ends are drawn the same way, and so are often unlisted.
fn dense_puzzle() -> impl Strategy<Value = Puzzle> {
    let narrow = select(vec![
        ("ab", 5, 50),
        ("abc", 3, 40),
        ("abcd", 3, 60),
        ("\0Az\x7f", 2, 20),
        ("aä中🦀", 2, 20),
        ("aßé", 3, 40),
        // Letters that are alike in their lowest seven bits, or in all but the seventh.
        ("iéũǩ", 3, 40),
        ("аѰё\u{411}", 3, 40),
        ("abc", 1, 5),
    ])
    .prop_map(|(alphabet, letters, most)| (word(alphabet, letters), most));
    // Cliques on both sides of the size at which a dictionary stops listing their pairs.
    let wide_word = (prop::char::range('0', 'Z'), select(vec!['a', 'a', 'a', 'b', 'b', 'c']));
    let wide = Just((wide_word.prop_map(|(a, b)| String::from_iter([a, b])).boxed(), 250));
    // Padding takes words past the eight and the sixteen letters that pack into numbers.
    let padding = select(vec!["", "", "p", "ppp", "ppppp", "pppppp", "pppppppppppppp"]);

    (prop_oneof![6 => narrow, 1 => wide], padding).prop_flat_map(|((word, most), padding)| {
        let word = word.prop_map(move |word| format!("{padding}{word}"));
        let entry = prop_oneof![15 => word.clone(), 1 => "[abä]{0,4}"];
        (vec(entry, most / 4..=most), word.clone(), word).prop_map(|(list, start, end)| Puzzle {
            list,
            start,
            end,
        })
    })
}

/// A puzzle with both ends listed.
pub(super) fn listed_puzzle() -> impl Strategy<Value = Puzzle> {
    puzzle().prop_map(|mut puzzle| {
        puzzle.list.extend([puzzle.start.clone(), puzzle.end.clone()]);
        puzzle
    })
}

/// Hundreds of words, with both ends listed, for the code that small lists never reach.
pub(super) fn large_puzzle() -> impl Strategy<Value = Puzzle> {
    let shapes: Vec<fn(&mut Rng) -> Puzzle> = vec![grid, rows, scattered];
    (select(shapes), any::<u64>()).prop_map(|(shape, seed)| {
        let mut random = Rng::with_seed(seed);
        let Puzzle { mut list, mut start, mut end } = shape(&mut random);
        list.extend([start.clone(), end.clone()]);
        random.shuffle(&mut list);
        if random.bool() {
            std::mem::swap(&mut start, &mut end);
        }
        Puzzle { list, start, end }
    })
}

/// Most of the four-letter words over six letters, which make wide levels of small cliques. The end
/// lies beyond the far side.
fn grid(random: &mut Rng) -> Puzzle {
    let alphabet: Vec<char> = random.choice(["abcdef", "aółźґя"]).unwrap().chars().collect();
    let spell =
        |code: usize| [1, 6, 36, 216].map(|unit| alphabet[code / unit % 6]).iter().collect();
    let mut list: Vec<String> = (0..1296).filter(|_| random.f64() < 0.6).map(spell).collect();
    list.extend(
        alphabet.iter().map(|&first| String::from_iter([first, alphabet[5], alphabet[5], 'x'])),
    );
    Puzzle { list, start: spell(0), end: String::from_iter(['x', alphabet[5], alphabet[5], 'x']) }
}

/// Each end is in or beside a clique of 300 words, and a few smaller ones may join the two.
fn rows(random: &mut Rng) -> Puzzle {
    let letters: Vec<char> = ('中'..).take(600).collect();
    let word = |index: usize, row| String::from_iter([letters[index], row]);
    let mut list: Vec<String> =
        (0..600).map(|at| word(at, if at < 300 { 's' } else { 'e' })).collect();
    for row in ['a', 'b', 'c'] {
        list.extend((0..random.usize(..8)).map(|_| word(random.usize(..600), row)));
    }
    Puzzle { list, start: word(0, 's'), end: word(599, if random.bool() { 'e' } else { 'f' }) }
}

/// Two-letter words over more letters than there are bytes, with few neighbors.
fn scattered(random: &mut Rng) -> Puzzle {
    let letters: Vec<char> = ('a'..='z').chain('中'..).take(random.usize(300..400)).collect();
    let word = |_| (0..2).map(|_| letters[random.usize(..letters.len())]).collect();
    let list: Vec<String> = (0..600).map(word).collect();
    Puzzle { start: list[0].clone(), end: list[1].clone(), list }
}
