//! One tick of one car: loads, tyre forces and motion.

use glam::DVec2;
use wide::f32x4;

use super::drivetrain::{Speeds, drive_force_n};
use super::model::axles;
use super::tyre::{self, CRAWL_MPS, PEAK_SLIP_RATIO, STIFFNESS};
use super::{CarModel, Ground, PhysicsLevel, Trim, aids};
use crate::base::math::approach;
use crate::base::time::TICK_S;
use crate::situation::{CarSituation, Motion};

const STEERING_RATE_RPS: f64 = 4.0;
/// Below this speed, with no throttle, friction holds the car still on any slope.
const REST_MPS: f64 = 0.15;
/// Brakes and rolling drag fade out below this speed, so that they never push the car backwards.
const FRICTION_FADE_MPS: f32 = 0.25;
/// Standard physics: how quickly the load follows the acceleration.
const LOAD_LAG_S: f64 = 0.07;
/// Detailed physics: the body on its springs.
const BODY_FREQUENCY_RPS: f64 = 14.0;
const BODY_DAMPING: f64 = 0.65;
/// A fully locked differential moves this much force across for each m/s between its treads, for each newton of grip.
const DIFFERENTIAL_STIFFNESS: f32 = 0.35;
/// The engine's inertia makes a driven wheel this many times heavier to spin.
const DRIVEN_WHEEL_INERTIA: f32 = 4.0;

/// Moves a car on by one tick. A `held` car stands still with its clutch out.
#[inline]
pub fn step(car: &mut CarSituation, model: &CarModel, trim: &Trim, ground: &Ground, held: bool) {
    let velocity = car.motion.local_velocity();
    let speed_squared = velocity.length_squared();
    let slope = DVec2::new(ground.gradient.dot(car.motion.forward), car.motion.forward.perp_dot(ground.gradient));
    let tilt = if slope == DVec2::ZERO { DVec2::ONE } else { (slope * slope + 1.0).map(f64::sqrt).recip() };
    let support_mps2 = Ground::support_mps2(ground.cupping_per_m, speed_squared) * tilt.x * tilt.y;

    let steer_rad = car.controls.steer * model.lock_rad;
    car.wheels.steer_rad = approach(car.wheels.steer_rad, steer_rad, STEERING_RATE_RPS * TICK_S);
    car.wheels.surface = ground.surfaces;
    let load_n = loads_n(&car.motion, model, trim, support_mps2, velocity.x);
    let (force_n, yaw_torque_nm) = tyre_forces(car, model, trim, velocity, load_n, held);

    let per_kg = 1.0 / trim.mass_kg;
    let motion = &mut car.motion;
    let grounded_mps2 = force_n * per_kg;
    motion.acceleration = grounded_mps2 - velocity * (trim.drag * speed_squared.sqrt() * per_kg);
    let resting = speed_squared < REST_MPS * REST_MPS && motion.yaw_rate_rps.abs() < REST_MPS;
    if held || resting && car.drivetrain.load == 0.0 {
        (motion.velocity, motion.yaw_rate_rps, motion.acceleration) = (DVec2::ZERO, 0.0, DVec2::ZERO);
        lean(motion, model, trim.level, DVec2::ZERO);
        return;
    }
    lean(motion, model, trim.level, grounded_mps2);
    let planar_mps2 = motion.acceleration * tilt - slope * (support_mps2 * tilt.x * tilt.y);
    motion.velocity += motion.forward.rotate(planar_mps2) * TICK_S;
    motion.yaw_rate_rps += yaw_torque_nm * per_kg / model.gyration_m2 * TICK_S;

    let turn = motion.forward.perp() * (motion.yaw_rate_rps * TICK_S);
    motion.position += motion.velocity * TICK_S - turn * model.mass_ahead_m;
    let forward = motion.forward + turn;
    // One Newton step brings it back to unit length.
    motion.forward = forward * (1.5 - 0.5 * forward.length_squared());
}

/// The body's pitch and roll carry the load transfer.
#[inline]
fn loads_n(motion: &Motion, model: &CarModel, trim: &Trim, support_mps2: f64, forward_mps: f64) -> f32x4 {
    let per_kg = model.weight_share * support_mps2 as f32
        + model.pitch_load * motion.pitch_rad as f32
        + model.roll_load * motion.roll_rad as f32;
    let (each_n, front_share) = (trim.downforce * forward_mps * forward_mps / 2.0, model.spec.aero.front_share);
    (per_kg * trim.mass_kg as f32 + axles(each_n * front_share, each_n * (1.0 - front_share))).fast_max(f32x4::ONE)
}

