//! Everything about a race that changes.

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::conduct::Conduct;
use super::incidents::Incidents;
use super::timing::Timing;
use super::{PreparedRace, start};
use crate::sim::car::{Assists, DriverInput};
use crate::sim::physics::{CarFactors, Contacts, KeyRamps};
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
}

/// What the race keeps about a car that neither graphics nor robots need.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct CarRecord {
    #[serde(rename = "trim")]
    pub factors: CarFactors,
    pub seat: Option<Seat>,
    pub timing: Timing,
    pub conduct: Conduct,
    pub incidents: Incidents,
}

/// A player's place at the wheel.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Seat {
    pub input: DriverInput,
    pub ramps: KeyRamps,
    pub assists: Assists,
    pub autopilot: bool,
}

impl CarRecord {
    pub fn is_driven_by_player(&self) -> bool {
        self.seat.as_ref().is_some_and(|seat| !seat.autopilot)
    }
}

impl RaceState {
    pub(super) fn new(prepared: &PreparedRace) -> Self {
        let count = prepared.setup.entrants.len();
        let seat = |assists| Seat { assists, ..Seat::default() };
        let records =
            prepared.setup.entrants.iter().map(|it| CarRecord { seat: it.player.map(seat), ..CarRecord::default() });
        let mut state = Self {
            situation: start::grid(prepared),
            records: records.collect(),
            robots: (0..count).map(|car| Robot::new(car, prepared.setup.seed)).collect(),
            contacts: Contacts::default(),
            flag_s: None,
            outbox: Vec::new(),
        };
        super::standings::sort(&mut state, prepared);
        super::tick::refresh_factors(&mut state, prepared);
        state
    }

    pub fn situation(&self) -> &Situation {
        &self.situation
    }

    /// Covers every bit of the state.
    pub fn hash(&self) -> u64 {
        xxh3_64(&postcard::to_stdvec(self).expect("plain data always serialises"))
    }

    pub(super) fn announce(&mut self, kind: EventKind) {
        self.outbox.push(Event { tick: self.situation.tick, kind });
    }

    pub(super) fn car_ids(&self) -> std::ops::Range<CarId> {
        0..self.records.len()
    }
}
