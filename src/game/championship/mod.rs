//! Championships: the `file` that describes one, the player's `season` in it, and the race of its next `round`.
//!
//! A `rally` is one whose rounds add up as times instead of points, with a `service` between them.

mod file;
mod rally;
mod round;
mod season;
mod service;

pub use file::Championship;
pub use rally::{RETIREMENT_S, StageRun};
pub use round::next_round;
pub use season::{Season, Seasons, Standing};
pub use service::{Repair, SERVICE_MINUTES, Service};
