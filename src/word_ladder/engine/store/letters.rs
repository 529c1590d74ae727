//! Counting the letters of words in UTF-8.

/// How many of eight bytes continue a letter: those of the form `10xxxxxx`.
#[inline]
pub(crate) fn continuing_bytes(eight: [u8; 8]) -> usize {
    const ONES: u64 = 0x0101_0101_0101_0101;
    let bits = u64::from_le_bytes(eight);
    // The product sums a 1 for each into its top byte.
    usize::from((bits >> 7 & !bits >> 6 & ONES).wrapping_mul(ONES).to_be_bytes()[0])
}

/// The number of letters in `word`. On a word this is faster than `chars().count()`.
#[inline]
pub(crate) fn letter_count(word: &str) -> usize {
    let bytes = word.as_bytes();
    let Some(&last) = bytes.last_chunk() else {
        return short_letter_count(bytes);
    };
    // The last eight overlap those before them, so that no loop runs over the odd bytes.
    let last = u64::from_le_bytes(last) >> (8 * (bytes.len().wrapping_neg() % 8));
    let others = bytes[..bytes.len() - 1].as_chunks().0.iter().copied();
    bytes.len() - others.chain([last.to_le_bytes()]).map(continuing_bytes).sum::<usize>()
}

/// The same for under eight bytes.
#[inline]
fn short_letter_count(bytes: &[u8]) -> usize {
    let (Some(&first), Some(&last)) = (bytes.first_chunk(), bytes.last_chunk()) else {
        return bytes.iter().filter(|&byte| !(0x80..0xc0).contains(byte)).count();
    };
    // Where the first four and the last four overlap, they agree.
    let [first, last] = [first, last].map(|four| u64::from(u32::from_le_bytes(four)));
    bytes.len() - continuing_bytes((first | last << (8 * (bytes.len() - 4))).to_le_bytes())
}

/// The number of positions at which two words of one length differ.
#[inline]
pub(crate) fn changed_letters(a: &str, b: &str) -> usize {
    a.chars().zip(b.chars()).filter(|(a, b)| a != b).count()
}
