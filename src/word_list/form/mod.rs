//! The three forms of file, and the choice among them.

mod code;
mod hunspell;
mod item;
mod label;
mod plain;
mod table;

use self::code::{Code, Lists};
pub(super) use self::item::{Columns, Item, Items};
use self::plain::Plain;
use self::table::{Grid, Table};
use super::error::Error;

pub(super) enum Form<'t> {
    Plain(Plain<'t>),
    Table(Table<'t>),
    Code(Lists<'t>),
}

impl<'t> Form<'t> {
    /// Chooses once, from the file as a whole.
    pub(super) fn of(text: &'t str, columns: Columns, keep_phrases: bool) -> Result<Self, Error> {
        hunspell::refuse(text)?;
        let grid = Grid::detect(text, keep_phrases);
        let code = Code::detect(text).filter(|_| !grid.is_some_and(table::has_brackets_in_cells));
        match (code, grid) {
            (Some(code), _) => code.choose(columns).map(Self::Code),
            (None, Some(grid)) => Table::new(grid, columns, keep_phrases).map(Self::Table),
            (None, None) => Plain::new(text, columns, keep_phrases).map(Self::Plain),
        }
    }

    pub(super) fn items(&self) -> Items<'_> {
        match self {
            Self::Plain(plain) => label::set_aside(|| plain.items()),
            // Numbers show for certain which row is the header, so `term,9` is a word.
            Self::Table(table) if table.has_numbers() => table.items(),
            Self::Table(table) => label::set_aside(|| table.items()),
            Self::Code(lists) => lists.items(),
        }
    }
}
