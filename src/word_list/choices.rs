//! Reads a decoded file with one set of choices.

use super::error::Refusal;
use super::form::{Columns, Form};
use super::list::WordList;
use super::word::{Case, Rules, has_turkish_i, without_initial};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Choices {
    pub(super) columns: Columns,
    pub(super) rules: Rules,
}

impl Choices {
    pub(super) fn read(self, text: &str) -> Result<WordList, Refusal> {
        let Self { columns, mut rules } = self;
        let form = Form::of(text, columns, rules)?;
        if rules.case == Case::Lower && is_turkish(text, &form) {
            rules.case = Case::Turkish;
        }
        WordList::new(form.items(), rules)
    }
}

/// Whether over one entry in ten has `İ` or `ı`. A few borrowed words make no list Turkish.
fn is_turkish(text: &str, form: &Form<'_>) -> bool {
    // This spares most files a pass over their entries. Code may spell the letters as escapes.
    if !has_turkish_i(text) && !text.contains("\\u") {
        return false;
    }
    let (mut entries, mut turkish) = (0_usize, 0);
    for (_, item) in form.items() {
        if let Some(entry) = item.entry() {
            entries += 1;
            turkish += usize::from(has_turkish_i(without_initial(entry)));
        }
    }
    turkish > entries / 10
}
