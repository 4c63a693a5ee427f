//! The pit lane's speed limit, and the work in the boxes. The race never stops for either.

use super::service::Service;
use super::{PreparedRace, RaceState, conduct};
use crate::base::math::ramp;
use crate::base::time::ROBOT_PERIOD_S;
use crate::sim::physics::condition::fit_tyres;
use crate::sim::situation::{CarId, CarSituation, CarStatus, EventKind, Offence, Penalty, PitStatus};
use crate::sim::track::pit_lane::{BOX_LENGTH_M, PIT_SPEED_LIMIT_MPS};
use crate::sim::track::{PitLane, Track};

/// Exceeding the limit by the first speed costs a time penalty, and by the second a drive-through.
const SPEEDING_MPS: [f64; 2] = [1.5, 9.0];
const SPEEDING_PENALTY_S: f64 = 5.0;
/// The limiter plans to brake this hard, and to be done this far before the lane.
const LIMITER_BRAKING_MPS2: f64 = 6.0;
const LIMITER_MARGIN_M: f64 = 5.0;
const STOPPED_MPS: f64 = 1.0;
/// A car is served within these distances of its box's middle, along the lane and across it.
const BOX_REACH_M: f64 = 0.6 * BOX_LENGTH_M;
const BOX_HALF_WIDTH_M: f64 = 3.0;
const LOW_FUEL_LAPS: f64 = 2.0;

/// The pit limiter, for a player who has it on. It acts from the lane's paving, never on the road.
pub(super) fn limit_speed(car: &mut CarSituation, track: &Track) {
    let Some(lane) = track.pit_lane.as_ref().filter(|_| car.assists.pit_limiter) else { return };
    let along_m = lane.along_m(car.place.distance_m);
    let [begins_m, ends_m] = lane.walled_m();
    if along_m > ends_m || car.place.offset_m * lane.side.sign() < lane.wall_m {
        return;
    }
    let before_m = (begins_m - LIMITER_MARGIN_M - along_m).max(0.0);
    let limit_mps = (PIT_SPEED_LIMIT_MPS * PIT_SPEED_LIMIT_MPS + 2.0 * LIMITER_BRAKING_MPS2 * before_m).sqrt();
    let excess_mps = car.motion.speed_mps() - limit_mps;
    car.controls.throttle = car.controls.throttle.min(ramp(0.0, -1.0, excess_mps));
    car.controls.brake = car.controls.brake.max(ramp(0.0, 1.0, excess_mps));
}

/// Moves each car through its visit: arriving, being serviced and leaving.
pub(super) fn update(state: &mut RaceState, prepared: &PreparedRace) {
    let Some(lane) = &prepared.track.pit_lane else { return };
    for id in state.car_ids() {
        let car = &state.situation.cars[id];
        let status = car.pit.status;
        let racing = car.progress.status == CarStatus::Running;
        let next = match (status, lane.contains(&car.place)) {
            (PitStatus::OnTrack, false) => status,
            (PitStatus::OnTrack, true) => {
                // The lane is one-way, or backing into its exit would serve a drive-through.
                let by_the_exit = lane.along_m(car.place.distance_m) > lane.walled_m()[1] - BOX_LENGTH_M;
                state.announce(EventKind::PitEntered { car: id });
                if by_the_exit { PitStatus::Leaving } else { PitStatus::Arriving }
            }
            (_, false) => leave(state, lane, id),
            (PitStatus::Arriving, true) if racing && is_in_box(car, lane, id) => begin_service(state, prepared, id),
            (PitStatus::Serviced { left_s, total_s }, true) if left_s > ROBOT_PERIOD_S => {
                PitStatus::Serviced { left_s: left_s - ROBOT_PERIOD_S, total_s }
            }
            (PitStatus::Serviced { .. }, true) => end_service(state, prepared, id),
            (PitStatus::Arriving | PitStatus::Leaving, true) => status,
        };
        state.situation.cars[id].pit.status = next;
        if racing {
            judge_speed(state, prepared, id);
            warn_of_fuel(state, prepared, id);
        }
    }
}

fn is_in_box(car: &CarSituation, lane: &PitLane, id: CarId) -> bool {
    car.motion.speed_mps() < STOPPED_MPS
        && (lane.along_m(car.place.distance_m) - lane.box_along_m(id)).abs() < BOX_REACH_M
        && (car.place.offset_m - lane.box_offset_m()).abs() < BOX_HALF_WIDTH_M
}

fn begin_service(state: &mut RaceState, prepared: &PreparedRace, id: CarId) -> PitStatus {
    let duration_s = Service::of(&state.situation.cars[id], prepared, id).duration_s();
    state.announce(EventKind::PitServiceBegan { car: id, duration_s });
    PitStatus::Serviced { left_s: duration_s, total_s: duration_s }
}

pub(super) fn end_service(state: &mut RaceState, prepared: &PreparedRace, id: CarId) -> PitStatus {
    let car = &mut state.situation.cars[id];
    car.condition.fuel_l += Service::of(car, prepared, id).fuel_l;
    if let Some(compound) = car.pit.order.tyres {
        fit_tyres(car, compound);
    }
    if car.pit.order.repair {
        car.condition.repair();
    }
    car.pit.stops += 1;
    state.records[id].conduct.low_fuel_noted = false;
    state.announce(EventKind::PitServiceEnded { car: id });
    PitStatus::Leaving
}

fn leave(state: &mut RaceState, lane: &PitLane, id: CarId) -> PitStatus {
    let car = &mut state.situation.cars[id];
    let by_the_exit = lane.along_m(car.place.distance_m) > lane.walled_m()[1];
    let sped = std::mem::take(&mut state.records[id].conduct.speeding_noted);
    if car.pit.status == PitStatus::Arriving && by_the_exit && !sped && car.progress.drive_through_laps.take().is_some()
    {
        state.announce(EventKind::PenaltyServed { car: id });
    }
    state.announce(EventKind::PitLeft { car: id });
    PitStatus::OnTrack
}

fn judge_speed(state: &mut RaceState, prepared: &PreparedRace, id: CarId) {
    let car = &state.situation.cars[id];
    let noted = &mut state.records[id].conduct.speeding_noted;
    if car.pit.status == PitStatus::OnTrack {
        return;
    }
    let excess_mps = car.motion.speed_mps() - PIT_SPEED_LIMIT_MPS;
    if excess_mps > SPEEDING_MPS[0] && !std::mem::replace(noted, true) {
        let penalty =
            if excess_mps > SPEEDING_MPS[1] { Penalty::DriveThrough } else { Penalty::Seconds(SPEEDING_PENALTY_S) };
        conduct::penalise(state, prepared, id, Offence::PitSpeeding, penalty);
    }
}

fn warn_of_fuel(state: &mut RaceState, prepared: &PreparedRace, id: CarId) {
    let car = &state.situation.cars[id];
    let lap_l = prepared.fuel_per_lap_l(id);
    if car.condition.fuel_l >= lap_l * LOW_FUEL_LAPS {
        return;
    }
    let laps_left =
        prepared.setup.session.laps().map_or(f64::MAX, f64::from) - car.progress.distance_m / prepared.track.length_m;
    if car.condition.fuel_l < lap_l * laps_left
        && !std::mem::replace(&mut state.records[id].conduct.low_fuel_noted, true)
    {
        state.announce(EventKind::LowFuel { car: id });
    }
}
