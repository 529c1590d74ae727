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
//! | A table of words with numbers, or with definitions after a tab or a bar | `cold,90⏎cord,12` |
//! | Any other table, with [`Reader::column`] | `cold,kalt⏎warm,warm` |
//! | One list in JSON or source code | `{"words": ["cold", "cord"]}` |
//! | Several lists, with [`Reader::column`] or [`Reader::all_columns`] | `A = ["cold", "cord"]⏎B = ["card", "ward"]` |
//!
//! An *entry* is a piece of the file that may be a word. The reader decides once whether the file is
//! code, a table or a plain list, takes out its entries, and keeps those that are words. Its time
//! grows in line with the size of the file, and it takes at most 20 times that size in memory.
//!
//! ## Text
//!
//! The file is at most 128 MiB. It is UTF-8, unless a byte-order mark or [`Reader::encoding`] says
//! otherwise. Lines end in LF, CRLF or CR, and one that begins with `#` or `//` is a comment. White
//! space, stray byte-order marks and spare separators around an entry are dropped. So are double
//! quotes, and single ones if most lines begin with a pair of them.
//!
//! ## JSON and source code
//!
//! The reader looks only for *plain lists*. Such a list is a pair of brackets around items like
//! `"cat"`, `"cat": 9`, `"cat": true` or `("cat", 9)`, with nothing between them but commas, white
//! space and comments. Round brackets count only after an `=` on their line. Either kind of quote
//! will do, and an entry with an escape that JSON lacks is skipped.
//!
//! - A file is code if a list has as many items as the rest of the file has lines, if it begins and
//!   ends with square or curly brackets, or if a line ends in a `[` or `{` that stands alone. But a
//!   table stays a table if it has a column of unquoted words, or has brackets only in quoted cells.
//! - Lists of one or two items are taken for settings, if any list has more. They are left out, and
//!   their lines are reported.
//! - Code is refused if it is cut short, has no list, or has more lists than its longest has items.
//!   So it is if the rest of it has three quoted words in a row, or more of them than the lists have.
//! - Several lists are ambiguous, since one may hold banned words or another language.
//!
//! ## Tables
//!
//! - The separator is the one that a first line such as `sep=;` names. Otherwise it is the tab, semicolon,
//!   comma or bar that divides over half of the rows, not counting a comma between digits, or that
//!   sets off a quoted cell of several lines. Of several, it is the one that most often sets off a
//!   word. With none, spaces are tried.
//! - Cells are those of CSV, so a quoted one may hold separators, quotes and line breaks. If a quote
//!   runs past the end of its line and isn't properly closed, or does so in the column of words,
//!   then the file's quotes keep nothing together. A row with no separator is then skipped.
//! - The words are the one column that holds neither numbers nor, after a tab or a bar, definitions.
//!   A row with stray text in another column is skipped. A lone row may hold all the words.
//! - Above the first number in a column of numbers, a row is a header if it has text there, or no
//!   separator, or a *label*: `word`, `words`, `headword`, `term`, `lemma` or `expression`. So are the
//!   rows above it. An empty cell or `N/A` is no text. A last row of `Total` is reported as a header.
//! - In a table without numbers, and in a plain list, the first word makes its row a header if it is
//!   a label. It doesn't if the next word begins with the same two letters, as `wore` does.
//!
//! ## Words
//!
//! An entry is kept if it is all letters. Combining marks count as letters, and so do the signs of
//! some spellings: the joiners of Persian and Malayalam, Catalan's `·`, the Hebrew geresh, and an
//! apostrophe between Cyrillic letters. The word is lower-cased, and its letters are joined to their
//! accents (Unicode's form NFC). `İ` becomes `i`. `I` becomes `ı` if over one entry in ten has `İ` or
//! `ı`, not counting the capital of a name such as `İzmir`.
//!
//! A file is refused if under half its entries are words. So is a Hunspell dictionary, whose stems
//! lack plurals and other forms. A [`Reader`] has other choices.
//!
//! # Limits
//!
//! - A header or title over text that is one word, and none of the labels above, is kept as a word.
//! - Titles and comments don't divide a plain list or a table. A line such as `banned:` is reported,
//!   and the words under it are read with the rest.
//! - The one plain list in a source file is read whatever it holds, even a keyboard's keys.
//! - Capitals that drop an accent, or write `ß` as `SS`, can't be undone. Words are otherwise kept
//!   as written, so `ş` and `ș` differ.
//! - A letter is a [`char`], not a syllable: a Hindi or Thai vowel sign is a letter of its own, and
//!   NFC writes a few Bengali and Hindi letters as two.
//! - Where an apostrophe is a letter, as in Hawaiian, Breton and Quechua, use
//!   [`Reader::keep_symbols`].
//! - Names are kept unless [`Reader::skip_capitalized`] is on.

mod decode;
mod error;
mod form;
mod list;
mod losses;
mod reader;
mod skipped;
mod text;
mod word;

pub use error::Error;
pub use list::{WordList, Words};
pub use reader::Reader;
pub use skipped::{Reason, Skipped};
pub use word::normalize;
