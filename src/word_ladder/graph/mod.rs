//! Who neighbors whom.
//!
//! A *clique* is the words that agree outside one position: `bat`, `cat` and `hat`. Any two of
//! them are neighbors, so there can be quadratically many pairs. A search that scans each clique
//! once, rather than each pair, stays linear in the list whatever the alphabet.

mod chains;
mod hashed;
mod index;
mod keys;
mod packed;
mod table;
mod traits;

pub(super) use chains::Chains;
pub(super) use hashed::Hashed;
pub(super) use index::Index;
pub(super) use keys::Keys;
pub(super) use packed::Packed;
pub(super) use traits::{CliqueId, Graph};
