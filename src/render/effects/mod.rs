//! Everything translucent: skid marks, soft shadows, smoke, sparks, lights, rain and the player's guides.
//!
//! They follow the situation and its events in race time, so they pause and speed up with the race.

mod debris;
mod guides;
mod lights;
mod listing;
mod particles;
mod pit_approach;
mod rain;
mod shade;
mod shapes;
mod skids;
mod state;
mod tyre_contact;

pub use listing::list;
pub use state::Effects;
