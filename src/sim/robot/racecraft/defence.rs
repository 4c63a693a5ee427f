//! Covers the inside of the next corner, with one move.

use serde::{Deserialize, Serialize};

use super::chase::is_a_rival;
use super::road;
use super::style::Style;
use crate::sim::robot::field::Errand;
use crate::sim::robot::intent::Intent;
use crate::sim::robot::traffic::Traffic;
use crate::sim::robot::view::DriverView;
use crate::sim::track::Side;

/// It is too late to move across a car that would be this near after this time.
const TOO_LATE_M: f64 = 3.0;
const TOO_LATE_S: f64 = 1.0;
/// It moves between these times before it brakes, and never under braking.
const BEFORE_BRAKING_S: std::ops::Range<f64> = 1.0..3.5;
/// It holds the inside for this long after the braking point.
const HOLD_S: f64 = 2.0;
/// Defending costs time, so it drives the racing line for this long afterwards.
const PAUSE_S: f64 = 25.0;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Defender {
    /// The side covered, and until when.
    cover: Option<(Side, f64)>,
    may_defend_s: f64,
}

impl Defender {
    pub fn side(&self) -> Option<Side> {
        self.cover.map(|(side, _)| side)
    }

    pub fn give_up(&mut self) {
        self.cover = None;
    }

    pub fn review(&mut self, view: &DriverView, traffic: &Traffic, intent: &Intent) {
        self.cover.take_if(|(_, until_s)| view.now_s > *until_s);
        if view.now_s < self.may_defend_s
            || view.errand != Errand::Race
            || view.car.progress.blue_flag
            || view.car.progress.yellow_flag
        {
            return;
        }
        let Some(chaser) = traffic.behind().next().filter(|it| !it.has_pulled_out() && is_a_rival(view, it)) else {
            return;
        };
        let closing_mps = chaser.closing_mps(view);
        let is_threat = closing_mps > 0.0 && chaser.gap_m < Style::of(view).threat_s * view.speed_mps;
        if !is_threat || chaser.gap_m < TOO_LATE_M + TOO_LATE_S * closing_mps {
            return;
        }
        let Some(braking_in_s) = road::braking_in_s(view, intent).filter(|it| BEFORE_BRAKING_S.contains(it)) else {
            return;
        };
        let inside = road::inside_after(view, braking_in_s);
        if road::can_take_lane(view, inside, intent) {
            self.cover = Some((inside, view.now_s + braking_in_s + HOLD_S));
            self.may_defend_s = view.now_s + PAUSE_S;
        }
    }
}
