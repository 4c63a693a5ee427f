//! Cars in trouble, and the yellow flags that warn the others of them.

use super::{PreparedRace, RaceState};
use crate::base::math::approach;
use crate::base::time::ROBOT_PERIOD_S;
use crate::sim::situation::{CarId, CarSituation, CarStatus, EventKind, Phase};
use crate::sim::track::{Section, Track};

/// A car has spun when it slides along the road at this speed, with its nose this far from the road's direction and
/// from its own, as cosines. A drift stays within the first, and a turn in the road within the second.
const SPIN_MPS: f64 = 4.0;
const SPIN_FROM_ROAD: f64 = 0.15;
const SPIN_FROM_TRAVEL: f64 = 0.4;
/// A car that isn't turning this fast is only reversing.
const SPIN_RPS: f64 = 0.5;
/// A car crawls below both this speed and this share of the planned one. It is under way at a multiple of that.
const CRAWLING_MPS: f64 = 8.0;
const CRAWLING_SHARE: f64 = 0.3;
const UNDER_WAY: f64 = 1.4;
/// It must crawl for this long to bring out the flags, and be under way for as long to have them withdrawn.
const SETTLING_S: f64 = 1.0;
/// Nobody counts as crawling this soon after the start.
const LAUNCH_S: f64 = 6.0;
/// A car further than this from the road is in nobody's way.
const BESIDE_ROAD_M: f64 = 12.0;
/// The marshals make a retired car safe in this time.
const CLEARING_S: f64 = 20.0;
/// A flag is shown this long before a hazard, within these distances and this share of the lap.
const WARNING_S: f64 = 4.0;
const WARNING_M: [f64; 2] = [80.0, 250.0];
const MOST_LAP_SHARE: f64 = 0.25;

/// Call it once `road_order` is sorted.
pub(super) fn update(state: &mut RaceState, prepared: &PreparedRace) {
    if matches!(state.situation.phase, Phase::Lights(_)) {
        return;
    }
    for id in state.car_ids() {
        let in_trouble = match state.situation.cars[id].progress.status {
            CarStatus::Running => watch(state, prepared, id),
            CarStatus::Retired => is_being_cleared(&state.situation.cars[id], state.situation.race_s()),
            CarStatus::Finished | CarStatus::Disqualified => false,
        };
        let car = &mut state.situation.cars[id];
        car.progress.hazard = in_trouble && prepared.field.is_race && is_near_road(car, &prepared.track);
    }
    show_flags(state, &prepared.track);
}

/// Returns whether a running car is in trouble.
fn watch(state: &mut RaceState, prepared: &PreparedRace, id: CarId) -> bool {
    let car = &state.situation.cars[id];
    let trouble = &mut state.records[id].incidents.trouble;
    let section = &prepared.track.sections[car.place.section];
    let along_mps = car.motion.velocity.dot(section.forward);
    let is_spinning = is_spinning(car, section);
    if along_mps > UNDER_WAY * CRAWLING_MPS && !is_spinning && trouble.lasted_s == 0.0 {
        return false;
    }
    let crawling_mps = CRAWLING_MPS.min(CRAWLING_SHARE * prepared.plan_of(id).speeds_mps[car.place.section]);
    let is_slow = along_mps < crawling_mps * if trouble.is_flagged { UNDER_WAY } else { 1.0 };
    let is_excused = state.situation.race_s() < LAUNCH_S || car.is_in_pits(&prepared.track);
    let towards_s = if is_slow && !is_excused { SETTLING_S } else { 0.0 };
    trouble.lasted_s = if is_spinning { SETTLING_S } else { approach(trouble.lasted_s, towards_s, ROBOT_PERIOD_S) };
    trouble.is_flagged = trouble.lasted_s >= SETTLING_S || trouble.is_flagged && trouble.lasted_s > 0.0;

    let is_flagged = trouble.is_flagged;
    let has_just_spun = is_spinning && !trouble.has_spun;
    trouble.has_spun = is_spinning || trouble.has_spun && is_flagged;
    if has_just_spun {
        state.announce(EventKind::Spun { car: id });
    }
    is_flagged
}

#[inline]
fn is_spinning(car: &CarSituation, section: &Section) -> bool {
    let motion = &car.motion;
    motion.forward.dot(section.forward) < SPIN_FROM_ROAD
        && motion.velocity.dot(section.forward) > SPIN_MPS
        && motion.velocity.dot(motion.forward) < SPIN_FROM_TRAVEL * motion.speed_mps()
        && motion.yaw_rate_rps.abs() > SPIN_RPS
}

fn is_being_cleared(car: &CarSituation, now_s: f64) -> bool {
    car.progress.total_s.is_some_and(|total_s| now_s < total_s - car.progress.penalty_s + CLEARING_S)
}

fn is_near_road(car: &CarSituation, track: &Track) -> bool {
    track.sections[car.place.section].off_road_m(car.place.offset_m) < BESIDE_ROAD_M && !car.is_in_pits(track)
}

/// Goes once round the road backwards, so that the last hazard met is the next that a car will come to.
fn show_flags(state: &mut RaceState, track: &Track) {
    let situation = &state.situation;
    let first = situation.road_order.iter().map(|&id| &situation.cars[id]).find(|car| car.progress.hazard);
    let mut hazard_m = first.map_or(f64::INFINITY, |car| car.place.distance_m + track.lap_m());
    for rank in state.car_ids().rev() {
        let id = state.situation.road_order[rank];
        let car = &mut state.situation.cars[id];
        if car.progress.hazard {
            hazard_m = car.place.distance_m;
        }
        let is_shown = is_warned(car, track, hazard_m - car.place.distance_m);
        let was_shown = std::mem::replace(&mut car.progress.yellow_flag, is_shown);
        if is_shown && !was_shown {
            state.records[id].conduct.yellow_since_s = state.situation.race_s();
            state.announce(EventKind::YellowFlag { car: id });
        }
    }
}

#[inline]
fn is_warned(car: &CarSituation, track: &Track, to_hazard_m: f64) -> bool {
    let [least_m, most_m] = WARNING_M;
    let progress = &car.progress;
    to_hazard_m < most_m.min(MOST_LAP_SHARE * track.length_m)
        // The flag stays out for a car that slows for it.
        && (progress.yellow_flag || to_hazard_m < least_m.max(WARNING_S * car.motion.speed_mps()))
        && progress.status == CarStatus::Running
        && !progress.hazard
        && !car.is_in_pits(track)
}
