//! Gets round cars that have stopped or spun, over the verge if the road is blocked.

use serde::{Deserialize, Serialize};

use super::intent::{Course, Intent};
use super::traffic::{NearbyCar, Traffic};
use super::view::DriverView;
use crate::sim::track::{Section, Side};

/// A car is an obstacle below this speed, unless it is pulling away at least this briskly.
const STOPPED_MPS: f64 = 3.0;
const PULLING_AWAY_MPS: f64 = 0.5;
const PULLING_AWAY_MPS2: f64 = 1.0;
/// A car is also an obstacle below this speed, if it lies sideways across this many times its own width.
const SPUN_MPS: f64 = 15.0;
const SPUN_WIDTHS: f64 = 1.9;
/// For this long after the start, a standing car is just a slow starter.
const START_GRACE_S: f64 = 0.6;
/// An obstacle still counts until it is this far behind.
const PASSED_M: f64 = 1.0;
/// Obstacles this near each other along the road are passed as one.
const CLUSTER_M: f64 = 18.0;

/// A path that misses an obstacle by this much is driven as it is.
const AMPLE_M: f64 = 2.2;
/// A way round leaves this much to the obstacles, and this much to the barrier.
const CLEARANCE_M: f64 = 1.1;
const BARRIER_CLEARANCE_M: f64 = 0.3;
/// A metre on the verge is as bad as a swerve of this many metres.
const VERGE_COST: f64 = 6.0;
/// It leaves its path this far before an obstacle, plus this time.
const SWERVE_M: f64 = 30.0;
const SWERVE_S: f64 = 1.5;
const SHARPEST_AIM_M: f64 = 2.5;
const SHARPEST_AIM_S: f64 = 0.4;

/// Within this distance it is down to passing speed, and judges a miss by its real offset, not its planned one.
const COMMITTED_M: f64 = 25.0;
const PASSING_MPS: f64 = 20.0;
const VERGE_PASSING_MPS: f64 = 10.0;
/// A car that it would miss by less than this is in its way.
const GRAZING_M: f64 = 0.4;
/// It slows to a creep this far short of a car in its way, which leaves room to steer round.
const STEERING_ROOM_M: f64 = 10.0;
const CREEP_MPS: f64 = 4.0;
const STOP_GAP_M: f64 = 1.5;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Detour {
    offset_m: Option<f64>,
}

pub(super) fn is_obstacle(view: &DriverView, other: &NearbyCar) -> bool {
    let pulling_away =
        other.car(view).motion().acceleration.x > PULLING_AWAY_MPS2 && other.speed_mps > PULLING_AWAY_MPS;
    let sideways = other.half_span_m > SPUN_WIDTHS * other.car(view).half_size_m().y;
    view.now_s > START_GRACE_S
        && (other.speed_mps < STOPPED_MPS && !pulling_away && !other.is_queuing
            || sideways && other.speed_mps < SPUN_MPS)
}

impl Detour {
    pub fn apply(&mut self, view: &DriverView, traffic: &Traffic, intent: &mut Intent) {
        let obstacles = traffic.all().filter(|it| (it.ahead_m > 0.0 || it.gap_m < PASSED_M) && is_obstacle(view, it));
        let path = intent.course.path(view.plan);
        let own_m = view.car.place.offset_m;
        let planned_m = |it: &NearbyCar| path.nodes[it.car(view).place().section].offset_m;
        let threatens = |it: &&NearbyCar| {
            it.gap_m < SWERVE_M && miss_m(view, it, own_m) < AMPLE_M || miss_m(view, it, planned_m(it)) < AMPLE_M
        };
        let Some(first) = obstacles.clone().filter(threatens).min_by(|a, b| a.ahead_m.total_cmp(&b.ahead_m)) else {
            self.offset_m = None;
            return;
        };
        let cluster = obstacles.clone().filter(|it| it.ahead_m < first.ahead_m + CLUSTER_M);
        let section = &view.track.sections[first.car(view).place().section];
        let near = first.gap_m < SWERVE_M + SWERVE_S * view.speed_mps;
        let preferred_m = self.offset_m.unwrap_or(if near { own_m } else { planned_m(first) });
        let way_m = way_round_m(view, cluster, section, preferred_m);
        self.offset_m = way_m.filter(|_| near);

        let on_verge = way_m.is_some_and(|offset_m| section.off_road_m(offset_m) > 0.0);
        intent.slow_to(view, if on_verge { VERGE_PASSING_MPS } else { PASSING_MPS }, first.gap_m - COMMITTED_M);
        if let Some(offset_m) = self.offset_m {
            intent.course = Course::Offset(offset_m);
            intent.aim_within_m = first.gap_m.max(SHARPEST_AIM_M + view.speed_mps * SHARPEST_AIM_S);
        }
        // After a reset it may drive through whatever had it boxed in.
        if !view.car.intangible {
            obstacles.filter(|it| it.ahead_m > 0.0).for_each(|other| stop_short(view, other, way_m, intent));
        }
    }
}

