//! One tick of one car.

use glam::Vec3;
use wide::f32x4;

use super::aids::Aids;
use super::body::{self, Acceleration, Push};
use super::factors::CarFactors;
use super::footing::Footing;
use super::landing::{Landing, note_contact};
use super::lanes::Vectors;
use super::level::PhysicsLevel;
use super::model::CarModel;
use super::patches::Patches;
use super::spin::spin_wheels;
use super::suspension::Loads;
use super::{aero, hull};
use crate::base::math::approach;
use crate::base::time::TICK_S;
use crate::sim::situation::{CarSituation, WHEELS};
use crate::sim::track::Terrain;

const STEERING_RATE_RPS: f64 = 4.0;
/// Below these speeds, with no throttle, friction holds the car still on any slope.
const REST_MPS: f64 = 0.2;
const REST_RPS: f64 = 0.15;
/// Tyres hold nothing on ground that is steeper than this, as a cosine.
const STEEPEST_PARKING: f32 = 0.3;
/// How quickly a flying car's spin dies away. In standard physics it does so quickly, so most jumps end well.
const STANDARD_AIR_DAMPING_PER_S: f32 = 1.5;
const DETAILED_AIR_DAMPING_PER_S: f32 = 0.15;

/// Moves a car on by one tick, from its footing on that terrain. A `held` car stands still with its clutch out.
#[inline]
pub fn step(
    car: &mut CarSituation,
    model: &CarModel,
    factors: &CarFactors,
    (terrain, footing): (&impl Terrain, &Footing),
    held: bool,
) -> Option<Landing> {
    let attitude = &footing.attitude;
    let speed_mps = attitude.velocity.length();
    let steer_rad = car.controls.steer * model.lock_rad + factors.pull_rad;
    car.wheels.steer_rad = approach(car.wheels.steer_rad, steer_rad, STEERING_RATE_RPS * TICK_S);
    car.wheels.surface = footing.wheels.surfaces;

    let aids = Aids::watch(car, model, footing, speed_mps);
    let loads = Loads::of(&mut car.wheels, model, footing);
    let patches = Patches::under(car, model, factors, footing, &loads);
    // Reporting first makes the compiler start the tyres' slow divisions early, so that they overlap the engine's work.
    patches.report(model, &loads, &mut car.wheels);
    spin_wheels(car, model, factors, (&patches, &aids), f64::from(attitude.velocity.x), held);

    let flying = !loads.tyre_n.simd_gt(f32x4::ZERO).any();
    let tipped = hull::is_tipped(footing);
    let roof = if tipped { hull::bodywork_strike(car, model, footing, terrain) } else { None };
    let landing = note_contact(&mut car.wheels, footing, &loads, flying, roof.map(|(_, closing_mps)| closing_mps));
    if loads.buried_m.simd_gt(f32x4::ZERO).any() {
        car.motion.z_m += f64::from(loads.buried_m.to_array().into_iter().fold(0.0, f32::max));
    }
    if held || is_at_rest(car) && !flying && !tipped {
        park(car, model, factors, footing, &loads);
        return landing;
    }

    let mut forces_n = patches.forces_n(&loads);
    forces_n.z -= loads.wheel_n;
    let others =
        aero::push(model, factors, attitude, speed_mps, footing.wheels.depth_m) + aids.push(model, footing, &patches);
    let mut push = Push::of(&loads.points_m, &forces_n) + others;
    if let Some((strike, _)) = roof {
        push = push + strike;
    }
    let gain = Acceleration::of(&push, model, factors.mass_kg, attitude);
    loads.move_wheels(&mut car.wheels, model, &gain);
    let mut spin_rps = gain.spin_after_rps(attitude);
    if flying || tipped {
        spin_rps = steadied_rps(spin_rps, model.level, footing);
    }
    body::advance(&mut car.motion, model, attitude, &gain, spin_rps);
    landing
}

#[inline]
fn is_at_rest(car: &CarSituation) -> bool {
    car.motion.velocity.length_squared() < REST_MPS * REST_MPS
        && car.motion.yaw_rate_rps.abs() < REST_RPS
        && car.drivetrain.load == 0.0
}

/// Friction makes up each tyre's load to a force that points straight up.
#[cold]
fn park(car: &mut CarSituation, model: &CarModel, factors: &CarFactors, footing: &Footing, loads: &Loads) {
    let up = footing.attitude.up;
    let upward_n = loads.tyre_n / footing.wheels.normal.along(up).fast_max(f32x4::splat(STEEPEST_PARKING));
    let forces_n = Vectors { x: upward_n * up.x, y: upward_n * up.y, z: upward_n * up.z - loads.wheel_n };
    let gain = Acceleration::of(&Push::of(&loads.points_m, &forces_n), model, factors.mass_kg, &footing.attitude);
    loads.move_wheels(&mut car.wheels, model, &gain);
    body::advance_parked(&mut car.motion, &footing.attitude, &gain);
    car.wheels.spin_mps = [0.0; WHEELS];
    car.wheels.tread_mps = [0.0; WHEELS];
}

#[cold]
fn steadied_rps(spin_rps: Vec3, level: PhysicsLevel, footing: &Footing) -> Vec3 {
    let damped = |per_s: f32| spin_rps * (1.0 - per_s * TICK_S as f32);
    match level {
        PhysicsLevel::Detailed => damped(DETAILED_AIR_DAMPING_PER_S),
        PhysicsLevel::Standard if hull::is_tipped(footing) => {
            hull::without_tipping(damped(STANDARD_AIR_DAMPING_PER_S), footing)
        }
        PhysicsLevel::Standard => damped(STANDARD_AIR_DAMPING_PER_S),
    }
}
