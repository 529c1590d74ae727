//! Reads a word list as people really save one. Needs the feature `word-list`.
//!
//! Splitting a file into lines is not enough: a byte-order mark sticks to the first word, capitals
//! never match, and a title becomes a word. Here every row that isn't blank either gives words or
//! is in [`WordList::skipped`] with its reason, and an ambiguous file is an [`Error`].
//!
//! ```
//! use no_frills::word_ladder::Dictionary;
//! use no_frills::word_list::{WordList, normalize};
//!
//! let list = WordList::parse("\u{feff}word,count\r\nCOLD,90\r\nCord,12\r\n")?;
//! assert!(list.words().eq(["cold", "cord"]));
//! assert_eq!(list.skipped()[0].to_string(), "line 1: a header");
//!
//! let dictionary = Dictionary::new(list.words())?;
//! assert!(dictionary.contains(&normalize(" Cold\n")));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # The rules
//!
//! 1. **Text.** The file is UTF-8, or UTF-16 with a byte-order mark, and at most 128 MiB. Lines end
//!    in LF, CRLF or CR. White space, stray byte-order marks, spare separators and double quotes
//!    around an entry are dropped. A line that begins with `#` or `//` is a comment.
//! 2. **Columns.** The separator is the first of tab, semicolon, comma and space that is on over
//!    half the rows; one that a line such as `sep=;` names is tried first. With none, each row is
//!    one entry. With one, the words are the one column that holds neither numbers nor, after a
//!    tab, definitions. Rows above the first number are headers, and a row with stray text in
//!    another column is skipped. A lone row may hold all the words.
//! 3. **Words.** An entry is kept if it is all letters, where a combining mark counts as one. It is
//!    lower-cased and composed (NFC). A [`Reader`] has other choices.
//!
//! JSON and Hunspell files are refused, and so is a file of which under half the entries are words.
//!
//! # Limits
//!
//! - A header over text alone, such as `word`, can't be told from a word, and is kept. So is a row
//!   such as `Total,2313` in a table of words and numbers.
//! - Lower-casing knows no locale, so Turkish `I` and `İ` come out wrong.
//! - A letter is a [`char`], not a syllable: a Hindi or Thai vowel sign is a letter of its own.

mod cells;
mod decode;
mod entry;
mod error;
mod foreign;
mod layout;
mod list;
mod reader;
mod rows;
mod skipped;
mod table;

pub use entry::normalize;
pub use error::Error;
pub use list::WordList;
pub use reader::Reader;
pub use skipped::{Reason, Skipped};
