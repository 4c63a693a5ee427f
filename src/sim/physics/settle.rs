//! Sets a car down on its springs, so that its first tick brings no jolt.

use glam::Vec3;
use wide::f32x4;

use super::factors::CarFactors;
use super::footing::Footing;
use super::lanes::{LEFT, axles, sums};
use super::model::CarModel;
use super::patches::Patches;
use super::suspension::Loads;
use crate::base::math::GRAVITY_MPS2;
use crate::sim::situation::{CarSituation, Motion, WHEELS};
use crate::sim::track::Terrain;

const ROUNDS: usize = 24;
/// Each round makes this share of its correction, and turns the body by no more than this.
const CORRECTION_SHARE: f32 = 0.6;
const MOST_CORRECTION_RAD: f32 = 0.3;
const NEAR_STOP_M: f32 = 0.01;
/// How many ticks a tread is given to take up its slip.
const RELAXING_TICKS: usize = 100;

/// Stands a car on the ground at its position, heading and speed, with its weight on its wheels.
pub fn stand(car: &mut CarSituation, model: &CarModel, terrain: &impl Terrain) {
    let weight_n = model.spec.laden_mass_kg(car.condition.fuel_l) * GRAVITY_MPS2;
    car.wheels.load_n = (model.weight_share * weight_n as f32).to_array();
    settle(car, model, terrain);
}

/// Gives a car the height, tilt and travel at which its wheels carry the loads that they now show, and the rates at
/// which it follows the ground. It needs only what a car has when seen from above, and the height of the road.
pub fn settle(car: &mut CarSituation, model: &CarModel, terrain: &impl Terrain) {
    let load_n = f32x4::from_array(car.wheels.load_n);
    let springs = &model.springs;
    let wheel_weight_n = springs.unsprung.as_ref().map_or(f32x4::ZERO, |it| it.weight_n);
    let travel_m = travel_under(load_n - wheel_weight_n, model);
    let gained_n = load_n - wheel_weight_n - springs.rest_n;
    let depth_m = travel_m + springs.unsprung.as_ref().map_or(f32x4::ZERO, |it| gained_n / it.tyre_n_per_m);

    let motion = &mut car.motion;
    motion.z_m = motion.height_m + model.mass_height_m;
    for value in [&mut motion.pitch_rad, &mut motion.roll_rad, &mut motion.pitch_rate_rps, &mut motion.roll_rate_rps] {
        *value = 0.0;
    }
    motion.climb_mps = 0.0;
    for _ in 0..ROUNDS {
        let footing = Footing::of(car, model, terrain);
        let sinking_mps = -footing.attitude.velocity_at(&model.treads_m).dot(&footing.wheels.normal);
        let too_deep = fit(footing.wheels.depth_m - depth_m, model);
        let sinking = fit(sinking_mps, model);
        let motion = &mut car.motion;
        lift(motion, too_deep);
        motion.climb_mps += f64::from(sinking.z);
        motion.pitch_rate_rps += f64::from(sinking.y);
        motion.roll_rate_rps += f64::from(sinking.x);
    }
    car.wheels.travel_m = travel_m.to_array();
    car.wheels.travel_mps = [0.0; WHEELS];
    if springs.unsprung.is_none() && travel_m.simd_gt(springs.stop.begins_m - NEAR_STOP_M).any() {
        balance_on_stops(car, model, terrain, load_n);
    }
    if car.motion.speed_mps() > 0.0 {
        take_up_slip(car, model, terrain);
    }
}

/// Four depths fit a twisted road only to a few millimetres, and on a bump stop that is a great force.
fn balance_on_stops(car: &mut CarSituation, model: &CarModel, terrain: &impl Terrain, load_n: f32x4) {
    let springs = &model.springs;
    let stiffest_n_per_m = (springs.spring_n_per_m + springs.stop.n_per_m).to_array().into_iter().fold(0.0, f32::max);
    for _ in 0..10 * ROUNDS {
        let footing = Footing::of(car, model, terrain);
        let excess_n = Loads::of(&mut car.wheels, model, &footing).tyre_n - load_n;
        lift(&mut car.motion, fit(excess_n * (1.0 / stiffest_n_per_m), model));
    }
}

fn lift(motion: &mut Motion, by: Vec3) {
    let turn = |rad: f32| f64::from(rad.clamp(-MOST_CORRECTION_RAD, MOST_CORRECTION_RAD));
    motion.roll_rad += turn(by.x);
    motion.pitch_rad += turn(by.y);
    motion.z_m += f64::from(by.z);
}

/// The travel at which each spring, with its bar and stop, gives a force.
fn travel_under(force_n: f32x4, model: &CarModel) -> f32x4 {
    let springs = &model.springs;
    (0..4 * ROUNDS).fold(f32x4::ZERO, |travel_m, _| {
        let (stop_n, _) = springs.stop.at(travel_m);
        let stop_n_per_m = stop_n.simd_gt(f32x4::ZERO) & springs.stop.n_per_m;
        let n_per_m = springs.spring_n_per_m + springs.bar_n_per_m + stop_n_per_m;
        travel_m + (force_n - springs.force_n(travel_m) - stop_n) / n_per_m
    })
}

/// The roll, pitch and rise that go most of the way to lifting each corner by its value.
fn fit(lift: f32x4, model: &CarModel) -> Vec3 {
    let spec = &model.spec;
    let ahead = axles(0.5, -0.5) * (1.0 / spec.wheelbase_m as f32);
    let left = LEFT * (0.5 / spec.axle_width_m as f32);
    let [roll, pitch, rise, _] = sums([lift * left, lift * ahead, lift * model.weight_share, f32x4::ZERO]);
    Vec3::new(roll, pitch, rise) * CORRECTION_SHARE
}

fn take_up_slip(car: &mut CarSituation, model: &CarModel, terrain: &impl Terrain) {
    let footing = Footing::of(car, model, terrain);
    let loads = Loads::of(&mut car.wheels, model, &footing);
    for _ in 0..RELAXING_TICKS {
        car.wheels.side_slip =
            Patches::under(car, model, &CarFactors::default(), &footing, &loads).side_slip.to_array();
    }
}
