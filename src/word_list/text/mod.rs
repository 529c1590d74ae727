//! From bytes to text, and on to rows and cells or to tokens.

mod cells;
pub(super) mod decode;
mod lines;
mod quotes;
mod rows;
mod tokens;

pub(super) use cells::{Kind, Splitter, bare, is_letter, is_placeholder};
pub(super) use lines::{is_spare, trim};
pub(super) use quotes::Quotes;
pub(super) use rows::{Row, rows};
pub(super) use tokens::{Token, tokens, unescape};
