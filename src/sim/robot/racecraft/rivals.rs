//! Who is quicker than whom.

use crate::sim::robot::traffic::NearbyCar;
use crate::sim::robot::view::DriverView;

/// A car is off the pace below this share of our speed for its place, when we are also this much faster now.
const OFF_PACE_SHARE: f64 = 0.6;
const OFF_PACE_MPS: f64 = 6.0;

pub(super) fn is_on_our_lap(view: &DriverView, other: &NearbyCar) -> bool {
    (other.car(view).raced_m() - view.car.progress.distance_m).abs() < view.track.length_m / 2.0
}

/// Whether a car is much slower than we are, and also than its part of the road allows.
pub(super) fn is_off_pace(view: &DriverView, other: &NearbyCar) -> bool {
    let expected_mps = view.plan.speeds_mps[other.car(view).place().section] * view.car.condition.grip_share.sqrt();
    other.speed_mps < OFF_PACE_SHARE * expected_mps * view.entry.effort
        && other.speed_mps < view.speed_mps - OFF_PACE_MPS
}
