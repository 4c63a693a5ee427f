//! Every lap of a session, gathered from its events for the results' charts and the player's pace.

use serde::{Deserialize, Serialize};

use crate::base::time::Tick;
use crate::sim::situation::{CarId, Event, EventKind};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LoggedLap {
    tick: Tick,
    pub car: CarId,
    /// From 1.
    pub lap: u32,
    pub position: usize,
    pub time_s: f64,
    pub valid: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RaceLog {
    laps: Vec<LoggedLap>,
}

impl RaceLog {
    pub fn observe(&mut self, events: &[Event]) {
        for Event { tick, kind } in events {
            if let EventKind::Lap { car, lap, time, position, .. } = *kind {
                self.laps.push(LoggedLap { tick: *tick, car, lap, position, time_s: time.time_s, valid: time.valid });
            }
        }
    }

    /// For a rewind.
    pub(super) fn forget_after(&mut self, tick: Tick) {
        self.laps.retain(|lap| lap.tick <= tick);
    }

    /// In the order in which they ended.
    pub fn laps(&self) -> &[LoggedLap] {
        &self.laps
    }

    pub fn laps_of(&self, car: CarId) -> impl Iterator<Item = &LoggedLap> {
        self.laps.iter().filter(move |lap| lap.car == car)
    }

    /// Its quickest valid lap, or else its quickest.
    pub fn best_of(&self, car: CarId) -> Option<&LoggedLap> {
        self.laps_of(car).min_by(|a, b| b.valid.cmp(&a.valid).then(a.time_s.total_cmp(&b.time_s)))
    }
}
