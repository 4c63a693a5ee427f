//! Judges the car ahead by the gap to it, as nothing else is known of it.

use serde::{Deserialize, Serialize};

use crate::base::time::ROBOT_PERIOD_S;
use crate::sim::robot::intent::Intent;
use crate::sim::robot::traffic::NearbyCar;
use crate::sim::robot::view::DriverView;
use crate::sim::situation::CarId;

/// Once the car ahead has cost us this much time in corners, we are sure that we are the quicker.
const SURE_AFTER_S: f64 = 0.3;
/// That is forgotten over this long.
const FORGET_S: f64 = 60.0;
/// Merely staying close behind builds impatience too, over this time, but only this far.
const RESTLESS_S: f64 = 20.0;
const RESTLESS: f64 = 0.4;
/// It is judged from within this time behind, and from this share of our cornering.
const JUDGED_WITHIN_S: f64 = 0.8;
const CORNERING_SHARE: f64 = 0.6;
/// One moment counts for no more than this share of our speed, as the car ahead may itself be held up.
const MOST_DIFFERENCE: f64 = 0.08;
/// A car is off the pace below this share of our speed for its place, when we are also this much faster now.
const OFF_PACE_SHARE: f64 = 0.6;
const OFF_PACE_MPS: f64 = 6.0;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Chase {
    quarry: Option<CarId>,
    /// From 0 to 1.
    impatience: f64,
}

impl Chase {
    pub fn impatience(&self) -> f64 {
        self.impatience
    }

    /// Compares the speed that it carries through each corner with what we would.
    pub fn note(&mut self, view: &DriverView, ahead: Option<&NearbyCar>, intent: &Intent) {
        let mut change_per_s = -1.0 / FORGET_S;
        if let Some(other) = ahead.filter(|other| other.gap_m < JUDGED_WITHIN_S * view.speed_mps) {
            if self.quarry.replace(other.id) != Some(other.id) {
                self.impatience /= 2.0;
            }
            if self.impatience < RESTLESS {
                change_per_s += 1.0 / RESTLESS_S;
            }
            let section = other.car(view).place().section;
            let ours_squared = view.line_at(section).limit_squared(intent.grip);
            let cornering_mps2 = view.line_at(section).curvature_per_m.abs() * ours_squared;
            let is_slowing = view.plan.slowest_ahead_mps[section] < view.plan.speeds_mps[section];
            if is_slowing && cornering_mps2 > CORNERING_SHARE * view.limits.lateral_mps2 * intent.grip {
                let slower = 1.0 - other.speed_mps / ours_squared.sqrt();
                change_per_s += slower.clamp(-MOST_DIFFERENCE, MOST_DIFFERENCE) / SURE_AFTER_S;
            }
        }
        self.impatience = (self.impatience + change_per_s * ROBOT_PERIOD_S).clamp(0.0, 1.0);
    }
}

/// Whether a car is much slower than we are, and also than its part of the road allows.
pub(super) fn is_off_pace(view: &DriverView, other: &NearbyCar) -> bool {
    let expected_mps = view.plan.speeds_mps[other.car(view).place().section] * view.car.condition.grip_share.sqrt();
    other.speed_mps < OFF_PACE_SHARE * expected_mps * view.entry.effort
        && other.speed_mps < view.speed_mps - OFF_PACE_MPS
}

/// Whether a place is at stake between us.
pub(super) fn is_a_rival(view: &DriverView, other: &NearbyCar) -> bool {
    view.is_race && (other.car(view).raced_m() - view.car.progress.distance_m).abs() < view.track.lap_m() / 2.0
}
