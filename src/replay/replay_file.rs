//! A whole replay, as its file holds it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::chunk::{CHUNK_TICKS, Chunk, ROW_TICKS};
use super::layout::Layout;
use super::recorded_setup::RecordedSetup;
use super::version_1;
use crate::base::time::{self, Tick};
use crate::base::{Fault, FileError};
use crate::content::Listing;
use crate::language::{Text, text};
use crate::sim::car::CarSpec;
use crate::sim::race::{Preparation, RaceSetup, Versions};
use crate::sim::track::TrackSpec;
use crate::store::{Contents, Encoding, Format};

/// Cloning it shares the recording.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Replay {
    pub(super) recorded: Arc<RecordedSetup>,
    /// The race was saved, and carried on from a rebuilt state, which no simulation from the grid would reach.
    pub(super) was_rebuilt: bool,
    /// One, unless the race was saved and carried on by a game with other channels or another road.
    pub(super) layouts: Vec<Arc<Layout>>,
    /// Never empty in a file. The one at index `n` begins at `n * CHUNK_TICKS`.
    pub(super) chunks: Vec<Arc<Chunk>>,
}

impl Format for Replay {
    const NAME: &str = "replay";
    const VERSION: u32 = 2;
    const ENCODING: Encoding = Encoding::Packed;

    fn upgrade(older: &Contents) -> Result<Self, FileError> {
        older.read::<version_1::Replay>().map(Self::from)
    }

    fn validate(&self) -> Result<(), Fault> {
        let fits = |(index, chunk): (usize, &Arc<Chunk>)| {
            let is_last = index + 1 == self.chunks.len();
            let length = chunk.last_tick.checked_sub(index as Tick * CHUNK_TICKS);
            length.is_some_and(|length| length == CHUNK_TICKS || length < CHUNK_TICKS && is_last)
                && chunk.layout < self.layouts.len()
        };
        if self.chunks.is_empty() || !self.chunks.iter().enumerate().all(fits) {
            return Err(Fault::new("chunks", text!("replay-part-missing")));
        }
        self.layouts.iter().try_for_each(|layout| layout.validate())
    }
}

impl From<version_1::Replay> for Replay {
    fn from(old: version_1::Replay) -> Self {
        let layout = Layout { channels: version_1::channels(), road: version_1::centre_line(&old.recorded.setup) };
        Self {
            recorded: Arc::new(old.recorded.into()),
            was_rebuilt: false,
            layouts: vec![Arc::new(layout)],
            chunks: old.chunks.into_iter().map(|chunk| Arc::new(chunk.into())).collect(),
        }
    }
}

impl Replay {
    pub fn setup_mut(&mut self) -> &mut RaceSetup {
        &mut Arc::make_mut(&mut self.recorded).setup
    }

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
        if self.was_rebuilt {
            Some(text!("replay-carried-on"))
        } else if self.recorded.simulation_version != versions.simulation {
            Some(text!("replay-other-simulation", release = &self.recorded.game_version))
        } else {
            None
        }
    }

    /// A sentence for each of its track and cars whose file has been edited since. The replay has its own copies.
    pub fn edited_content(&self, tracks: &Listing<TrackSpec>, cars: &Listing<CarSpec>) -> Vec<Text> {
        self.recorded.edited_content(tracks, cars)
    }

    /// Unpacks every chunk, which loading leaves until it is shown. Commands are read only where a game of these
    /// `versions` could verify them.
    pub fn check_chunks(&self, versions: Versions) -> Result<(), Fault> {
        let has_usable_commands = self.caveat(versions).is_none();
        for (index, chunk) in self.chunks.iter().enumerate() {
            let first_tick = index as Tick * CHUNK_TICKS;
            let rows = (chunk.last_tick - first_tick).div_ceil(ROW_TICKS) as usize + 1;
            let columns = self.layout_of(chunk).channels.columns(self.setup().entrants.len()).count();
            let is_whole = chunk.poses_and_events().is_some_and(|stored| stored.is_whole(rows, columns));
            if !is_whole || has_usable_commands && chunk.commands().is_none() {
                let cause = text!("replay-damaged", time_s = format!("{:.1}", time::seconds(first_tick)));
                return Err(Fault::new(format!("chunks[{index}]"), cause));
            }
        }
        Ok(())
    }

    pub(super) fn layout_of(&self, chunk: &Chunk) -> &Layout {
        &self.layouts[chunk.layout]
    }

    pub(super) fn last_tick(&self) -> Tick {
        self.chunks.last().map_or(0, |chunk| chunk.last_tick)
    }
}
