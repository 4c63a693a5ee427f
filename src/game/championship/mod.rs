//! Championships: the `file` that describes one, and the player's `season` in it.
//!
//! A `rally` is one whose rounds add up as times instead of points, with a `service` between them.

mod file;
mod rally;

mod season;
mod service;

pub use file::{Championship, PLAYER, Rival, Round, require_count};
pub use rally::{RETIREMENT_S, StageRun};

pub use season::{Season, Seasons, Standing};
pub use service::{Repair, SERVICE_MINUTES, Service};
