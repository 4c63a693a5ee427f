//! Getting going again after a spin or a wall: a three-point turn, and failing that a reset.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::intent::{Course, Intent};
use super::traffic::Traffic;
use super::view::DriverView;
use crate::sim::car::Controls;
use crate::sim::track::Side;

/// It starts and stops turning round at these cosines of the angle between its nose and the road.
const FACING_AWAY: f64 = 0.3;
const FACING_AHEAD: f64 = 0.8;
/// It turns towards a direction that leans this much for each metre that it is off its course, up to a limit.
const LEAN_PER_M: f64 = 0.15;
const MOST_LEAN: f64 = 0.6;
const MANOEUVRE_MPS: f64 = 5.0;
const THROTTLE_PER_MPS: f64 = 0.4;
const MOST_THROTTLE: f64 = 0.8;
/// It stays off the throttle while it rolls the wrong way faster than this.
const WRONG_WAY_MPS: f64 = 1.0;
/// It is stuck when it stays below this speed for this long, with this much throttle.
const STALL_THROTTLE: f64 = 0.05;
const STALL_MPS: f64 = 0.5;
const STALL_S: f64 = 0.9;
/// A leg ends this far, and this time, before the car would touch something.
const BUMPER_MARGIN_M: f64 = 0.6;
const BUMPER_MARGIN_S: f64 = 0.25;
const SHORTEST_LEG_S: f64 = 0.3;
const LONGEST_REVERSE_S: f64 = 3.0;
const SHORTEST_REVERSE_S: f64 = 1.2;
/// Without gaining this distance in this time, it asks to be put back on the road.
const PROGRESS_M: f64 = 10.0;
const PATIENCE_S: f64 = 9.0;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Recovery {
    turning: Option<TurnLeg>,
    moving_at_s: f64,
    /// The furthest distance reached, and when.
    progress: Option<(f64, f64)>,
}

/// One leg of a three-point turn.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct TurnLeg {
    reverse: bool,
    began_s: f64,
    /// The way that the nose is to swing.
    towards: Side,
}

impl TurnLeg {
    fn controls(self, forward_mps: f64) -> Controls {
        let direction = if self.reverse { -1.0 } else { 1.0 };
        let speed_mps = forward_mps * direction;
        // Still rolling from the last leg.
        let braking = speed_mps < -STALL_MPS;
        let throttle = ((MANOEUVRE_MPS - speed_mps) * THROTTLE_PER_MPS).clamp(0.0, MOST_THROTTLE);
        Controls {
            steer: self.towards.sign() * if braking { -direction } else { direction },
            throttle: if speed_mps < -WRONG_WAY_MPS { 0.0 } else { throttle },
            brake: f64::from(braking),
            handbrake: false,
            reverse: self.reverse,
        }
    }
}

impl Recovery {
    /// Of a car that has not been stuck before `now_s`.
    pub fn fresh_at(now_s: f64) -> Self {
        Self { moving_at_s: now_s, ..Self::default() }
    }

    /// Takes over the controls while the car is stuck or faces the wrong way. Returns whether to ask for a reset.
    pub fn apply(&mut self, view: &DriverView, traffic: &Traffic, intent: &Intent, controls: &mut Controls) -> bool {
        let car = view.car;
        let now_s = view.now_s;
        let wants_to_move = self.turning.is_some() || controls.throttle > STALL_THROTTLE || intent.boxed_in;
        if view.speed_mps > STALL_MPS || !wants_to_move || intent.waiting {
            self.moving_at_s = now_s;
        }
        if self.is_getting_nowhere(view, intent) {
            *self = Self::fresh_at(now_s);
            return true;
        }

        let stalled = now_s > self.moving_at_s + STALL_S;
        if self.turning.is_none() && !stalled && car.motion.forward.dot(view.section.forward) > FACING_AWAY {
            return false;
        }
        if view.speed_mps > 2.0 * MANOEUVRE_MPS {
            *controls = Controls { brake: 1.0, ..Controls::default() };
            return false;
        }
        self.turning = self.next_leg(view, traffic, direction_out(view, intent), stalled);
        if let Some(leg) = self.turning {
            *controls = leg.controls(car.motion.local_velocity().x);
        }
        false
    }

    fn is_getting_nowhere(&mut self, view: &DriverView, intent: &Intent) -> bool {
        let distance_m = view.car.progress.distance_m;
        self.progress.take_if(|(reached_m, _)| distance_m >= *reached_m + PROGRESS_M || intent.waiting);
        let (_, reached_s) = *self.progress.get_or_insert((distance_m, view.now_s));
        view.now_s > reached_s + PATIENCE_S
    }

    fn next_leg(&mut self, view: &DriverView, traffic: &Traffic, wanted: DVec2, stalled: bool) -> Option<TurnLeg> {
        let motion = &view.car.motion;
        let now_s = view.now_s;
        let towards = Side::of(motion.forward.perp_dot(wanted));
        let Some(leg) = self.turning else {
            self.moving_at_s = now_s;
            return Some(TurnLeg { reverse: stalled || is_blocked(view, traffic, 1.0), began_s: now_s, towards });
        };
        let lasted_s = now_s - leg.began_s;
        if motion.forward.dot(wanted) > FACING_AHEAD && (!leg.reverse || lasted_s > SHORTEST_REVERSE_S) {
            self.moving_at_s = now_s;
            return None;
        }
        let blocked = lasted_s > SHORTEST_LEG_S && is_blocked(view, traffic, if leg.reverse { -1.0 } else { 1.0 });
        if stalled || blocked || lasted_s > LONGEST_REVERSE_S && leg.reverse {
            self.moving_at_s = now_s;
            return Some(TurnLeg { reverse: !leg.reverse, began_s: now_s, towards });
        }
        Some(leg)
    }
}

/// Along the track, leaning towards where it means to go, or else the middle of the road.
fn direction_out(view: &DriverView, intent: &Intent) -> DVec2 {
    let goal_m = if let Course::Offset(offset_m) = intent.course { offset_m } else { 0.0 };
    let lean = ((goal_m - view.car.place.offset_m) * LEAN_PER_M).clamp(-MOST_LEAN, MOST_LEAN);
    (view.section.forward + view.section.forward.perp() * lean).normalize()
}

/// Whether the nose (1) or the tail (-1) is about to meet a barrier or a car.
fn is_blocked(view: &DriverView, traffic: &Traffic, end: f64) -> bool {
    let reach_m = view.model.half_size_m.x + BUMPER_MARGIN_M + BUMPER_MARGIN_S * view.speed_mps;
    let outward = view.section.forward.perp_dot(view.car.motion.forward) * end;
    let offset_m = view.car.place.offset_m + outward * reach_m;
    let tip = view.car.motion.position + view.car.motion.forward * end * reach_m;
    let meets_car =
        traffic.all().any(|other| other.car(view).motion().position.distance(tip) < other.car(view).reach_m());
    let barrier_m = view.section.edge(Side::of(offset_m)).barrier_m;
    meets_car || outward * offset_m > 0.0 && offset_m.abs() + BUMPER_MARGIN_M > barrier_m
}
