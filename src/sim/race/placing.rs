//! Where each car starts, and standing a car on the road.

use super::PreparedRace;
use crate::sim::physics::{self, CarModel};
use crate::sim::situation::{CarId, CarSituation, Motion};
use crate::sim::track::{GridSlot, SLOT_STEP_M, Track};

/// In a timed session the first car has this run-up to the line, and the rest are spread behind it.
const RUN_UP_M: f64 = 350.0;
const MOST_SPREAD_M: f64 = 160.0;
/// From the start line to the middle of the car at the head of a queue.
const HEAD_BEHIND_LINE_M: f64 = 3.5;

/// Where a car stands before the first tick.
pub(super) fn first_slot(prepared: &PreparedRace, id: CarId) -> GridSlot {
    let slot = prepared.setup.entrants[id].grid_slot;
    if prepared.interval_ticks.is_some() {
        queue_slot(&prepared.track, slot as f64)
    } else if prepared.setup.session.is_race() {
        prepared.track.grid_slot(slot)
    } else {
        run_up_slot(prepared, id)
    }
}

fn run_up_slot(prepared: &PreparedRace, id: CarId) -> GridSlot {
    let track = &prepared.track;
    let entrants = &prepared.setup.entrants;
    let spare_m = track.length_m - entrants.len() as f64 * SLOT_STEP_M;
    let run_up_m = RUN_UP_M.min(track.length_m / 4.0).min(spare_m);
    let spread_m = ((track.length_m - run_up_m) / entrants.len() as f64).min(MOST_SPREAD_M);
    let distance_m = -run_up_m - spread_m * entrants[id].grid_slot as f64;
    GridSlot { distance_m, offset_m: prepared.plan_of(id).offsets_m[track.place_at(distance_m, 0.0).section] / 2.0 }
}

/// Where a car stands with this many ahead of it, or rolls with a fraction more.
pub(super) fn queue_slot(track: &Track, cars_ahead: f64) -> GridSlot {
    let distance_m = -HEAD_BEHIND_LINE_M - cars_ahead * SLOT_STEP_M;
    let edges = &track.section_at(distance_m).edges;
    GridSlot { distance_m, offset_m: (edges.left.road_m - edges.right.road_m) / 2.0 }
}

/// Stands a car at a distance along the race, facing the way that the road goes.
pub(super) fn place_on_road(car: &mut CarSituation, model: &CarModel, track: &Track, distance_m: f64, offset_m: f64) {
    let position = track.position_at(distance_m, offset_m);
    car.place = track.locate(position, track.place_at(distance_m, offset_m).section);
    let forward = track.sections[car.place.section].forward;
    let height_m = track.height_at(&car.place);
    car.motion = Motion { position, forward, height_m, ..Motion::default() };
    car.progress.distance_m = distance_m;
    car.wheels = Default::default();
    car.controls = Default::default();
    physics::stand(car, model, track);
}
