//! Every shortest ladder between two words, held as a graph.

mod build;
mod count;
mod depth_first;
mod ladders;

pub(super) use build::Builder;
pub use depth_first::{IntoIter, Iter};
pub use ladders::Ladders;
pub(super) use ladders::Node;
