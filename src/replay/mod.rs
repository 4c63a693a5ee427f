//! Replays, ghosts and saved races, each stored so that a later game can still use it.
//!
//! A replay holds a race twice: poses and events for watching, and set-up, commands and hashes for verifying. It is
//! cut into chunks of a few seconds, so seeking unpacks only one.
//!
//! | To | See |
//! |---|---|
//! | Record something more about a car | `pose.rs` for replays, and `ghost_pose.rs` for ghosts |
//! | Learn what happens when the track builder has changed | `road.rs` |
//! | Change what gets a mark, or goes in the highlights | `marks.rs` |
//! | Learn how a friend's lap is checked | `shared_lap.rs` |
//! | Learn what a later game keeps of a saved race | `saved.rs` |

mod as_ron;
mod channels;
mod chunk;
mod ghost;
mod ghost_pose;
mod lap_tracer;
mod layout;
mod marks;
mod playback;
mod pose;
mod recorded_setup;
mod recorder;
mod recording;
mod replay_file;
mod road;
mod saved;
mod shared_lap;
mod shelf;
mod verify;
mod version_1;

#[cfg(test)]
mod tests;

pub use ghost::Ghost;
pub use ghost_pose::GhostPose;
pub use lap_tracer::LapTracer;
pub use marks::{Clip, Mark, MarkKind, MarkSearch, highlights};
pub use playback::Playback;
pub use recorder::{MAX_RECORDING_MIB, REWIND_REACH_TICKS, Recorder, apply_and_record};
pub use recording::Recording;
pub use replay_file::Replay;
pub use saved::SavedRace;
pub use shared_lap::SharedLap;
pub use shelf::ReplayShelf;
