//! Everything about a race that changes.

use serde::{Deserialize, Serialize};

use super::PreparedRace;
use super::car_record::CarRecord;
use super::hash::hash;
use super::overtake::Overtake;
use crate::sim::physics::{CarFactors, Contacts};
use crate::sim::robot::Robot;
use crate::sim::situation::{CarId, Event, EventKind, Situation};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RaceState {
    pub(super) situation: Situation,
    /// Indexed by `CarId`.
    pub(super) records: Vec<CarRecord>,
    /// One for each car. A player's thinks too, so that it can take over at any moment.
    pub(super) robots: Vec<Robot>,
    pub(super) contacts: Contacts,
    /// The race time at which the winner finished.
    pub(super) flag_s: Option<f64>,
    pub(super) outbox: Vec<Event>,
    #[serde(default)]
    pub(super) overtakes: Vec<Overtake>,
}

impl RaceState {
    pub fn situation(&self) -> &Situation {
        &self.situation
    }

    /// Covers every bit of the state, but for the signs of zeros.
    pub fn hash(&self) -> u64 {
        hash(self)
    }

    /// Works out what each car's condition and the weather now do to its handling.
    pub(super) fn refresh_factors(&mut self, prepared: &PreparedRace) {
        let wetness = self.situation.weather.wetness;
        for (id, (car, record)) in self.situation.cars.iter_mut().zip(&mut self.records).enumerate() {
            record.factors = CarFactors::refresh(car, prepared.model_of(id), wetness);
        }
    }

    pub(super) fn announce(&mut self, kind: EventKind) {
        self.outbox.push(Event { tick: self.situation.tick, kind });
    }

    pub(super) fn car_ids(&self) -> std::ops::Range<CarId> {
        0..self.records.len()
    }
}
