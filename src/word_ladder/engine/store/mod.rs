//! How words, and lists of them, are kept in memory.

mod alphabet;
mod buffer;
mod by_length;
mod intake;
mod jagged;
mod letters;
mod linked;
mod one_length;
mod signatures;
mod unsorted;
mod word_id;
mod words;

pub(crate) use buffer::{release, retain};
pub(crate) use by_length::split_by_length;
pub(crate) use jagged::Jagged;
pub(crate) use letters::{changed_letters, letter_count};
pub(crate) use linked::LinkedLists;
pub(crate) use one_length::read_one_length;
pub(crate) use signatures::{Signature, SignatureList};
pub(crate) use unsorted::Unsorted;
pub(crate) use word_id::WordId;
pub(crate) use words::Words;
