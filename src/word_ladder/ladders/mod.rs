//! Every shortest ladder between two words, held as a graph.

mod fold;
mod graph;
mod iter;
mod tree;

pub use graph::Ladders;
pub use iter::{IntoIter, Iter};
