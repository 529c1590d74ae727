//! Finds a table's separator, and splits the file into rows and cells.

use csv_core::{ReadFieldResult, ReaderBuilder};
use smallvec::SmallVec;

use crate::word_list::decode::to_u32;
use crate::word_list::text::{
    LINE_ENDS, Line, Quotes, SEPARATORS, holds_for_most, inside_quotes, is_padding, is_single_word,
    line_at, lines, trim,
};

/// A file, and how it divides into cells.
#[derive(Clone, Copy)]
pub(crate) struct Grid<'t> {
    text: &'t str,
    /// It is ASCII. A space stands for any run of white space.
    pub(super) separator: char,
    /// Whether quotes keep a cell together as in CSV, or are only characters.
    pub(super) is_csv: bool,
    pub(super) quotes: Quotes,
}

impl<'t> Grid<'t> {
    /// `None` unless a separator divides over half of the rows, or sets off a quoted cell of several
    /// lines, whose lines would pass for words in a plain list.
    pub(crate) fn detect(text: &'t str, keep_phrases: bool) -> Option<Self> {
        let quotes = Quotes::of(text);
        let divided_by = |separator| Self { text, separator, is_csv: true, quotes }.if_divided();
        if let Some(separator) = lines(text).next().and_then(Line::named_separator) {
            return divided_by(separator);
        }
        let grids = SEPARATORS.into_iter().filter_map(divided_by);
        let best = grids.reduce(|best, other| {
            if other.rows_with_a_word() > best.rows_with_a_word() { other } else { best }
        });
        best.or_else(|| if keep_phrases { None } else { divided_by(' ') })
    }

    fn if_divided(mut self) -> Option<Self> {
        // Tabs that only ever stand at the ends of lines are padding.
        if self.separator == '\t' && !has_inner_tab(self.text) {
            return None;
        }
        // These two only save time: no row can tell without a quote, or after the last separator.
        let last_line = line_at(self.text, self.text.rfind(self.separator)?);
        let has_quotes = self.text.contains('"');
        let mut has_tall_cell = false;
        for row in self.data_rows().take_while(|row| has_quotes && row.line <= last_line) {
            // A cell runs over a line end only after a quote, which is a stray if it isn't closed.
            for cell in row.cells().filter(|cell| cell.contains(LINE_ENDS)) {
                self.is_csv &= is_quoted(cell);
                has_tall_cell |= is_quoted(cell) && row.ends.len() > 1;
            }
        }
        // No more rows are divided than there are separators, so twice as many rows settle it.
        let enough = 2 * self.text.matches(self.separator).count();
        let are_divided = self.data_rows().take(enough).map(|row| self.divides(&row));
        (has_tall_cell || holds_for_most(are_divided)).then_some(self)
    }

    pub(super) fn without_csv_quotes(self) -> Self {
        Self { is_csv: false, ..self }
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

    fn rows_with_a_word(self) -> usize {
        let is_word = |cell| is_single_word(&self.quotes.strip(cell));
        self.data_rows().filter(|row| row.cells().any(is_word)).count()
    }

    /// The rows, but for comments and the like.
    pub(super) fn data_rows(self) -> impl Iterator<Item = Row<'t>> {
        self.rows().filter_map(|(line, row)| row.filter(|_| line.is_data()))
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
            let row = match self.separator {
                ' ' => Row { line: line.number, text: line.text, ends: SmallVec::new() },
                _ => self.read_row(&mut csv, line),
            };
            end_of_row = line.start + row.text.len();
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

fn has_inner_tab(text: &str) -> bool {
    text.contains('\t') && lines(text).any(|line| trim(line.text).contains('\t'))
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
