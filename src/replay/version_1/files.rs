//! The fields of each file, in their order.

use serde::Deserialize;

use crate::platform::Stash;
use crate::replay::pose::ChannelList;
use crate::sim::race::RaceSetup;

#[derive(Deserialize)]
pub struct RecordedSetup {
    pub game_version: String,
    /// It stood for both the handling and the simulation.
    pub physics_version: u32,
    #[serde(with = "crate::replay::as_ron")]
    pub setup: RaceSetup,
    pub track_hash: u64,
    pub car_hashes: Vec<u64>,
}

#[derive(Deserialize)]
pub struct Replay {
    pub recorded: RecordedSetup,
    pub chunks: Vec<Chunk>,
}

#[derive(Deserialize)]
pub struct Chunk {
    pub last_tick: u64,
    pub state_hash: u64,
    pub poses_and_events: Stash,
    pub commands: Stash,
}

#[derive(Deserialize)]
pub struct SavedRace {
    pub recorded: RecordedSetup,
    pub note: String,
    pub state: String,
    pub recording: Option<Replay>,
    pub tracer: LapTracer,
}

#[derive(Deserialize)]
pub struct LapTracer(pub Vec<(usize, Poses)>);

#[derive(Deserialize)]
pub struct Ghost {
    pub lap_s: f64,
    pub sectors_s: [f64; 3],
    pub poses: Poses,
}

/// Of a ghost.
#[derive(Deserialize)]
pub struct Poses(pub Vec<[f64; 8]>);

impl Poses {
    pub const CHANNELS: [&str; 8] =
        ["time_s", "distance_m", "position.x", "position.y", "forward.x", "forward.y", "height_m", "speed_mps"];
}

/// Of a replay.
pub fn channels() -> ChannelList {
    ron::from_str(include_str!("channels.ron")).expect("channels.ron parses")
}
