//! From a file to bytes, and from bytes to text.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::Encoding;

use super::lines::line_breaks;
use crate::word_list::error::Error;

/// Twice the largest real list that is known.
const MAX_BYTES: u64 = 128 << 20;

pub(crate) fn read(path: &Path) -> Result<Vec<u8>, Error> {
    let failed = |source: io::Error| Error::Io { path: path.to_owned(), source };
    let file = File::open(path).map_err(failed)?;
    check_size(file.metadata().map_err(failed)?.len())?;
    // A stream has no length to check beforehand. One byte too many will have it refused.
    let mut bytes = Vec::new();
    file.take(MAX_BYTES + 1).read_to_end(&mut bytes).map_err(failed)?;
    Ok(bytes)
}

/// The text, decoded `from` that encoding or from the one that a byte-order mark shows.
pub(crate) fn decode<'b>(bytes: &'b [u8], from: &'static Encoding) -> Result<Cow<'b, str>, Error> {
    check_size(bytes.len() as u64)?;
    let (text, _, is_malformed) = from.decode(bytes);
    let line_of = |letter| text.find(letter).map(|at| line_breaks(&text[..at]) + 1);
    if let Some(line) = line_of('\0') {
        return Err(Error::NotText { line });
    }
    if is_malformed && let Some(line) = line_of(char::REPLACEMENT_CHARACTER) {
        return Err(Error::NotUtf8 { line });
    }
    Ok(text)
}

fn check_size(bytes: u64) -> Result<(), Error> {
    if bytes > MAX_BYTES { Err(Error::TooLarge { limit: MAX_BYTES }) } else { Ok(()) }
}
