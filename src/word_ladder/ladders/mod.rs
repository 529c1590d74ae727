//! Every shortest ladder between two words, held as a graph.

mod fold;
mod iter;
mod layers;
mod trace;
mod tree;

pub use iter::{IntoIter, Iter};
pub use layers::Ladders;
