//! Turns an intent into steering and pedals.

use super::intent::{Course, Intent, SPEED_GAIN_PER_S};
use super::steering::steer;
use super::view::DriverView;
use crate::base::math::{GRAVITY_MPS2, lerp, ramp};
use crate::sim::car::Controls;
use crate::sim::track::Side;

/// Covers the robots' delay and the time that a car takes to answer its steering.
const STEERING_PREVIEW_S: f64 = 0.13;
const LOOSE_STEERING_PREVIEW_S: f64 = 0.25;
const PEDAL_PREVIEW_S: f64 = 0.05;
/// A sideways error is closed at this rate, but no faster than the two limits below.
const CLOSING_PER_S: f64 = 1.6;
const MOST_CLOSING_MPS: f64 = 2.6;
const MOST_CLOSING_RAD: f64 = 0.25;
/// How hard a wrong sideways speed is corrected.
pub(super) const DRIFT_GAIN_PER_S: f64 = 4.0;
/// The share of the grip that a change of lane may use, which leaves enough for braking.
const MOST_CORRECTION: f64 = 0.45;
/// Below these speeds the car's direction is taken from its nose, not its velocity: on a path, and when aiming.
const FOLLOW_BY_NOSE_MPS: f64 = 3.0;
const AIM_BY_NOSE_MPS: f64 = 8.0;
/// It aims at a point this distance, plus this time, ahead.
const AIM_M: f64 = 5.0;
const AIM_S: f64 = 0.55;
/// Away from the planned paths, corners are taken with this share of the grip.
const UNPLANNED_GRIP_SHARE: f64 = 0.72;
/// It plans with this much less grip as it runs wide of its course, or strays to either side, over these distances.
const WIDE_CAUTION: f64 = 0.22;
const WIDE_M: [f64; 2] = [0.25, 1.5];
const ASTRAY_CAUTION: f64 = 0.08;
const ASTRAY_M: [f64; 2] = [0.8, 3.0];
/// It plans with this much less grip when a car alongside costs it this much of its turn.
const HELD_OFF_CAUTION: f64 = 0.08;
const HELD_OFF_MPS2: f64 = 4.0;
/// The throttle closes to this between these demands on the front tyres' grip.
const UNDERSTEER_THROTTLE: f64 = 0.15;
const UNDERSTEER_DEMAND: [f64; 2] = [1.02, 1.3];
/// However hard it turns, it counts on this share of its grip for the pedals. It asks these shares of what is spare.
const LEAST_SPARE_SHARE: f64 = 0.48;
const BRAKING_BOLDNESS: f64 = 1.1;
/// A passing lane is entered late and tight, so it needs more of the brakes.
const LANE_BRAKING_BOLDNESS: f64 = 1.5;
const SLIDING_THROTTLE_BOLDNESS: f64 = 0.9;
const ROLLING_BACK_MPS: f64 = 1.0;
/// Engine braking as a share of the engine's pull. It fades in between these speeds.
const ENGINE_BRAKING_SHARE: f64 = 0.12;
const ENGINE_BRAKING_MPS: [f64; 2] = [3.0, 12.0];

fn within([from, to]: [f64; 2], value: f64) -> f64 {
    ramp(from, to, value)
}

pub(super) fn drive(view: &DriverView, intent: &Intent) -> Controls {
    let (wanted_per_m, astray_m) = match intent.course {
        Course::Offset(offset_m) => (aim(view, offset_m, intent.aim_within_m), 0.0),
        course => follow(view, course),
    };
    let [least, most] = intent.curvature_per_m;
    let curvature_per_m = if least <= most { wanted_per_m.clamp(least, most) } else { (least + most) / 2.0 };

    // Carried wide, or held off its course by a car alongside, it must slow to make the corner.
    let wide_m = astray_m * -Side::of(wanted_per_m).sign();
    let held_off = ((wanted_per_m - curvature_per_m).abs() * view.speed_mps * view.speed_mps / HELD_OFF_MPS2).min(1.0);
    let caution = 1.0
        - WIDE_CAUTION * within(WIDE_M, wide_m)
        - ASTRAY_CAUTION * within(ASTRAY_M, astray_m.abs())
        - HELD_OFF_CAUTION * held_off;
    let unplanned = if matches!(intent.course, Course::Offset(_)) { UNPLANNED_GRIP_SHARE } else { 1.0 };
    let accel_mps2 = planned_accel_mps2(view, intent.course, intent.grip * caution * unplanned);

    let (steer, front_used) = steer(view, curvature_per_m);
    let turning_share = front_used.min(1.0);
    let spare_share = (1.0 - turning_share * turning_share).sqrt().max(LEAST_SPARE_SHARE);
    let boldness = if matches!(intent.course, Course::Lane(_)) { LANE_BRAKING_BOLDNESS } else { BRAKING_BOLDNESS };
    // Braking for being wide mustn't take the grip that would bring it back.
    let accel_mps2 = accel_mps2.max(-view.limits.brake_mps2 * view.grip * spare_share * boldness);
    // No plan covers an offset, so it slows when it finds that the front tyres can't make the turn.
    let overrun = if matches!(intent.course, Course::Offset(_)) { within(UNDERSTEER_DEMAND, front_used) } else { 0.0 };
    let accel_mps2 = lerp(accel_mps2, accel_mps2.min(-view.easy_braking_mps2()), overrun);
    let rolling_back = view.car.motion.local_velocity().x < -ROLLING_BACK_MPS;
    let (throttle, brake) =
        if rolling_back { (0.0, 1.0) } else { pedals(view, accel_mps2.min(intent.most_accel_mps2)) };
    // Throttle unloads the front tyres, so it waits while they are asked for more than they have.
    let patient = lerp(1.0, UNDERSTEER_THROTTLE, within(UNDERSTEER_DEMAND, front_used));
    let throttle = throttle.min(intent.most_throttle).min(patient).min(sliding_throttle(view, spare_share));
    Controls { steer, throttle, brake, ..Controls::default() }
}

