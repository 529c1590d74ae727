//! Every shortest ladder between two words, held as a graph.

mod build;
mod count;
mod depth_first;
mod layers;

pub(super) use build::Builder;
pub use depth_first::{IntoIter, Iter};
pub use layers::Ladders;
pub(super) use layers::Node;
