//! How a car stands in the race.

use serde::{Deserialize, Serialize};

use crate::sim::car::PitOrder;
use crate::sim::track::SECTORS;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub status: CarStatus,
    /// The place in the standings, where the leader is 1.
    pub position: usize,
    /// Along the track from the start line, over all laps. Negative on the grid, and it falls when reversing.
    pub distance_m: f64,
    /// Laps completed.
    pub laps: u32,
    /// The race time at which this lap began, or at which a car that waits its turn on a stage will start.
    pub lap_started_s: f64,
    /// Sectors completed on this lap, and how long each took.
    pub sector: usize,
    pub sectors_s: [f64; SECTORS],
    /// A void lap still counts towards the distance, but sets no best time.
    pub lap_void: bool,
    pub last_lap: Option<LapTime>,
    pub best_lap: Option<LapTime>,
    /// The time since that car was where this one is. In a timed session, these compare best laps.
    pub behind_leader: Gap,
    pub behind_next: Gap,
    /// The race time at the flag or at retirement, with time penalties added. A finisher's counts from its own start.
    pub total_s: Option<f64>,
    pub penalty_s: f64,
    /// Laps left in which to drive through the pit lane.
    pub drive_through_laps: Option<u8>,
    pub track_limit_warnings: u8,
    pub wrong_way: bool,
    pub blue_flag: bool,
    /// It is coming up to a hazard, and may not pass a healthy car.
    #[serde(default)]
    pub yellow_flag: bool,
    /// It has spun, stopped or crashed on or beside the road, and yellow flags are out for it.
    #[serde(default)]
    pub hazard: bool,
    /// Hits on a car or barrier at a closing speed above 1 m/s.
    pub contacts: u32,
    /// Those hits on another car for which the stewards blamed this one.
    #[serde(default)]
    pub contacts_at_fault: u32,
    /// Times put back on the road. The car jumps when this changes, so don't interpolate across it.
    pub resets: u32,
    #[serde(default)]
    pub score: Score,
}

/// In a contest for points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub banked: f32,
    /// Of the streak under way, which a crash or a spin would lose.
    pub at_stake: f32,
    /// Zero between streaks.
    pub multiplier: u8,
}

impl Score {
    pub fn bank(&mut self) {
        *self = Self { banked: self.banked + self.at_stake.floor(), ..Self::default() };
    }
}

impl Progress {
    /// On a stage, the time from the car's start to the end of a sector that it has completed.
    pub fn split_s(&self, sector: usize) -> Option<f64> {
        let sectors_s = self.last_lap.as_ref().map_or(&self.sectors_s[..self.sector], |run| &run.sectors_s);
        sectors_s.get(..=sector).map(|sectors_s| sectors_s.iter().sum())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum CarStatus {
    #[default]
    Running,
    Finished,
    Retired,
    Disqualified,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LapTime {
    pub time_s: f64,
    pub sectors_s: [f64; SECTORS],
    pub valid: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Gap {
    /// For the leader, and before there is anything to compare.
    #[default]
    None,
    Seconds(f64),
    Laps(u32),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PitState {
    pub status: PitStatus,
    pub order: PitOrder,
    pub stops: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum PitStatus {
    #[default]
    OnTrack,
    /// In the lane. Stopping in the car's own box starts the service.
    Arriving,
    Serviced {
        left_s: f64,
        total_s: f64,
    },
    Leaving,
}
