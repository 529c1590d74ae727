//! A header over text, which only its wording can tell from a word.

use super::item::{Item, Items};
use crate::word_list::skipped::Reason;
use crate::word_list::text::is_word;
use crate::word_list::word::normalize;

/// Italian's plural, `parole`, is left out as an everyday English word.
const LABELS: &[&str] = &[
    "word",
    "words",
    "headword",
    "term",
    "lemma",
    "expression",
    "mot",
    "mots",
    "wort",
    "wörter",
    "woerter",
    "palabra",
    "palabras",
    "palavra",
    "palavras",
    "parola",
    "woord",
    "woorden",
    "słowo",
    "słowa",
    "слово",
    "слова",
];

pub(super) fn is_label(text: &str) -> bool {
    // An entry may be as long as the file, and isn't worth normalizing then. Writing a label's
    // accents apart from their letters doesn't double its length.
    let is_short = LABELS.iter().any(|label| text.len() <= 2 * label.len());
    is_short && LABELS.contains(&normalize(text).as_str())
}

/// The `items`, with the row of the first word set aside if that word is a label.
pub(super) fn set_aside<'a>(items: impl Fn() -> Items<'a>) -> Items<'a> {
    let Some(header) = header_line(items()) else { return items() };
    let before = items().take_while(move |&(line, _)| line < header);
    let after = items().skip_while(move |&(line, _)| line <= header);
    Box::new(before.chain([(header, Item::Aside(Reason::Header))]).chain(after))
}

/// Whether a label is a word like the `next`, as in a sorted list or a ladder from `word` to `wore`.
pub(super) fn is_like(label: &str, next: &str) -> bool {
    // A third `char` may be the accent of the second.
    let opening = |word: &str| normalize(&word.chars().take(3).collect::<String>());
    opening(label).chars().take(2).eq(opening(next).chars().take(2))
}

fn header_line(items: Items<'_>) -> Option<usize> {
    // A title may stand above the header.
    let mut words = items.filter_map(|(line, item)| match item {
        Item::Entry(entry) if is_word(&entry) => Some((line, entry)),
        _ => None,
    });
    let (line, label) = words.next().filter(|(_, first)| is_label(first))?;
    words.next().is_none_or(|(_, next)| !is_like(&label, &next)).then_some(line)
}
