#[path = "../../../examples/compare/budget.rs"]
mod budget;
mod errors;
mod explain;
mod games;
mod jumps;
mod known;
mod lists;
mod oracle;
mod properties;
mod real_lists;
pub(crate) mod shapes;
mod strategies;
#[path = "../../../examples/compare/textbook.rs"]
mod textbook;
