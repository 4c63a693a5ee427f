//! The whole race at one tick.

use serde::{Deserialize, Serialize};

use super::progress::CarStatus;
use super::{CarId, CarSituation};
use crate::base::time::{self, Tick};

pub const START_LIGHTS: u8 = 5;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Situation {
    /// Steps since the cars were put on the grid.
    pub tick: Tick,
    pub phase: Phase,
    /// When the race starts or started.
    pub green_tick: Tick,
    pub weather: Weather,
    /// Seconds since midnight.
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
    /// How many have retired or been disqualified.
    pub fn cars_out(&self) -> usize {
        self.cars
            .iter()
            .filter(|car| matches!(car.progress.status, CarStatus::Retired | CarStatus::Disqualified))
            .count()
    }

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
    /// How wet the road is. It follows the rain slowly.
    pub wetness: f64,
}
