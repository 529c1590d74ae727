//! How much a call may read, return and do.

/// Bytes of text in a word list. Every id and offset is bounded by a small multiple of this, and
/// so fits in a `u32`.
pub(super) const MAX_LIST_BYTES: usize = 512 << 20;

/// Words in an answer that is listed in full.
pub(super) const MAX_ANSWER_WORDS: usize = 1 << 22;

/// Bytes of text in an answer that is listed in full.
pub(super) const MAX_ANSWER_BYTES: usize = 256 << 20;

/// Links that a dictionary lists for one length. It caps the memory of dense lists.
pub(super) const MAX_LINKS: usize = 1 << 26;

/// The same for one question, which has only one search to repay them.
pub(super) const MAX_LINKS_FOR_ONE_QUESTION: usize = 1 << 20;

/// Neighbor visits in one call of `hardest`.
pub(super) const MAX_VISITS: u64 = 10_000_000_000;

/// Narrows an id or an offset, which the limit on the list keeps in range.
#[inline]
#[expect(clippy::cast_possible_truncation, reason = "see `MAX_LIST_BYTES`")]
pub(super) fn to_u32(index: usize) -> u32 {
    debug_assert!(u32::try_from(index).is_ok());
    index as u32
}
