//! One tick of one car: the loads on its tyres, and how their forces move and lean its body.

use glam::DVec2;
use wide::f32x4;

use super::lanes::axles;
use super::patches::Patches;
use super::spin::spin_wheels;
use super::{CarFactors, CarModel, Ground, PhysicsLevel};
use crate::base::math::approach;
use crate::base::time::TICK_S;
use crate::sim::situation::{CarSituation, Motion};

const STEERING_RATE_RPS: f64 = 4.0;
/// Below these speeds, with no throttle, friction holds the car still on any slope.
const REST_MPS: f64 = 0.15;
const REST_RPS: f64 = 0.15;
/// Standard physics: how quickly the load follows the acceleration.
const LOAD_LAG_S: f64 = 0.07;
/// Detailed physics: the body on its springs.
const BODY_FREQUENCY_RPS: f64 = 14.0;
const BODY_DAMPING: f64 = 0.65;

/// Moves a car on by one tick. A `held` car stands still with its clutch out.
#[inline]
pub fn step(car: &mut CarSituation, model: &CarModel, factors: &CarFactors, ground: &Ground, held: bool) {
    let velocity = car.motion.local_velocity();
    let speed_squared = velocity.length_squared();
    let slope = DVec2::new(ground.gradient.dot(car.motion.forward), car.motion.forward.perp_dot(ground.gradient));
    // The cosines of the slope along the car and across it.
    let tilt = if slope == DVec2::ZERO { DVec2::ONE } else { (slope * slope + 1.0).map(f64::sqrt).recip() };
    let support_mps2 = Ground::support_mps2(ground.cupping_per_m, speed_squared) * tilt.x * tilt.y;

    let steer_rad = car.controls.steer * model.lock_rad;
    car.wheels.steer_rad = approach(car.wheels.steer_rad, steer_rad, STEERING_RATE_RPS * TICK_S);
    car.wheels.surface = ground.surfaces;
    let load_n = loads_n(&car.motion, model, factors, support_mps2, velocity.x);
    let patches = Patches::under(car, model, factors, velocity, load_n);
    spin_wheels(car, model, factors, &patches, velocity.x, held);
    patches.report(model, &mut car.wheels);
    let (force_n, yaw_torque_nm) = patches.force_and_torque(model);

    let per_kg = 1.0 / factors.mass_kg;
    let motion = &mut car.motion;
    let tyres_mps2 = force_n * per_kg;
    motion.acceleration = tyres_mps2 - velocity * (factors.drag * speed_squared.sqrt() * per_kg);
    let resting = speed_squared < REST_MPS * REST_MPS && motion.yaw_rate_rps.abs() < REST_RPS;
    if held || resting && car.drivetrain.load == 0.0 {
        (motion.velocity, motion.yaw_rate_rps, motion.acceleration) = (DVec2::ZERO, 0.0, DVec2::ZERO);
        lean(motion, model, factors.level, DVec2::ZERO);
        return;
    }
    lean(motion, model, factors.level, tyres_mps2);
    let planar_mps2 = motion.acceleration * tilt - slope * (support_mps2 * tilt.x * tilt.y);
    motion.velocity += motion.forward.rotate(planar_mps2) * TICK_S;
    motion.yaw_rate_rps += yaw_torque_nm * per_kg / model.gyration_m2 * TICK_S;
    travel(motion, model);
}

/// The body turns about its centre of mass, which is not its middle.
#[inline]
fn travel(motion: &mut Motion, model: &CarModel) {
    let turn = motion.forward.perp() * (motion.yaw_rate_rps * TICK_S);
    motion.position += motion.velocity * TICK_S - turn * model.mass_ahead_m;
    let forward = motion.forward + turn;
    // One Newton step brings it back to unit length.
    motion.forward = forward * (1.5 - 0.5 * forward.length_squared());
}

/// The body's pitch and roll carry the load transfer.
#[inline]
fn loads_n(motion: &Motion, model: &CarModel, factors: &CarFactors, support_mps2: f64, forward_mps: f64) -> f32x4 {
    let per_kg = model.weight_share * support_mps2 as f32
        + model.pitch_load * motion.pitch_rad as f32
        + model.roll_load * motion.roll_rad as f32;
    let (each_n, front_share) = (factors.downforce * forward_mps * forward_mps / 2.0, model.spec.aero.front_share);
    (per_kg * factors.mass_kg as f32 + axles(each_n * front_share, each_n * (1.0 - front_share))).fast_max(f32x4::ONE)
}

/// Pitches and rolls the body towards the angles at which its springs carry an acceleration.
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
