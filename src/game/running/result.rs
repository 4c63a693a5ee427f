//! How a session went.

use std::path::PathBuf;
use std::sync::Arc;

use super::log::RaceLog;
use crate::game::request::{Purpose, RaceRequest};
use crate::replay::Replay;
use crate::sim::race::PreparedRace;
use crate::sim::situation::{CarId, Situation};

pub struct RaceResult {
    pub prepared: Arc<PreparedRace>,
    pub purpose: Purpose,
    /// Never empty.
    pub local_cars: Vec<CarId>,
    pub end: Situation,
    pub log: RaceLog,
    /// With its place among the recent ones.
    pub replay: Option<(PathBuf, Replay)>,
}

impl RaceResult {
    /// Whose result it is, where there is room for only one.
    pub fn first_local_car(&self) -> CarId {
        self.local_cars[0]
    }

    pub fn is_local(&self, car: CarId) -> bool {
        self.local_cars.contains(&car)
    }

    /// Whether the race was cut short before the car had driven the laps that it is classified with.
    pub fn is_estimated(&self, car: CarId) -> bool {
        self.log.laps_of(car).count() < self.end.cars[car].progress.laps as usize
    }

    /// After qualifying, the race on the grid that it set.
    pub fn next_session(&self) -> Option<RaceRequest> {
        let setup = self.prepared.setup.clone();
        let request = RaceRequest { purpose: self.purpose.clone(), setup, local_cars: self.local_cars.clone() };
        request.race_after_qualifying(&self.end.standings)
    }
}
