//! The limits on speed and steering that keep a robot off the cars around it.

use crate::base::math::{GRAVITY_MPS2, lerp, ramp};
use crate::sim::robot::control::DRIFT_GAIN_PER_S;
use crate::sim::robot::field::Errand;
use crate::sim::robot::intent::Intent;
use crate::sim::robot::traffic::NearbyCar;
use crate::sim::robot::view::DriverView;
use crate::sim::track::Side;

const STANDING_GAP_M: f64 = 1.0;
/// The gap that it keeps grows with speed, up to this one.
const FULL_GAP_MPS: f64 = 22.0;
const HANG_BACK_S: f64 = 0.1;
/// It counts on braking only this share as hard as the car ahead, which keeps a queue from closing up.
const BRAKING_RESERVE: f64 = 0.92;
const FOLLOW_GAIN_PER_S: f64 = 4.0;
/// The car ahead is trusted to keep this share of its speed, or of ours for the coming corner if that is less.
const TRUSTED_SHARE: f64 = 0.85;
/// That trust is gone at the first of these shares of our usual speed for its place, and whole at the second.
const SUSPECT_PACE: [f64; 2] = [0.6, 0.85];
/// On a straight it counts on this share of its brakes.
const STRAIGHT_BRAKING_SHARE: f64 = 0.8;
/// A gap that is too small is opened at this rate.
const OPENING_PER_S: f64 = 0.4;
/// A car with this gap between its flank and ours is wholly out of the way.
const CLEAR_M: f64 = 0.5;
/// Its drift towards us is counted for this long, and for longer with each metre that it is ahead.
const DRIFT_LOOK_S: f64 = 0.3;
const DRIFT_LOOK_S_PER_M: f64 = 0.05;
const LONGEST_DRIFT_LOOK_S: f64 = 1.0;
/// A car that is out of the way is let go, unless we are this much faster. One being passed counts as this much further on.
const CLEAR_CLOSING_MPS: f64 = 4.0;
const PASSING_ROOM_M: f64 = 25.0;
/// Dropping back behind a car that isn't in the way takes no more braking than this.
const FALL_IN_MPS2: f64 = 2.0;

/// The gap to keep from a car alongside.
const SIDE_GAP_M: f64 = 0.75;
const SIDE_GAP_GAIN_PER_S: f64 = 1.6;
/// That gap is kept from this far behind, or this time of closing.
const OVERLAP_M: f64 = 0.8;
const OVERLAP_S: f64 = 0.5;
const LEAST_SIDE_BY_SIDE_MPS: f64 = 5.0;
/// A car below this share of our speed is too slow for us to copy its turn.
const LIKE_SPEED_SHARE: f64 = 0.6;
/// Running out of road is worse than a tight squeeze, so from this near the edge it pushes back.
const EDGE_MARGIN_M: f64 = 0.6;
const EDGE_GAIN_PER_S: f64 = 2.0;
/// When the flanks would be this near after this time, the car behind brakes this much harder than the other.
const SQUEEZED_M: f64 = 0.25;
const SQUEEZE_LOOK_S: f64 = 0.5;
const BACK_OUT_MPS2: f64 = 4.0;

pub(super) struct Following {
    pub gap_s: f64,
    /// It may draw level wherever there is room.
    pub passing: bool,
    /// There is trouble ahead, so the car in front may stop anywhere.
    pub is_wary: bool,
}

