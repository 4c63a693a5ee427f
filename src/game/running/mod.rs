//! A race from its grid to its result, with no window.
//!
//! A [`RunningRace`] owns the engine. Its `log` notes every lap, a `lap_keeper` turns each local car's laps into
//! records, `saves` puts it aside for later, and it ends in an [`Outcome`].

mod lap_keeper;
mod log;
mod outcome;
mod race;
mod saves;

pub use lap_keeper::{RaceNews, Target};
pub use outcome::Outcome;
pub use race::{RunOptions, RunningRace};
pub use saves::{SaveNote, list_saves};
