//! A race from its grid to its result, with no window.
//!
//! A [`RunningRace`] owns the engine. It logs every lap, and a `lap_keeper` turns the laps of each
//! `local_player` into records. `saves` puts it aside for later, `keeping` puts what it has earned in the profile, and
//! it ends in a [`RaceResult`].

mod chase;
mod crossing;
mod keeping;
mod lap_keeper;
mod local_player;
mod options;
mod outcome;
mod queue_speed;
mod race;
mod result;
mod saves;

pub use chase::Quarry;
pub use crossing::Crossing;
pub use lap_keeper::{LapKeeper, RaceNews, Target};
pub use options::RunOptions;
pub use race::RunningRace;
pub use result::RaceResult;
pub use saves::{SaveFile, SavedProgress, list_saves};
