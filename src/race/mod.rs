//! The tick, the rules, the standings and the pits.

mod fixture;
mod lineup;
mod setup;

pub use fixture::{Fixture, Preparation};
pub use lineup::{GridOrder, Lineup};
pub use setup::{Entrant, Forecast, MAX_LAPS, RaceSetup, Rules, Session};
