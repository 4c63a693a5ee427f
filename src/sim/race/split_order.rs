//! Who is ahead of whom when the cars start at intervals.
//!
//! They are taken in their order on the road. Each is ranked behind as many of those before it as were quicker to
//! where it now is. So the last car on the road has its exact place, and finishers end up in the order of their times.

use super::car_record::MARKS;
use super::passing_time::passing_time_s;
use super::{PreparedRace, RaceState};
use crate::base::math::rounded;
use crate::sim::situation::{CarId, CarStatus, Gap};

pub(super) fn standings(state: &RaceState, prepared: &PreparedRace) -> Vec<CarId> {
    let progress = |id: CarId| &state.situation.cars[id].progress;
    let slot = |id: CarId| prepared.setup.entrants[id].grid_slot;
    let (mut timed, mut untimed): (Vec<CarId>, Vec<CarId>) =
        state.car_ids().partition(|&id| timed_to_m(state, prepared, id).is_some());
    let reached_m = |id: CarId| timed_to_m(state, prepared, id).unwrap_or_default();
    timed.sort_by(|&a, &b| reached_m(b).total_cmp(&reached_m(a)).then(slot(a).cmp(&slot(b))));

    let mut order: Vec<CarId> = Vec::with_capacity(state.records.len());
    for id in timed {
        let own_s = time_to_s(state, prepared, id, reached_m(id));
        let quicker = order.iter().filter(|&&other| time_to_s(state, prepared, other, reached_m(id)) <= own_s);
        order.insert(quicker.count(), id);
    }
    // `total_cmp` would put -0 before 0.
    let stopped_at_m = |id: CarId| state.records[id].incidents.stopped_at_m + 0.0;
    let is_out = |id: CarId| progress(id).status != CarStatus::Running;
    untimed.sort_by(|&a, &b| {
        is_out(a).cmp(&is_out(b)).then(stopped_at_m(b).total_cmp(&stopped_at_m(a))).then(slot(a).cmp(&slot(b)))
    });
    order.extend(untimed);
    order
}

/// Over as much of the stage as both have driven.
pub(super) fn gap(state: &RaceState, prepared: &PreparedRace, id: CarId, ahead_id: CarId) -> Gap {
    let [own_m, ahead_m] = [id, ahead_id].map(|car| timed_to_m(state, prepared, car));
    let Some(shared_m) = own_m.zip(ahead_m).map(|(own_m, ahead_m)| own_m.min(ahead_m)) else { return Gap::None };
    let [own_s, ahead_s] = [id, ahead_id].map(|car| time_to_s(state, prepared, car, shared_m));
    let is_final = shared_m == prepared.track.length_m;
    Gap::Seconds(if is_final { own_s - ahead_s } else { rounded((own_s - ahead_s).max(0.0), 2) })
}

/// Nothing for a car that is out, or too near the start for its time to mean anything.
fn timed_to_m(state: &RaceState, prepared: &PreparedRace, id: CarId) -> Option<f64> {
    let progress = &state.situation.cars[id].progress;
    let length_m = prepared.track.length_m;
    match progress.status {
        CarStatus::Finished => Some(length_m),
        CarStatus::Running => Some(progress.distance_m).filter(|reached_m| *reached_m > length_m / MARKS as f64),
        CarStatus::Retired | CarStatus::Disqualified => None,
    }
}

/// From a car's own start to a distance that it has reached, with its penalties.
fn time_to_s(state: &RaceState, prepared: &PreparedRace, id: CarId, distance_m: f64) -> f64 {
    let progress = &state.situation.cars[id].progress;
    match progress.total_s {
        Some(total_s) if distance_m >= prepared.track.length_m => total_s,
        _ => passing_time_s(state, prepared, id, distance_m) - prepared.start_s(id) + progress.penalty_s,
    }
}
