//! What makes all the strategies fast. It offers them steps of a textbook's size, such as "move the
//! frontier on by a level", and keeps the batches, signatures and branch-free loops to itself.

pub(super) mod graph;
pub(super) mod puzzle;
pub(super) mod search;
pub(super) mod store;