#[inline]
fn lean(motion: &mut Motion, model: &CarModel, level: PhysicsLevel, acceleration: DVec2) {
    let angles = DVec2::new(motion.pitch_rad, motion.roll_rad);
    let wanted = acceleration * DVec2::new(model.pitch_rad_per_mps2, model.roll_rad_per_mps2) - angles;
    let rates = match level {
        PhysicsLevel::Standard => wanted * (1.0 / LOAD_LAG_S),
        PhysicsLevel::Detailed => {
            let rates = DVec2::new(motion.pitch_rate_rps, motion.roll_rate_rps);
            rates + (wanted * BODY_FREQUENCY_RPS - rates * (2.0 * BODY_DAMPING)) * (BODY_FREQUENCY_RPS * TICK_S)
        }
    };
    [motion.pitch_rate_rps, motion.roll_rate_rps] = rates.to_array();
    [motion.pitch_rad, motion.roll_rad] = (angles + rates * TICK_S).to_array();
}

/// The four tyres' force in the car's frame, and their torque about its centre of mass.
#[inline]
fn tyre_forces(
    car: &mut CarSituation,
    model: &CarModel,
    trim: &Trim,
    velocity: DVec2,
    load_n: f32x4,
    held: bool,
) -> (DVec2, f64) {
    let (surface_grip, rolling_drag) = surface_effects(car, model);
    let grip_n =
        load_n * f32x4::from_array(trim.friction) * surface_grip * tyre::load_effect(load_n * model.per_resting_load);

    let (sin, cos) = small_sin_cos(car.wheels.steer_rad);
    let (sin, cos) = (axles(sin, 0.0), axles(cos, 1.0));
    let yaw_rate_rps = car.motion.yaw_rate_rps as f32;
    let ahead_mps = f32x4::splat(velocity.x as f32) - model.wheel_left_m * yaw_rate_rps;
    let left_mps = f32x4::splat(velocity.y as f32) + model.wheel_ahead_m * yaw_rate_rps;
    let rolling_mps = ahead_mps * cos + left_mps * sin;
    let reference_mps = rolling_mps.abs().fast_max(f32x4::splat(CRAWL_MPS));
    let per_reference = f32x4::ONE / reference_mps;

    let side_slip = (ahead_mps * sin - left_mps * cos) * per_reference * model.per_peak_slip;
    let long_slip = f32x4::from_array(car.wheels.spin_mps) * per_reference * (1.0 / PEAK_SLIP_RATIO);
    let slip = (side_slip * side_slip + long_slip * long_slip).sqrt();
    let per_slip_n = grip_n * tyre::force_per_slip(slip, tyre::slide_loss(trim.level));
    let (long_n, side_n) = (long_slip * per_slip_n, side_slip * per_slip_n);

    let direction = (rolling_mps * (1.0 / FRICTION_FADE_MPS)).fast_max(-f32x4::ONE).fast_min(f32x4::ONE);
    let patch =
        Patches { rolling_mps, peak_spin_mps: reference_mps * PEAK_SLIP_RATIO, direction, side_slip, grip_n, long_n };
    spin_wheels(car, model, trim, &patch, velocity.x, held);

    car.wheels.load_n = load_n.to_array();
    car.wheels.grip_n = grip_n.to_array();
    car.wheels.slip = slip.to_array();
    // The trail shrinks as the tyre nears its peak, so the wheel goes light before the front slides.
    let trail = (f32x4::splat(1.25) - slip * 0.6).fast_max(f32x4::splat(0.3));
    let [left, right, ..] = (side_n * trail * model.per_resting_load).to_array();
    car.wheels.aligning_torque = (left + right) * -0.4;

    let along_n = long_n - direction * load_n * rolling_drag;
    let (ahead_n, left_n) = (along_n * cos - side_n * sin, along_n * sin + side_n * cos);
    (DVec2::new(sum(ahead_n), sum(left_n)), sum(left_n * model.wheel_ahead_m - ahead_n * model.wheel_left_m))
}

/// Each tyre's share of its grip on asphalt, and its rolling drag.
#[inline]
fn surface_effects(car: &CarSituation, model: &CarModel) -> (f32x4, f32x4) {
    let surfaces = car.wheels.surface;
    if surfaces == [surfaces[0]; 4] {
        return (f32x4::splat(model.grip_on(surfaces[0]) as f32), f32x4::splat(surfaces[0].rolling_drag() as f32));
    }
    (
        f32x4::from_array(surfaces.map(|it| model.grip_on(it) as f32)),
        f32x4::from_array(surfaces.map(|it| it.rolling_drag() as f32)),
    )
}

/// The four contact patches, as this tick found them.
struct Patches {
    /// Of the road under each wheel, along the wheel.
    rolling_mps: f32x4,
    /// The spin that gives peak grip.
    peak_spin_mps: f32x4,
    /// The sign of `rolling_mps`, faded near rest.
    direction: f32x4,
    side_slip: f32x4,
    grip_n: f32x4,
    long_n: f32x4,
}

