//! How each car's race ends, and when the whole race is over.

use super::{PreparedRace, RaceState, Session, standings};
use crate::sim::car::Assists;
use crate::sim::situation::{CarId, CarStatus, EventKind, Offence, Penalty, Phase, PitStatus, Retirement};

/// After the flag, a car has this long to reach the line: so many times the estimated lap, plus some seconds.
const GRACE_LAPS: f64 = 4.0;
const GRACE_S: f64 = 90.0;
/// When a session is cut short, a player who has set no lap time is taken to be this much slower than the plan.
const UNKNOWN_PACE: f64 = 1.3;
const UNSERVED_DRIVE_THROUGH_S: f64 = 25.0;

pub(super) fn cross_line(state: &mut RaceState, prepared: &PreparedRace, id: CarId, time_s: f64) {
    let session = prepared.setup.session;
    let progress = state.situation.cars[id].progress;
    let Some(laps) = session.laps().or(prepared.track.is_open.then_some(1)) else { return };
    if progress.laps >= laps || state.flag_s.is_some_and(|flag_s| session.is_race() && flag_s <= time_s) {
        take_flag(state, prepared, id, time_s);
        if session.is_race() {
            flag_those_just_behind(state, prepared, time_s);
        }
        standings::sort(state, prepared);
        return;
    }
    count_down_drive_through(state, id);
    let is_first = state.situation.cars.iter().filter(|car| car.progress.laps >= progress.laps).count() == 1;
    if session.is_race() && progress.laps + 1 == laps && is_first {
        state.announce(EventKind::FinalLap);
    }
}

/// Within a tick, cars are timed in the order of the entry list. So a lapped car may have been sent
/// round again, though it crossed the line after the winner.
fn flag_those_just_behind(state: &mut RaceState, prepared: &PreparedRace, flag_s: f64) {
    for id in state.car_ids() {
        let progress = state.situation.cars[id].progress;
        if progress.status == CarStatus::Running && progress.laps > 0 && progress.lap_started_s >= flag_s {
            take_flag(state, prepared, id, progress.lap_started_s);
        }
    }
}

fn take_flag(state: &mut RaceState, prepared: &PreparedRace, id: CarId, time_s: f64) {
    settle_drive_through(state, id);
    classify(state, id, CarStatus::Finished, time_s - prepared.start_s(id));
    state.flag_s = Some(state.flag_s.map_or(time_s, |flag_s| flag_s.min(time_s)));
    state.situation.phase = Phase::Finishing;
    state.announce(EventKind::Finished { car: id });
}

/// Takes a lap off the time left to serve a drive-through, and disqualifies a car that has none left.
fn count_down_drive_through(state: &mut RaceState, id: CarId) {
    let car = &mut state.situation.cars[id];
    match &mut car.progress.drive_through_laps {
        Some(_) if car.pit.status == PitStatus::Arriving => {}
        Some(0) => disqualify(state, id),
        Some(laps) => *laps -= 1,
        None => {}
    }
}

/// Turns a drive-through that is still owed at the flag into a time penalty.
fn settle_drive_through(state: &mut RaceState, id: CarId) {
    let progress = &mut state.situation.cars[id].progress;
    if progress.drive_through_laps.take().is_some() {
        progress.penalty_s += UNSERVED_DRIVE_THROUGH_S;
        let penalty = Penalty::Seconds(UNSERVED_DRIVE_THROUGH_S);
        state.announce(EventKind::Penalty { car: id, offence: Offence::UnservedDriveThrough, penalty });
    }
}

/// Ends a contest that runs against the clock, with the cars as they stand.
pub(super) fn call_time(state: &mut RaceState) {
    let now_s = state.situation.race_s();
    for id in state.situation.standings.clone() {
        if state.situation.cars[id].progress.status == CarStatus::Running {
            classify(state, id, CarStatus::Finished, now_s);
            state.announce(EventKind::Finished { car: id });
        }
    }
}

