//! Small dense word lists, for the property tests.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

#[derive(Clone, Debug)]
pub(super) struct Puzzle {
    pub(super) list: Vec<String>,
    pub(super) start: String,
    pub(super) end: String,
}

fn word(alphabet: &str, letters: usize) -> BoxedStrategy<String> {
    vec(select(alphabet.chars().collect::<Vec<_>>()), letters).prop_map(String::from_iter).boxed()
}

/// Words drawn from so few that many are neighbors and some repeat, with a few of other lengths.
/// The ends are drawn the same way, and so are often unlisted.
pub(super) fn puzzle() -> impl Strategy<Value = Puzzle> {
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