/// The curvature that brings the car onto a planned path, and how far left of that path it is.
fn follow(view: &DriverView, course: Course) -> (f64, f64) {
    let car = view.car;
    let nodes = &course.path(view.plan).nodes;
    let speed_mps = view.speed_mps.max(FOLLOW_BY_NOSE_MPS);
    let node = &nodes[car.place.section];
    let (left_m, forward) = node.beside(car.motion.position);
    let travel = if view.speed_mps > FOLLOW_BY_NOSE_MPS { car.motion.velocity } else { car.motion.forward * speed_mps };

    let most_mps = MOST_CLOSING_MPS.min(MOST_CLOSING_RAD * speed_mps);
    let closing_mps = (-left_m * CLOSING_PER_S).clamp(-most_mps, most_mps);
    let most_mps2 = view.limits.lateral_mps2 * view.grip;
    let drift_mps = forward.perp_dot(travel);
    // Stopping a sideways drift may use all the grip, but starting one may not.
    let share = if drift_mps * (closing_mps - drift_mps) < 0.0 { 1.0 } else { MOST_CORRECTION };
    let correction_mps2 = (DRIFT_GAIN_PER_S * (closing_mps - drift_mps)).clamp(-most_mps2 * share, most_mps2 * share);

    let preview_s = if view.section.surface.is_loose() { LOOSE_STEERING_PREVIEW_S } else { STEERING_PREVIEW_S };
    let ahead_m = speed_mps * preview_s * view.track.spacing_m / node.step_m;
    let place = view.track.place_at(car.place.distance_m + ahead_m, 0.0);
    let between = view.track.between(&place).2;
    let bend_per_m =
        lerp(nodes[place.section].curvature_per_m, nodes[view.track.next(place.section)].curvature_per_m, between);
    (bend_per_m + correction_mps2 / (speed_mps * speed_mps), left_m)
}

/// The curvature of the arc to a point ahead at an offset.
fn aim(view: &DriverView, offset_m: f64, within_m: f64) -> f64 {
    let motion = &view.car.motion;
    let ahead_m = view.car.place.distance_m + within_m.min(AIM_M + AIM_S * view.speed_mps);
    let between = view.track.position_at(ahead_m, offset_m) - motion.position;
    let travel = if view.speed_mps > AIM_BY_NOSE_MPS { motion.velocity / view.speed_mps } else { motion.forward };
    2.0 * travel.perp_dot(between) / between.length_squared().max(1.0)
}

/// The acceleration that holds the car to its course's speed limit.
fn planned_accel_mps2(view: &DriverView, course: Course, grip: f64) -> f64 {
    let track = view.track;
    let nodes = &course.path(view.plan).nodes;
    let place = track.place_at(view.car.place.distance_m + view.speed_mps * PEDAL_PREVIEW_S, 0.0);
    let node = &nodes[place.section];
    let here = node.limit_squared(grip);
    let next = nodes[track.next(place.section)].limit_squared(grip);
    let limit_mps = lerp(here, next, track.between(&place).2).sqrt();
    let slope_mps2 = ((next - here) / (2.0 * node.step_m)).min(view.limits.accel_mps2);
    let speed_mps = view.speed_mps + view.car.motion.acceleration.x * PEDAL_PREVIEW_S;
    slope_mps2 + SPEED_GAIN_PER_S * (limit_mps - speed_mps)
}

/// Aids that hold a slide let the wheels spin, so the robot must leave grip for the turn itself.
fn sliding_throttle(view: &DriverView, spare_share: f64) -> f64 {
    if !view.model.holds_slides(view.car.assists, view.section.surface) {
        return 1.0;
    }
    let limits = &view.limits;
    SLIDING_THROTTLE_BOLDNESS * spare_share * limits.traction_mps2 * view.grip / (limits.accel_mps2 + limits.coast_mps2)
}

fn pedals(view: &DriverView, accel_mps2: f64) -> (f64, f64) {
    let car = view.car;
    let limits = &view.limits;
    let rear_slip = f64::from(car.wheels.side_slip[2]) * view.model.curve_on(car.wheels.surface[2]).peak_slip.rear;
    let scrub_mps2 = (car.motion.acceleration.y * rear_slip).abs();
    let rolling_mps2 = car.wheels.surface[2].rolling_drag() * GRAVITY_MPS2;
    let force_mps2 = accel_mps2 + limits.coast_mps2 + scrub_mps2 + rolling_mps2 + view.section.slope * GRAVITY_MPS2;
    let pull_mps2 = (limits.accel_mps2 + limits.coast_mps2) * car.condition.power_share;
    let idle_mps2 = -ENGINE_BRAKING_SHARE * pull_mps2 * within(ENGINE_BRAKING_MPS, view.speed_mps);
    if force_mps2 > idle_mps2 {
        return (((force_mps2 - idle_mps2) / (pull_mps2 - idle_mps2)).min(1.0), 0.0);
    }
    (0.0, ((idle_mps2 - force_mps2) * view.model.spec.mass_kg / view.model.brake_force_n).min(1.0))
}
