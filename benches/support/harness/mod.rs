//! What every timed bench needs.

mod arguments;
#[path = "../../../examples/support/digits.rs"]
pub(crate) mod digits;
pub(crate) mod report;
pub(crate) mod turns;
