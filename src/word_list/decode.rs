//! From a file to bytes, and from bytes to text.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::error::Error;
use super::rows::lines;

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

pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    check_size(bytes.len() as u64)?;
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => Cow::Owned(from_utf16(rest, u16::from_le_bytes)?),
        [0xfe, 0xff, rest @ ..] => Cow::Owned(from_utf16(rest, u16::from_be_bytes)?),
        _ => {
            refuse_nul(bytes)?;
            let not_utf8 = |valid| Error::NotUtf8 { line: line_after(&bytes[..valid]) };
            Cow::Borrowed(str::from_utf8(bytes).map_err(|error| not_utf8(error.valid_up_to()))?)
        }
    };
    Ok(text)
}

fn check_size(bytes: u64) -> Result<(), Error> {
    if bytes > MAX_BYTES { Err(Error::TooLarge { limit: MAX_BYTES }) } else { Ok(()) }
}

fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, Error> {
    let (pairs, odd_byte) = bytes.as_chunks();
    let mut letters = char::decode_utf16(pairs.iter().copied().map(unit)).peekable();
    let text: String = std::iter::from_fn(|| letters.next_if(Result::is_ok)?.ok()).collect();
    refuse_nul(text.as_bytes())?;
    if letters.next().is_some() || !odd_byte.is_empty() {
        return Err(Error::NotUtf8 { line: line_after(text.as_bytes()) });
    }
    Ok(text)
}

fn refuse_nul(bytes: &[u8]) -> Result<(), Error> {
    // `contains` is much the faster, and nearly always enough.
    if !bytes.contains(&0) {
        return Ok(());
    }
    let before = bytes.split(|&byte| byte == 0).next().unwrap_or_default();
    Err(Error::NotText { line: line_after(before) })
}

/// The number of the line that the next byte would be on.
fn line_after(bytes: &[u8]) -> usize {
    lines(&String::from_utf8_lossy(bytes)).count()
}
