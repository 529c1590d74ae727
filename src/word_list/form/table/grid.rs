//! Splits a table into rows and cells.

use std::borrow::Cow;

use csv_core::{ReadFieldResult, ReaderBuilder};
use smallvec::SmallVec;

use crate::word_list::decode::to_u32;
use crate::word_list::form::columns::Columns;
use crate::word_list::lines::{Line, SAMPLE_ROWS, deciding_part, lines, sample};
use crate::word_list::quotes::Quotes;
use crate::word_list::skipped::Reason;
use crate::word_list::text::{
    LINE_ENDS, holds_for_most, inside_quotes, is_padding, trim, without_remark, words_in,
};

/// A file, and how it divides into cells.
#[derive(Clone, Copy)]
pub(super) struct Grid<'t> {
    pub(super) text: &'t str,
    /// It is ASCII. A space stands for any run of white space.
    pub(super) separator: char,
    /// Whether quotes keep a cell together as in CSV, or are only characters.
    pub(super) is_csv: bool,
    /// Whether `;` and ` # ` begin comments. In a cell before a chosen column, they may be text.
    pub(super) has_remarks: bool,
    pub(super) quotes: Quotes,
}

impl<'t> Grid<'t> {
    /// `None` unless the separator divides over half of the rows, or sets off a quoted cell of
    /// several lines, whose lines would pass for words in a plain list.
    pub(super) fn new(text: &'t str, separator: char, columns: Columns) -> Option<Self> {
        if !text.contains(separator) {
            return None;
        }
        // Tabs that only ever stand at the ends of lines are padding.
        if separator == '\t' && !sample(text).any(|line| trim(line.text).contains('\t')) {
            return None;
        }
        let has_remarks = !matches!(columns, Columns::One(1..));
        let mut grid =
            Self { text, separator, is_csv: true, has_remarks, quotes: Quotes::of(text) };
        let mut has_tall_cell = false;
        // Only a quote makes a cell of several lines, so most tables are spared this pass.
        let rows_checked = if text.contains('"') { SAMPLE_ROWS } else { 0 };
        for row in grid.rows().filter_map(|(_, row)| row).take(rows_checked) {
            for (_, cell) in row.tall_cells() {
                grid.is_csv &= is_quoted(cell);
                has_tall_cell |= is_quoted(cell) && row.ends.len() > 1;
            }
        }
        (has_tall_cell || grid.divides_most()).then_some(grid)
    }

    fn divides_most(self) -> bool {
        // `;drat` is a row with an empty cell, unless it stands among lines that are one word.
        let is_one_word = |text: &str| !text.contains(';') && words_in(text).count() == 1;
        let is_among_words =
            self.separator == ';' && sample(self.text).any(|line| is_one_word(line.text));
        let is_comment =
            |row: &Row<'_>| is_among_words && !trim(row.text).trim_start_matches(';').contains(';');
        holds_for_most(self.sample().map(|row| self.divides(&row) && !is_comment(&row)))
    }

    pub(super) fn divides(self, row: &Row<'_>) -> bool {
        // The comma in `2,313` is part of a number.
        let is_in_number = |(before, after): (&str, &str)| {
            self.separator == ','
                && before.ends_with(char::is_numeric)
                && after.starts_with(char::is_numeric)
        };
        // A spaced phrase in quotes, as in `"ice cream"`, is one cell.
        !is_quoted(row.text) && !row.cells().zip(row.cells().skip(1)).all(is_in_number)
    }

