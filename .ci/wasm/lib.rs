//! A user's module that calls every public module. `check.mjs` has the answers.

use no_frills::word_ladder::{Dictionary, Strategy};
use no_frills::{flip, knight};

const WORDS: [&str; 6] = ["hot", "dot", "dog", "lot", "lög", "log"];

#[unsafe(no_mangle)]
pub extern "C" fn ladders(strategy: usize) -> usize {
    Strategy::ALL[strategy].explain("hit", "lög", WORDS).unwrap().ladders.concat().len()
}

#[unsafe(no_mangle)]
pub extern "C" fn detour() -> usize {
    let dictionary = Dictionary::new(WORDS).unwrap();
    dictionary.avoiding(["lot"]).distance("hot", "lög").unwrap().unwrap()
}

#[unsafe(no_mangle)]
pub extern "C" fn bricks(cells: usize) -> usize {
    flip::bricks(&format!("B{}B", "W".repeat(cells - 2))).unwrap().unwrap().len()
}

#[unsafe(no_mangle)]
pub extern "C" fn coins(cells: usize) -> usize {
    flip::coins(&"*".repeat(cells), &"o".repeat(cells)).unwrap().unwrap()
}

#[unsafe(no_mangle)]
pub extern "C" fn ln_chance(n: usize, k: u64, row: usize, col: usize) -> f64 {
    knight::Board::new(n, n).unwrap().ln_probability(k, row, col).unwrap()
}

#[cfg(feature = "word-list")]
#[unsafe(no_mangle)]
pub extern "C" fn distinct_words() -> usize {
    let list = no_frills::word_list::WordList::parse(r#"["KİR", "kir", "KIZ", "3rd"]"#).unwrap();
    Dictionary::new(&list).unwrap().len()
}