/// The gap between our flank and another car's, if we pass it at an offset.
fn miss_m(view: &DriverView, other: &NearbyCar, offset_m: f64) -> f64 {
    (other.car(view).place().offset_m - offset_m).abs() - other.half_span_m - view.model.half_size_m.y
}

/// The best offset at which to pass all of a cluster, if there is room at any.
fn way_round_m<'a>(
    view: &DriverView,
    cluster: impl Iterator<Item = &'a NearbyCar> + Clone,
    section: &Section,
    preferred_m: f64,
) -> Option<f64> {
    /// Lets an offset of exactly the clearance pass, whatever the rounding.
    const SLACK_M: f64 = 0.01;
    let half_width_m = view.model.half_size_m.y;
    let beside_each = cluster.clone().flat_map(|it| {
        let aside_m = it.half_span_m + half_width_m + CLEARANCE_M;
        Side::BOTH.map(|side| it.car(view).place().offset_m + side.sign() * aside_m)
    });
    let is_open = |offset_m: &f64| {
        offset_m.abs() + half_width_m + BARRIER_CLEARANCE_M < section.edge(Side::of(*offset_m)).clear_m
            && cluster.clone().all(|it| miss_m(view, it, *offset_m) > CLEARANCE_M - SLACK_M)
    };
    let cost = |offset_m: &f64| {
        (offset_m - preferred_m).abs() + VERGE_COST * (section.off_road_m(*offset_m) + half_width_m).max(0.0)
    };
    beside_each.chain([preferred_m]).filter(is_open).min_by(|a, b| cost(a).total_cmp(&cost(b)))
}

/// Slows for an obstacle for as long as we are heading into it.
fn stop_short(view: &DriverView, other: &NearbyCar, way_m: Option<f64>, intent: &mut Intent) {
    let expected_m = way_m.filter(|_| other.gap_m > COMMITTED_M).unwrap_or(view.car.place.offset_m);
    if miss_m(view, other, expected_m) < GRAZING_M && is_straight_ahead(view, other) {
        intent.slow_to(view, if way_m.is_some() { CREEP_MPS } else { 0.0 }, other.gap_m - STEERING_ROOM_M);
        intent.slow_to(view, 0.0, other.gap_m - STOP_GAP_M);
        intent.boxed_in |= way_m.is_some() && other.gap_m < 2.0 * STOP_GAP_M;
    }
}

/// False once the car's nose points clear of a near obstacle.
fn is_straight_ahead(view: &DriverView, other: &NearbyCar) -> bool {
    let own = &view.car.motion;
    let theirs = other.car(view).motion();
    let size_m = other.car(view).half_size_m();
    let span_m =
        size_m.y * own.forward.dot(theirs.forward).abs() + size_m.x * own.forward.perp_dot(theirs.forward).abs();
    let miss_m = own.forward.perp_dot(theirs.position - own.position).abs() - span_m - view.model.half_size_m.y;
    other.gap_m > STEERING_ROOM_M || miss_m < GRAZING_M
}
