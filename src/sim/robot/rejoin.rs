//! Brings a car that is off the road back to its edge, once no one is coming.

use super::intent::{Course, Intent};
use super::traffic::Traffic;
use super::view::DriverView;
use crate::sim::track::Side;

/// The car is off the road once its centre is this far past the edge.
const OFF_ROAD_M: f64 = 1.2;
/// It eases towards this speed, as hard braking on the grass would spin it.
const VERGE_MPS: f64 = 22.0;
const VERGE_GAIN_PER_S: f64 = 0.5;
const VERGE_BRAKING_MPS2: f64 = 2.0;
/// It stays on the verge for a car that is this near behind, or would arrive within this time.
const GAP_M: f64 = 3.0;
const GAP_S: f64 = 2.2;
/// It waits this far outside the edge, if the verge is this wide.
const WAIT_OUTSIDE_M: f64 = 2.0;
const ROOM_TO_WAIT_M: f64 = 3.5;
const REJOIN_INSIDE_M: f64 = 1.5;
/// It aims no further across than this at once. A shallow angle keeps the car settled.
const MOST_ACROSS_M: f64 = 4.0;

pub(super) fn apply(view: &DriverView, traffic: &Traffic, intent: &mut Intent) {
    let offset_m = view.car.place.offset_m;
    if view.section.off_road_m(offset_m) < OFF_ROAD_M || matches!(intent.course, Course::Offset(_)) {
        return;
    }
    let side = Side::of(offset_m);
    let edge = view.section.edge(side);
    let coming = traffic.behind().any(|other| other.gap_m < GAP_M + GAP_S * other.closing_mps(view));
    let waits = coming && edge.clear_m > edge.road_m + ROOM_TO_WAIT_M;
    let aim_m = edge.road_m + if waits { WAIT_OUTSIDE_M } else { -REJOIN_INSIDE_M };
    intent.course = Course::Offset(aim_m.max(offset_m.abs() - MOST_ACROSS_M) * side.sign());
    intent.grip *= view.model.grip_on(edge.verge, view.car.condition.compound).min(1.0);
    intent.limit_accel(((VERGE_MPS - view.speed_mps) * VERGE_GAIN_PER_S).max(-VERGE_BRAKING_MPS2));
}
