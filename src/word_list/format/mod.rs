//! Which form a file has, and where the entries are in each form.

mod code;
mod detect;
mod entries;
mod json;
mod survey;
mod table;

pub(super) use detect::Choices;
pub(super) use entries::Format;
