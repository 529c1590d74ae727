//! Who neighbors whom.
//!
//! A [`LazyGraph`] is cheap to build, and finds a word's neighbors only when asked: it suits one
//! question. An [`IndexedGraph`] finds them all beforehand, in linear time on any list.

mod chain;
mod cliques;
mod graph;
mod indexed;
mod lazy;
mod scanned;

pub(super) use graph::{CliqueId, Graph};
pub(super) use indexed::IndexedGraph;
pub(super) use lazy::{Coverage, LazyGraph};
pub(super) use scanned::Scanned;
