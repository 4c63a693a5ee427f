//! A race from its grid to its result, with no window.
//!
//! A [`RunningRace`] owns the engine. It logs every lap, a `lap_keeper` turns each local car's laps into
//! records, `saves` puts it aside for later, and it ends in a [`RaceResult`].

mod crossing;
mod lap_keeper;
mod queue_speed;
mod race;
mod result;
mod saves;

pub use crossing::Crossing;
pub use lap_keeper::{RaceNews, Target};
pub use race::{RunOptions, RunningRace};
pub use result::RaceResult;
pub use saves::{SavedProgress, list_saves};
