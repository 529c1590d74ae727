//! Shortest word ladders, adjacent-flip puzzles and random knight walks.

pub mod flip;
pub mod knight;
pub mod word_ladder;
#[cfg(feature = "word-list")]
pub mod word_list;
