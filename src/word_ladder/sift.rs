//! Picks the words of one length out of a mixed list.

use super::error::Error;
use super::graph::{Keys, Packed};
use super::limits::MAX_LIST_BYTES;
use super::words::{WordId, Words};

/// The words that a ladder between two ends can use, the start included.
pub(super) enum Sifted {
    /// Short ASCII words, perhaps with repeats.
    Packed(Packed),
    /// Any words, without repeats.
    General(Words),
}

/// The ids of a puzzle's two ends.
#[derive(Clone, Copy)]
pub(super) struct Ends {
    pub(super) start: WordId,
    pub(super) end: WordId,
}

/// Keeps the words that are as long as the ends. Returns `None` if `end` is not among them.
pub(super) fn sift<S: AsRef<str>>(
    start: &str,
    end: &str,
    list: impl IntoIterator<Item = S>,
) -> Result<Option<(Sifted, Ends)>, Error> {
    let letters = start.chars().count();
    if letters != end.chars().count() {
        return Err(Error::length_mismatch(start, end));
    }
    if letters == 0 {
        return Ok(None);
    }
    let (mut packed, mut general) = (Packed::new(letters), Words::new(letters));
    let mut bytes = 0;
    for word in list {
        let word = word.as_ref();
        // If the first `letters` bytes are ASCII, the length in bytes settles the matter. Counting
        // the letters of every word would cost more than the search.
        let Some(head) = word.as_bytes().get(..letters) else { continue };
        if letters <= Packed::MAX_LETTERS
            && let Some(head) = Packed::pack(head)
        {
            if word.len() == letters {
                bytes = admit(bytes, word)?;
                packed.push(head);
            }
        } else if if head.is_ascii() { word.len() } else { word.chars().count() } == letters {
            bytes = admit(bytes, word)?;
            general.push(word);
        }
    }
    Ok(place_ends(start, end, packed, general))
}

/// Adds a word's bytes to a running total, within the limit.
#[inline]
fn admit(bytes: usize, word: &str) -> Result<usize, Error> {
    let total = bytes + word.len();
    if total > MAX_LIST_BYTES { Err(Error::LIST_TOO_LARGE) } else { Ok(total) }
}

fn place_ends(
    start: &str,
    end: &str,
    mut packed: Packed,
    mut general: Words,
) -> Option<(Sifted, Ends)> {
    let packs = |word: &str| word.len() <= Packed::MAX_LETTERS && word.is_ascii();
    if general.len() == 0 && packs(start) && packs(end) {
        let end_id = packed.find(end)?;
        let start_id = if start == end { end_id } else { WordId::new(packed.word_count()) };
        packed.push(Packed::pack(start.as_bytes())?);
        return Some((Sifted::Packed(packed), Ends { start: start_id, end: end_id }));
    }
    for word in WordId::all(packed.word_count()) {
        general.push(packed.spell(word));
    }
    let mut words = general.distinct();
    let find = |sought: &str| words.iter().position(|word| word == sought).map(WordId::new);
    let end = find(end)?;
    let start = find(start).unwrap_or_else(|| {
        words.push(start);
        WordId::new(words.len() - 1)
    });
    Some((Sifted::General(words), Ends { start, end }))
}
