//! The game without its window: modes, records and championships, and the running of a race.

mod championship;
mod choices;
mod library;
mod medals;
mod memo;
mod preparing;
mod request;
mod season;
#[cfg(test)]
mod tests;

pub use championship::Championship;
pub use choices::{Choices, RANDOM_SEEDS, Start, TrackChoice, random_seed};
pub use library::{Library, LibraryNews, TrackFacts, find, find_or_stand_in};
pub use medals::{Medal, MedalLap, Medals};
pub use preparing::Preparing;
use request::put_on_grid;
pub use request::{Mode, Purpose, RaceRequest, fresh_seed, players, record_key};
pub use season::{Season, Seasons};
