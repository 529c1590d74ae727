//! Which form a file has, and where the entries are in each form.

mod code;
mod detect;
mod format;
mod json;
mod survey;
mod table;

pub(super) use detect::Choices;
pub(super) use format::Format;
