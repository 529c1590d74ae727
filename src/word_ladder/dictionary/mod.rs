//! Many questions about one list.

mod avoiding;
mod components;
mod game;
mod goal;
mod hardest;
mod length_group;
mod look_up;
mod pool;

pub use avoiding::Avoiding;
pub use goal::Goal;
pub use look_up::Dictionary;
