//! Who is quicker than whom.

use crate::sim::robot::traffic::NearbyCar;
use crate::sim::robot::view::DriverView;

/// The share of a lap's time that all of a car's grip, and all of its power, are worth.
const GRIP_WORTH: f64 = 0.35;
const POWER_WORTH: f64 = 0.15;
/// Differences in the cars' condition worth less than this say nothing about who is quicker.
const CONDITION_NOISE: f64 = 0.012;
/// The least advantage, as a share of a lap, that makes one car quicker than another.
const CLEARLY_QUICKER: f64 = 0.0008;
/// A car is off the pace below this share of our speed for its place, when we are also this much faster now.
const OFF_PACE_SHARE: f64 = 0.6;
const OFF_PACE_MPS: f64 = 6.0;

pub(super) fn is_player(view: &DriverView, other: &NearbyCar) -> bool {
    view.field.entries[other.id].is_player()
}

/// Whether a car behind is likely to want to pass.
pub(super) fn is_a_threat(view: &DriverView, other: &NearbyCar) -> bool {
    is_player(view, other) || advantage_over(view, other) < -CLEARLY_QUICKER
}

pub(super) fn is_worth_passing(view: &DriverView, other: &NearbyCar) -> bool {
    let form_unknown = is_player(view, other) || view.entry.is_player();
    form_unknown
        || other.car(view).progress.blue_flag
        || advantage_over(view, other) > CLEARLY_QUICKER
        || is_off_pace(view, other)
}

/// Whether a car is much slower than we are, and also than its part of the road allows.
pub(super) fn is_off_pace(view: &DriverView, other: &NearbyCar) -> bool {
    let expected_mps = view.plan.speeds_mps[other.car(view).place.section] * view.car.condition.grip_share.sqrt();
    other.speed_mps < OFF_PACE_SHARE * expected_mps * view.entry.effort
        && other.speed_mps < view.speed_mps - OFF_PACE_MPS
}

/// The share of a lap by which we expect to be quicker than another car, from its form and its condition.
fn advantage_over(view: &DriverView, other: &NearbyCar) -> f64 {
    let form = match (view.entry.form_s, view.field.entries[other.id].form_s) {
        (Some(own_s), Some(other_s)) => other_s / own_s - 1.0,
        _ => 0.0,
    };
    let own = &view.car.condition;
    let theirs = &other.car(view).condition;
    let condition =
        GRIP_WORTH * (own.grip_share - theirs.grip_share) + POWER_WORTH * (own.power_share - theirs.power_share);
    form + if condition.abs() > CONDITION_NOISE { condition } else { 0.0 }
}
