//! The player's best laps and the medals that they have won, both of which outlive any update.
//!
//! A lap is compared only with laps under the same `key`. The `book` keeps the best under each, with its medal.
//! `medals` are timed from a robot's lap, and the `judge` awards those that are still owed.

mod book;
mod first_release;
mod judge;
mod key;
mod medals;
mod set_apart;

pub use book::{Record, Records};
pub use judge::MedalJudge;
pub use key::RecordKey;
pub use medals::{MedalLap, MedalTimes, RobotLap};
pub use set_apart::{ListedContent, SetApart};
