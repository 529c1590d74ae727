//! How words, and lists of them, are kept in memory.

mod by_length;
mod intake;
mod jagged;
mod letters;
mod one_length;
mod signatures;
mod word_id;
mod words;

pub(super) use by_length::split_by_length;
pub(super) use jagged::Jagged;
pub(super) use letters::{changed_letters, letter_count};
pub(super) use one_length::read_one_length;
pub(super) use signatures::{Signature, SignatureList, signature};
pub(super) use word_id::{WordId, release, retain};
pub(super) use words::Words;
