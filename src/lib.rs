//! Shortest word ladders, adjacent-flip puzzles and random knight walks.

pub mod word_ladder;
