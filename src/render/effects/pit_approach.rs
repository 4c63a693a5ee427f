//! The way from the racing line into the pit lane, which the braking guide takes when the car needs fuel.

use crate::base::math::{lerp, ramp};
use crate::sim::race::PreparedRace;
use crate::sim::situation::{CarId, CarSituation};
use crate::sim::track::PitLane;
use crate::sim::track::pit_lane::PIT_TAPER_M;

/// The way leaves the racing line this far before the entry.
const LEAD_M: f64 = 60.0;
/// How far it has moved over at the entry, as a share of the fast lane's offset.
const ENTRY_SHARE: f64 = 0.4;
/// It is in the fast lane this far past the entry, which is before the wall begins.
const JOINED_M: f64 = 0.8 * PIT_TAPER_M;

pub(super) struct PitApproach {
    lane: PitLane,
    /// Of the entry that the car can still take, counted on past the end of the lap.
    entry_m: f64,
}

impl PitApproach {
    /// Absent unless the car needs fuel to finish.
    pub fn of(prepared: &PreparedRace, id: CarId, car: &CarSituation) -> Option<Self> {
        let lane = prepared.track.pit_lane?;
        let is_due =
            prepared.is_short_of_fuel(id, car) && !prepared.is_on_last_lap(car) && car.progress.distance_m > 0.0;
        is_due.then(|| Self::at(lane, car.place.distance_m, prepared.track.length_m))
    }

    fn at(lane: PitLane, distance_m: f64, lap_m: f64) -> Self {
        let along_m = lane.along_m(distance_m);
        let to_entry_m = if along_m < JOINED_M { -along_m } else { lap_m - along_m };
        Self { lane, entry_m: distance_m + to_entry_m }
    }

    /// At a distance ahead of the car, not wrapped, where the racing line's offset is `line_m`.
    pub fn offset_m(&self, distance_m: f64, line_m: f64) -> f64 {
        let along_m = distance_m - self.entry_m;
        let lane_m = self.lane.fast_lane_offset_m() * lerp(ENTRY_SHARE, 1.0, ramp(0.0, JOINED_M, along_m));
        let before_exit = 1.0 - ramp(self.lane.walled_m()[1], self.lane.length_m, along_m);
        lerp(line_m, lane_m, ramp(-LEAD_M, 0.0, along_m) * before_exit)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Catalogue;
    use crate::sim::track::{Track, TrackSpec};

    #[test]
    fn it_leads_behind_the_wall_unless_the_entry_has_been_missed() {
        let spec: TrackSpec = Catalogue::shipped().find("sunspire").unwrap().spec;
        let track = Track::build(&spec, false).unwrap();
        let lane = track.pit_lane.unwrap();
        let line_m = 1.0;
        let offset_m = |car_along_m: f64, along_m: f64| {
            let car_m = track.wrap_m(lane.entry_m + car_along_m);
            PitApproach::at(lane, car_m, track.length_m).offset_m(car_m + along_m - car_along_m, line_m)
        };
        assert!((offset_m(-100.0, -90.0) - line_m).abs() < 1e-6);
        for car_along_m in [-100.0, 10.0] {
            assert!((offset_m(car_along_m, PIT_TAPER_M) - lane.fast_lane_offset_m()).abs() < 1e-6);
        }
        assert!((offset_m(PIT_TAPER_M, PIT_TAPER_M + 20.0) - line_m).abs() < 1e-6);
    }
}
