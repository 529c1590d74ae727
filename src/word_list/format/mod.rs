//! Which form a file has, and where the entries are in each form.

pub(super) mod code;
mod detect;
mod format;
mod pair;
mod scan;
mod survey;
mod table;

pub(super) use format::{Columns, Format};
