//! Drives into the pit lane, to the box, and out again.

use serde::{Deserialize, Serialize};

use super::intent::{Course, Intent, SPEED_GAIN_PER_S};
use super::others::SeenCar;
use super::view::DriverView;
use crate::sim::situation::PitStatus;
use crate::sim::track::PitLane;
use crate::sim::track::pit_lane::{BOX_LENGTH_M, PIT_SPEED_LIMIT_MPS, PIT_TAPER_M};

/// It takes the lane on the pits' side this far before the entry.
pub(super) const APPROACH_M: f64 = 220.0;
/// It is down to this speed this far before the limit begins.
const LANE_MPS: f64 = PIT_SPEED_LIMIT_MPS - 0.4;
const SLOWED_BEFORE_M: f64 = 20.0;
/// On the way in and out, it aims `inside_m` within the paving's edge, at a point `look_m` plus `look_s` ahead.
const ENTRY: Taper = Taper { inside_m: 1.8, look_m: 5.0, look_s: 0.5 };
const EXIT: Taper = Taper { inside_m: 3.0, look_m: 8.0, look_s: 0.6 };
/// It comes out no further onto the road than this.
const MERGE_M: f64 = 1.5;
/// This near the wall's nose, it must be this far beyond the wall's face, or it goes round again.
const LAST_CHANCE_M: f64 = 12.0;
const BEHIND_WALL_M: f64 = 1.2;
/// From this far before the entry, it drops behind a car that is on the pits' side and this near along the road.
const TUCK_IN_M: f64 = 100.0;
const BLOCKING_M: std::ops::Range<f64> = -5.0..7.0;
const BLOCKING_ASIDE_M: f64 = 1.5;
/// It does so this much slower than that car, but without stopping. No more cars than this are checked each way.
const TUCK_IN_MPS: f64 = 6.0;
const MOST_BLOCKING: usize = 4;
/// As a multiple of easy braking, which the other car may be doing too.
const TUCK_IN_BRAKING: f64 = 1.5;
/// It turns towards its box this far before it, and drives on if it overshoots by this much.
const BOX_TURN_M: f64 = 30.0;
const BOX_OVERSHOOT_M: f64 = 0.6 * BOX_LENGTH_M;
/// It plans to stop in this share of the way, as a car with weak brakes needs some in hand.
const BOX_BRAKING_SHARE: f64 = 0.75;
/// It follows the car ahead in the lane at this distance, and drops back at this speed.
const QUEUE_M: f64 = 9.0;
const DROP_BACK_MPS: f64 = 3.0;
/// Cars in the lane pass through each other, so it queues only behind one that is in line and moving.
const IN_LINE_AHEAD_M: f64 = 0.5;
const IN_LINE_ASIDE_M: f64 = 2.0;
const MOVING_MPS: f64 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum PitVisit {
    Stop,
    DriveThrough,
}

struct Taper {
    inside_m: f64,
    look_m: f64,
    look_s: f64,
}

impl Taper {
    /// How far from the centre line to aim.
    fn aim_m(&self, view: &DriverView, lane: &PitLane) -> f64 {
        let ahead = view.section_ahead(self.look_m + self.look_s * view.speed_mps);
        view.track.sections[ahead].edge(lane.side).apron_m - self.inside_m
    }
}

