//! When to pull out and pass the car ahead, on which side, and when to give up.

use serde::{Deserialize, Serialize};

use super::road;
use crate::sim::robot::intent::Intent;
use crate::sim::robot::traffic::{NearbyCar, Traffic};
use crate::sim::robot::view::DriverView;
use crate::sim::situation::CarId;
use crate::sim::track::Side;

/// For this long after the start, cars keep to their grid columns and don't attack.
pub(super) const LAUNCH_S: f64 = 4.0;
/// An attack begins from this far behind, plus a time at the car's speed and a time at its closing speed.
pub(super) const RANGE_M: f64 = 5.0;
/// On a straight it stays in the tow until it is this near. Before a braking zone it goes from further back.
const TOW_RANGE_S: f64 = 0.3;
const OUTBRAKING_RANGE_S: f64 = 0.6;
const CLOSING_RANGE_S: f64 = 1.5;
/// It gives up once the target is this many times the longest range away.
const LOST_RANGE: f64 = 1.1;
const LONGEST_S: f64 = 9.0;
/// It goes on for as long as the two overlap, and this much longer.
const OVERLAP_EXTENSION_S: f64 = 1.0;
/// It waits this long after a failed attack.
const PAUSE_S: f64 = 1.5;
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
    until_s: f64,
}

impl Attacker {
    pub fn side(&self) -> Option<Side> {
        self.attack.map(|attack| attack.side)
    }

    pub fn is_after(&self, other: &NearbyCar) -> bool {
        self.attack.is_some_and(|attack| attack.target == other.id)
    }

    pub fn give_up(&mut self) {
        self.attack = None;
    }

    pub fn review(&mut self, view: &DriverView, traffic: &Traffic, intent: &Intent) {
        let Some(attack) = &mut self.attack else {
            if view.now_s >= self.may_attack_s.max(LAUNCH_S) {
                self.attack = choose_attack(view, traffic, intent);
            }
            return;
        };
        let target = traffic.all().find(|other| other.id == attack.target);
        if let Some(target) = target.filter(|it| it.gap_m < 0.0 && it.has_pulled_out()) {
            attack.side = target.side().opposite();
            attack.until_s = attack.until_s.max(view.now_s + OVERLAP_EXTENSION_S);
        }
        let passed = target.is_none_or(|it| it.ahead_m < 0.0 && it.gap_m > 0.0);
        let lost = target.is_some_and(|it| it.gap_m > LOST_RANGE * range_m(view, it, OUTBRAKING_RANGE_S));
        if passed || lost || view.now_s > attack.until_s {
            self.attack = None;
            self.may_attack_s = view.now_s + if passed { 0.0 } else { PAUSE_S };
        }
    }
}

fn choose_attack(view: &DriverView, traffic: &Traffic, intent: &Intent) -> Option<Attack> {
    let target = traffic.ahead().next()?;
    let range_s = if road::is_braking_soon(view, intent) { OUTBRAKING_RANGE_S } else { TOW_RANGE_S };
    if target.gap_m > range_m(view, target, range_s) {
        return None;
    }
    let side = if target.has_pulled_out() { target.side().opposite() } else { road::next_inside(view) };
    let two_abreast = traffic.all().any(|it| it.id != target.id && (it.ahead_m - target.ahead_m).abs() < ABREAST_M);
    let [left_m, right_m] = view.section.edges.both().map(|edge| edge.road_m);
    let wide_enough = left_m + right_m > LEAST_ROAD_WIDTHS * view.model.spec.body.width_m;
    let is_open = wide_enough && !two_abreast && road::can_take_lane(view, side, intent);
    is_open.then_some(Attack { target: target.id, side, until_s: view.now_s + LONGEST_S })
}

fn range_m(view: &DriverView, target: &NearbyCar, range_s: f64) -> f64 {
    RANGE_M + range_s * view.speed_mps + CLOSING_RANGE_S * target.closing_mps(view).max(0.0)
}
