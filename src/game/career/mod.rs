//! Careers: the `file` with its tiers of events, and a player's `progress` through one.
//!
//! Every event is run as a championship of one round or more.

mod file;
mod progress;

pub use file::{Career, CareerEvent, Discipline, PrizeLivery};
pub use progress::{CareerLevel, CareerProgress, EventId, EventResult, HeadToHead};