/// Returns whether the car is on the pit lane's paving, where being off the road is no mistake.
pub(super) fn apply(view: &DriverView, visit: Option<PitVisit>, intent: &mut Intent) -> bool {
    let Some(lane) = &view.track.pit_lane else { return false };
    let place = &view.car.place;
    let along_m = lane.along_m(place.distance_m);
    let out_m = place.offset_m * lane.side.sign();
    let [wall_begins_m, wall_ends_m] = lane.walled_m();
    let road_m = view.section.edge(lane.side).road_m;

    if view.car.pit.status != PitStatus::OnTrack {
        drive_the_lane(view, lane, visit == Some(PitVisit::Stop), intent);
        return true;
    }
    if along_m > wall_ends_m && along_m < lane.length_m && out_m > road_m {
        // Down the exit, keeping to the edge of the road.
        let aim_m = EXIT.aim_m(view, lane).clamp(road_m - MERGE_M, lane.fast_lane_offset_m().abs().max(road_m));
        intent.course = Course::Offset(aim_m * lane.side.sign());
        return true;
    }
    let to_entry_m = if along_m < wall_begins_m { -along_m } else { view.track.length_m - along_m };
    let missed = -to_entry_m > wall_begins_m - LAST_CHANCE_M && out_m < lane.wall_m + BEHIND_WALL_M;
    if visit.is_none() || to_entry_m > APPROACH_M || missed {
        return false;
    }
    intent.slow_to(view, LANE_MPS, to_entry_m + PIT_TAPER_M - SLOWED_BEFORE_M);
    if to_entry_m < TUCK_IN_M && out_m < lane.wall_m {
        tuck_in(view, lane, intent);
    }
    if to_entry_m > 0.0 {
        if !matches!(intent.course, Course::Offset(_)) {
            intent.course = Course::Lane(lane.side);
        }
        return false;
    }
    intent.course = Course::Offset(ENTRY.aim_m(view, lane).min(lane.fast_lane_offset_m().abs()) * lane.side.sign());
    true
}

/// Lets by a car that is between it and the entry.
fn tuck_in(view: &DriverView, lane: &PitLane, intent: &mut Intent) {
    let place = &view.car.place;
    let blocks = |other: &SeenCar| {
        !other.is_intangible()
            && BLOCKING_M.contains(&view.track.gap_m(place.distance_m, other.place().distance_m))
            && (other.place().offset_m - place.offset_m) * lane.side.sign() > BLOCKING_ASIDE_M
    };
    let others = view.others.along_the_road();
    for other in others.clone().take(MOST_BLOCKING).chain(others.rev().take(MOST_BLOCKING)).filter(blocks) {
        let slower_mps = (other.motion().speed_mps() - TUCK_IN_MPS).max(TUCK_IN_MPS);
        intent.limit_accel(
            (SPEED_GAIN_PER_S * (slower_mps - view.speed_mps)).max(-view.easy_braking_mps2() * TUCK_IN_BRAKING),
        );
    }
}

fn drive_the_lane(view: &DriverView, lane: &PitLane, stopping: bool, intent: &mut Intent) {
    let car = view.car;
    let to_box_m = lane.box_along_m(view.id) - lane.along_m(car.place.distance_m);
    // The cars beyond the wall are no concern here.
    *intent = Intent::on_line(view, 1.0);
    intent.course = Course::Offset(lane.fast_lane_offset_m());
    intent.slow_to(view, LANE_MPS, 0.0);
    intent.waiting = matches!(car.pit.status, PitStatus::Serviced { .. });
    if stopping && car.pit.status == PitStatus::Arriving && to_box_m > -BOX_OVERSHOOT_M {
        intent.slow_to(view, 0.0, BOX_BRAKING_SHARE * to_box_m);
        if to_box_m < BOX_TURN_M {
            intent.course = Course::Offset(lane.box_offset_m());
        }
    }
    for other in view.others.along_the_road().filter(|it| it.is_in_pit_lane()) {
        let ahead_m = view.track.gap_m(car.place.distance_m, other.place().distance_m);
        let speed_mps = other.motion().speed_mps();
        let in_line =
            ahead_m > IN_LINE_AHEAD_M && (other.place().offset_m - car.place.offset_m).abs() < IN_LINE_ASIDE_M;
        if in_line && speed_mps > MOVING_MPS {
            let slower_mps = if ahead_m < QUEUE_M { DROP_BACK_MPS } else { 0.0 };
            intent.slow_to(view, speed_mps - slower_mps, ahead_m - QUEUE_M);
        }
    }
}
