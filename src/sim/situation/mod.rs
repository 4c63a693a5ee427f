//! What crosses between threads: the race at one tick, the commands that change it, and its events.
//!
//! The simulation works on the [`Situation`] itself, so a copy of it can never miss a field.

mod car;
mod command;
mod event;
mod interpolate;
mod progress;

pub use car::{CarSituation, Condition, Motion, WHEELS, Wheels};
pub use command::Command;
pub use event::{Event, EventKind, Offence, Penalty, Retirement};
pub use progress::{CarStatus, Gap, LapTime, PitState, PitStatus, Progress};

use serde::{Deserialize, Serialize};

use crate::base::time::{self, Tick};

/// A car's index in the entry list, which never changes during a race.
pub type CarId = usize;

pub const START_LIGHTS: u8 = 5;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Situation {
    /// Steps since the cars were put on the grid.
    pub tick: Tick,
    pub phase: Phase,
    /// When the race starts or started.
    pub green_tick: Tick,
    pub weather: Weather,
    /// Since midnight.
    pub time_of_day_s: f64,
    pub cars: Vec<CarSituation>,
    /// Leader first.
    pub standings: Vec<CarId>,
    /// By distance past the start line, whatever the lap: neighbours here are neighbours on the road.
    /// Both orders are brought up to date on every tenth tick.
    pub road_order: Vec<CarId>,
    pub fastest_lap: Option<(CarId, f64)>,
}

impl Situation {
    /// Time since the green light, and zero before it.
    pub fn race_s(&self) -> f64 {
        time::seconds(self.tick.saturating_sub(self.green_tick))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// On the grid, with this many red lights on.
    Lights(u8),
    Racing,
    /// The flag is out, and each car finishes when it next crosses the line.
    Finishing,
    /// Every car is classified. Stepping on is allowed, and only drives the cool-down lap.
    Over,
}

impl Default for Phase {
    fn default() -> Self {
        Self::Lights(0)
    }
}

/// Each runs from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Weather {
    pub cloud: f64,
    pub rain: f64,
    /// Of the road, which follows the rain slowly.
    pub wetness: f64,
}
