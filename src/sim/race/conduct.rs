//! The rules of conduct: jump starts, track limits, wrong way, blue flags, and their penalties.

use super::car_record::Excursion;
use super::{PreparedRace, RaceState, placing};
use crate::base::time::ROBOT_PERIOD_S;
use crate::sim::situation::{CarId, CarStatus, EventKind, Offence, Penalty, Phase, PitStatus};
use crate::sim::track::Side;

const JUMP_START_M: f64 = 0.5;
const TIME_PENALTY_S: f64 = 5.0;
const DRIVE_THROUGH_LAPS: u8 = 3;
/// The time penalty that replaces a drive-through which there is no chance to serve.
const UNSERVABLE_DRIVE_THROUGH_S: f64 = 10.0;
/// Gaining this much off the road voids the lap.
const CUT_M: f64 = 4.0;
/// Gaining this much is penalised without a warning.
const GROSS_CUT_M: f64 = 25.0;
const FREE_WARNINGS: u8 = 3;
const WRONG_WAY_MPS: f64 = 3.0;
const WRONG_WAY_S: f64 = 1.0;
/// A blue flag is shown for a car a lap ahead that is this near behind.
const BLUE_FLAG_M: f64 = 12.0;
const BLUE_FLAG_S: f64 = 0.7;
/// The flag stays out until the car is this many times further behind, so that it doesn't flicker.
const LINGERING_NEARNESS: f64 = 2.0;
/// Within this share of the flag's distance, the lapping car counts as held up.
const HELD_UP_NEARNESS: f64 = 0.5;
/// Holding it up for longer than this is penalised.
const BLUE_FLAG_PATIENCE_S: f64 = 25.0;

pub(super) fn judge(state: &mut RaceState, prepared: &PreparedRace) {
    for rank in state.car_ids() {
        let id = state.situation.road_order[rank];
        if state.situation.cars[id].progress.status != CarStatus::Running {
            continue;
        }
        if matches!(state.situation.phase, Phase::Lights(_)) {
            judge_start(state, prepared, id);
            continue;
        }
        judge_track_limits(state, prepared, id);
        judge_direction(state, prepared, id);
        if prepared.setup.session.is_race() {
            judge_blue_flag(state, prepared, id, rank);
        }
    }
}

fn judge_start(state: &mut RaceState, prepared: &PreparedRace, id: CarId) {
    let slot = placing::first_slot(prepared, id);
    let moved = state.situation.cars[id].progress.distance_m > slot.distance_m + JUMP_START_M;
    if moved
        && prepared.setup.session.is_race()
        && !std::mem::replace(&mut state.records[id].conduct.jumped_start, true)
    {
        state.situation.cars[id].progress.lap_void = true;
        penalise(state, prepared, id, Offence::JumpStart, Penalty::DriveThrough);
    }
}

fn judge_track_limits(state: &mut RaceState, prepared: &PreparedRace, id: CarId) {
    let car = &mut state.situation.cars[id];
    let conduct = &mut state.records[id].conduct;
    let edge = prepared.track.sections[car.place.section].edge(Side::of(car.place.offset_m));
    let inner_wheels_m = car.place.offset_m.abs() - prepared.model_of(id).half_size_m.y;
    if inner_wheels_m < (edge.road_m + edge.kerb_width_m).max(edge.apron_m) {
        conduct.excursion = None;
        return;
    }
    let distance_m = car.progress.distance_m;
    let position = car.motion.position;
    let excursion = conduct.excursion.get_or_insert(Excursion::begin(distance_m, position));
    let [before_m, gained_m] = excursion.extend(distance_m, position);
    let [cut, gross] = [CUT_M, GROSS_CUT_M].map(|limit_m| before_m <= limit_m && gained_m > limit_m);
    // A cut that goes on gaining across the line voids the new lap too.
    let voids = gained_m > before_m.max(CUT_M) && !std::mem::replace(&mut car.progress.lap_void, true);
    car.progress.track_limit_warnings = car.progress.track_limit_warnings.saturating_add(u8::from(cut));
    let forgiven = car.progress.track_limit_warnings <= FREE_WARNINGS;
    if cut || voids {
        state.announce(EventKind::Cut { car: id });
    }
    if cut {
        let penalty = if forgiven { Penalty::Warning } else { Penalty::Seconds(TIME_PENALTY_S) };
        penalise(state, prepared, id, Offence::TrackLimits, penalty);
    }
    if gross {
        penalise(state, prepared, id, Offence::TrackLimits, Penalty::Seconds(TIME_PENALTY_S));
    }
}

