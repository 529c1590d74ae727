//! Every shortest ladder between two words, held as a graph.

mod build;
mod count;
mod iter;
mod ladders;
mod walk;

pub(super) use build::Builder;
pub use iter::{IntoIter, Iter};
pub use ladders::Ladders;
pub(super) use ladders::Node;
