//! How words, and lists of them, are kept in memory.

mod by_length;
mod intake;
mod jagged;
mod letters;
mod signatures;
mod word_id;
mod words;

pub(super) use by_length::split_by_length;
pub(super) use intake::Intake;
pub(super) use jagged::Jagged;
pub(super) use letters::{changed_letters, continuing_bytes, letter_count};
pub(super) use signatures::{Signature, SignedWords, pack_ascii, signature};
pub(super) use word_id::{WordId, retain};
pub(super) use words::Words;
