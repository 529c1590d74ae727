//! Reads a word list as people really save one. Needs the feature `word-list`.
//!
//! # The promise
//!
//! 1. A line that has letters but gives no word is reported in [`WordList::skipped`].
//! 2. A comment that begins its line gives no word.
//! 3. If under half of the entries are words, the file is refused with an [`Error`].
//! 4. So is one where the rules find several lists, until you choose: one may hold banned words.
//! 5. Advice on columns or on skipped entries names only choices of [`Reader`] that were tried.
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
//! | A plain list, perhaps with bullets, numbering or counts | `cold⏎cord`, `1. cold⏎2. cord`, `cold: 90⏎cord: 12` |
//! | All words on one line | `cold, cord` |
//! | Several words a line, with [`Reader::all_columns`] | `cold cord⏎card ward` |
//! | A table of words with numbers, with definitions after a tab or a bar, or under a label | `cold,90⏎cord,12`, `word,kind⏎cold,noun` |
//! | Any other table, with [`Reader::column`] | `cold,kalt⏎warm,warm` |
//! | One list in JSON or source code | `{"words": ["cold", "cord"]}` |
//! | Several lists, with [`Reader::column`] or [`Reader::all_columns`] | `A = ["cold"]⏎B = ["card"]`, `[a]⏎cold⏎[b]⏎card` |
//!
//! An *entry* is a piece of the file that may be a word. The first 20,000 rows decide the form, not
//! counting those past the 100th that have only numbers. Comments and blank lines are no rows. Time
//! grows in line with the size of the file, and memory stays within 20 times that size.
//!
//! ## Text
//!
//! The file is at most 128 MiB, in UTF-8 unless a byte-order mark or [`Reader::encoding`] says
//! otherwise. White space, spare separators and quotes around an entry are dropped. A comment is a
//! line that begins with `#`, `//` or `;`, a block from a line's opening `/*` or `<!--` to its close,
//! or the rest of a line from ` # `. In a table, `;` begins no comment if it is the separator, and
//! neither it nor ` # ` does if you choose a column after the first.
//!
//! ## Plain lists
//!
//! - A line's *frame* is what stands around its word, such as `- ` or `: 9`, whatever the spaces and
//!   the numbers. If over half of the lines, and at least two, have one frame, only they give words.
//!
//! ## Headings
//!
//! A *heading* names the words under it, in a plain list or a table. It is a line or a first cell such
//! as `banned:` or `[banned, rude]`, perhaps in quotes, with no tab or bar in it.
//!
//! | File | What it holds, and why |
//! |---|---|
//! | `ok:⏎cat⏎'banned:'⏎drat` | Two lists, since each heading that has words begins one. |
//! | `cat⏎Removed:⏎drat` | Two lists. The words above the first heading are list 0. |
//! | `3rd⏎cat⏎cot⏎fax:⏎dog⏎x-ray` | One list. It has more entries like `3rd`, which aren't all letters, than lines like `fax:`, so it may be scraped from text. There `fax:` is a *stray* and is only reported, unless a blank line is just above it, or a true heading anywhere above. |
//! | `word,clue⏎cat,fill in:⏎dog,a pet` | One list. A line that has a separator and gives a word is a row. |
//! | `cat,9⏎cot,4⏎banned,rude:⏎drat,1` | Two lists. Such a line is still a heading if it lacks the number that the rows have. |
//! | `word,clue⏎cat,a pet⏎banned, rude:⏎drat,an oath` | Two lists. It is also a heading if it has a space after its first separator, and most rows have none. |
//! | `[1],cat⏎[2],ice age⏎[3],dog` | One list. Where most words are in rows that begin as a heading does, a line like them is a row even if it gives no word. |
//!
//! ## Tables
//!
//! - The separator is the one that a first line such as `sep=;` names, or else the tab, semicolon,
//!   comma or bar that divides over half of the rows and best sets off words and numbers. Spaces
//!   divide only a file of one row, or a table whose columns you choose.
//! - Cells are those of CSV. If a stray quote would swallow rows, all quotes are read as plain text.
//! - The words are the one column with neither numbers nor definitions, or the one under a *label*:
//!   `word`, `words`, `headword`, `term`, `lemma`, `expression`, `mot(s)`, `Wort`, `Wörter`,
//!   `Woerter`, `palabra(s)`, `palavra(s)`, `parola`, `woord(en)`, `słowo`, `słowa`, `слово` or
//!   `слова`.
//! - In a plain list or a table, but not in code, a first word that is a label is a header, unless the
//!   next word begins with the same two letters, as `wore` does. A row above the first number is a header
//!   if it has text in place of numbers, a label or no separator, or if no other row lacks its number.
//! - A column that the header names may have text in any row, as in `Word,Notes⏎cat,⏎cot,check this`,
//!   unless it is one of numbers. So `ice,cream,2` under `word,count` is reported.
//! - A capitalized word alone in its row is a title, unless most of the rows with several cells are
//!   capitalized too. If just some are, as names may be, it is a title only above all those rows,
//!   or if it has no separator and the table opens with such a word.
//! - Among counts, a last row of `Total` is a summary. So are up to five last rows that are the only
//!   capitalized ones, if ten or more come before them. Titles and summaries are reported as headers.
//!
//! ## JSON and source code
//!
//! The reader looks only for brackets around items like `"cat"`, `'cat': 9`, `"cat": true` or
//! `("cat", 9)`. Round brackets count only after an `=` on their line, and escapes are those of JSON.
//!
//! - A file is code if such a list outnumbers its other lines, if brackets begin and end it, or if it
//!   has a quoted word and a line that ends in a lone `[` or `{`. Brackets in a table's cells don't count.
//! - Code is refused if it is cut short, has no list or many short ones, or seems to have its words
//!   outside its lists.
//! - `{"allow": [], "deny": ["drat", "darn", "heck"]}` has two lists. An array under a quoted key counts
//!   however short it is, if a longer list follows under a key that is no label.
//!
//! ## Words
//!
//! An entry is kept if it is all letters. Combining marks count as letters, and so do the signs of
//! some spellings: the joiners of Persian and Malayalam, Catalan's `·`, the Hebrew geresh, and an
//! apostrophe between Cyrillic letters. The word is lower-cased, and its letters are joined to their
//! accents (Unicode's form NFC). `İ` becomes `i`. `I` becomes `ı` if over one entry in ten has `İ` or
//! `ı`, not counting the capital of a name such as `İzmir`. Names are kept by default.
//!
//! A file is refused if a skipped line has at least four words, and over twice as many as were kept.
//! So is a Hunspell dictionary, whose stems lack plurals and other forms.
//!
//! # Limits
//!
//! One layout is always safe for a list that is kept by hand: a word a line, `cat # a note` for a
//! remark, and `# drat` for a word that is taken out. The others have these limits.
//!
//! - A header, title, total or heading that is written exactly like the other rows is a row: `spanish`
//!   over a column of Spanish, an index letter, or `banned,rude:` in a table of text. Neither a comment
//!   such as `# banned` nor a heading that passes for a stray divides a list.
//! - A heading with no word under it is a title: `allow:⏎deny:⏎drat` is read as `Animals:⏎Easy:⏎cat` is.
//! - Headings divide a table only if the reader can find its column of words by itself. Otherwise
//!   [`Reader::column`] takes a whole column.
//! - If no header is recognized, or most rows have no separator, the few rows with a note are reported.
//! - A mark that most lines have is a frame, whatever it means to you: `-cat` may be a bullet or a ban,
//!   and `cat*` a wildcard. The lines that lack it are reported.
//! - In a table, a lone word in lower case is a word, though it has no number or meaning. Among lines
//!   with a frame it is reported, and [`Reader::column`] takes it.
//! - ` # ` begins a comment even in a CSV cell, unless the cell has quotes.
//! - In code, any other list of under three words beside a longer one is taken for settings, and reported.
//!   A comment that follows a list on its line is read as code, so a list in it is one more list.
//! - The one list in a source file is read whatever it holds, even a keyboard's keys.
//! - Capitals that drop an accent, or write `ß` as `SS`, can't be undone. Words are otherwise kept
//!   as written, so `ş` and `ș` differ.
//! - A letter is a [`char`], not a syllable: a Hindi or Thai vowel sign is a letter of its own, and
//!   NFC writes a few Bengali and Hindi letters as two.
//! - Hawaiian, Breton and Quechua need [`Reader::keep_symbols`], as their apostrophe is a letter.

mod advice;
mod choices;
mod decode;
mod error;
mod form;
mod heading;
mod lines;
mod list;
mod losses;
mod quotes;
mod reader;
mod skipped;
mod text;
mod word;

pub use error::Error;
pub use list::{WordList, Words};
pub use reader::Reader;
pub use skipped::{Reason, Skipped};
pub use word::normalize;