/// Keeps to a speed from which we can match the car ahead before reaching it.
pub(super) fn follow(view: &DriverView, other: &NearbyCar, following: Following, intent: &mut Intent) {
    let Following { gap_s, passing, is_wary } = following;
    let clear = clearness(other);
    if other.gap_m < 0.0 && clear > 0.0 && passing {
        return;
    }
    let lead_mps = other.speed_mps.max(0.0);
    let lead_mps2 = other.car(view).motion().acceleration.x;
    // A gap shrinks into every corner and grows out of it, so what counts is the gap where both are slowest.
    let section = other.car(view).place().section;
    let corner_mps = view.plan.slowest_ahead_mps[section];
    let pace = lead_mps / (view.plan.speeds_mps[section] * intent.grip.sqrt());
    let trust = if is_wary {
        0.0
    } else if view.errand == Errand::Pass {
        TRUSTED_SHARE * pace.min(1.0)
    } else {
        TRUSTED_SHARE * ramp(SUSPECT_PACE[0], SUSPECT_PACE[1], pace)
    };
    let slowest_mps = trust * lead_mps.min(corner_mps * intent.grip.sqrt());
    // Hanging back into a corner leaves room to come out of it faster.
    let is_before_apex = corner_mps < view.plan.speeds_mps[section];
    let gap_s = gap_s + if is_before_apex { HANG_BACK_S } else { 0.0 };
    let usual_m = STANDING_GAP_M + gap_s * lead_mps.min(corner_mps).min(FULL_GAP_MPS);
    let surplus_m = other.gap_m - usual_m + if passing { clear * (usual_m + PASSING_ROOM_M) } else { 0.0 };

    let braking_mps2 = braking_mps2(view, -lead_mps2);
    let lead_loss_mps = lead_mps - slowest_mps;
    let loss_mps = (BRAKING_RESERVE * (lead_loss_mps * lead_loss_mps + 2.0 * braking_mps2 * surplus_m.max(0.0))).sqrt();
    let safe_mps = (slowest_mps + loss_mps + OPENING_PER_S * surplus_m.min(0.0)).max(0.0);
    let closing_mps = other.closing_mps(view).max(0.0);
    let matching_mps2 =
        BRAKING_RESERVE * (lead_mps2 * lead_loss_mps - braking_mps2 * closing_mps) / loss_mps.max(closing_mps).max(1.0);
    let accel_mps2 = matching_mps2 + FOLLOW_GAIN_PER_S * (safe_mps - view.speed_mps);
    let falling_in = clear == 1.0 && !passing && other.closing_mps(view) < CLEAR_CLOSING_MPS;
    intent.limit_accel(if falling_in { accel_mps2.max(lead_mps2 - FALL_IN_MPS2) } else { accel_mps2 });
}

/// The braking that it can count on, which is at least as hard as the car ahead is seen to manage.
fn braking_mps2(view: &DriverView, lead_braking_mps2: f64) -> f64 {
    let most_mps2 = view.limits.brake_mps2 * view.grip;
    let turning = view.car.motion.acceleration.y.abs() / (view.limits.lateral_mps2 * view.grip);
    let usual_mps2 = lerp(STRAIGHT_BRAKING_SHARE * most_mps2, view.easy_braking_mps2(), turning.min(1.0));
    usual_mps2.max(lead_braking_mps2.min(most_mps2))
}

/// From 0 for a car that is in our way, or soon will be, to 1 for one that is well to the side.
fn clearness(other: &NearbyCar) -> f64 {
    let look_s = (DRIFT_LOOK_S + DRIFT_LOOK_S_PER_M * other.gap_m.max(0.0)).min(LONGEST_DRIFT_LOOK_S);
    ramp(0.0, CLEAR_M, other.side_gap_m - (-other.parting_mps()).max(0.0) * look_s)
}

/// Bounds the steering, so that we drift towards a car alongside no faster than the gap allows.
pub(super) fn keep_apart(view: &DriverView, other: &NearbyCar, intent: &mut Intent) {
    let reach_m = OVERLAP_M + OVERLAP_S * other.closing_mps(view).max(0.0);
    if other.gap_m > reach_m || !other.has_pulled_out() || view.speed_mps < LEAST_SIDE_BY_SIDE_MPS {
        return;
    }
    let sign = other.side().sign();
    let far_edge = view.section.edge(other.side().opposite());
    let beyond_m = (-view.car.place.offset_m * sign - (far_edge.road_m - EDGE_MARGIN_M)).max(0.0);
    let spare_mps =
        other.parting_mps() + SIDE_GAP_GAIN_PER_S * (other.side_gap_m - SIDE_GAP_M) + EDGE_GAIN_PER_S * beyond_m;
    let bound_per_m = bend_per_m(view, other) + sign * DRIFT_GAIN_PER_S * spare_mps / (view.speed_mps * view.speed_mps);
    let [least, most] = &mut intent.curvature_per_m;
    match other.side() {
        Side::Left => *most = most.min(bound_per_m),
        Side::Right => *least = least.max(bound_per_m),
    }
    let squeezed = other.side_gap_m + other.parting_mps() * SQUEEZE_LOOK_S < SQUEEZED_M + beyond_m;
    if squeezed && other.ahead_m > 0.0 {
        intent.limit_accel(other.car(view).motion().acceleration.x - BACK_OUT_MPS2);
    }
}

/// The curvature that keeps us parallel to a car alongside.
fn bend_per_m(view: &DriverView, other: &NearbyCar) -> f64 {
    if other.speed_mps <= LIKE_SPEED_SHARE * view.speed_mps {
        return view.line_at(view.car.place.section).curvature_per_m;
    }
    let bank_mps2 = view.section.cross_slope * GRAVITY_MPS2;
    (other.car(view).motion().acceleration.y - bank_mps2) / (other.speed_mps * other.speed_mps)
}
