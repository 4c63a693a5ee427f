//! Where each car starts, and standing a car on the road.

use super::PreparedRace;
use super::contest::Contest;
use crate::sim::physics::{self, CarModel};
use crate::sim::situation::{CarId, CarSituation, Motion};
use crate::sim::track::{GridSlot, SLOT_STEP_M, Track};

/// In a timed session the first car has this run-up to the line, and the rest are spread behind it.
const RUN_UP_M: f64 = 350.0;
const MOST_SPREAD_M: f64 = 160.0;
/// Cars that are there to be passed stand this far apart, over no more than this share of the lap.
const STRUNG_OUT_M: f64 = 22.0;
const STRUNG_OUT_SHARE: f64 = 0.8;
/// From the start line to the middle of the car at the head of a queue.
const HEAD_BEHIND_LINE_M: f64 = 3.5;

/// Where a car stands before the first tick.
pub(super) fn first_slot(prepared: &PreparedRace, id: CarId) -> GridSlot {
    let slot = prepared.setup.entrants[id].grid_slot;
    if prepared.interval_ticks.is_some() {
        queue_slot(&prepared.track, slot as f64)
    } else if matches!(prepared.setup.rules.contest, Contest::Passing { .. }) && !prepared.track.is_open {
        strung_out_slot(prepared, slot)
    } else if prepared.setup.session.is_race() {
        prepared.track.grid_slot(slot)
    } else {
        run_up_slot(prepared, id)
    }
}

/// On the grid's two sides in turn, but further apart.
fn strung_out_slot(prepared: &PreparedRace, slot: usize) -> GridSlot {
    let track = &prepared.track;
    let spacing_m = (track.length_m * STRUNG_OUT_SHARE / prepared.setup.entrants.len() as f64).min(STRUNG_OUT_M);
    let on_grid = track.grid_slot(slot);
    let distance_m = on_grid.distance_m.min(-spacing_m * slot as f64);
    let edges = &track.section_at(distance_m).edges;
    GridSlot { distance_m, offset_m: on_grid.offset_m.clamp(-edges.right.road_m / 2.0, edges.left.road_m / 2.0) }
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
