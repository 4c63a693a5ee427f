//! Racing among other cars: which lane to be in and how hard to push, to pass, to defend and to leave room.
//!
//! Every robot reads the same situation by the same rules, so two that are side by side pick
//! opposite lanes without communicating. The limits in [`spacing`] hold whatever the other does.

mod attack;
mod chase;
mod defence;
mod road;
mod spacing;
mod style;

use serde::{Deserialize, Serialize};

use self::attack::Attacker;
use self::chase::Chase;
use self::defence::Defender;
use self::spacing::Following;
use self::style::Style;
use super::detour::is_obstacle;
use super::field::Errand;
use super::intent::{Course, Intent};
use super::traffic::{NearbyCar, Traffic};
use super::view::DriverView;
use crate::base::math::{approach, lerp, ramp};
use crate::base::time::ROBOT_PERIOD_S;
use crate::sim::track::Side;

/// For this long after the start, cars keep to their grid columns.
const LAUNCH_S: f64 = 4.0;
/// A lane is held this long after the reason for it has gone.
const LANE_HOLD_S: f64 = 0.4;
/// A car that has pulled out counts as alongside within this distance, or this time of closing it.
const ALONGSIDE_M: f64 = 1.5;
const ALONGSIDE_S: f64 = 0.8;
/// In a fight it uses this much more grip under braking, with no nerve and with all, and this share of that in the turn.
const LUNGE: [f64; 2] = [0.03, 0.08];
const LUNGE_IN_THE_TURN: f64 = 0.25;
/// The car that leads into the corner has less to gain, and pushes by this share of that.
const LEADERS_LUNGE: f64 = 0.3;
/// However brave, it counts on no more than this share of the car's grip.
const BRAVEST: f64 = 1.05;
/// Its blood goes up and down over this time.
const ROUSE_S: f64 = 0.7;
/// Letting a car lap it, it uses this much less of its grip and its throttle.
const CONCEDED_GRIP: f64 = 0.2;
const CONCEDED_THROTTLE: f64 = 0.5;
/// It does so for a car within this distance and time: fully if that closes at the first speed, and not at the second.
const CONCEDING_M: f64 = 5.0;
const CONCEDING_S: f64 = 0.6;
const CONCEDING_MPS: [f64; 2] = [2.0, 6.0];
/// Under a blue flag it lifts so that the leader can reach it, but not to below this share of racing speed.
const BLUE_FLAG_THROTTLE: f64 = 0.65;
const BLUE_FLAG_LEAST_PACE: f64 = 0.7;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Racecraft {
    chase: Chase,
    attacker: Attacker,
    defender: Defender,
    /// The lane chosen, and the time until which it is held.
    lane: Option<(Side, f64)>,
    /// The share of its lunge that it is using.
    roused: f64,
}

impl Racecraft {
    /// `is_pitting` once it has decided to come in.
    pub fn apply(&mut self, view: &DriverView, traffic: &Traffic, is_pitting: bool, intent: &mut Intent) {
        let beside = nearest_alongside(view, traffic);
        let is_launching = view.is_race && view.now_s < LAUNCH_S;
        let is_wary =
            is_pitting || view.car.progress.yellow_flag || traffic.ahead().any(|other| is_obstacle(view, other));
        let holds_station =
            is_wary || view.errand == Errand::Follow || beside.is_some_and(|it| is_beaten(view, it, intent));
        let is_behind_a_hazard = traffic.ahead().next().is_some_and(|it| it.car(view).is_hazard());
        if is_launching || holds_station && !is_behind_a_hazard {
            self.attacker.give_up();
        } else {
            self.attacker.review(view, traffic, intent, self.chase.impatience());
        }
        self.defender.review(view, traffic, intent);
        if holds_station || beside.is_some() || self.attacker.side().is_some() {
            self.defender.give_up();
        }
        let lane = match is_launching {
            true => Some(self.lane.map_or(road::own_half(view), |(side, _)| side)),
            false => beside.map(|other| other.side().opposite()).or(self.attacker.side()).or(self.defender.side()),
        };
        let lane = self.let_leader_by(view, traffic, beside, intent).or(lane);
        self.hold_lane(view, lane, intent);
        self.lunge(view, beside.filter(|_| !holds_station), intent);
        self.keep_clear(view, traffic, holds_station, is_wary, intent);
        self.chase.note(view, traffic.ahead().next(), intent);
    }

