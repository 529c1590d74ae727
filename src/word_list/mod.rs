//! Reads a word list as people really save one. Needs the feature `word-list`.
//!
//! Splitting a file into lines is not enough: a byte-order mark sticks to the first word, capitals
//! never match, and a title becomes a word. Here every row that isn't blank either gives words or
//! is in [`WordList::skipped`] with its reason, and an ambiguous file is an [`Error`].
//!
//! ```
//! use no_frills::word_ladder::Dictionary;
//! use no_frills::word_list::WordList;
//!
//! let list = WordList::parse("\u{feff}word,count\r\nCOLD,90\r\nCord,12\r\n")?;
//! assert!(list.words().eq(["cold", "cord"]));
//! assert_eq!(list.skipped()[0].to_string(), "line 1: a header");
//!
//! let dictionary = Dictionary::new(&list)?;
//! assert!(dictionary.contains(&list.normalize(" Cold\n")));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # The rules
//!
//! 1. **Text.** The file is at most 128 MiB. It is UTF-8, unless a byte-order mark or
//!    [`Reader::encoding`] says otherwise. Lines end in LF, CRLF or CR. White space, stray
//!    byte-order marks and spare separators around an entry are dropped. So are double quotes, and
//!    single ones if most rows begin with them; a quote that never closes is just a character. A
//!    line that begins with `#` or `//` is a comment.
//! 2. **JSON and code.** A JSON array of strings, or object of numbers, gives its strings. A list
//!    in source code gives its quoted words if they are one a line, and the code is skipped.
//! 3. **Columns.** In any other file, the separator is the first of tab, semicolon, comma and space
//!    that is on over half the rows; one that a line such as `sep=;` names is tried first. With
//!    none, each row is one entry. With one, the words are the one column that holds neither
//!    numbers nor, after a tab, definitions. Rows above the first number are headers, and a row
//!    with stray text in another column is skipped. A lone row may hold all the words.
//! 4. **Words.** An entry is kept if it is all letters. Combining marks count as letters, and so do
//!    the signs of some spellings: the joiners of Persian and Malayalam, Catalan's `·`, and an
//!    apostrophe between Cyrillic letters. It is lower-cased and composed (NFC). `İ` becomes `i`,
//!    and `I` becomes `ı` if over one entry in a hundred has `İ` or `ı`.
//!
//! A [`Reader`] has other choices. Other JSON and code are refused, and so are Hunspell files and
//! any file of which under half the entries are words. Time and space are linear in the file.
//!
//! # Limits
//!
//! - A header over text alone, such as `word`, can't be told from a word, and is kept. So is a row
//!   such as `Total,2313` in a table of words and numbers.
//! - Capitals that drop an accent, or write `ß` as `SS`, can't be undone.
//! - A letter is a [`char`], not a syllable: a Hindi or Thai vowel sign is a letter of its own.

mod error;
mod format;
mod list;
mod reader;
mod skipped;
mod text;
mod word;

pub use error::Error;
pub use list::{WordList, Words};
pub use reader::Reader;
pub use skipped::{Reason, Skipped};
pub use word::normalize;
