//! What stands around the word on each line of a plain list: a bullet, a number, a count.

use crate::word_list::lines::{Line, sample};
use crate::word_list::text::{
    has_structure, holds_for_most, is_letter, is_letter_at, is_padding, is_single_word, is_spare,
    without_remark,
};
use crate::word_list::word::{HEBREW_GERESH, JOINERS, Rules};

/// Every line is compared with the frame, so reading all of a huge one would take quadratic time.
const MOST_MARKS: usize = 256;

/// What a line has before its first piece with a letter, and after its last. By default, nothing.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Frame<'t> {
    before: Side<'t>,
    after: Side<'t>,
}

impl<'t> Frame<'t> {
    /// The frame that over half of the lines, and at least two, have around a single word.
    pub(super) fn detect(text: &'t str, rules: Rules) -> Option<Self> {
        let is_phrase = |entry: &str| !has_structure(entry) && !entry.contains(['\t', '|']);
        let is_entry = if rules.keep_phrases { is_phrase } else { is_single_word };
        let frame_of = |line: Line<'t>| {
            let (frame, entry) = split(without_remark(line.text), is_in_word)?;
            is_entry(entry).then_some(frame)
        };
        // A heading has no say, but `[cat, 9]` is a row if it frames a word.
        let is_row = |&line: &Line<'t>| {
            line.heading().is_none_or(|heading| heading.may_be_row() && frame_of(line).is_some())
        };
        let frames = sample(text).filter(is_row).map(frame_of);
        let frame = leader(frames.clone())??;
        // Marks that only touch the word, as in `'tis` and `-ing`, are symbols to be kept.
        let is_spelling = rules.keep_symbols && frame.before.touches() && frame.after.touches();
        if is_spelling || frame == Self::default() {
            return None;
        }
        let fits = frames.map(|other| other == Some(frame));
        (fits.clone().nth(1).is_some() && holds_for_most(fits)).then_some(frame)
    }

    /// What a line has inside this frame. Its entry may end in symbols, as in `Mr. 9`.
    pub(super) fn entry(self, line: &'t str) -> Option<&'t str> {
        let inside = |(frame, entry)| (self == frame).then_some(entry);
        inside(split(line, is_in_word)?).or_else(|| inside(split(line, |sign| !is_padding(sign))?))
    }

    pub(super) fn has_number(self) -> bool {
        self.before.after_number.is_some() || self.after.after_number.is_some()
    }

    /// A number with a mark between it and the word, as in `1. cat`, only numbers the line.
    pub(super) fn has_count(self) -> bool {
        self.before.after_number == Some(Marks("")) || self.after.after_number.is_some()
    }
}

/// The value that over half of `values` have, if any does. This is Boyer and Moore's vote.
fn leader<T: Copy + PartialEq>(values: impl Iterator<Item = T>) -> Option<T> {
    let (mut leader, mut lead) = (None, 0_usize);
    for value in values {
        if lead == 0 {
            leader = Some(value);
        }
        lead = if leader == Some(value) { lead + 1 } else { lead - 1 };
    }
    leader
}

/// Digits are, so that `3rd` isn't `rd` in a frame. So are Persian's joiners and the Hebrew geresh.
fn is_in_word(sign: char) -> bool {
    sign.is_alphanumeric() || is_letter(sign) || JOINERS.contains(&sign) || sign == HEBREW_GERESH
}

/// A line's frame and its entry, if it has a letter.
fn split(line: &str, is_in_piece: impl Fn(char) -> bool + Copy) -> Option<(Frame<'_>, &str)> {
    let line = line.trim_end_matches(is_spare);
    let (first, _) = line.char_indices().find(|&sign| is_letter_at(line, sign))?;
    let (last, _) = line.char_indices().rfind(|&sign| is_letter_at(line, sign))?;
    let before = line[..first].trim_end_matches(is_in_piece);
    let after = line[last..].trim_start_matches(is_in_piece);
    let frame = Frame { before: Side::of(before), after: Side::of(after) };
    Some((frame, &line[before.len()..line.len() - after.len()]))
}

/// One side of a frame. All from its first digit to its last is one number, whatever its value.
#[derive(Clone, Copy, Default, PartialEq)]
struct Side<'t> {
    /// Those before the number, if there is one.
    marks: Marks<'t>,
    after_number: Option<Marks<'t>>,
}

impl<'t> Side<'t> {
    fn of(text: &'t str) -> Self {
        let Some((before, rest)) = text.split_once(char::is_numeric) else {
            return Self { marks: Marks(text), after_number: None };
        };
        Self {
            marks: Marks(before.trim_end_matches(['-', '−', '+', '.'])),
            after_number: rest.rsplit(char::is_numeric).next().map(Marks),
        }
    }

    fn touches(self) -> bool {
        !self.marks.0.trim_start().contains(is_padding) && self.after_number.is_none()
    }
}

/// Punctuation, in which spaces and double quotes don't count.
#[derive(Clone, Copy, Default)]
struct Marks<'t>(&'t str);

impl Marks<'_> {
    fn signs(self) -> impl Iterator<Item = char> {
        self.0.chars().take(MOST_MARKS).filter(|&sign| sign != '"' && !is_padding(sign))
    }
}

impl PartialEq for Marks<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0 || self.signs().eq(other.signs())
    }
}
