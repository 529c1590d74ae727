//! From a file to bytes, and from bytes to text.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::Encoding;

use super::error::Error;
use super::lines::line_at;

/// Twice the largest real list that is known.
const MAX_BYTES: u64 = 128 << 20;

pub(super) fn read(path: &Path) -> Result<Vec<u8>, Error> {
    let failed = |source: io::Error| Error::Io { path: path.to_owned(), source };
    let file = File::open(path).map_err(failed)?;
    check_size(file.metadata().map_err(failed)?.len())?;
    // A stream has no length to check beforehand. One byte too many will have it refused.
    let mut bytes = Vec::new();
    file.take(MAX_BYTES + 1).read_to_end(&mut bytes).map_err(failed)?;
    Ok(bytes)
}

/// The text, decoded `from` that encoding or from the one that a byte-order mark shows.
pub(super) fn decode<'b>(bytes: &'b [u8], from: &'static Encoding) -> Result<Cow<'b, str>, Error> {
    check_size(bytes.len() as u64)?;
    let (text, _, is_malformed) = from.decode(bytes);
    let line_of = |letter| text.find(letter).map(|at| line_at(&text, at));
    if let Some(line) = line_of('\0') {
        return Err(Error::NotText { line });
    }
    if is_malformed && let Some(line) = line_of(char::REPLACEMENT_CHARACTER) {
        return Err(Error::NotUtf8 { line });
    }
    Ok(text)
}

/// Narrows a line number or a place in the text, which the limit keeps in range.
pub(super) fn to_u32(number: usize) -> u32 {
    u32::try_from(number).unwrap_or(u32::MAX)
}

fn check_size(bytes: u64) -> Result<(), Error> {
    if bytes > MAX_BYTES { Err(Error::TooLarge { limit: MAX_BYTES }) } else { Ok(()) }
}
