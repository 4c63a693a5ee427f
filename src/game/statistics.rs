//! `statistics.ron`: how much one profile has driven, and how it has gone.

use std::collections::BTreeMap;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use crate::sim::situation::{CarId, Event, EventKind};
use crate::store::{Encoding, Format};

const PODIUM_PLACES: usize = 3;

/// Of a whole profile, or of one session that is then added to it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Statistics {
    /// Against at least one rival, and driven to a result.
    pub races: u64,
    pub wins: u64,
    /// A win is one too.
    pub podiums: u64,
    pub laps: u64,
    pub passes: u64,
    pub driven_s: f64,
    pub longest_flight_s: f64,
    /// When a session was last driven to its results.
    pub finished_at: Option<SystemTime>,
    /// By the car's name.
    driven_m: BTreeMap<String, f64>,
}

impl Statistics {
    pub fn observe(&mut self, car: CarId, events: &[Event]) {
        for event in events {
            match event.kind {
                EventKind::Lap { car: whose, .. } if whose == car => self.laps += 1,
                EventKind::Passed { car: whose, .. } if whose == car => self.passes += 1,
                EventKind::Landed { car: whose, flight_s, .. } if whose == car => {
                    self.longest_flight_s = self.longest_flight_s.max(flight_s);
                }
                _ => {}
            }
        }
    }

    pub fn add_driving(&mut self, car_name: &str, driven_m: f64, driven_s: f64) {
        self.driven_s += driven_s;
        *self.driven_m.entry(car_name.into()).or_default() += driven_m;
    }

    /// `place` is absent for a car that didn't finish.
    pub fn add_race(&mut self, place: Option<usize>) {
        self.races += 1;
        self.wins += u64::from(place == Some(1));
        self.podiums += u64::from(place.is_some_and(|place| place <= PODIUM_PLACES));
    }

    pub fn add(&mut self, more: &Self) {
        self.races = self.races.saturating_add(more.races);
        self.wins = self.wins.saturating_add(more.wins);
        self.podiums = self.podiums.saturating_add(more.podiums);
        self.laps = self.laps.saturating_add(more.laps);
        self.passes = self.passes.saturating_add(more.passes);
        self.driven_s += more.driven_s;
        self.finished_at = self.finished_at.max(more.finished_at);
        self.longest_flight_s = self.longest_flight_s.max(more.longest_flight_s);
        more.driven_m.iter().for_each(|(car, driven_m)| self.add_driving(car, *driven_m, 0.0));
    }

    pub fn driven_m(&self) -> f64 {
        self.driven_m.values().fold(0.0, |sum, driven_m| sum + driven_m)
    }

    /// The one that has been driven furthest.
    pub fn favourite_car(&self) -> Option<&str> {
        self.driven_m.iter().max_by(|a, b| a.1.total_cmp(b.1)).map(|(name, _)| name.as_str())
    }
}

impl Format for Statistics {
    const NAME: &str = "statistics";
    const VERSION: u32 = 1;
    const ENCODING: Encoding = Encoding::Text;
}
