//! How a race ended, and the points of the evening.

use serde::{Deserialize, Serialize};

use super::plan::MAX_FIELD;
use super::text::{MAX_NAME_CHARS, MAX_TITLE_CHARS, require_at_most, require_plain};
use crate::base::{Fault, require_within};
use crate::sim::situation::{CarId, CarStatus};

/// Longer than any race can last.
const MAX_TIME_S: f64 = 1e8;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RaceResults {
    /// Counts the server's races from 1. Qualifying has the number of its race.
    pub number: u32,
    pub track: String,
    pub is_qualifying: bool,
    /// False where the server stopped first. Only those who had finished then have points.
    pub is_complete: bool,
    /// In finishing order.
    pub rows: Vec<ResultRow>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ResultRow {
    pub car: CarId,
    /// Of the player who took the car over, if one did.
    pub name: String,
    pub is_robot: bool,
    pub status: CarStatus,
    pub laps: u32,
    pub time_s: Option<f64>,
    pub best_lap_s: Option<f64>,
    pub points: u32,
}

impl RaceResults {
    pub fn validate(&self) -> Result<(), Fault> {
        require_plain("track", &self.track, MAX_TITLE_CHARS)?;
        require_at_most("rows", self.rows.len(), MAX_FIELD)?;
        self.rows.iter().try_for_each(|row| {
            require_at_most("car", row.car, self.rows.len() - 1)?;
            require_plain("name", &row.name, MAX_NAME_CHARS)?;
            let mut times_s = row.time_s.iter().chain(&row.best_lap_s);
            times_s.try_for_each(|time_s| require_within("time_s", *time_s, -MAX_TIME_S..=MAX_TIME_S))
        })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    pub name: String,
    pub points: u32,
    pub is_robot: bool,
}
