//! Getting going again after a spin, a wall or a trip across the grass.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::field::Outlook;
use super::intent::{Course, Intent};
use super::traffic::Traffic;
use crate::car::Controls;
use crate::track::Side;

/// The car is off the road once its centre is this far past the edge.
const OFF_ROAD_M: f64 = 1.2;
const VERGE_MPS: f64 = 22.0;
/// It stays on the verge for a car that would arrive within this time.
const REJOIN_GAP_S: f64 = 2.2;
/// Cosines of the angle to the road, at which turning round begins and ends.
const FACING_AWAY: f64 = 0.3;
const FACING_AHEAD: f64 = 0.8;
const MANOEUVRE_MPS: f64 = 5.0;
const STALL_MPS: f64 = 0.5;
const STALL_S: f64 = 0.9;
const LONGEST_LEG_S: f64 = 3.0;
const SHORTEST_REVERSE_S: f64 = 1.2;
/// Without gaining this distance in this time, it asks to be put back on the road.
const PROGRESS_M: f64 = 10.0;
const PATIENCE_S: f64 = 9.0;

/// Brings a car that is off the road back to its edge, once no one is coming.
pub(super) fn rejoin(outlook: &Outlook, traffic: &Traffic, intent: &mut Intent) {
    let offset_m = outlook.car.place.offset_m;
    let off_road_m = outlook.section.off_road_m(offset_m);
    if off_road_m < OFF_ROAD_M || matches!(intent.course, Course::Offset(_)) {
        return;
    }
    let side = Side::of(offset_m);
    let edge = outlook.section.edge(side);
    let coming = traffic.behind().any(|other| other.gap_m < 3.0 + REJOIN_GAP_S * other.closing_mps(outlook));
    let room_to_wait = edge.clear_m > edge.road_m + 3.5;
    let aim_m = edge.road_m + if coming && room_to_wait { 2.0 } else { -1.5 };
    // A shallow angle keeps the car settled on the grass.
    intent.course = Course::Offset(aim_m.max(offset_m.abs() - 4.0) * side.sign());
    intent.grip *= outlook.model.grip_on(edge.verge).min(1.0);
    intent.limit_accel(((VERGE_MPS - outlook.speed_mps) * 0.5).max(-2.0));
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Recovery {
    turning: Option<Leg>,
    moving_at_s: f64,
    /// The furthest distance reached, and when.
    progress: Option<(f64, f64)>,
}

/// One leg of a three-point turn.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Leg {
    reverse: bool,
    began_s: f64,
    /// The way that the nose is to swing.
    towards: Side,
}

impl Recovery {
    /// Takes over the controls while the car is stuck or faces the wrong way. Returns whether to ask for a reset.
    pub fn apply(&mut self, outlook: &Outlook, traffic: &Traffic, intent: &Intent, controls: &mut Controls) -> bool {
        let (car, now_s) = (outlook.car, outlook.now_s);
        let wants_to_move = self.turning.is_some() || controls.throttle > 0.05 || intent.boxed_in;
        if outlook.speed_mps > STALL_MPS || !wants_to_move || intent.waiting {
            self.moving_at_s = now_s;
        }
        let (reached_m, reached_s) = self
            .progress
            .filter(|it| car.progress.distance_m < it.0 + PROGRESS_M && !intent.waiting)
            .unwrap_or((car.progress.distance_m, now_s));
        self.progress = Some((reached_m, reached_s));
        if now_s > reached_s + PATIENCE_S {
            *self = Self { moving_at_s: now_s, ..Self::default() };
            return true;
        }

        let stalled = now_s > self.moving_at_s + STALL_S;
        if self.turning.is_none() && !stalled && car.motion.forward.dot(outlook.section.forward) > FACING_AWAY {
            return false;
        }
        if outlook.speed_mps > 2.0 * MANOEUVRE_MPS {
            *controls = Controls { brake: 1.0, ..Controls::default() };
            return false;
        }
        self.turning = self.next_leg(outlook, traffic, way_out(outlook, intent), stalled);
        if let Some(leg) = self.turning {
            let direction = if leg.reverse { -1.0 } else { 1.0 };
            let speed_mps = car.motion.local_velocity().x * direction;
            *controls = Controls {
                steer: leg.towards.sign() * if speed_mps < -STALL_MPS { -direction } else { direction },
                throttle: if speed_mps < -1.0 { 0.0 } else { ((MANOEUVRE_MPS - speed_mps) * 0.4).clamp(0.0, 0.8) },
                brake: f64::from(speed_mps < -STALL_MPS),
                handbrake: false,
                reverse: leg.reverse,
            };
        }
        false
    }

    fn next_leg(&mut self, outlook: &Outlook, traffic: &Traffic, wanted: DVec2, stalled: bool) -> Option<Leg> {
        let (motion, now_s) = (&outlook.car.motion, outlook.now_s);
        let towards = Side::of(motion.forward.perp_dot(wanted));
        let Some(leg) = self.turning else {
            self.moving_at_s = now_s;
            return Some(Leg { reverse: stalled || is_blocked(outlook, traffic, 1.0), began_s: now_s, towards });
        };
        let lasted_s = now_s - leg.began_s;
        if motion.forward.dot(wanted) > FACING_AHEAD && (!leg.reverse || lasted_s > SHORTEST_REVERSE_S) {
            self.moving_at_s = now_s;
            return None;
        }
        let blocked = lasted_s > 0.3 && is_blocked(outlook, traffic, if leg.reverse { -1.0 } else { 1.0 });
        if stalled || blocked || lasted_s > LONGEST_LEG_S && leg.reverse {
            self.moving_at_s = now_s;
            return Some(Leg { reverse: !leg.reverse, began_s: now_s, towards });
        }
        Some(leg)
    }
}

/// Along the track, leaning towards where it means to go, or else the middle of the road.
fn way_out(outlook: &Outlook, intent: &Intent) -> DVec2 {
    let goal_m = if let Course::Offset(offset_m) = intent.course { offset_m } else { 0.0 };
    let lean = ((goal_m - outlook.car.place.offset_m) * 0.15).clamp(-0.6, 0.6);
    (outlook.section.forward + outlook.section.forward.perp() * lean).normalize()
}

/// Whether the nose (1) or the tail (-1) is about to meet a barrier or a car.
fn is_blocked(outlook: &Outlook, traffic: &Traffic, end: f64) -> bool {
    let reach_m = outlook.model.half_size_m.x + 0.6 + 0.25 * outlook.speed_mps;
    let outward = outlook.section.forward.perp_dot(outlook.car.motion.forward) * end;
    let offset_m = outlook.car.place.offset_m + outward * reach_m;
    let tip = outlook.car.motion.position + outlook.car.motion.forward * end * reach_m;
    let meets_car = traffic
        .all()
        .any(|other| other.car(outlook).motion.position.distance(tip) < outlook.field.entries[other.id].model.reach_m);
    meets_car || outward * offset_m > 0.0 && offset_m.abs() + 0.6 > outlook.section.edge(Side::of(offset_m)).barrier_m
}
