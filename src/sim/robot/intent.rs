//! What a robot wants to do just now, before it becomes steering and pedals.

use super::plan::power_at;
use super::view::DriverView;
use super::{Path, Plan};
use crate::sim::track::Side;

/// How hard a speed error is corrected, in m/s² for each m/s.
pub(super) const SPEED_GAIN_PER_S: f64 = 5.0;
/// A sliding car can hardly slow for a corner that tightens, so it keeps some grip in hand where running wide is a crash.
const MOST_UNFORGIVING_EFFORT: f64 = 0.91;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Course {
    Line,
    Lane(Side),
    /// Towards an offset from the centre line, which may be off the road.
    Offset(f64),
}

impl Course {
    /// The planned path whose speeds apply.
    pub fn path(self, plan: &Plan) -> &Path {
        match self {
            Self::Line => &plan.line,
            Self::Lane(side) => &plan.lanes[side],
            Self::Offset(offset_m) => &plan.lanes[Side::of(offset_m)],
        }
    }
}

pub(super) struct Intent {
    pub course: Course,
    /// The share of the car's measured grip to plan with.
    pub grip: f64,
    /// The share of what the tyres now give that it means to use.
    pub effort: f64,
    pub most_throttle: f64,
    /// The limit set by traffic, the pits and the like. The course's own limit is added later.
    pub most_accel_mps2: f64,
    /// The least and most curvature that keep clear of the cars alongside.
    pub curvature_per_m: [f64; 2],
    /// It means to stand still, so it isn't stuck.
    pub waiting: bool,
    /// It is too near a standing car to steer round it.
    pub boxed_in: bool,
    /// An offset is to be reached within this distance.
    pub aim_within_m: f64,
}

impl Intent {
    pub fn on_line(view: &DriverView, effort: f64) -> Self {
        let is_unforgiving = view.track.is_loose && !view.track.has_barriers;
        let planned_share = if is_unforgiving { effort.min(MOST_UNFORGIVING_EFFORT) } else { effort };
        Self {
            course: Course::Line,
            grip: Plan::grip_share(view.track, view.car) * planned_share,
            effort,
            most_throttle: power_at(effort),
            most_accel_mps2: f64::MAX,
            curvature_per_m: [f64::MIN, f64::MAX],
            waiting: false,
            boxed_in: false,
            aim_within_m: f64::MAX,
        }
    }

    /// Uses this share more of the grip, as far as `most_effort`.
    pub fn push(&mut self, share: f64, most_effort: f64) {
        let effort = (self.effort * (1.0 + share)).min(most_effort.max(self.effort));
        self.grip *= effort / self.effort;
        self.effort = effort;
    }

    /// From 0 on a straight to 1 where its course takes all the grip that it means to use.
    pub fn cornering_share(&self, view: &DriverView) -> f64 {
        let bend_per_m = self.course.path(view.plan).nodes[view.car.place.section].curvature_per_m;
        let most_mps2 = view.limits.lateral_mps2 * view.grip * self.effort;
        (bend_per_m.abs() * view.speed_mps * view.speed_mps / most_mps2).min(1.0)
    }

    pub fn limit_accel(&mut self, accel_mps2: f64) {
        self.most_accel_mps2 = self.most_accel_mps2.min(accel_mps2);
    }

    /// Slows in time to be at `speed_mps` after `within_m`.
    pub fn slow_to(&mut self, view: &DriverView, speed_mps: f64, within_m: f64) {
        let braking_mps2 = view.easy_braking_mps2();
        let now_mps = (speed_mps * speed_mps + 2.0 * braking_mps2 * within_m.max(0.0)).sqrt();
        let expected_mps2 = if within_m > 0.0 { -braking_mps2 * (view.speed_mps / now_mps).min(1.0) } else { 0.0 };
        self.limit_accel(expected_mps2 + SPEED_GAIN_PER_S * (now_mps - view.speed_mps));
    }
}
