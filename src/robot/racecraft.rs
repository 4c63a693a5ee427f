//! Racing among other cars: following, passing, defending, leaving room and giving way.
//!
//! Every robot reads the same situation by the same rules, so two that are side by side pick
//! opposite lanes without a word. The limits on speed and steering hold whatever the other does.

use serde::{Deserialize, Serialize};

use super::Temperament;
use super::control::DRIFT_GAIN_PER_S;
use super::detour::is_obstacle;
use super::field::Outlook;
use super::intent::{Course, Intent};
use super::traffic::{Other, Traffic};
use crate::base::math::ramp;
use crate::situation::CarId;
use crate::track::Side;

/// Kept between flanks.
const SIDE_GAP_M: f64 = 0.75;
const SIDE_GAP_GAIN_PER_S: f64 = 1.6;
/// A car this far to one side has chosen that side.
const SHOWN_M: f64 = 1.2;
const STANDING_GAP_M: f64 = 1.5;
/// A player may brake anywhere, and as hard as the car can.
const PLAYER_MARGIN_S: f64 = 0.12;
const FOLLOW_GAIN_PER_S: f64 = 3.0;
/// Dropping back behind a car that isn't in the way takes no more braking than this.
const FALL_IN_MPS2: f64 = 2.0;
/// Until then the field holds its grid columns.
const LAUNCH_S: f64 = 4.0;
const ATTACK_RANGE_M: f64 = 5.0;
/// On a straight it stays in the tow until it is this near. Before a braking zone it goes from further back.
const ATTACK_RANGE_S: f64 = 0.3;
const OUTBRAKING_RANGE_S: f64 = 0.6;
const LONGEST_ATTACK_S: f64 = 9.0;
const ATTACK_PAUSE_S: f64 = 1.5;
const DEFENCE_S: f64 = 4.0;
const DEFENCE_PAUSE_S: f64 = 90.0;
/// A lane is held this long after the reason for it has gone.
const LANE_HOLD_S: f64 = 0.4;
/// Differences in the cars' condition smaller than this say nothing about who is quicker.
const CONDITION_NOISE: f64 = 0.012;
/// Under a blue flag it lifts so that the leader can reach it, but not to below this share of racing speed.
const BLUE_FLAG_THROTTLE: f64 = 0.65;
const BLUE_FLAG_LEAST_PACE: f64 = 0.7;
const CLEARLY_QUICKER: f64 = 0.0008;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Racecraft {
    attack: Option<Attack>,
    may_attack_s: f64,
    lane: Option<(Side, f64)>,
    may_defend_s: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Attack {
    target: CarId,
    side: Side,
    until_s: f64,
}

struct Manner {
    follow_s: f64,
    /// It stops fighting a quicker car that has pulled out this near behind.
    concede_s: f64,
    defends: bool,
}

fn manner(outlook: &Outlook) -> Manner {
    match outlook.entry.character.temperament {
        Temperament::Careful => Manner { follow_s: 0.13, concede_s: 0.7, defends: false },
        Temperament::Steady => Manner { follow_s: 0.1, concede_s: 0.62, defends: true },
        Temperament::Bold => Manner { follow_s: 0.08, concede_s: 0.55, defends: true },
    }
}

impl Racecraft {
    pub fn apply(&mut self, outlook: &Outlook, traffic: &Traffic, intent: &mut Intent) {
        let manner = manner(outlook);
        self.review_attack(outlook, traffic, intent);
        if let Some(side) = self.choose_lane(outlook, traffic, &manner, intent) {
            let hold_s = self.lane.filter(|(held, _)| *held == side).map_or(0.0, |(_, until_s)| until_s);
            self.lane = Some((side, hold_s.max(outlook.now_s + LANE_HOLD_S)));
        }
        self.lane = self.lane.filter(|(_, until_s)| outlook.now_s < *until_s);
        if let Some((side, _)) = self.lane {
            intent.course = Course::Lane(side);
        }
        let flat_out = is_flat_out(outlook, intent);
        for other in traffic.all() {
            keep_apart(outlook, other, intent);
            if other.ahead_m > 0.0 && !is_obstacle(outlook, other) {
                let passing =
                    self.attack.is_some_and(|attack| attack.target == other.id) || is_off_pace(outlook, other);
                follow(outlook, other, &manner, passing || flat_out, intent);
            }
        }
    }

    fn review_attack(&mut self, outlook: &Outlook, traffic: &Traffic, intent: &Intent) {
        let range_m = |other: &Other, range_s: f64| {
            ATTACK_RANGE_M + range_s * outlook.speed_mps + 1.5 * other.closing_mps(outlook).max(0.0)
        };
        if let Some(attack) = &mut self.attack {
            let target = traffic.all().find(|other| other.id == attack.target);
            if let Some(target) = target.filter(|it| it.gap_m < 0.0 && it.left_m.abs() > SHOWN_M) {
                attack.side = target.side().opposite();
                attack.until_s = attack.until_s.max(outlook.now_s + 1.0);
            }
            let passed = target.is_none_or(|it| it.ahead_m < 0.0 && it.gap_m > 0.0);
            if passed
                || outlook.now_s > attack.until_s
                || target.is_some_and(|it| it.gap_m > 1.1 * range_m(it, OUTBRAKING_RANGE_S))
            {
                (self.attack, self.may_attack_s) = (None, outlook.now_s + if passed { 0.0 } else { ATTACK_PAUSE_S });
            }
            return;
        }
        let Some(target) = traffic.ahead().next().filter(|it| is_worth_passing(outlook, it)) else { return };
        let range_s = if is_braking_soon(outlook, intent) { OUTBRAKING_RANGE_S } else { ATTACK_RANGE_S };
        if outlook.now_s < self.may_attack_s.max(LAUNCH_S) || target.gap_m > range_m(target, range_s) {
            return;
        }
        let side = if target.left_m.abs() > SHOWN_M { target.side().opposite() } else { next_inside(outlook) };
        let two_abreast =
            traffic.all().any(|other| other.id != target.id && (other.ahead_m - target.ahead_m).abs() < 7.0);
        let wide_enough =
            outlook.section.edges[0].road_m + outlook.section.edges[1].road_m > 3.2 * outlook.model.spec.body.width_m;
        if wide_enough && !two_abreast && can_take_lane(outlook, side, intent) {
            self.attack = Some(Attack { target: target.id, side, until_s: outlook.now_s + LONGEST_ATTACK_S });
        }
    }

    /// Also eases off for a car that has won the corner or is lapping us.
    fn choose_lane(
        &mut self,
        outlook: &Outlook,
        traffic: &Traffic,
        manner: &Manner,
        intent: &mut Intent,
    ) -> Option<Side> {
        if outlook.now_s < LAUNCH_S && outlook.field.is_race {
            let [left_m, right_m] = outlook.section.edges.map(|edge| edge.road_m);
            return Some(
                self.lane.map_or(Side::of(outlook.car.place.offset_m - (left_m - right_m) / 2.0), |lane| lane.0),
            );
        }
        let alongside = |other: &&Other| {
            other.left_m.abs() > SHOWN_M && other.gap_m < 1.5 + 0.8 * other.closing_mps(outlook).max(0.0)
        };
        let nearest = traffic.all().filter(alongside).min_by(|a, b| a.gap_m.total_cmp(&b.gap_m));
        let mut lane = nearest.map(|other| other.side().opposite()).or(self.attack.map(|attack| attack.side));

        let lapped = outlook.car.progress.blue_flag;
        if lapped && outlook.speed_mps > outlook.plan.speeds_mps[outlook.car.place.section] * BLUE_FLAG_LEAST_PACE {
            intent.most_throttle *= BLUE_FLAG_THROTTLE;
        }
        let Some(chaser) = traffic
            .behind()
            .next()
            .filter(|other| lapped || edge_over(outlook, other) < -CLEARLY_QUICKER || is_player(outlook, other))
        else {
            return lane;
        };
        if chaser.left_m.abs() > SHOWN_M {
            let away = chaser.side().opposite();
            let gives_way = lapped || !is_player(outlook, chaser) && traffic.ahead().all(|it| it.gap_m > 0.0);
            if gives_way
                && chaser.gap_m < ATTACK_RANGE_M + manner.concede_s * outlook.speed_mps
                && nearest.map_or(lane == Some(away) || can_take_lane(outlook, away, intent), |it| it.side() != away)
            {
                (lane, self.attack) = (Some(away), None);
                let ease = ramp(6.0, 2.0, chaser.closing_mps(outlook));
                intent.grip *= 1.0 - 0.16 * ease;
                intent.most_throttle *= 1.0 - 0.5 * ease;
            }
        } else if lane.is_none()
            && self.lane.is_none()
            && manner.defends
            && !lapped
            && outlook.now_s > self.may_defend_s
        {
            let inside = next_inside(outlook);
            let threatened =
                chaser.gap_m > 4.0 && chaser.gap_m < 0.3 * outlook.speed_mps && chaser.closing_mps(outlook) > 0.0;
            if threatened && is_braking_soon(outlook, intent) && can_take_lane(outlook, inside, intent) {
                self.lane = Some((inside, outlook.now_s + DEFENCE_S));
                self.may_defend_s = outlook.now_s + DEFENCE_PAUSE_S;
            }
        }
        lane
    }
}

fn is_player(outlook: &Outlook, other: &Other) -> bool {
    outlook.field.entries[other.id].form_s.is_none()
}

/// The share of a lap by which we expect to be quicker than another car, from its form and its condition.
fn edge_over(outlook: &Outlook, other: &Other) -> f64 {
    let form = match (outlook.entry.form_s, outlook.field.entries[other.id].form_s) {
        (Some(own_s), Some(other_s)) => other_s / own_s - 1.0,
        _ => 0.0,
    };
    let (own, theirs) = (&outlook.car.condition, &other.car(outlook).condition);
    let condition = 0.35 * (own.grip_share - theirs.grip_share) + 0.15 * (own.power_share - theirs.power_share);
    form + if condition.abs() > CONDITION_NOISE { condition } else { 0.0 }
}

fn is_worth_passing(outlook: &Outlook, other: &Other) -> bool {
    let unknown = is_player(outlook, other) || outlook.entry.form_s.is_none();
    unknown
        || other.car(outlook).progress.blue_flag
        || edge_over(outlook, other) > CLEARLY_QUICKER
        || is_off_pace(outlook, other)
}

/// Much slower than we are, and than the road there calls for.
fn is_off_pace(outlook: &Outlook, other: &Other) -> bool {
    let expected_mps =
        outlook.plan.speeds_mps[other.car(outlook).place.section] * outlook.car.condition.grip_share.sqrt();
    other.speed_mps < 0.6 * expected_mps * outlook.entry.effort && other.speed_mps < outlook.speed_mps - 6.0
}

/// The inside of the next corner.
fn next_inside(outlook: &Outlook) -> Side {
    let (corners, here_m) = (&outlook.track.corners, outlook.car.place.distance_m);
    let next = corners.partition_point(|corner| corner.entry_m + corner.length_m / 2.0 < here_m);
    corners.get(next).or(corners.first()).map_or(Side::of(-outlook.car.place.offset_m), |corner| corner.inside)
}

/// On a straight there is room for two, so no one needs to drop back.
fn is_flat_out(outlook: &Outlook, intent: &Intent) -> bool {
    outlook.line_at(outlook.car.place.section).limit_squared(intent.grip) > 1.3 * outlook.speed_mps * outlook.speed_mps
}

fn is_braking_soon(outlook: &Outlook, intent: &Intent) -> bool {
    let limit = outlook.line_at(outlook.section_ahead(2.5 * outlook.speed_mps)).limit_squared(intent.grip);
    limit < 0.7 * outlook.speed_mps * outlook.speed_mps
}

/// Whether the car has the grip to move over, and isn't already too fast for that lane.
fn can_take_lane(outlook: &Outlook, side: Side, intent: &Intent) -> bool {
    let node = &outlook.plan.lanes[side as usize].nodes[outlook.section_ahead(0.3 * outlook.speed_mps)];
    let settled = outlook.car.motion.acceleration.y.abs() < 0.75 * outlook.limits.lateral_mps2 * outlook.grip;
    settled && outlook.speed_mps * outlook.speed_mps < node.limit_squared(intent.grip)
}

/// Keeps to a speed from which we can match the car ahead before reaching it.
fn follow(outlook: &Outlook, other: &Other, manner: &Manner, passing: bool, intent: &mut Intent) {
    let converging_m = (-other.drift_mps * other.side().sign()).max(0.0) * (0.3 + 0.05 * other.gap_m.max(0.0)).min(1.0);
    let clear = ramp(0.0, 0.5, other.side_gap_m - converging_m);
    if other.gap_m < 0.0 && clear > 0.0 && passing {
        return;
    }
    let follow_s = manner.follow_s + if is_player(outlook, other) { PLAYER_MARGIN_S } else { 0.0 };
    let usual_m = STANDING_GAP_M + follow_s * outlook.speed_mps;
    let surplus_m = other.gap_m - usual_m + if passing { clear * (usual_m + 25.0) } else { 0.0 };
    let lead_mps = other.speed_mps.max(0.0);
    let safe_mps = (lead_mps * lead_mps + 2.0 * outlook.easy_braking_mps2() * surplus_m).max(0.0).sqrt();
    // The square root is too gentle at speed to open a gap that is already too small.
    let safe_mps = safe_mps.min(lead_mps + surplus_m.max(0.3 * surplus_m) + 4.0 * clear).max(0.0);
    let lead_mps2 = other.car(outlook).motion.acceleration.x;
    let accel_mps2 =
        lead_mps2 * (lead_mps / safe_mps.max(1.0)).min(1.0) + FOLLOW_GAIN_PER_S * (safe_mps - outlook.speed_mps);
    let gentle = clear == 1.0 && !passing && other.closing_mps(outlook) < 4.0;
    intent.limit_accel(if gentle { accel_mps2.max(lead_mps2 - FALL_IN_MPS2) } else { accel_mps2 });
}

/// Bounds the steering, so that we drift towards a car alongside no faster than the gap allows.
fn keep_apart(outlook: &Outlook, other: &Other, intent: &mut Intent) {
    let reach_m = 0.8 + 0.5 * other.closing_mps(outlook).max(0.0);
    if other.gap_m > reach_m || other.left_m.abs() < SHOWN_M || outlook.speed_mps < 5.0 {
        return;
    }
    let (sign, theirs) = (other.side().sign(), other.car(outlook));
    let speed_squared = outlook.speed_mps * outlook.speed_mps;
    let their_bend_per_m = match other.speed_mps > 0.6 * outlook.speed_mps {
        true => {
            let bank_mps2 = outlook.section.cross_slope * crate::base::math::GRAVITY_MPS2;
            (theirs.motion.acceleration.y - bank_mps2) / (other.speed_mps * other.speed_mps)
        }
        false => outlook.line_at(outlook.car.place.section).curvature_per_m,
    };
    let spare_mps = other.drift_mps * sign + SIDE_GAP_GAIN_PER_S * (other.side_gap_m - SIDE_GAP_M);
    // Running out of road is worse than a tight squeeze, so the edge takes back the push.
    let edge = outlook.section.edge(other.side().opposite());
    let beyond_m = (-outlook.car.place.offset_m * sign - (edge.road_m - 0.6)).max(0.0);
    let bound_per_m = their_bend_per_m + sign * DRIFT_GAIN_PER_S * (spare_mps + 2.0 * beyond_m) / speed_squared;
    let [least, most] = &mut intent.curvature_per_m;
    match other.side() {
        Side::Left => *most = most.min(bound_per_m),
        Side::Right => *least = least.max(bound_per_m),
    }
    // Squeezed, the car behind backs out.
    if other.ahead_m > 0.0 && other.side_gap_m + other.drift_mps * sign * 0.5 < 0.25 + beyond_m {
        intent.limit_accel(theirs.motion.acceleration.x - 4.0);
    }
}
