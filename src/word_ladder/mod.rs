//! Every shortest ladder between two words, one letter changed a step.
//!
//! A *letter* is a [`char`], compared exactly, so `a`, `A` and `ä` are three letters. A *step*
//! changes one letter. A *ladder* includes both its ends, which gives it one word more than it has
//! steps. Two words that are one step apart are *neighbors*. A puzzle is a start and an end, and its
//! *par* is the number of steps in a shortest ladder between them.
//!
//! Words, pairs and ladders are always returned in [`str`] order. A word list may be unsorted and
//! of mixed lengths; its repeats and empty entries are ignored.
//!
//! ```
//! use no_frills::word_ladder::bidirectional;
//!
//! let ladders = bidirectional("cat", "dog", ["cot", "cog", "dot", "dog"])?;
//! assert_eq!(ladders, [["cat", "cot", "cog", "dog"], ["cat", "cot", "dot", "dog"]]);
//! # Ok::<(), no_frills::word_ladder::Error>(())
//! ```
//!
//! # Which to call
//!
//! Call [`bidirectional()`] for one question about a list, or [`distance`] for its par alone. Both
//! read the list again each time. For many questions, for a game, or for more ladders than fit in
//! memory, keep a [`Dictionary`], which copies the list and indexes a length when first asked.
//!
//! [`bfs_dfs()`] and [`bfs_paths()`] are for teaching and comparing. They have the signature and the
//! result of `bidirectional`, but search from one end, and so visit every word that is nearer that
//! end than the other is. [`Strategy::explain`] shows the work that each strategy does.
//!
//! Times given here are expected ones, over the crate's own random hashing, and leave out
//! logarithmic factors such as that of sorting.

mod bfs_dfs;
mod bfs_paths;
mod bidirectional;
mod dictionary;
mod engine;
mod error;
mod ladders;
mod limits;
mod strategy;

pub use bfs_dfs::bfs_dfs;
pub use bfs_paths::bfs_paths;
pub use bidirectional::{bidirectional, distance};
pub use dictionary::{Avoiding, Dictionary, Goal};
pub use error::{Error, Fault};
pub use ladders::{IntoIter, Iter, Ladders};
pub use strategy::{Explanation, Strategy};
