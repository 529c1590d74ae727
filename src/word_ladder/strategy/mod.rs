//! One question about a list. Each strategy's file holds its function and its steps in order.

mod bfs_dfs;
mod bfs_paths;
mod bidirectional;
mod puzzle;
mod steps;
mod strategy;

pub use bfs_dfs::bfs_dfs;
pub use bfs_paths::bfs_paths;
pub use bidirectional::bidirectional;
pub use strategy::{Explanation, Strategy};
