//! What other programs see of a race, and how they drive in it.
//!
//! The Python package in `python` builds on `observation` and `action`. The game serves the same two over `scr`, so
//! that a driver which was trained there races here unchanged.

mod action;
#[cfg(feature = "desktop")]
mod dashboard;
pub mod observation;
mod ranges;
#[cfg(feature = "desktop")]
mod scr;

pub use action::{Action, DrivingStyle};
#[cfg(feature = "desktop")]
pub use dashboard::Dashboard;
#[cfg(feature = "desktop")]
pub use scr::{MAX_SCR_CARS, ScrOptions, ScrServer};
