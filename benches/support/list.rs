//! The word list that a bench runs on: the file that `WORDS` names, or else Wordnik's.

use no_frills::word_list::WordList;

pub(crate) fn load() -> WordList {
    let list = std::env::var_os("WORDS")
        .map_or_else(|| WordList::parse(super::wordnik::text()), WordList::read);
    // The fault is in the user's file, so this ends with one line and no panic.
    let list = list.unwrap_or_else(|error| {
        eprintln!("error: {error}");
        std::process::exit(1)
    });
    eprintln!("words read: {}, entries skipped: {}", list.words().count(), list.skipped().len());
    list
}
