//! Breadth-first searches, from one end of a ladder or from both.
//!
//! Either way the outcome is the [`Distances`] to the end, known at least for every word on a
//! shortest ladder. Stepping from the start, always to a word one step nearer, then gives exactly
//! the shortest ladders and never meets a dead end.

mod bfs;
mod distances;
mod many_sources;
mod two_ended;

pub(super) use bfs::Bfs;
pub(super) use distances::Distances;
pub(super) use many_sources::ManySourceBfs;
pub(super) use two_ended::TwoEndedBfs;
