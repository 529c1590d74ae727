//! The word list that a bench runs on: the file that `WORDS` names, or else Wordnik's.

use std::path::PathBuf;

use no_frills::word_list::WordList;

fn path() -> Option<PathBuf> {
    std::env::var_os("WORDS").map(PathBuf::from)
}

pub(crate) fn name() -> String {
    let file = path().and_then(|path| Some(path.file_name()?.to_string_lossy().into_owned()));
    file.unwrap_or_else(|| "Wordnik's list".to_owned())
}

pub(crate) fn load() -> WordList {
    let list = path().map_or_else(|| WordList::parse(super::wordnik::text()), WordList::read);
    // The fault is in the user's file, so this ends with one line and no panic.
    let list = list.unwrap_or_else(|error| {
        eprintln!("error: {error}");
        std::process::exit(1)
    });
    let (words, skipped) = (list.words().count(), list.skipped().len());
    eprintln!("{}: words read: {words}, entries skipped: {skipped}", name());
    list
}
