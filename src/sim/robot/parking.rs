//! Stops a car that has finished a stage, behind those that came in before it.

use super::intent::{Course, Intent};
use super::view::DriverView;

/// It leaves the racing line this far before its place, and brakes to a halt over the last of these.
const TURN_IN_M: f64 = 40.0;
const HALT_M: f64 = 1.0;

pub(super) fn apply(view: &DriverView, intent: &mut Intent) {
    if !view.track.is_open {
        return;
    }
    let slot = view.track.parking_slot(view.others.earlier_finishers());
    let to_go_m = slot.distance_m - view.car.place.distance_m;
    intent.slow_to(view, 0.0, to_go_m);
    if to_go_m < TURN_IN_M {
        intent.course = Course::Offset(slot.offset_m);
        intent.waiting = true;
    }
    if to_go_m < HALT_M {
        intent.limit_accel(-view.easy_braking_mps2());
        intent.most_throttle = 0.0;
    }
}