    /// A cell without its padding and quotes. It is empty if the row is too short to have it.
    pub(super) fn cell<'r>(self, row: &Row<'r>, column: usize) -> Cow<'r, str> {
        self.quotes.strip(row.cells().nth(column).unwrap_or_default())
    }

    /// The first rows, but for comments and the like.
    pub(super) fn sample(self) -> impl Iterator<Item = Row<'t>> {
        let rows = Self { text: deciding_part(self.text), ..self }.data_rows();
        let rows = rows.filter_map(|(line, row)| Some((line, row.ok()?))).enumerate();
        let deciding = rows.filter(|(above, (line, _))| line.may_decide(*above));
        deciding.map(|(_, (_, row))| row).take(SAMPLE_ROWS)
    }

    /// Each line, with its row of data or the reason that it has none.
    pub(super) fn data_rows(self) -> impl Iterator<Item = (Line<'t>, Result<Row<'t>, Reason>)> {
        let has_semicolon_comments = self.has_remarks && self.separator != ';';
        self.rows().map(move |(line, row)| match row {
            None => (line, Err(Reason::Unlike)),
            _ if line.is_comment || has_semicolon_comments && line.begins_with_semicolon() => {
                (line, Err(Reason::Comment))
            }
            _ => (line, row.filter(|_| line.is_data()).ok_or(Reason::Header)),
        })
    }

    /// Each line, with the row that begins on it. A line within a quoted cell has none.
    pub(super) fn rows(self) -> impl Iterator<Item = (Line<'t>, Option<Row<'t>>)> {
        let mut csv =
            ReaderBuilder::new().delimiter(self.separator as u8).quoting(self.is_csv).build();
        let mut end_of_row = 0;
        lines(self.text).map(move |line| {
            if line.start < end_of_row {
                return (line, None);
            }
            let mut row = match self.separator {
                ' ' => Row { line: line.number, text: line.text, ends: SmallVec::new() },
                _ => self.read_row(&mut csv, line),
            };
            end_of_row = line.start + row.text.len();
            // A row of several lines is left whole, so that its quotes can be checked.
            if self.has_remarks && row.text.len() == line.text.len() {
                row.cut_to(without_remark(line.text));
            }
            (line, Some(row))
        })
    }

    fn read_row(self, csv: &mut csv_core::Reader, line: Line<'t>) -> Row<'t> {
        let text = &self.text[line.start..];
        // CSV has no padding before a quote, but people type `cat, "a pet, furry"`.
        let pads = |sign| is_padding(sign) && sign != self.separator && !LINE_ENDS.contains(&sign);
        let unpadded = |place: usize| text.len() - text[place..].trim_start_matches(pads).len();
        // Only the places of the cells are wanted, and not the copy that the parser makes.
        let mut copy = [0; 64];
        let (mut ends, mut place) = (SmallVec::new(), unpadded(0));
        csv.reset();
        while place < text.len() {
            let (outcome, read, _) = csv.read_field(&text.as_bytes()[place..], &mut copy);
            place += read;
            if let ReadFieldResult::Field { record_end } = outcome {
                ends.push(to_u32(place - 1));
                if record_end {
                    return Row { line: line.number, text: &text[..place - 1], ends };
                }
                place = unpadded(place);
            }
        }
        ends.push(to_u32(text.len()));
        Row { line: line.number, text, ends }
    }
}

pub(super) fn is_quoted(cell: &str) -> bool {
    inside_quotes(trim(cell), '"').is_some()
}

pub(super) struct Row<'t> {
    /// The line that it begins on.
    pub(super) line: usize,
    pub(super) text: &'t str,
    /// Where each cell ends in `text`. There are none where white space divides the cells.
    ends: SmallVec<[u32; 8]>,
}

impl<'t> Row<'t> {
    /// The cells as they stand, with their padding and quotes.
    pub(super) fn cells(&self) -> impl Iterator<Item = &'t str> {
        split(self.text, self.ends.iter().copied())
    }

    /// The cells of several lines, with their columns. Each begins with a quote, perhaps a stray.
    pub(super) fn tall_cells(&self) -> impl Iterator<Item = (usize, &'t str)> {
        self.cells().enumerate().filter(|(_, cell)| cell.contains(LINE_ENDS))
    }

    fn cut_to(&mut self, opening: &'t str) {
        let length = to_u32(opening.len());
        if let Some(last) = self.ends.iter().position(|&end| end >= length) {
            self.ends.truncate(last);
            self.ends.push(length);
        }
        self.text = opening;
    }

    pub(super) fn into_cells(self) -> impl Iterator<Item = &'t str> {
        split(self.text, self.ends.into_iter())
    }
}

fn split(row: &str, ends: impl ExactSizeIterator<Item = u32>) -> impl Iterator<Item = &str> {
    let between_spaces = if ends.len() == 0 { trim(row) } else { "" }.split_whitespace();
    let mut start = 0;
    let between_separators = ends.map(move |end| {
        let cell = &row[start..end as usize];
        start = end as usize + 1;
        cell
    });
    between_separators.chain(between_spaces)
}
