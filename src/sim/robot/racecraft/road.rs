//! What the road ahead offers a car that is racing another.

use crate::sim::robot::intent::Intent;
use crate::sim::robot::view::DriverView;
use crate::sim::track::Side;

/// It is flat out where the squared speed limit is this many times its own squared speed.
const FLAT_OUT_HEADROOM: f64 = 1.3;
/// It is about to brake where, this far ahead, the squared limit is below this share of its own.
const BRAKING_LOOK_S: f64 = 2.5;
const BRAKING_HEADROOM: f64 = 0.7;
/// A change of lane must suit that lane's speed this far ahead, and can't begin above this share of the grip.
const LANE_LOOK_S: f64 = 0.3;
const SETTLED_GRIP_SHARE: f64 = 0.75;

/// The half of the road that the car is on.
pub(super) fn own_half(view: &DriverView) -> Side {
    let [left_m, right_m] = view.section.edges.both().map(|edge| edge.road_m);
    Side::of(view.car.place.offset_m - (left_m - right_m) / 2.0)
}

/// The inside of the next corner.
pub(super) fn next_inside(view: &DriverView) -> Side {
    let corners = &view.track.corners;
    let here_m = view.car.place.distance_m;
    let next = corners.partition_point(|corner| corner.entry_m + corner.length_m / 2.0 < here_m);
    corners.get(next).or(corners.first()).map_or(Side::of(-view.car.place.offset_m), |corner| corner.inside)
}

/// On a straight there is room for two, so no one needs to drop back.
pub(super) fn is_flat_out(view: &DriverView, intent: &Intent) -> bool {
    let limit_squared = view.line_at(view.car.place.section).limit_squared(intent.grip);
    limit_squared > FLAT_OUT_HEADROOM * view.speed_mps * view.speed_mps
}

pub(super) fn is_braking_soon(view: &DriverView, intent: &Intent) -> bool {
    let ahead = view.line_at(view.section_ahead(BRAKING_LOOK_S * view.speed_mps));
    ahead.limit_squared(intent.grip) < BRAKING_HEADROOM * view.speed_mps * view.speed_mps
}

/// Whether the car has the grip to move over, and isn't already too fast for that lane.
pub(super) fn can_take_lane(view: &DriverView, side: Side, intent: &Intent) -> bool {
    let node = &view.plan.lanes[side].nodes[view.section_ahead(LANE_LOOK_S * view.speed_mps)];
    let settled = view.car.motion.acceleration.y.abs() < SETTLED_GRIP_SHARE * view.limits.lateral_mps2 * view.grip;
    settled && view.speed_mps * view.speed_mps < node.limit_squared(intent.grip)
}
