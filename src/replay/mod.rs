//! A race recorded twice over: poses and events for watching, and set-up, commands and hashes for verifying.
//!
//! The recording is a list of [`Chunk`]s of a few seconds each, so seeking unpacks only one. The watching half
//! depends on nothing that changes with the physics, so an old replay always plays.

mod as_ron;
mod chunk;
mod ghost;
mod playback;
mod pose;
mod recorded_setup;
mod recorder;
mod saved;
mod shelf;
mod verify;

pub use ghost::{Ghost, GhostPose, LapTracer};
pub use playback::Playback;
use recorded_setup::RecordedSetup;
pub use recorder::{REWIND_REACH_TICKS, Recorder};
pub use saved::{Recording, SavedRace};
pub use shelf::ReplayShelf;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::base::Fault;
use crate::base::time::{self, Tick};
use crate::content::Listing;
use crate::language::{Text, text};
use crate::sim::car::CarSpec;
use crate::sim::race::{Preparation, RaceSetup, Versions};
use crate::sim::track::TrackSpec;
use crate::store::{Encoding, Format};
use chunk::{CHUNK_TICKS, Chunk};

/// Cloning it shares the recording.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Replay {
    recorded: Arc<RecordedSetup>,
    /// Never empty. The one at index `n` begins at `n * CHUNK_TICKS`.
    chunks: Vec<Arc<Chunk>>,
}

impl Format for Replay {
    const NAME: &str = "replay";
    const VERSION: u32 = 1;
    const ENCODING: Encoding = Encoding::Packed;

    fn validate(&self) -> Result<(), Fault> {
        let fits = |(index, chunk): (usize, &Arc<Chunk>)| {
            let length = chunk.last_tick.checked_sub(index as Tick * CHUNK_TICKS);
            length.is_some_and(|length| length == CHUNK_TICKS || length < CHUNK_TICKS && index + 1 == self.chunks.len())
        };
        let is_whole = !self.chunks.is_empty() && self.chunks.iter().enumerate().all(fits);
        if is_whole { Ok(()) } else { Err(Fault::new("chunks", "part of the recording is missing")) }
    }
}

impl Replay {
    pub fn setup(&self) -> &RaceSetup {
        &self.recorded.setup
    }

    /// Of the race that it is shown in.
    pub fn preparation(&self) -> Preparation {
        Preparation::new(self.setup().clone())
    }

    /// From the grid, so the start lights are in it.
    pub fn duration_s(&self) -> f64 {
        time::seconds(self.last_tick())
    }

    /// What to tell the viewer if a game of these `versions` plays this replay, but can't verify it.
    pub fn caveat(&self, versions: Versions) -> Option<Text> {
        let is_verifiable = self.recorded.is_simulated_by(versions);
        (!is_verifiable).then(|| text!("replay-other-simulation", release = &self.recorded.game_version))
    }

    /// A sentence for each of its track and cars whose file has been edited since. The replay has its own copies.
    pub fn edited_content(&self, tracks: &Listing<TrackSpec>, cars: &Listing<CarSpec>) -> Vec<Text> {
        self.recorded.edited_content(tracks, cars)
    }

    fn last_tick(&self) -> Tick {
        self.chunks.last().map_or(0, |chunk| chunk.last_tick)
    }
}
