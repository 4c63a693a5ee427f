//! Contacts, damage, resets, and cars that can go no further.

use super::trail::Trail;
use super::{PreparedRace, RaceState, blame, finish, placing, queue};
use crate::base::time::{ROBOT_PERIOD_S, ROBOT_PERIOD_TICKS, Tick, ticks};
use crate::sim::physics::{self, Landing, Touch, damage};
use crate::sim::situation::{
    CarId, CarSituation, CarStatus, EventKind, Motion, Part, PartState, Phase, PitStatus, Retirement,
};
use crate::sim::track::Side;

const HIT_MPS: f64 = 1.0;
/// Touches this soon after a hit are part of it.
const SAME_HIT_TICKS: Tick = ticks(0.1);
/// For this long after a hit this hard, a driver isn't answerable for where the car goes.
const KNOCK_MPS: f64 = 3.0;
const KNOCKED_S: f64 = 1.5;
const SCRAPE_MPS: f64 = 6.0;
/// A hit on another car counts as this share of its closing speed. A hit on a wall counts in full.
const SHARED_BLOW: f64 = 0.7;
const RESET_PAUSE_TICKS: Tick = ticks(1.0);
const RESET_GHOST_TICKS: Tick = ticks(3.0);
/// A reset never gains ground, even inside a bend.
const RESET_SETBACK_M: f64 = 2.0;
/// A reset puts the car this share of the way from the centre line to the edge.
const RESET_OFFSET_SHARE: f64 = 0.4;
/// A car this far beyond a barrier has been squeezed through it.
const ESCAPED_M: f64 = 8.0;
/// Where there are no barriers, a car this far beyond the verge has crashed into whatever stands there.
const STRAYED_M: f64 = 1.0;
/// Undergrowth and banks are softer than a wall, so such a crash counts as this share of its speed.
const STRAYING_BLOW: f64 = 0.6;
/// A robot that needs this many resets on one stretch can't drive it.
const MOST_FUTILE_RESETS: u32 = 8;
const FUTILE_WITHIN_M: f64 = 60.0;
/// A car that leans further than this from level, for this long, is put back on its wheels.
const OVERTURNED_RAD: f64 = 1.15;
const OVERTURNED_S: f64 = 2.5;
const STOPPED_MPS: f64 = 0.1;

pub(super) fn resolve_contacts(state: &mut RaceState, prepared: &PreparedRace) {
    let scene = (&prepared.track, &prepared.walls);
    for touch in state.contacts.resolve(&mut state.situation.cars, scene, |car| prepared.model_of(car)) {
        let Touch { car, other, position, closing_mps } = touch;
        let motion = state.situation.cars[car].motion;
        let tick = state.situation.tick;
        let height_m = motion.height_m;
        if closing_mps > HIT_MPS {
            hit(state, prepared, &touch);
        } else if other.is_none() && motion.speed_mps() > SCRAPE_MPS && tick.is_multiple_of(ROBOT_PERIOD_TICKS) {
            state.announce(EventKind::Scrape { car, position, height_m });
        }
    }
}

fn hit(state: &mut RaceState, prepared: &PreparedRace, touch: &Touch) {
    let Touch { car, other, position, closing_mps } = *touch;
    let is_new_for = |id: &CarId| {
        state.situation.cars[*id].progress.status == CarStatus::Running
            && state.situation.tick >= state.records[*id].incidents.next_hit_tick
    };
    let struck = [Some(car), other].map(|id| id.filter(is_new_for));
    if struck == [None; 2] {
        return;
    }
    let height_m = state.situation.cars[car].motion.height_m;
    state.announce(EventKind::Hit { car, other, position, height_m, closing_mps });
    if let [Some(car), Some(other)] = struck {
        blame::judge(state, prepared, [car, other], closing_mps);
    }
    let blow_mps = closing_mps * if other.is_some() { SHARED_BLOW } else { 1.0 };
    for id in struck.into_iter().flatten() {
        let incidents = &mut state.records[id].incidents;
        incidents.next_hit_tick = state.situation.tick + SAME_HIT_TICKS;
        if closing_mps > KNOCK_MPS {
            incidents.steady_s = state.situation.race_s() + KNOCKED_S;
        }
        state.situation.cars[id].progress.contacts += 1;
        harm(state, prepared, id, |car| damage::take_hit(car, prepared.model_of(id), position, blow_mps));
    }
}

pub(super) fn land(state: &mut RaceState, prepared: &PreparedRace, id: CarId, landing: Landing) {
    let Motion { position, height_m, .. } = state.situation.cars[id].motion;
    let Landing { closing_mps, askew, flight_s } = landing;
    state.announce(EventKind::Landed { car: id, position, height_m, closing_mps, askew, flight_s });
    harm(state, prepared, id, |car| damage::take_landing(&mut car.condition, &landing));
}

/// Deals a blow if the rules have damage, and announces the parts that it tears off.
fn harm(state: &mut RaceState, prepared: &PreparedRace, id: CarId, blow: impl FnOnce(&mut CarSituation)) {
    let car = &mut state.situation.cars[id];
    if !prepared.setup.rules.damage || car.progress.status != CarStatus::Running {
        return;
    }
    let before = car.condition;
    blow(car);
    let after = car.condition;
    for part in Part::ALL {
        if after.part(part) == PartState::Gone && before.part(part) != PartState::Gone {
            state.announce(EventKind::PartLost { car: id, part });
        }
    }
}

