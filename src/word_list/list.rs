//! The words that were read, and what was left out.

use std::fmt;
use std::iter::FusedIterator;

use super::decode::to_u32;
use super::error::Refusal;
use super::form::{Item, Items};
use super::losses::Losses;
use super::skipped::{Reason, Skipped};
use super::word::{Case, Rules};

/// The words of a file, with a report of what was skipped.
///
/// ```
/// use no_frills::word_list::WordList;
///
/// let list = WordList::parse("# Animals\nCat\ndog\n")?;
/// assert!(list.words().eq(["cat", "dog"]));
/// assert_eq!(list.skipped().len(), 1);
/// # Ok::<(), no_frills::word_list::Error>(())
/// ```
#[derive(Clone, Default)]
pub struct WordList {
    /// Each word, and a line feed after it.
    text: String,
    word_count: usize,
    skipped: Vec<Skipped>,
    case: Case,
}

impl WordList {
    /// The words in the order of the file, repeats included.
    ///
    /// ```
    /// # use no_frills::word_list::WordList;
    /// assert!(WordList::parse("hot, dot, Hot")?.words().eq(["hot", "dot", "hot"]));
    /// # Ok::<(), no_frills::word_list::Error>(())
    /// ```
    pub fn words(&self) -> impl Iterator<Item = &str> + Clone {
        self.into_iter()
    }

    /// What gave no word, in the order of the file. Rows that are blank, or have only separators or
    /// the punctuation of code, are not reported.
    ///
    /// ```
    /// # use no_frills::word_list::WordList;
    /// let list = WordList::parse("cat\n\n3rd\ndog")?;
    /// assert_eq!(list.skipped()[0].to_string(), "line 3: not all letters");
    /// # Ok::<(), no_frills::word_list::Error>(())
    /// ```
    #[must_use]
    pub fn skipped(&self) -> &[Skipped] {
        &self.skipped
    }

    /// A typed word as this list would spell it: trimmed, composed (NFC), and in its case.
    ///
    /// ```
    /// # use no_frills::word_list::WordList;
    /// assert_eq!(WordList::parse("KİR\nKIZ")?.normalize(" KIZ\n"), "kız");
    /// assert_eq!(WordList::parse("KIT\nKID")?.normalize(" KID\n"), "kid");
    /// # Ok::<(), no_frills::word_list::Error>(())
    /// ```
    #[must_use]
    pub fn normalize(&self, word: &str) -> String {
        self.case.normalize(word)
    }

    /// The words among a file's items.
    pub(super) fn new(items: Items<'_>, rules: Rules) -> Result<Self, Refusal> {
        let mut list = Self { case: rules.case, ..Self::default() };
        let mut losses = Losses::default();
        // Half the size of a `Skipped`, which matters while a long report grows.
        let mut report: Vec<(u32, Reason)> = Vec::new();
        for (line, item) in items {
            let (reason, loss) = match &item {
                Item::Entry(entry) => match rules.word(entry) {
                    Ok(word) => {
                        list.text.extend([&word, "\n"]);
                        list.word_count += 1;
                        continue;
                    }
                    Err(reason) => (reason, Some(&**entry)),
                },
                Item::Unframed(text) => (Reason::Unlike, Some(*text)),
                Item::Lost(reason) => (*reason, Some("")),
                Item::Aside(reason) => (*reason, None),
            };
            if let Some(text) = loss {
                losses.add(Skipped { line, reason }, text);
            }
            report.push((to_u32(line), reason));
        }
        let has_header = report.iter().any(|&(_, reason)| reason == Reason::Header);
        losses.check(list.word_count, has_header)?;
        report.shrink_to_fit();
        list.skipped =
            report.iter().map(|&(line, reason)| Skipped { line: line as usize, reason }).collect();
        Ok(list)
    }
}

/// Two lists are equal if they have the same words and the same report.
impl PartialEq for WordList {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text && self.skipped == other.skipped
    }
}

impl Eq for WordList {}

#[expect(clippy::into_iter_without_iter, reason = "that method is called `words`")]
impl<'l> IntoIterator for &'l WordList {
    type Item = &'l str;
    type IntoIter = Words<'l>;

    fn into_iter(self) -> Words<'l> {
        Words(&self.text)
    }
}

/// The words of a borrowed [`WordList`], in the order of the file.
///
/// ```
/// # use no_frills::{word_ladder::Dictionary, word_list::WordList};
/// let list = WordList::parse("cat\ncot")?;
/// assert_eq!(Dictionary::new(&list)?.len(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Words<'l>(&'l str);

impl<'l> Iterator for Words<'l> {
    type Item = &'l str;

    fn next(&mut self) -> Option<&'l str> {
        let word;
        (word, self.0) = self.0.split_once('\n')?;
        Some(word)
    }
}

impl FusedIterator for Words<'_> {}

impl fmt::Debug for WordList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("WordList")
            .field("words", &self.word_count)
            .field("skipped", &self.skipped.len())
            .finish_non_exhaustive()
    }
}
