//! Who is quicker than whom.

use crate::robot::field::Outlook;
use crate::robot::traffic::Other;

/// The share of a lap's time that all of a car's grip, and all of its power, are worth.
const GRIP_WORTH: f64 = 0.35;
const POWER_WORTH: f64 = 0.15;
/// Differences in the cars' condition worth less than this say nothing about who is quicker.
const CONDITION_NOISE: f64 = 0.012;
/// As a share of a lap.
const CLEARLY_QUICKER: f64 = 0.0008;
/// A car is off the pace below this share of our speed for its place, when we are also this much faster now.
const OFF_PACE_SHARE: f64 = 0.6;
const OFF_PACE_MPS: f64 = 6.0;

pub(super) fn is_player(outlook: &Outlook, other: &Other) -> bool {
    outlook.field.entries[other.id].is_player()
}

/// Whether a car behind is likely to want to pass.
pub(super) fn is_a_threat(outlook: &Outlook, other: &Other) -> bool {
    is_player(outlook, other) || edge_over(outlook, other) < -CLEARLY_QUICKER
}

pub(super) fn is_worth_passing(outlook: &Outlook, other: &Other) -> bool {
    let form_unknown = is_player(outlook, other) || outlook.entry.is_player();
    form_unknown
        || other.car(outlook).progress.blue_flag
        || edge_over(outlook, other) > CLEARLY_QUICKER
        || is_off_pace(outlook, other)
}

/// Much slower than we are, and than the road there calls for.
pub(super) fn is_off_pace(outlook: &Outlook, other: &Other) -> bool {
    let expected_mps =
        outlook.plan.speeds_mps[other.car(outlook).place.section] * outlook.car.condition.grip_share.sqrt();
    other.speed_mps < OFF_PACE_SHARE * expected_mps * outlook.entry.effort
        && other.speed_mps < outlook.speed_mps - OFF_PACE_MPS
}

/// The share of a lap by which we expect to be quicker than another car, from its form and its condition.
fn edge_over(outlook: &Outlook, other: &Other) -> f64 {
    let form = match (outlook.entry.form_s, outlook.field.entries[other.id].form_s) {
        (Some(own_s), Some(other_s)) => other_s / own_s - 1.0,
        _ => 0.0,
    };
    let (own, theirs) = (&outlook.car.condition, &other.car(outlook).condition);
    let condition =
        GRIP_WORTH * (own.grip_share - theirs.grip_share) + POWER_WORTH * (own.power_share - theirs.power_share);
    form + if condition.abs() > CONDITION_NOISE { condition } else { 0.0 }
}