/// Moves each tread's spin towards the one at which the road balances the engine and the brake.
/// In standard physics wheels have no inertia, so they get there within a few ticks.
#[inline]
fn spin_wheels(car: &mut CarSituation, model: &CarModel, trim: &Trim, patch: &Patches, forward_mps: f64, held: bool) {
    let spin_mps = f32x4::from_array(car.wheels.spin_mps);
    let tread_mps = patch.rolling_mps + spin_mps;
    let oversteer = aids::oversteer(car, forward_mps, f64::from(patch.side_slip.to_array()[2]));
    let throttle = car.controls.throttle * f64::from(1.0 - oversteer.abs());
    let detailed = trim.level == PhysicsLevel::Detailed;
    let driven_mps = sum(tread_mps * model.drive_share);
    let engine_n = drive_force_n(car, model, trim, throttle, Speeds { forward_mps, tread_mps: driven_mps, held });

    let mut drive_n = model.drive_share * engine_n as f32;
    let (axle_grip_n, mut inertia_kg) = (patch.grip_n + across(patch.grip_n), f32x4::ZERO);
    if detailed {
        let locking_n =
            axle_grip_n * model.drive_share * (model.spec.gearbox.differential_lock as f32 * DIFFERENTIAL_STIFFNESS);
        let most_n = drive_n.abs() * (2.0 * model.spec.gearbox.differential_lock as f32).min(1.0);
        drive_n += ((across(tread_mps) - tread_mps) * locking_n * 2.0).fast_max(-most_n).fast_min(most_n);
        inertia_kg = (model.drive_share * (2.0 * (DRIVEN_WHEEL_INERTIA - 1.0)) + 1.0) * model.wheel_mass_kg;
    } else {
        // An ideal differential sends the drive where the grip is.
        drive_n *= patch.grip_n / axle_grip_n + 0.5;
    }
    let mut brake_n = aids::brake_forces_n(car, model, patch.grip_n, oversteer);
    let mut limits = aids::slip_limits(car, patch.side_slip, oversteer);
    if car.controls.handbrake {
        brake_n += patch.grip_n * axles(0.0, 2.0) + drive_n.abs() * axles(0.0, 1.0);
        limits.braking = limits.braking.fast_max(axles(0.0, f64::from(1.0 / PEAK_SLIP_RATIO)));
    }

    // Implicit in the tyre's stiffness, so it is stable at any speed.
    let unbalanced_n = drive_n - brake_n * patch.direction - patch.long_n;
    let resistance = inertia_kg * patch.peak_spin_mps * (1.0 / TICK_S as f32) + patch.grip_n * STIFFNESS;
    let free_mps = spin_mps + unbalanced_n * patch.peak_spin_mps / resistance;

    // A brake can stop a wheel, but not turn it backwards.
    let stopping_mps =
        (limits.braking * patch.peak_spin_mps).fast_min(patch.rolling_mps.abs().fast_max(patch.peak_spin_mps));
    let spinning_mps = limits.driving * patch.peak_spin_mps;
    let (least_mps, most_mps) =
        if forward_mps >= 0.0 { (-stopping_mps, spinning_mps) } else { (-spinning_mps, stopping_mps) };
    let spin_mps = free_mps.fast_max(least_mps).fast_min(most_mps);

    let wheels = &mut car.wheels;
    wheels.abs_active = car.assists.abs && car.controls.brake > 0.0 && free_mps.simd_lt(least_mps).any();
    wheels.traction_control_active = car.assists.traction_control && free_mps.simd_gt(most_mps).any();
    if wheels.traction_control_active && engine_n > 0.0 {
        // What the tyres can't take, the engine doesn't burn.
        car.drivetrain.load *= (sum(patch.long_n) / engine_n).clamp(0.1, 1.0);
    }
    wheels.stability_control_active = oversteer != 0.0;
    wheels.spin_mps = spin_mps.to_array();
    wheels.tread_mps = (patch.rolling_mps + spin_mps).to_array();
}

/// Each wheel's neighbour on its axle.
#[inline]
fn across(wheels: f32x4) -> f32x4 {
    let [a, b, c, d] = wheels.to_array();
    f32x4::from_array([b, a, d, c])
}

/// In a fixed order, as a SIMD sum's order differs between processors.
#[inline]
fn sum(wheels: f32x4) -> f64 {
    let [a, b, c, d] = wheels.to_array();
    f64::from((a + b) + (c + d))
}

/// Exact to a thousandth within the largest steering lock.
#[inline]
fn small_sin_cos(angle_rad: f64) -> (f64, f64) {
    let square = angle_rad * angle_rad;
    (angle_rad * (1.0 - square * (1.0 / 6.0 - square * (1.0 / 120.0))), 1.0 - square * (0.5 - square * (1.0 / 24.0)))
}