fn judge_direction(state: &mut RaceState, prepared: &PreparedRace, id: CarId) {
    let car = &mut state.situation.cars[id];
    let conduct = &mut state.records[id].conduct;
    let ahead = prepared.track.sections[car.place.section].forward;
    if car.motion.forward.dot(ahead) > 0.0 {
        conduct.backwards_s = 0.0;
    } else if car.motion.velocity.dot(ahead) < -WRONG_WAY_MPS {
        conduct.backwards_s += ROBOT_PERIOD_S;
    }
    let wrong_way = conduct.backwards_s > WRONG_WAY_S;
    if !std::mem::replace(&mut car.progress.wrong_way, wrong_way) && wrong_way {
        state.announce(EventKind::WrongWay { car: id });
    }
}

fn judge_blue_flag(state: &mut RaceState, prepared: &PreparedRace, id: CarId, rank: usize) {
    let cars = &state.situation.cars;
    let order = &state.situation.road_order;
    let track = &prepared.track;
    let car = &cars[id];
    let chaser_id = order[rank.checked_sub(1).unwrap_or(order.len() - 1)];
    let chaser = &cars[chaser_id];
    let a_lap_ahead = chaser.progress.distance_m > car.progress.distance_m + track.lap_m() / 2.0;
    if !a_lap_ahead && !car.progress.blue_flag {
        return;
    }
    let behind_m = track.gap_m(chaser.place.distance_m, car.place.distance_m);
    let nearness = behind_m / (BLUE_FLAG_M + BLUE_FLAG_S * chaser.motion.speed_mps());
    let near = (0.0..if car.progress.blue_flag { LINGERING_NEARNESS } else { 1.0 }).contains(&nearness);
    let lapping = a_lap_ahead && near && !chaser.intangible && car.pit.status == PitStatus::OnTrack;
    state.situation.cars[id].progress.blue_flag = lapping;

    let holding_up = &mut state.records[id].conduct.holding_up;
    let before_s = holding_up.filter(|(who, _)| *who == chaser_id).map(|(_, for_s)| for_s);
    let ignored = before_s.is_some_and(|for_s| for_s > BLUE_FLAG_PATIENCE_S);
    let held_up_s = if nearness < HELD_UP_NEARNESS { ROBOT_PERIOD_S } else { 0.0 };
    *holding_up = lapping.then_some((chaser_id, before_s.filter(|_| !ignored).unwrap_or(0.0) + held_up_s));
    if lapping && before_s.is_none() {
        state.announce(EventKind::BlueFlag { car: id });
    } else if lapping && ignored {
        penalise(state, prepared, id, Offence::IgnoredBlueFlags, Penalty::Seconds(TIME_PENALTY_S));
    }
}

/// A drive-through that can't be served, for want of a pit lane or of laps, becomes a time penalty.
pub(super) fn penalise(state: &mut RaceState, prepared: &PreparedRace, id: CarId, offence: Offence, penalty: Penalty) {
    let Some(laps) = prepared.field.laps.filter(|_| prepared.setup.session.is_race() && prepared.setup.rules.penalties)
    else {
        return;
    };
    let progress = &mut state.situation.cars[id].progress;
    let can_serve =
        prepared.track.pit_lane.is_some() && progress.laps + 2 <= laps && progress.drive_through_laps.is_none();
    let penalty = if penalty == Penalty::DriveThrough && !can_serve {
        Penalty::Seconds(UNSERVABLE_DRIVE_THROUGH_S)
    } else {
        penalty
    };
    match penalty {
        Penalty::Warning => {}
        Penalty::Seconds(seconds) => progress.penalty_s += seconds,
        Penalty::DriveThrough => progress.drive_through_laps = Some(DRIVE_THROUGH_LAPS),
    }
    state.announce(EventKind::Penalty { car: id, offence, penalty });
}
