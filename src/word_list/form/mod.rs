//! The three forms of file, and the choice among them.

mod code;
mod columns;
mod frame;
mod hunspell;
mod item;
mod label;
mod plain;
mod sections;
mod summary;
mod table;

use self::code::{Code, Lists};
pub(super) use self::columns::Columns;
use self::frame::Frame;
pub(super) use self::item::{Item, Items};
use self::plain::{Plain, Split};
use self::sections::Sections;
use self::table::{Survey, Table};
use super::error::{Error, Refusal};
use super::lines::{data_lines, heading_lines};
use super::word::Rules;

pub(super) enum Form<'t> {
    Plain(Plain<'t>),
    Table(Table<'t>),
    Code(Lists<'t>),
    /// A plain list or a table that headings divide into several lists.
    Sections(Box<Self>, Sections<'t>),
}

impl<'t> Form<'t> {
    pub(super) fn of(text: &'t str, columns: Columns, rules: Rules) -> Result<Self, Refusal> {
        hunspell::refuse(text)?;
        // Among sections the caller's column is a list, so the reader must find the words by itself.
        let headings = heading_lines(text);
        // Most files have no heading, or only a title, and are spared that search.
        if headings.last().map(|&(line, _)| line) > data_lines(text).next().map(|line| line.number)
            && let Ok(form) = Self::undivided(text, Columns::Unknown, rules)
        {
            let has_numbers = matches!(&form, Self::Table(table) if table.has_numbers());
            if !matches!(form, Self::Code(_))
                && let sections = Sections::new(text, rules, has_numbers, form.items())
                && let Some(chosen) = sections.choose(&headings, || form.items(), columns)?
            {
                return Ok(Self::Sections(Box::new(form), chosen));
            }
            if columns == Columns::Unknown {
                return Ok(form);
            }
        }
        Self::undivided(text, columns, rules)
    }

    /// The first question that is answered yes decides.
    fn undivided(text: &'t str, columns: Columns, rules: Rules) -> Result<Self, Refusal> {
        let split = Split::new(columns, rules.keep_phrases);
        let table = |survey| Table::new(survey, columns, split).map(Self::Table);

        // Does a separator set off cells that no program would have?
        let mut separated = Survey::at_best_separator(text, columns);
        if let Some(survey) = separated.take_if(|survey| survey.is_plainly_a_table()) {
            return table(survey);
        }
        // Is it JSON or source code?
        if let Some(code) = Code::detect(text) {
            return Ok(Self::Code(code.choose(columns)?));
        }
        // Do the lines have one frame, where the caller has chosen no column?
        if columns == Columns::Unknown
            && let Some(frame) = Frame::detect(text, rules)
        {
            return Ok(Self::Plain(Plain::new(text, Some(frame), split)));
        }
        // Does a separator divide the rows at all?
        if let Some(survey) = separated {
            return table(survey);
        }
        // Do spaces?
        if !rules.keep_phrases
            && let Some(survey) = Survey::at_spaces(text, columns)
        {
            return table(survey);
        }
        match columns {
            Columns::One(index @ 1..) => Err(Error::MissingColumn { index, columns: 1 }.into()),
            _ => Ok(Self::Plain(Plain::new(text, None, split))),
        }
    }

    pub(super) fn items(&self) -> Items<'_> {
        match self {
            Self::Plain(plain) => body(|| plain.items(), plain.has_header(), plain.has_counts()),
            Self::Table(table) => body(|| table.items(), table.has_header(), table.has_numbers()),
            Self::Code(lists) => lists.items(),
            Self::Sections(form, sections) => sections.items(form.items()),
        }
    }
}

/// The `items`, with a header and summaries set aside that are written like the other rows.
fn body<'a>(items: impl Fn() -> Items<'a>, has_header: bool, has_counts: bool) -> Items<'a> {
    let items = if has_header { items() } else { label::set_aside(items) };
    if has_counts { summary::set_aside(items) } else { items }
}
