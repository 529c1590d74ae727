//! Reading a list, with the default choices or with others.

use std::path::Path;

use super::cells;
use super::decode;
use super::entry::Rules;
use super::error::Error;
use super::layout::Layout;
use super::list::WordList;
use super::rows::rows;
use super::skipped::Reason;

impl WordList {
    /// Reads a file by [the rules](super#the-rules).
    ///
    /// # Errors
    ///
    /// [`Error::Io`] if the file can't be read, and those of [`parse`](Self::parse). A stream is
    /// refused as soon as it passes the limit.
    ///
    /// # Time and space
    ///
    /// Both linear in the file.
    ///
    /// # Example
    ///
    /// ```
    /// # use no_frills::word_list::WordList;
    /// let path = std::env::temp_dir().join(format!("animals-{}.txt", std::process::id()));
    /// std::fs::write(&path, "Cat\r\nDog\r\n")?;
    /// assert!(WordList::read(&path)?.words().eq(["cat", "dog"]));
    /// # std::fs::remove_file(path)?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn read(path: impl AsRef<Path>) -> Result<Self, Error> {
        Reader::new().read(path)
    }

    /// Reads the contents of a file by [the rules](super#the-rules).
    ///
    /// # Errors
    ///
    /// - [`Error::TooLarge`] for over 128 MiB.
    /// - [`Error::NotText`] or [`Error::NotUtf8`] if the bytes can't be decoded.
    /// - [`Error::Json`] or [`Error::Hunspell`] for those formats.
    /// - [`Error::SeveralColumns`] if it isn't plain which column holds the words.
    /// - [`Error::TooFewWords`] if there is no word, or most entries are not words.
    ///
    /// # Time and space
    ///
    /// Both linear in the bytes.
    ///
    /// # Example
    ///
    /// ```
    /// # use no_frills::word_list::WordList;
    /// assert!(WordList::parse("1;the;0,5\n2;of;0,3\n")?.words().eq(["the", "of"]));
    /// # Ok::<(), no_frills::word_list::Error>(())
    /// ```
    pub fn parse(bytes: impl AsRef<[u8]>) -> Result<Self, Error> {
        Reader::new().parse(bytes)
    }
}

/// Reads word lists with choices other than those of [`WordList::read`].
///
/// Setting a choice takes constant time and can't fail.
///
/// ```
/// use no_frills::word_list::Reader;
///
/// let reader = Reader::new().column(1).skip_capitalized(true);
/// assert!(reader.parse("chat,cat\nLondres,London")?.words().eq(["cat"]));
/// # Ok::<(), no_frills::word_list::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reader {
    column: Option<usize>,
    rules: Rules,
}

impl Reader {
    /// A reader with the default choices: it finds the column itself, and the rest are off.
    ///
    /// ```
    /// # use no_frills::word_list::{Reader, WordList};
    /// assert_eq!(Reader::new().parse("Cat")?, WordList::parse("Cat")?);
    /// # Ok::<(), no_frills::word_list::Error>(())
    /// ```
    #[must_use]
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes the words from this column, counting from 0, whatever the others hold.
    ///
    /// ```
    /// # use no_frills::word_list::Reader;
    /// let list = Reader::new().column(0).parse("aa a kind of lava\nab a muscle")?;
    /// assert!(list.words().eq(["aa", "ab"]));
    /// # Ok::<(), no_frills::word_list::Error>(())
    /// ```
    #[must_use]
    pub fn column(mut self, index: usize) -> Self {
        self.column = Some(index);
        self
    }

    /// Leaves capitals as they are. Words are still composed.
    ///
    /// ```
    /// # use no_frills::word_list::Reader;
    /// assert!(Reader::new().keep_case(true).parse("Bär")?.words().eq(["Bär"]));
    /// # Ok::<(), no_frills::word_list::Error>(())
    /// ```
    #[must_use]
    pub fn keep_case(mut self, yes: bool) -> Self {
        self.rules.keep_case = yes;
        self
    }

    /// Keeps entries with digits, apostrophes, hyphens and other symbols. Those with white space or
    /// control characters are still skipped.
    ///
    /// ```
    /// # use no_frills::word_list::Reader;
    /// let list = Reader::new().keep_symbols(true).parse("don't\n3rd")?;
    /// assert!(list.words().eq(["don't", "3rd"]));
    /// # Ok::<(), no_frills::word_list::Error>(())
    /// ```
    #[must_use]
    pub fn keep_symbols(mut self, yes: bool) -> Self {
        self.rules.keep_symbols = yes;
        self
    }

    /// Skips entries that have any capital, which in an English list are names.
    ///
    /// It is off by default, since German nouns are capitalized and Scrabble lists are all capitals.
    ///
    /// ```
    /// # use no_frills::word_list::Reader;
    /// let list = Reader::new().skip_capitalized(true).parse("Paris\npH\nacid")?;
    /// assert!(list.words().eq(["acid"]));
    /// # Ok::<(), no_frills::word_list::Error>(())
    /// ```
    #[must_use]
    pub fn skip_capitalized(mut self, yes: bool) -> Self {
        self.rules.skip_capitalized = yes;
        self
    }

    /// [`WordList::read`] with these choices, in the same time and space.
    ///
    /// # Errors
    ///
    /// [`Error::Io`] if the file can't be read, and those of [`parse`](Self::parse).
    ///
    /// # Example
    ///
    /// ```
    /// # use no_frills::word_list::{Error, Reader};
    /// let outcome = Reader::new().keep_case(true).read("no/such/file.txt");
    /// assert!(matches!(outcome, Err(Error::Io { .. })));
    /// ```
    pub fn read(&self, path: impl AsRef<Path>) -> Result<WordList, Error> {
        self.parse(decode::read(path.as_ref())?)
    }

    /// [`WordList::parse`] with these choices, in the same time and space.
    ///
    /// # Errors
    ///
    /// Those of [`WordList::parse`], and [`Error::MissingColumn`] if no row has the chosen column.
    ///
    /// # Example
    ///
    /// ```
    /// # use no_frills::word_list::Reader;
    /// assert!(Reader::new().column(2).parse("cat,cart,chart")?.words().eq(["chart"]));
    /// # Ok::<(), no_frills::word_list::Error>(())
    /// ```
    pub fn parse(&self, bytes: impl AsRef<[u8]>) -> Result<WordList, Error> {
        self.parse_text(&decode::decode(bytes.as_ref())?)
    }

    fn parse_text(&self, text: &str) -> Result<WordList, Error> {
        let mut layout = Layout::of(text, self.column)?;
        let mut list = WordList::default();
        for row in rows(text) {
            let mut record = |entry: Result<&str, Reason>| {
                list.record(row.line, entry.and_then(|entry| self.rules.word(entry)));
            };
            match &mut layout {
                _ if row.is_comment() => record(Err(Reason::Comment)),
                _ if !row.is_data() => record(Err(Reason::Header)),
                Layout::Plain => record(Ok(&cells::bare(row.text))),
                Layout::OneRow(splitter) => {
                    splitter.filled_cells(row).for_each(|(_, cell)| record(Ok(&cell)));
                }
                Layout::Table(table) => {
                    record(table.entry(row).as_deref().map_err(|&reason| reason));
                }
            }
        }
        list.vetted()
    }
}
