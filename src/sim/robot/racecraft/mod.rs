//! Racing among other cars: which lane to be in, for passing, defending, leaving room and giving way.
//!
//! Every robot reads the same situation by the same rules, so two that are side by side pick
//! opposite lanes without communicating. The limits in [`spacing`] hold whatever the other does.

mod attack;
mod rivals;
mod road;
mod spacing;

use serde::{Deserialize, Serialize};

use self::attack::{Attacker, LAUNCH_S};
use super::Temperament;
use super::detour::is_obstacle;
use super::intent::{Course, Intent};
use super::traffic::{NearbyCar, Traffic};
use super::view::DriverView;
use crate::base::math::ramp;
use crate::sim::track::Side;

/// A lane is held this long after the reason for it has gone.
const LANE_HOLD_S: f64 = 0.4;
/// A car that has pulled out counts as alongside within this distance, or this time of closing it.
const ALONGSIDE_M: f64 = 1.5;
const ALONGSIDE_S: f64 = 0.8;
/// It covers the inside from a car within this time behind, unless that is already too near to cut across.
const THREAT_S: f64 = 0.3;
const TOO_LATE_TO_DEFEND_M: f64 = 4.0;
const DEFENCE_S: f64 = 4.0;
const DEFENCE_PAUSE_S: f64 = 90.0;
/// Giving way, it uses this much less of its grip and its throttle.
const CONCEDED_GRIP: f64 = 0.2;
const CONCEDED_THROTTLE: f64 = 0.5;
/// It eases off fully for a car that closes at the first speed, and not at all for one at the second.
const CONCEDING_MPS: [f64; 2] = [2.0, 6.0];
/// Under a blue flag it lifts so that the leader can reach it, but not to below this share of racing speed.
const BLUE_FLAG_THROTTLE: f64 = 0.65;
const BLUE_FLAG_LEAST_PACE: f64 = 0.7;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Racecraft {
    attacker: Attacker,
    /// The lane chosen, and the time until which it is held.
    lane: Option<(Side, f64)>,
    may_defend_s: f64,
}

struct DrivingStyle {
    follow_s: f64,
    /// It stops fighting a quicker car that has pulled out this near behind.
    concede_s: f64,
    defends: bool,
}

impl DrivingStyle {
    fn of(view: &DriverView) -> Self {
        match view.entry.character.temperament {
            Temperament::Careful => Self { follow_s: 0.13, concede_s: 0.7, defends: false },
            Temperament::Steady => Self { follow_s: 0.1, concede_s: 0.62, defends: true },
            Temperament::Bold => Self { follow_s: 0.08, concede_s: 0.55, defends: true },
        }
    }
}

impl Racecraft {
    pub fn apply(&mut self, view: &DriverView, traffic: &Traffic, intent: &mut Intent) {
        self.attacker.review(view, traffic, intent);
        if let Some(side) = self.choose_lane(view, traffic, intent) {
            let hold_s = self.lane.filter(|(held, _)| *held == side).map_or(0.0, |(_, until_s)| until_s);
            self.lane = Some((side, hold_s.max(view.now_s + LANE_HOLD_S)));
        }
        self.lane = self.lane.filter(|(_, until_s)| view.now_s < *until_s);
        if let Some((side, _)) = self.lane {
            intent.course = Course::Lane(side);
        }
        let flat_out = road::is_flat_out(view, intent);
        let follow_s = DrivingStyle::of(view).follow_s;
        for other in traffic.all() {
            spacing::keep_apart(view, other, intent);
            if other.ahead_m > 0.0 && !is_obstacle(view, other) {
                let passing = flat_out || self.attacker.is_after(other) || rivals::is_off_pace(view, other);
                spacing::follow(view, other, follow_s, passing, intent);
            }
        }
    }

    /// Also eases off for a car that has won the corner or is lapping us.
    fn choose_lane(&mut self, view: &DriverView, traffic: &Traffic, intent: &mut Intent) -> Option<Side> {
        if view.now_s < LAUNCH_S && view.is_race {
            return Some(self.lane.map_or(road::own_half(view), |(side, _)| side));
        }
        let beside = nearest_alongside(view, traffic);
        let lane = beside.map(|other| other.side().opposite()).or(self.attacker.side());

        let lapped = view.car.progress.blue_flag;
        if lapped && view.speed_mps > view.plan.speeds_mps[view.car.place.section] * BLUE_FLAG_LEAST_PACE {
            intent.most_throttle *= BLUE_FLAG_THROTTLE;
        }
        let Some(chaser) = traffic.behind().next().filter(|it| lapped || rivals::is_on_our_lap(view, it)) else {
            return lane;
        };
        if !chaser.has_pulled_out() {
            if lane.is_none() && !lapped {
                self.defend(view, chaser, intent);
            }
            return lane;
        }
        let away = chaser.side().opposite();
        let has_room = match beside {
            Some(other) => other.side() != away,
            None => lane == Some(away) || road::can_take_lane(view, away, intent),
        };
        if !has_room || !must_give_way(view, chaser) {
            return lane;
        }
        self.attacker.give_up();
        let ease = ramp(CONCEDING_MPS[1], CONCEDING_MPS[0], chaser.closing_mps(view));
        intent.grip *= 1.0 - CONCEDED_GRIP * ease;
        intent.most_throttle *= 1.0 - CONCEDED_THROTTLE * ease;
        Some(away)
    }

    /// Covers the inside of the next corner, once.
    fn defend(&mut self, view: &DriverView, chaser: &NearbyCar, intent: &Intent) {
        let may_defend = self.lane.is_none() && DrivingStyle::of(view).defends && view.now_s > self.may_defend_s;
        let threatened = chaser.gap_m > TOO_LATE_TO_DEFEND_M
            && chaser.gap_m < THREAT_S * view.speed_mps
            && chaser.closing_mps(view) > 0.0;
        if !may_defend || !threatened || !road::is_braking_soon(view, intent) {
            return;
        }
        let inside = road::next_inside(view);
        if road::can_take_lane(view, inside, intent) {
            self.lane = Some((inside, view.now_s + DEFENCE_S));
            self.may_defend_s = view.now_s + DEFENCE_PAUSE_S;
        }
    }
}

fn nearest_alongside<'a>(view: &DriverView, traffic: &'a Traffic) -> Option<&'a NearbyCar> {
    let alongside = |other: &&NearbyCar| {
        other.has_pulled_out() && other.gap_m < ALONGSIDE_M + ALONGSIDE_S * other.closing_mps(view).max(0.0)
    };
    traffic.all().filter(alongside).min_by(|a, b| a.gap_m.total_cmp(&b.gap_m))
}

fn must_give_way(view: &DriverView, chaser: &NearbyCar) -> bool {
    let yields = view.car.progress.blue_flag;
    yields && chaser.gap_m < attack::RANGE_M + DrivingStyle::of(view).concede_s * view.speed_mps
}
