//! The tick, the rules, the standings and the pits.
//!
//! A [`Race`] is a [`PreparedRace`], which never changes, and a [`RaceState`], which clones, serialises and
//! hashes. It knows no window, clock or thread: the same set-up and commands give the same bits.

mod alone;
mod blame;
mod car_record;
mod commands;
mod conduct;
mod contest;
mod executor;
mod finish;
mod gaps;
mod hash;
mod hazards;
mod incidents;
mod inspect;
mod lineup;
mod overtake;
mod passes;
mod passing_time;
mod pedal_help;
mod pits;
mod placing;
mod prepared;
mod qualifying;
mod queue;
mod rebuild;
mod reference_lap;
mod running;
mod scoring;
pub mod service;
mod setup;
mod showers;
mod split_order;
mod standings;
mod start;
mod state;
mod test_drive;
mod tick;
mod timing;
mod trail;
mod versions;
mod weather;

#[cfg(test)]
mod tests;

pub use contest::Contest;
pub use executor::RobotExecutor;
pub use lineup::{GridOrder, Lineup, livery, look_alike};
pub use prepared::{Preparation, PreparedRace};
pub use rebuild::LastingState;
pub use running::Race;
pub use setup::{Entrant, Forecast, MAX_LAPS, RaceSetup, Rules, Session};
pub use state::RaceState;
pub use test_drive::{TestDrive, test_drive};
pub use versions::Versions;
