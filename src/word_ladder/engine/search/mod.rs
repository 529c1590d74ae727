//! The parts of a breadth-first search. The loops over its levels are in the strategies' files.

mod bfs;
mod distances;
mod many_sources;
mod neighbors;
mod parents;

pub(crate) use bfs::Bfs;
pub(crate) use distances::Distances;
pub(crate) use many_sources::ManySourceBfs;
pub(crate) use neighbors::Neighbors;
pub(crate) use parents::Parents;
