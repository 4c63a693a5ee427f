//! Championships: the `file` that describes one, the player's `season` in it, and the race of its next `round`.

mod file;
mod round;
mod season;

pub use file::Championship;
pub use round::next_round;
pub use season::{Season, Seasons};
