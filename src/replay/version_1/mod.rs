//! Version 1 of the replay, ghost and saved race, as release 0.1.0 wrote them. Nothing here may change.
//!
//! Those files don't name their channels or hold their road, so this supplies both.

mod centre_line;
mod files;

pub use centre_line::centre_line;
pub use files::{Chunk, Ghost, LapTracer, Poses, RecordedSetup, Replay, SavedRace, channels};
