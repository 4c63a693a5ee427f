//! Gets round cars that have stopped or spun, over the verge if the road is blocked.

use serde::{Deserialize, Serialize};

use super::field::Outlook;
use super::intent::{Course, Intent};
use super::traffic::{Other, Traffic};
use crate::track::Side;

const CLEARANCE_M: f64 = 1.1;
/// A path that misses an obstacle by this much is driven as it is.
const AMPLE_M: f64 = 2.2;
const PASSING_MPS: f64 = 20.0;
/// It slows to a creep this far short of a car in its way, which leaves room to steer round.
const STEERING_ROOM_M: f64 = 10.0;
const CREEP_MPS: f64 = 4.0;
const SHARPEST_AIM_M: f64 = 2.5;
const STOP_GAP_M: f64 = 1.5;
/// Obstacles this near each other along the road are passed as one.
const CLUSTER_M: f64 = 18.0;
/// A metre on the verge is as bad as a swerve of this many metres.
const VERGE_COST: f64 = 6.0;
/// Before this, a standing car is just a slow starter.
const START_GRACE_S: f64 = 0.6;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Detour {
    offset_m: Option<f64>,
}

pub(super) fn is_obstacle(outlook: &Outlook, other: &Other) -> bool {
    let car = other.car(outlook);
    let sideways = other.half_span_m > 1.9 * outlook.field.entries[other.id].model.half_size_m.y;
    let pulling_away = car.motion.acceleration.x > 1.0 && other.speed_mps > 0.5;
    outlook.now_s > START_GRACE_S && (other.speed_mps < 3.0 && !pulling_away || sideways && other.speed_mps < 15.0)
}

impl Detour {
    pub fn apply(&mut self, outlook: &Outlook, traffic: &Traffic, intent: &mut Intent) {
        let obstacles = traffic.all().filter(|it| (it.ahead_m > 0.0 || it.gap_m < 1.0) && is_obstacle(outlook, it));
        let half_width_m = outlook.model.half_size_m.y;
        let miss_m = |it: &Other, offset_m: f64| {
            (it.car(outlook).place.offset_m - offset_m).abs() - it.half_span_m - half_width_m
        };
        let path = intent.course.path(outlook.plan);
        let planned_m = |it: &Other| path.nodes[it.car(outlook).place.section].offset_m;
        let threatens = |it: &&Other| {
            let near = it.gap_m < 30.0 && miss_m(it, outlook.car.place.offset_m) < AMPLE_M;
            near || miss_m(it, planned_m(it)) < AMPLE_M
        };
        let Some(first) = obstacles.clone().filter(threatens).min_by(|a, b| a.ahead_m.total_cmp(&b.ahead_m)) else {
            self.offset_m = None;
            return;
        };
        let cluster = obstacles.clone().filter(|it| it.ahead_m < first.ahead_m + CLUSTER_M);
        let section = &outlook.track.sections[first.car(outlook).place.section];
        let near = first.gap_m < 30.0 + 1.5 * outlook.speed_mps;
        let preferred_m = self.offset_m.unwrap_or(if near { outlook.car.place.offset_m } else { planned_m(first) });
        let candidates = cluster.clone().flat_map(|it| {
            Side::BOTH.map(|side| {
                it.car(outlook).place.offset_m + side.sign() * (it.half_span_m + half_width_m + CLEARANCE_M)
            })
        });
        let is_open = |offset_m: &f64| {
            let inside_barriers = offset_m.abs() + half_width_m + 0.3 < section.edge(Side::of(*offset_m)).clear_m;
            inside_barriers && cluster.clone().all(|it| miss_m(it, *offset_m) > CLEARANCE_M - 0.01)
        };
        let cost = |offset_m: &f64| {
            (offset_m - preferred_m).abs() + VERGE_COST * (section.off_road_m(*offset_m) + half_width_m).max(0.0)
        };
        let gap_m = candidates.chain([preferred_m]).filter(is_open).min_by(|a, b| cost(a).total_cmp(&cost(b)));
        self.offset_m = gap_m.filter(|_| near);

        let on_verge = gap_m.is_some_and(|offset_m| section.off_road_m(offset_m) > 0.0);
        intent.slow_to(outlook, if on_verge { PASSING_MPS / 2.0 } else { PASSING_MPS }, first.gap_m - 25.0);
        if let Some(offset_m) = self.offset_m {
            intent.course = Course::Offset(offset_m);
            intent.aim_within_m = first.gap_m.max(SHARPEST_AIM_M + outlook.speed_mps * 0.4);
        }
        // After a reset it may drive through whatever had it boxed in.
        for other in obstacles.filter(|it| it.ahead_m > 0.0 && !outlook.car.intangible) {
            let expected_m = if other.gap_m > 25.0 { gap_m } else { None }.unwrap_or(outlook.car.place.offset_m);
            if miss_m(other, expected_m) < 0.4 && is_straight_ahead(outlook, other) {
                intent.slow_to(outlook, if gap_m.is_some() { CREEP_MPS } else { 0.0 }, other.gap_m - STEERING_ROOM_M);
                intent.slow_to(outlook, 0.0, other.gap_m - STOP_GAP_M);
                intent.boxed_in |= gap_m.is_some() && other.gap_m < 2.0 * STOP_GAP_M;
            }
        }
    }
}

/// False once the car's nose points clear of a near obstacle.
fn is_straight_ahead(outlook: &Outlook, other: &Other) -> bool {
    let (own, theirs) = (&outlook.car.motion, &other.car(outlook).motion);
    let size_m = outlook.field.entries[other.id].model.half_size_m;
    let span_m =
        size_m.y * own.forward.dot(theirs.forward).abs() + size_m.x * own.forward.perp_dot(theirs.forward).abs();
    let miss_m = own.forward.perp_dot(theirs.position - own.position).abs() - span_m - outlook.model.half_size_m.y;
    other.gap_m > STEERING_ROOM_M || miss_m < 0.4
}
