//! A race that has been asked for: its set-up, what it is for, and whose cars are driven here.

use serde::{Deserialize, Serialize};

use super::identity::ProfileId;
use super::modes::Mode;
use crate::sim::car::CarSpec;
use crate::sim::race::{RaceSetup, Session};
use crate::sim::situation::CarId;

/// Why a set-up is being raced. A saved race keeps it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Purpose {
    pub mode: Mode,
    /// While qualifying, the length of the race that follows.
    pub race_laps: Option<u32>,
    /// The catalogue's ids of the track and the players' car, by which a practice reloads them.
    pub track_id: Option<String>,
    pub car_id: Option<String>,
    /// The robots' skill, if it was the suggested one.
    #[serde(default)]
    pub suggested_skill: Option<f64>,
    /// In split screen, the profile of each player after the first, if they have picked one.
    #[serde(default)]
    pub guests: Vec<Option<ProfileId>>,
}

impl Purpose {
    pub(super) fn of(mode: Mode) -> Self {
        Self { mode, race_laps: None, track_id: None, car_id: None, suggested_skill: None, guests: Vec::new() }
    }

    pub fn is_qualifying(&self) -> bool {
        self.race_laps.is_some()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct RaceRequest {
    pub purpose: Purpose,
    pub setup: RaceSetup,
    /// The cars that are driven at this computer, first player first.
    pub local_cars: Vec<CarId>,
}

impl RaceRequest {
    /// With every player at this computer.
    pub fn new(mode: Mode, setup: RaceSetup) -> Self {
        Self { purpose: Purpose::of(mode), local_cars: players(&setup), setup }
    }

    /// Gives one of the local players a car of their own.
    pub fn seat_in(&mut self, player: usize, car: &CarSpec) {
        let cars = &mut self.setup.cars;
        if !cars.contains(car) {
            cars.push(car.clone());
        }
        self.setup.entrants[self.local_cars[player]].car = cars.iter().position(|other| other == car).unwrap_or(0);
    }

    /// Puts so many flying laps before the race.
    pub(super) fn with_qualifying(mut self, laps: u32) -> Self {
        if laps > 0 && self.setup.session.is_race() {
            self.purpose.race_laps = self.setup.session.laps();
            self.setup.session = Session::Qualifying { laps };
        }
        self
    }

    /// The race that a qualifying session led to, gridded in the order of `standings`.
    pub fn race_after_qualifying(mut self, standings: &[CarId]) -> Option<Self> {
        self.setup.session = Session::Race { laps: self.purpose.race_laps.take()? };
        put_on_grid(&mut self.setup, standings);
        Some(self)
    }
}

/// `order` lists every car once, from pole position back.
pub(super) fn put_on_grid(setup: &mut RaceSetup, order: &[CarId]) {
    order.iter().enumerate().for_each(|(slot, car)| setup.entrants[*car].grid_slot = slot);
}

/// The cars that people drive.
pub fn players(setup: &RaceSetup) -> Vec<CarId> {
    (0..setup.entrants.len()).filter(|car| setup.entrants[*car].player.is_some()).collect()
}
