//! Numbers of things, in English.

use std::fmt::Display;

/// A number with its noun, as in `1 step` and `2 steps`.
pub(crate) fn counted(number: impl Display, noun: &str) -> String {
    match number.to_string().as_str() {
        "1" => format!("1 {noun}"),
        number => format!("{number} {noun}s"),
    }
}
