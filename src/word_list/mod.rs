//! Reads a word list as people really save one. Needs the feature `word-list`.
//!
//! Splitting a file into lines is not enough: a byte-order mark sticks to the first word, capitals
//! never match, and a title becomes a word. Here a row that gives no word is reported in
//! [`WordList::skipped`] with its reason, and an ambiguous file is an [`Error`].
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
//! These forms are read, and no others. For anything else, such as XML or a thesaurus, take the
//! words out yourself and pass them to [`Dictionary::new`](crate::word_ladder::Dictionary::new).
//!
//! | Form | Example, with `⏎` for a line end |
//! |---|---|
//! | One word a line | `cold⏎cord` |
//! | All words on one line | `cold, cord` |
//! | Several words a line, with [`Reader::all_columns`] | `cold cord⏎card ward` |
//! | A table of words with numbers, or with definitions after a tab | `cold,90⏎cord,12` |
//! | Any other table, with [`Reader::column`] | `cold,kalt⏎warm,warm` |
//! | Lists in JSON or source code | `{"words": ["cold", "cord"]}` |
//!
//! An *entry* is a piece of the file that may be a word. The reader finds and checks the entries in
//! four steps, and its time and memory grow in line with the size of the file.
//!
//! 1. **Text.** The file is at most 128 MiB. It is UTF-8, unless a byte-order mark or
//!    [`Reader::encoding`] says otherwise. Lines end in LF, CRLF or CR. White space, stray
//!    byte-order marks and spare separators around an entry are dropped. So are double quotes, and
//!    single ones if most rows begin with them; a quote that never closes is just a character. A
//!    line that begins with `#` or `//` is a comment.
//! 2. **JSON and source code.** The file is code if most of it lies between brackets, not counting
//!    those in a table's cell or a title. Commas divide what is between two brackets into items. An
//!    item is a word if it starts with a quoted string and holds no other, as `"cat"`, `"cat": 9`
//!    and `("cat", 9)` do, and a *list* is a pair of brackets in which most items are words. The
//!    entries are the words of the longest list and of every list like it, or else those of
//!    statements such as `add("cat", 9);`. Escapes are undone as in JSON. Code is refused if it
//!    has no list, has many short ones, or is cut short.
//! 3. **Columns.** In any other file, the separator is the first of tab, semicolon, comma and space
//!    that is on over half the rows; one that a line such as `sep=;` names is tried first. With
//!    none, each row is one entry. With one, the words are the one column that holds neither
//!    numbers nor, after a tab, definitions. Rows above the first number are headers, and a row
//!    with stray text in another column is skipped. A lone row may hold all the words.
//! 4. **Words.** An entry is kept if it is all letters. Combining marks count as letters, and so do
//!    the signs of some spellings: the joiners of Persian and Malayalam, Catalan's `·`, the Hebrew
//!    geresh, and an apostrophe between Cyrillic letters. The word is lower-cased, and its letters
//!    are joined to their accents (Unicode's form NFC). `İ` becomes `i`, and `I` becomes `ı` if
//!    over one entry in a hundred has `İ` or `ı`.
//!
//! A file is refused if under half its entries are words. So is a Hunspell dictionary, whose stems
//! lack plurals and other forms. A [`Reader`] has other choices.
//!
//! # Limits
//!
//! - A header over text alone, such as `word`, can't be told from a word, and is kept. So is a row
//!   such as `Total,2313` in a table of words and numbers.
//! - Any list in a source file may be read, even one of a keyboard's keys. A list is left out if it
//!   has other brackets than the longest, unless both take several lines and have items of the
//!   same form. Its lines are then reported as skipped.
//! - With [`Reader::column`], a short list on one line, such as `w = ["cat"]`, may be taken for a
//!   row of a table. Code needs no column.
//! - Capitals that drop an accent, or write `ß` as `SS`, can't be undone.
//! - A letter is a [`char`], not a syllable: a Hindi or Thai vowel sign is a letter of its own, and
//!   NFC writes a few Bengali and Hindi letters as two.
//! - Where an apostrophe is a letter, as in Hawaiian, Breton and Quechua, use
//!   [`Reader::keep_symbols`].
//! - One Turkish name makes a list of under 100 entries Turkish.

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