    fn hold_lane(&mut self, view: &DriverView, wanted: Option<Side>, intent: &mut Intent) {
        self.lane = wanted.map(|side| (side, view.now_s + LANE_HOLD_S)).or(self.lane);
        self.lane.take_if(|(_, until_s)| view.now_s >= *until_s);
        if let Some((side, _)) = self.lane {
            intent.course = Course::Lane(side);
        }
    }

    /// Brakes later than it otherwise would, which may carry it past the apex.
    fn lunge(&mut self, view: &DriverView, beside: Option<&NearbyCar>, intent: &mut Intent) {
        let wanted = match beside.filter(|it| chase::is_a_rival(view, it)) {
            _ if self.attacker.side().is_some() => 1.0,
            Some(_) => LEADERS_LUNGE,
            None => 0.0,
        };
        self.roused = approach(self.roused, wanted, ROBOT_PERIOD_S / ROUSE_S);
        if self.roused > 0.0 {
            let lunge = self.roused * lerp(LUNGE[0], LUNGE[1], view.entry.character.nerve);
            let cornering = intent.cornering_share(view);
            intent.push(lunge * lerp(1.0, LUNGE_IN_THE_TURN, cornering), lerp(BRAVEST, 1.0, cornering));
        }
    }

    fn keep_clear(
        &self,
        view: &DriverView,
        traffic: &Traffic,
        holds_station: bool,
        is_wary: bool,
        intent: &mut Intent,
    ) {
        let flat_out = road::is_flat_out(view, intent);
        let gap_s = Style::of(view).follow_s;
        for other in traffic.all() {
            spacing::keep_apart(view, other, intent);
            if other.ahead_m > 0.0 && !is_obstacle(view, other) {
                let is_racing =
                    flat_out || view.errand == Errand::Pass || other.gap_m < 0.0 || self.attacker.side().is_some();
                let passing =
                    is_racing && !holds_station || other.car(view).is_hazard() || chase::is_off_pace(view, other);
                spacing::follow(view, other, Following { gap_s, passing, is_wary }, intent);
            }
        }
    }

    /// Under a blue flag, eases off and returns the lane that is out of the way.
    fn let_leader_by(
        &mut self,
        view: &DriverView,
        traffic: &Traffic,
        beside: Option<&NearbyCar>,
        intent: &mut Intent,
    ) -> Option<Side> {
        if !view.car.progress.blue_flag {
            return None;
        }
        if view.speed_mps > view.plan.speeds_mps[view.car.place.section] * BLUE_FLAG_LEAST_PACE {
            intent.most_throttle *= BLUE_FLAG_THROTTLE;
        }
        let is_near = |it: &&NearbyCar| it.has_pulled_out() && it.gap_m < CONCEDING_M + CONCEDING_S * view.speed_mps;
        let leader = traffic.behind().next().filter(is_near)?;
        let away = leader.side().opposite();
        let has_room = match beside {
            Some(other) => other.side() != away,
            None => self.lane.is_some_and(|(side, _)| side == away) || road::can_take_lane(view, away, intent),
        };
        if !has_room {
            return None;
        }
        self.attacker.give_up();
        let ease = ramp(CONCEDING_MPS[1], CONCEDING_MPS[0], leader.closing_mps(view));
        intent.grip *= 1.0 - CONCEDED_GRIP * ease;
        intent.most_throttle *= 1.0 - CONCEDED_THROTTLE * ease;
        Some(away)
    }
}

fn nearest_alongside<'a>(view: &DriverView, traffic: &'a Traffic) -> Option<&'a NearbyCar> {
    let alongside = |other: &&NearbyCar| {
        other.has_pulled_out() && other.gap_m < ALONGSIDE_M + ALONGSIDE_S * other.closing_mps(view).max(0.0)
    };
    traffic.all().filter(alongside).min_by(|a, b| a.gap_m.total_cmp(&b.gap_m))
}

/// Out-braked on the inside, it does better to drop in behind, take the racing line, and cross back on the exit.
fn is_beaten(view: &DriverView, other: &NearbyCar, intent: &Intent) -> bool {
    let is_well_ahead = other.ahead_m > Style::of(view).beaten_lengths * view.model.spec.body.length_m;
    is_well_ahead
        && other.closing_mps(view) < 0.0
        && other.side() == road::inside_after(view, 0.0)
        && !road::is_flat_out(view, intent)
}
