//! From bytes to text, lines, rows and cells.

pub(super) mod cells;
pub(super) mod decode;
pub(super) mod lines;
pub(super) mod quotes;
pub(super) mod rows;
