//! Many questions about one list.

mod avoiding;
mod components;
mod dictionary;
mod game;
mod goal;
mod hardest;
mod pool;
mod sublist;

pub use avoiding::Avoiding;
pub use dictionary::Dictionary;
pub use goal::Goal;
