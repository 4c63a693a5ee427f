//! What the road ahead offers a car that is racing another.

use crate::sim::robot::intent::Intent;
use crate::sim::robot::view::DriverView;
use crate::sim::track::Side;

/// It is flat out where the squared speed limit is this many times its own squared speed.
const FLAT_OUT_HEADROOM: f64 = 1.3;
/// It looks for a braking zone in steps of this time, so many of them.
const BRAKING_STEP_S: f64 = 0.5;
const BRAKING_STEPS: u8 = 7;
/// A lift is no braking zone: this long after it begins, the squared limit must be below this share of its own.
const BRAKING_FOR_S: f64 = 0.8;
const BRAKING_HEADROOM: f64 = 0.8;
/// A change of lane must suit that lane's speed this far ahead, and can't begin above this share of the grip.
const LANE_LOOK_S: f64 = 0.3;
const SETTLED_GRIP_SHARE: f64 = 0.75;

/// The half of the road that the car is on.
pub(super) fn own_half(view: &DriverView) -> Side {
    let [left_m, right_m] = view.section.edges.both().map(|edge| edge.road_m);
    Side::of(view.car.place.offset_m - (left_m - right_m) / 2.0)
}

/// The inside of the first corner that it will not be half through after this time.
pub(super) fn inside_after(view: &DriverView, time_s: f64) -> Side {
    let corners = &view.track.corners;
    let here_m = view.track.wrap_m(view.car.place.distance_m + time_s * view.speed_mps);
    let next = corners.partition_point(|corner| corner.entry_m + corner.length_m / 2.0 < here_m);
    corners.get(next).or(corners.first()).map_or(Side::of(-view.car.place.offset_m), |corner| corner.inside)
}

/// On a straight there is room for two, so no one needs to drop back.
pub(super) fn is_flat_out(view: &DriverView, intent: &Intent) -> bool {
    let limit_squared = view.line_at(view.car.place.section).limit_squared(intent.grip);
    limit_squared > FLAT_OUT_HEADROOM * view.speed_mps * view.speed_mps
}

/// About how long it is until it must brake, if that is soon.
pub(super) fn braking_in_s(view: &DriverView, intent: &Intent) -> Option<f64> {
    let headroom = |in_s: f64| {
        view.line_at(view.section_ahead(in_s * view.speed_mps)).limit_squared(intent.grip)
            / (view.speed_mps * view.speed_mps)
    };
    let mut times_s = (0..=BRAKING_STEPS).map(|step| f64::from(step) * BRAKING_STEP_S);
    times_s.find(|in_s| headroom(*in_s) < 1.0).filter(|in_s| headroom(in_s + BRAKING_FOR_S) < BRAKING_HEADROOM)
}

/// Whether the car has the grip to move over, and isn't already too fast for that lane.
pub(super) fn can_take_lane(view: &DriverView, side: Side, intent: &Intent) -> bool {
    let node = &view.plan.lanes[side].nodes[view.section_ahead(LANE_LOOK_S * view.speed_mps)];
    let settled = view.car.motion.acceleration.y.abs() < SETTLED_GRIP_SHARE * view.limits.lateral_mps2 * view.grip;
    settled && view.speed_mps * view.speed_mps < node.limit_squared(intent.grip)
}
