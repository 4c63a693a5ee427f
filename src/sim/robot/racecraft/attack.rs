//! When to pull out and pass the car ahead, on which side, and when to give up.

use serde::{Deserialize, Serialize};

use super::style::Style;
use super::{chase, road};
use crate::sim::robot::field::Errand;
use crate::sim::robot::intent::Intent;
use crate::sim::robot::traffic::{NearbyCar, Traffic};
use crate::sim::robot::view::DriverView;
use crate::sim::situation::CarId;
use crate::sim::track::Side;

/// It stays in the tow until it is within this distance, and this time of closing.
const TOW_M: f64 = 4.5;
const TOW_CLOSING_S: f64 = 1.2;
/// It pulls out of the tow only with this much speed in hand.
const RUN_MPS: f64 = 0.8;
/// It moves for the inside between these times before it brakes.
const DIVE_BEFORE_S: std::ops::Range<f64> = 0.6..2.0;
/// Sure that it is the quicker, it tries from this much further back.
const IMPATIENT_REACH_S: f64 = 0.2;
/// With cars there only to be passed, it pulls out from this far back.
const HURRIED_REACH_S: f64 = 1.0;
/// From this impatience it goes for any gap.
const SURE: f64 = 0.8;
/// It gives up once the other car is this distance and time ahead.
const LOST_M: f64 = 8.0;
const LOST_S: f64 = 0.45;
/// It also gives up at this share of its cornering, unless it is this near or would be within this time.
const TURNED_IN_SHARE: f64 = 0.7;
const NEARLY_THERE_M: f64 = 2.0;
const NEARLY_THERE_S: f64 = 1.5;
const SHORTEST_S: f64 = 1.0;
const LONGEST_S: f64 = 9.0;
/// It waits this long after a failed attack.
const PAUSE_S: f64 = 2.5;
/// It doesn't go three abreast with two cars that are this near each other along the road.
const ABREAST_M: f64 = 7.0;
/// The narrowest road on which it passes, in widths of its car.
const LEAST_ROAD_WIDTHS: f64 = 3.2;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Attacker {
    attack: Option<Attack>,
    may_attack_s: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Attack {
    target: CarId,
    side: Side,
    /// When it began, or the two last overlapped.
    since_s: f64,
}

impl Attacker {
    pub fn side(&self) -> Option<Side> {
        self.attack.map(|attack| attack.side)
    }

    pub fn give_up(&mut self) {
        self.attack = None;
    }

    /// `impatience` runs from 0 to 1.
    pub fn review(&mut self, view: &DriverView, traffic: &Traffic, intent: &Intent, impatience: f64) {
        let Some(attack) = &mut self.attack else {
            if view.now_s >= self.may_attack_s {
                self.attack = choose_attack(view, traffic, intent, impatience);
            }
            return;
        };
        let target = traffic.all().find(|other| other.id == attack.target);
        let Some(target) = target.filter(|it| it.ahead_m > 0.0 || it.gap_m < 0.0) else { return self.give_up() };
        if target.gap_m < 0.0 && target.has_pulled_out() {
            attack.side = target.side().opposite();
            attack.since_s = view.now_s;
        }
        if has_failed(view, target, intent, view.now_s - attack.since_s) {
            self.attack = None;
            let pause_s = if view.errand == Errand::Pass { 0.0 } else { PAUSE_S * (1.0 - impatience / 2.0) };
            self.may_attack_s = view.now_s + pause_s;
        }
    }
}

fn has_failed(view: &DriverView, target: &NearbyCar, intent: &Intent, tried_s: f64) -> bool {
    let coming_gap_m = target.gap_m - NEARLY_THERE_S * target.closing_mps(view).max(0.0);
    let is_shut_out =
        view.errand != Errand::Pass && intent.cornering_share(view) > TURNED_IN_SHARE && coming_gap_m > NEARLY_THERE_M;
    let is_lost = coming_gap_m > LOST_M + LOST_S * view.speed_mps + shrinkage_m(view);
    tried_s > LONGEST_S || tried_s > SHORTEST_S && (is_shut_out || is_lost)
}

/// A gap of this much now shrinks to nothing by the next apex, with no time gained, as both cars slow down.
fn shrinkage_m(view: &DriverView) -> f64 {
    let apex_mps = view.plan.slowest_ahead_mps[view.section_ahead(DIVE_BEFORE_S.end * view.speed_mps)];
    let apex_mps = apex_mps.min(view.plan.slowest_ahead_mps[view.car.place.section]);
    view.model.spec.body.length_m * (view.speed_mps / apex_mps - 1.0).max(0.0)
}

fn choose_attack(view: &DriverView, traffic: &Traffic, intent: &Intent, impatience: f64) -> Option<Attack> {
    let target = traffic.ahead().next()?;
    let style = Style::of(view);
    let closing_mps = target.closing_mps(view);
    let braking_in_s = road::braking_in_s(view, intent);
    let is_at_its_tail = target.gap_m < TOW_M + TOW_CLOSING_S * closing_mps;
    let has_a_run = is_at_its_tail && closing_mps > RUN_MPS && road::is_flat_out(view, intent);
    let reach_m = (style.reach_s + IMPATIENT_REACH_S * impatience) * view.speed_mps + impatience * shrinkage_m(view);
    let can_dive =
        braking_in_s.is_some_and(|in_s| DIVE_BEFORE_S.contains(&in_s) && target.gap_m - closing_mps * in_s < reach_m);
    let is_much_quicker = chase::is_off_pace(view, target)
        || target.car(view).has_blue_flag() && target.gap_m < LOST_S * view.speed_mps
        || is_at_its_tail && impatience > SURE && closing_mps > 0.0
        || view.errand == Errand::Pass && target.gap_m < HURRIED_REACH_S * view.speed_mps;
    if !(has_a_run || can_dive || is_much_quicker) {
        return None;
    }
    let inside = road::inside_after(view, braking_in_s.unwrap_or(0.0));
    let side = if target.has_pulled_out() { target.side().opposite() } else { inside };
    let is_beside_target = |it: &NearbyCar| {
        (it.ahead_m - target.ahead_m).abs() < ABREAST_M
            && (it.left_m - target.left_m).abs() > view.model.spec.body.width_m
    };
    let two_abreast = traffic.all().any(is_beside_target);
    let [left_m, right_m] = view.section.edges.both().map(|edge| edge.road_m);
    let wide_enough = left_m + right_m > LEAST_ROAD_WIDTHS * view.model.spec.body.width_m;
    let is_open = wide_enough && !two_abreast && road::can_take_lane(view, side, intent);
    is_open.then_some(Attack { target: target.id, side, since_s: view.now_s })
}
