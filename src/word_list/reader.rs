//! Reading a list, with the default choices or with others.

use std::path::Path;

use encoding_rs::{Encoding, UTF_8};

use super::choices::Choices;
use super::error::Error;
use super::form::Columns;
use super::list::WordList;
use super::word::Case;
use super::{advice, decode};

impl WordList {
    /// Reads a file by [the rules](super#the-rules).
    ///
    /// # Errors
    ///
    /// [`Error::Io`] if the file can't be read, and those of [`parse`](Self::parse). A stream is
    /// refused as soon as it passes the limit.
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
    /// - [`Error::Json`] or [`Error::SourceCode`] for code whose words aren't all in plain lists.
    /// - [`Error::Hunspell`] for a spelling checker's list of stems.
    /// - [`Error::SeveralColumns`] if it isn't plain which column holds the words.
    /// - [`Error::SeveralLists`] if there is more than one list, in code or under headings.
    /// - [`Error::TooFewWords`] if there is no word, or most of the file would be left out.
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
/// ```
/// use no_frills::word_list::Reader;
///
/// let reader = Reader::new().column(1).skip_capitalized(true);
/// assert!(reader.parse("chat,cat\nLondres,London")?.words().eq(["cat"]));
/// # Ok::<(), no_frills::word_list::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reader {
    choices: Choices,
    encoding: Option<&'static Encoding>,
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

    /// Takes the words from this column, counting from 0, whatever the others hold. Of several
    /// lists, in code or under headings, it takes the one with this number.
    ///
    /// ```
    /// # use no_frills::word_list::Reader;
    /// let list = Reader::new().column(0).parse("aa a kind of lava\nab a muscle")?;
    /// assert!(list.words().eq(["aa", "ab"]));
    /// # Ok::<(), no_frills::word_list::Error>(())
    /// ```
    #[must_use]
    pub fn column(mut self, index: usize) -> Self {
        self.choices.columns = Columns::One(index);
        self
    }

    /// Takes every cell between white space, semicolons, bars or commas (`，`, `、` and `،` too) for
    /// an entry: for words that are wrapped several to a line. Of several lists it takes all but
    /// [settings](super#limits).
    ///
    /// Where the default reading finds words under several [headings](super#headings), this takes
    /// those words from every section, and splits no line. So there `cot dot` is reported as a phrase.
    ///
    /// This and [`column`](Self::column) are one choice, and the later call wins. With `false`, the
    /// reader finds the column itself.
    ///
    /// ```
    /// # use no_frills::word_list::Reader;
    /// let list = Reader::new().all_columns(true).parse("cat cot cog\ndot, dog")?;
    /// assert!(list.words().eq(["cat", "cot", "cog", "dot", "dog"]));
    /// # Ok::<(), no_frills::word_list::Error>(())
    /// ```
    #[must_use]
    pub fn all_columns(mut self, yes: bool) -> Self {
        self.choices.columns = if yes { Columns::All } else { Columns::Unknown };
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
        self.choices.rules.case = if yes { Case::Kept } else { Case::Lower };
        self
    }

    /// Keeps entries with digits, apostrophes, hyphens and other symbols. Those with control
    /// characters are still skipped, and so are phrases. A [frame](super#plain-lists) is still taken
    /// off if it has a space or a number, so `- ing` gives `ing`, and `-ing` stays as it is.
    ///
    /// ```
    /// # use no_frills::word_list::Reader;
    /// let list = Reader::new().keep_symbols(true).parse("don't\n3rd")?;
    /// assert!(list.words().eq(["don't", "3rd"]));
    /// # Ok::<(), no_frills::word_list::Error>(())
    /// ```
    #[must_use]
    pub fn keep_symbols(mut self, yes: bool) -> Self {
        self.choices.rules.keep_symbols = yes;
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
        self.choices.rules.skip_capitalized = yes;
        self
    }

    /// Takes a space for a part of an entry, and never for a separator: for Vietnamese, or names.
    ///
    /// ```
    /// # use no_frills::word_list::Reader;
    /// let list = Reader::new().keep_phrases(true).parse("bàn ghế\ncà phê")?;
    /// assert!(list.words().eq(["bàn ghế", "cà phê"]));
    /// # Ok::<(), no_frills::word_list::Error>(())
    /// ```
    #[must_use]
    pub fn keep_phrases(mut self, yes: bool) -> Self {
        self.choices.rules.keep_phrases = yes;
        self
    }

    /// Reads a file that has no byte-order mark in this encoding, and not as UTF-8. The
    /// [labels](https://encoding.spec.whatwg.org/#names-and-labels) are those of the web, such as
    /// `latin1`, `iso-8859-2`, `windows-1251` and `utf-16le`.
    ///
    /// # Errors
    ///
    /// [`Error::UnknownEncoding`] for a label that names no encoding that can be read.
    ///
    /// # Example
    ///
    /// ```
    /// # use no_frills::word_list::Reader;
    /// assert!(Reader::new().encoding("latin1")?.parse(b"b\xe4r")?.words().eq(["bär"]));
    /// # Ok::<(), no_frills::word_list::Error>(())
    /// ```
    pub fn encoding(self, label: &str) -> Result<Self, Error> {
        match Encoding::for_label_no_replacement(label.as_bytes()) {
            None => Err(Error::UnknownEncoding { label: label.to_owned() }),
            encoding => Ok(Self { encoding, ..self }),
        }
    }

    /// [`WordList::read`] with these choices.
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

    /// [`WordList::parse`] with these choices.
    ///
    /// # Errors
    ///
    /// Those of [`WordList::parse`], and [`Error::MissingColumn`] if the file lacks the chosen column
    /// or list.
    ///
    /// # Example
    ///
    /// ```
    /// # use no_frills::word_list::Reader;
    /// assert!(Reader::new().column(2).parse("cat,cart,chart")?.words().eq(["chart"]));
    /// # Ok::<(), no_frills::word_list::Error>(())
    /// ```
    pub fn parse(&self, bytes: impl AsRef<[u8]>) -> Result<WordList, Error> {
        let text = decode::decode(bytes.as_ref(), self.encoding.unwrap_or(UTF_8))?;
        self.choices.read(&text).map_err(|refusal| advice::tried(refusal, self.choices, &text))
    }
}