/// Stands the car on its own stretch of road, away from the racing line, no further on than it was.
pub(super) fn reset(state: &mut RaceState, prepared: &PreparedRace, id: CarId) {
    let tick = state.situation.tick;
    let track = &prepared.track;
    let is_queuing = queue::holds(state, prepared, id);
    let car = &mut state.situation.cars[id];
    let record = &mut state.records[id];
    let waiting =
        matches!(state.situation.phase, Phase::Lights(_)) || matches!(car.pit.status, PitStatus::Serviced { .. });
    if waiting || is_queuing || tick < record.incidents.next_reset_tick {
        return;
    }
    let reached_m = car.progress.distance_m;
    let distance_m = record.conduct.forget_excursion().unwrap_or(reached_m).min(reached_m) - RESET_SETBACK_M;
    let section = track.place_at(distance_m, 0.0).section;
    let side = Side::of(-prepared.plan_of(id).offsets_m[section]);
    let offset_m = match track.pit_lane.filter(|lane| lane.contains(&car.place)) {
        Some(lane) => lane.fast_lane_offset_m(),
        None => track.sections[section].edge(side).road_m * RESET_OFFSET_SHARE * side.sign(),
    };
    placing::place_on_road(car, prepared.model_of(id), track, distance_m, offset_m);
    car.drivetrain.gear = 1;
    car.intangible = true;
    let incidents = &mut record.incidents;
    incidents.trail = Trail::default();
    incidents.next_reset_tick = tick + RESET_PAUSE_TICKS;
    incidents.solid_tick = tick + RESET_GHOST_TICKS;
    if car.progress.status != CarStatus::Running {
        return;
    }
    car.progress.resets += 1;
    let (since_m, count) = incidents.futile_resets;
    incidents.futile_resets =
        if count > 0 && distance_m < since_m + FUTILE_WITHIN_M { (since_m, count + 1) } else { (distance_m, 1) };
    let hopeless = incidents.futile_resets.1 >= MOST_FUTILE_RESETS && !record.is_driven_by_player();
    state.announce(EventKind::Reset { car: id });
    if hopeless {
        finish::retire(state, id, Retirement::Stranded);
    }
}

/// Puts back cars that have escaped or overturned, retires wrecked and dry ones, and decides which are intangible.
pub(super) fn update(state: &mut RaceState, prepared: &PreparedRace) {
    for id in state.car_ids() {
        let car = &state.situation.cars[id];
        let edge = prepared.track.sections[car.place.section].edge(Side::of(car.place.offset_m));
        let overturned = car.motion.roll_rad.abs().max(car.motion.pitch_rad.abs()) > OVERTURNED_RAD;
        let overturned_s = &mut state.records[id].incidents.overturned_s;
        *overturned_s = if overturned { *overturned_s + ROBOT_PERIOD_S } else { 0.0 };
        let beyond_m = if prepared.track.has_barriers { ESCAPED_M } else { STRAYED_M };
        let is_outside = !(..edge.barrier_m + beyond_m).contains(&car.place.offset_m.abs());
        if *overturned_s > OVERTURNED_S || is_outside {
            if is_outside && !prepared.track.has_barriers {
                crash_off_the_road(state, prepared, id);
            }
            reset(state, prepared, id);
        }
        let car = &state.situation.cars[id];
        if car.progress.status != CarStatus::Running {
            continue;
        }
        let is_dry = car.condition.fuel_l <= 0.0 && prepared.field.entries[id].fuel_rate > 0.0;
        if car.condition.damage >= 1.0 {
            finish::retire(state, id, Retirement::Damage);
        } else if is_dry
            && car.motion.speed_mps() < STOPPED_MPS
            && !matches!(car.pit.status, PitStatus::Serviced { .. })
        {
            finish::retire(state, id, Retirement::OutOfFuel);
        } else {
            let ghosted = car.pit.status != PitStatus::OnTrack
                || state.situation.tick < state.records[id].incidents.solid_tick
                || car.lagging
                || !prepared.setup.rules.contact
                || prepared.interval_ticks.is_some();
            state.situation.cars[id].intangible = ghosted || car.intangible && is_in_the_way(state, prepared, id);
        }
    }
}

fn crash_off_the_road(state: &mut RaceState, prepared: &PreparedRace, id: CarId) {
    let car = &state.situation.cars[id];
    let outward = prepared.track.sections[car.place.section].forward.perp() * Side::of(car.place.offset_m).sign();
    let closing_mps = STRAYING_BLOW * car.motion.velocity.dot(outward);
    if closing_mps > HIT_MPS {
        let position = car.motion.position + car.motion.velocity.normalize() * prepared.model_of(id).reach_m;
        hit(state, prepared, &Touch { car: id, other: None, position, closing_mps });
    }
}

/// Whether turning solid now would put the car inside another, or in front of one that can't stop.
fn is_in_the_way(state: &RaceState, prepared: &PreparedRace, id: CarId) -> bool {
    const WARNING_S: f64 = 2.0;
    const CLEARANCE_M: f64 = 0.5;
    /// Further apart along the track than this, two cars in one spot are on different levels of a bridge.
    const SAME_STRETCH_M: f64 = 30.0;
    let cars = &state.situation.cars;
    let mut running = state.car_ids().filter(|&other| other != id && cars[other].progress.status == CarStatus::Running);
    running.any(|other| {
        let behind_m = prepared.track.gap_m(cars[other].place.distance_m, cars[id].place.distance_m);
        let closing_mps = cars[other].motion.speed_mps() - cars[id].motion.speed_mps();
        let bearing_down = behind_m > 0.0 && behind_m < WARNING_S * closing_mps;
        let body = |id: CarId| (&cars[id].motion, prepared.model_of(id));
        bearing_down || behind_m.abs() < SAME_STRETCH_M && physics::overlap(body(id), body(other), CLEARANCE_M)
    })
}
