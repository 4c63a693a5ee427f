//! A driver's own way of timing a stop, and what the pit wall makes of the rivals.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use serde::{Deserialize, Serialize};

use super::others::SeenCar;
use super::view::DriverView;
use crate::base::math::lerp;
use crate::sim::situation::CarId;
use crate::sim::track::PitLane;
use crate::sim::track::pit_lane::PIT_SPEED_LIMIT_MPS;

/// A car within this gap is a rival.
const RIVAL_S: f64 = 3.0;
/// It counts itself stuck within this gap of the same car for a lap: for a driver with no nerve, and with all.
const STUCK_S: [f64; 2] = [0.6, 1.6];
/// What a stop costs beyond the drive along the lane.
const STANDING_S: f64 = 9.0;
/// Rejoining within this time behind this many cars is rejoining in traffic.
const TRAFFIC_S: f64 = 2.5;
const TRAFFIC_CARS: usize = 2;
/// How far it expects the road's wetness to go towards the rain: the most careful driver, and the keenest gambler.
const WEATHER_TRUST: [f64; 2] = [0.15, 0.95];
/// It takes hard tyres for a stint that would use this share of a soft one's life: the least fond of softs, and the most.
const SOFT_LIFE_SHARE: [f64; 2] = [0.55, 1.0];

/// Each runs from 0 to 1, and comes from the seed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Tactics {
    earliness: f64,
    love_of_softs: f64,
    gambling: f64,
}

/// The cars that were just ahead and just behind in the race at the last review, and the stops that each had made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Neighbours {
    ahead: Option<(CarId, u32)>,
    behind: Option<(CarId, u32)>,
}

/// What the pit wall sees just before the pit entry.
#[derive(Clone, Copy, Default)]
pub(super) struct Prospects {
    /// It has spent a lap behind a car that has yet to make its stop.
    is_stuck: bool,
    rival_has_stopped: bool,
    would_rejoin_in_traffic: bool,
}

impl Tactics {
    pub fn new(seed: u64) -> Self {
        let mut random = Pcg64Mcg::seed_from_u64(seed);
        Self { earliness: random.random(), love_of_softs: random.random(), gambling: random.random() }
    }

    /// Whether to make now a stop that could wait for `laps_in_hand`. No stop is more than `window_laps` early.
    pub fn stops_early(&self, laps_in_hand: f64, window_laps: f64, prospects: Prospects) -> bool {
        let is_due = laps_in_hand < self.earliness * (window_laps + 1.0);
        let has_clear_road = !prospects.would_rejoin_in_traffic;
        laps_in_hand <= window_laps && (prospects.rival_has_stopped || (is_due || prospects.is_stuck) && has_clear_road)
    }

    /// The road's wetness follows the rain. A gambler chooses tyres for the sky, and a careful driver for the road.
    pub fn coming_wetness(&self, view: &DriverView) -> f64 {
        let daring = (self.gambling + view.entry.character.nerve) / 2.0;
        lerp(view.weather.wetness, view.weather.rain, lerp(WEATHER_TRUST[0], WEATHER_TRUST[1], daring))
    }

    pub fn prefers_hard_tyres(&self, soft_life_share: f64) -> bool {
        soft_life_share > lerp(SOFT_LIFE_SHARE[0], SOFT_LIFE_SHARE[1], self.love_of_softs)
    }
}

impl Neighbours {
    pub fn of(view: &DriverView) -> Self {
        let position = view.car.progress.position;
        let own = view.others.car(view.id);
        let noted = |car: SeenCar| (car.id, car.stops());
        Self {
            ahead: view.others.in_position(position - 1).filter(|_| own.is_within_s(RIVAL_S)).map(noted),
            behind: view.others.in_position(position + 1).filter(|car| car.is_within_s(RIVAL_S)).map(noted),
        }
    }
}

impl Prospects {
    pub fn of(view: &DriverView, lane: &PitLane, lap_ago: Neighbours, now: Neighbours) -> Self {
        let own_stops = view.car.pit.stops;
        let stuck_s = lerp(STUCK_S[0], STUCK_S[1], view.entry.character.nerve);
        let has_stopped = |(id, stops): (CarId, u32)| {
            view.others.along_the_road().any(|car| car.id == id && car.stops() > stops.max(own_stops))
        };
        Self {
            is_stuck: now.ahead == lap_ago.ahead
                && now.ahead.is_some_and(|(_, stops)| stops <= own_stops)
                && view.others.car(view.id).is_within_s(stuck_s),
            rival_has_stopped: [lap_ago.ahead, lap_ago.behind].into_iter().flatten().any(has_stopped),
            would_rejoin_in_traffic: cars_ahead_on_rejoining(view, lane) >= TRAFFIC_CARS,
        }
    }
}

/// Those that are now behind by a little less than a stop takes.
fn cars_ahead_on_rejoining(view: &DriverView, lane: &PitLane) -> usize {
    let mean_mps = view.track.length_m / view.plan.lap_s;
    let [begins_m, ends_m] = lane.walled_m();
    let lost_s = (ends_m - begins_m) * (1.0 / PIT_SPEED_LIMIT_MPS - 1.0 / mean_mps).max(0.0) + STANDING_S;
    let rejoin_m = view.car.place.distance_m - lost_s * mean_mps;
    let is_just_ahead = |car: &SeenCar| view.track.wrap_m(car.place().distance_m - rejoin_m) < TRAFFIC_S * mean_mps;
    view.others.along_the_road().filter(|car| !car.is_intangible()).filter(is_just_ahead).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    const QUIET: Prospects = Prospects { is_stuck: false, rival_has_stopped: false, would_rejoin_in_traffic: false };

    /// How many laps before it must, in a window of three.
    fn laps_early(earliness: f64, prospects: Prospects) -> u8 {
        let tactics = Tactics { earliness, ..Tactics::default() };
        (1..9).rev().find(|&in_hand| tactics.stops_early(f64::from(in_hand), 3.0, prospects)).unwrap_or(0)
    }

    #[test]
    fn a_driver_stops_on_its_own_lap_of_the_window() {
        assert_eq!([0.1, 0.4, 0.6, 0.9].map(|earliness| laps_early(earliness, QUIET)), [0, 1, 2, 3]);
    }

    #[test]
    fn it_undercuts_or_covers_once_the_window_opens_and_waits_out_traffic_unless_covering() {
        let stuck = Prospects { is_stuck: true, ..QUIET };
        let covering = Prospects { rival_has_stopped: true, ..QUIET };
        assert_eq!([stuck, covering].map(|prospects| laps_early(0.1, prospects)), [3, 3]);
        let in_traffic =
            [QUIET, stuck, covering].map(|prospects| Prospects { would_rejoin_in_traffic: true, ..prospects });
        assert_eq!(in_traffic.map(|prospects| laps_early(0.9, prospects)), [0, 0, 3]);
    }
}