pub(super) fn retire(state: &mut RaceState, id: CarId, cause: Retirement) {
    if state.situation.cars[id].progress.status == CarStatus::Running {
        classify(state, id, CarStatus::Retired, state.situation.race_s());
        state.announce(EventKind::Retired { car: id, cause });
    }
}

fn disqualify(state: &mut RaceState, id: CarId) {
    classify(state, id, CarStatus::Disqualified, state.situation.race_s());
    state.announce(EventKind::Disqualified { car: id });
}

/// Ends a car's race. From then on a robot drives it, and others pass through it.
fn classify(state: &mut RaceState, id: CarId, status: CarStatus, time_s: f64) {
    let car = &mut state.situation.cars[id];
    let record = &mut state.records[id];
    let progress = &mut car.progress;
    progress.status = status;
    progress.total_s = Some(time_s + progress.penalty_s);
    progress.score.bank();
    progress.wrong_way = false;
    progress.blue_flag = false;
    progress.yellow_flag = false;
    car.intangible = true;
    car.assists = Assists::default();
    record.incidents.stopped_at_m = progress.distance_m;
    if let Some(seat) = &mut record.seat {
        seat.autopilot = true;
    }
}

/// Retires cars that are long overdue at the flag, and ends the race once none is running.
pub(super) fn update(state: &mut RaceState, prepared: &PreparedRace) {
    if state.situation.phase == Phase::Over {
        return;
    }
    if let Some(flag_s) = state.flag_s {
        let laps = if let Session::Qualifying { laps } = prepared.setup.session { f64::from(laps) } else { 1.0 };
        for id in state.car_ids() {
            let grace_s = GRACE_S + GRACE_LAPS * laps * prepared.plan_of(id).lap_s;
            if state.situation.race_s() > flag_s + prepared.start_s(id) + grace_s {
                retire(state, id, Retirement::Stranded);
            }
        }
    }
    if state.situation.cars.iter().all(|car| car.progress.status != CarStatus::Running) {
        standings::sort(state, prepared);
        state.situation.phase = Phase::Over;
        state.announce(EventKind::Over);
    }
}

/// Classifies every running car as if it had driven on at its own pace.
pub(super) fn conclude(state: &mut RaceState, prepared: &PreparedRace) {
    let now_s = state.situation.race_s();
    let reached_s = |state: &RaceState, id: CarId, lap: u32| {
        let progress = &state.situation.cars[id].progress;
        let entry = &prepared.field.entries[id];
        // A robot's expected lap time is a better guide than a lap set in traffic, or from the grid.
        let robot_lap_s = prepared.setup.entrants[id].player.is_none().then(|| entry.lap_s());
        let lap_s = robot_lap_s.or(progress.best_lap.map(|lap| lap.time_s)).unwrap_or(entry.plan.lap_s * UNKNOWN_PACE);
        now_s.max(entry.start_s) + (f64::from(lap) - progress.distance_m / prepared.track.length_m) * lap_s
    };
    let mut running = state.situation.standings.clone();
    running.retain(|&id| state.situation.cars[id].progress.status == CarStatus::Running);
    if prepared.setup.rules.contest.is_timed() {
        call_time(state);
    } else if let Session::Race { laps } = prepared.setup.session {
        running.sort_by(|&a, &b| reached_s(state, a, laps).total_cmp(&reached_s(state, b, laps)));
        for id in running {
            let flagged = |lap: &u32| state.flag_s.is_some_and(|flag_s| reached_s(state, id, *lap) >= flag_s);
            let last = (state.situation.cars[id].progress.laps + 1..laps).find(flagged).unwrap_or(laps);
            state.situation.cars[id].progress.laps = last;
            take_flag(state, prepared, id, reached_s(state, id, last));
        }
    } else {
        running.into_iter().for_each(|id| take_flag(state, prepared, id, now_s.max(prepared.start_s(id))));
    }
    update(state, prepared);
}
