//! The body on its springs, in the air and parked.

use std::f64::consts::{PI, TAU};

use glam::{DVec2, DVec3};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::pad::{LEVELS, Pad, assert_near, plain};
use crate::base::math::GRAVITY_MPS2;
use crate::base::time::{TICK_S, ticks};
use crate::sim::car::{AxleSpec, CarSpec, Controls, Setup};
use crate::sim::physics::{CarModel, PhysicsLevel};
use crate::sim::track::{Plane, Surface};

#[test]
fn the_ride_has_the_frequency_and_damping_of_a_mass_on_a_spring() {
    let spring_n_per_m = 30e3;
    let tyre_n_per_m = 400e3;
    let damper_ns_per_m = 1200.0;
    let unsprung_kg = 20.0;
    let axle = AxleSpec {
        spring_n_per_m: Some(spring_n_per_m),
        bump_ns_per_m: Some(damper_ns_per_m),
        rebound_ns_per_m: Some(damper_ns_per_m),
        unsprung_kg: Some(unsprung_kg),
        tyre_n_per_m: Some(tyre_n_per_m),
        ..AxleSpec::default()
    };
    let mut spec = CarSpec { front_weight_share: 0.5, ..plain() };
    spec.suspension.front = axle;
    spec.suspension.rear = axle;
    for (level, wheel_kg) in LEVELS.into_iter().zip([0.0, unsprung_kg]) {
        let mut pad = Pad::new(&spec, level, 20.0).freewheeling();
        pad.run(3.0, Controls::default());
        let rest_m = pad.car.motion.z_m;
        pad.car.motion.climb_mps = 0.3;
        let mut heights_m = Vec::new();
        for _ in 0..ticks(2.0) {
            pad.step();
            heights_m.push(pad.car.motion.z_m - rest_m);
        }
        let is_peak = |&at: &usize| heights_m[at] > heights_m[at - 1] && heights_m[at] >= heights_m[at + 1];
        let peaks: Vec<usize> = (1..heights_m.len() - 1).filter(is_peak).collect();
        let decrement = (heights_m[peaks[0]] / heights_m[peaks[1]]).ln();

        // The spring and the tyre are in series, and the damper sees only the spring's share of the motion.
        let share = tyre_n_per_m / (tyre_n_per_m + spring_n_per_m);
        let corner_kg = spec.mass_kg / 4.0 - wheel_kg;
        let natural_rps = (spring_n_per_m * share / corner_kg).sqrt();
        let damping = damper_ns_per_m * share * share / (2.0 * corner_kg * natural_rps);
        let found_hz = 1.0 / ((peaks[1] - peaks[0]) as f64 * TICK_S);
        assert_near(found_hz, natural_rps * (1.0 - damping * damping).sqrt() / TAU, 0.05);
        assert_near(decrement / decrement.hypot(TAU), damping, 0.05);
    }
}

#[test]
fn load_moves_forward_under_braking_and_outward_in_a_turn() {
    let spec = plain();
    for level in LEVELS {
        let mut pad = Pad::new(&spec, level, 40.0).freewheeling();
        pad.run(2.0, Controls { brake: 0.4, ..Controls::default() });
        let [a, b, c, d] = pad.car.wheels.load_n.map(f64::from);
        let nose_down_rad = -pad.car.motion.pitch_rad;
        assert!(nose_down_rad > 0.003 && pad.car.wheels.travel_m[0] > 0.0 && pad.car.wheels.travel_m[2] < 0.0);
        assert_near(a + b + c + d, spec.mass_kg * GRAVITY_MPS2, 1e-3);
        let before = pad.car.motion.velocity;
        pad.step();
        let slowing_mps2 = (before - pad.car.motion.velocity).length() / TICK_S;
        let gained_n = a + b - spec.mass_kg * GRAVITY_MPS2 * spec.front_weight_share;
        assert_near(gained_n, spec.mass_kg * slowing_mps2 * spec.mass_height_m / spec.wheelbase_m, 0.03);

        pad.run(3.0, Controls { steer: 0.05, ..Controls::default() });
        let [a, b, c, d] = pad.car.wheels.load_n.map(f64::from);
        let turning_mps2 = pad.car.motion.yaw_rate_rps * pad.car.motion.speed_mps();
        // The leaning body's weight has moved outwards too.
        let outward_mps2 = turning_mps2 + GRAVITY_MPS2 * pad.car.motion.roll_rad;
        assert_near((b + d - a - c) / 2.0, spec.mass_kg * outward_mps2 * spec.mass_height_m / spec.axle_width_m, 0.03);
        assert_near(pad.car.motion.roll_rad.to_degrees(), spec.roll_deg_per_g * turning_mps2 / GRAVITY_MPS2, 0.05);
    }
}

#[test]
fn the_weight_is_shared_as_the_file_says_whatever_the_wheels_weigh() {
    let mut spec = plain();
    spec.suspension.front.unsprung_kg = Some(15.0);
    spec.suspension.rear.unsprung_kg = Some(70.0);
    for level in LEVELS {
        let mut pad = Pad::new(&spec, level, 0.0);
        pad.run(3.0, Controls::default());
        let [left_n, right_n, ..] = pad.car.wheels.load_n.map(f64::from);
        assert_near(left_n + right_n, spec.mass_kg * GRAVITY_MPS2 * spec.front_weight_share, 0.002);
    }
}

#[test]
fn a_flight_is_a_parabola_and_ends_in_one_landing() {
    for level in LEVELS {
        let mut pad = Pad::new(&plain(), level, 30.0).freewheeling();
        pad.car.motion.z_m += 0.2;
        pad.car.motion.climb_mps = 6.0;
        let start_m = pad.car.motion.z_m;
        let apex_m = 6.0 * 6.0 / (2.0 * GRAVITY_MPS2);
        for tick in 1..ticks(1.2) {
            pad.step();
            let time_s = tick as f64 * TICK_S;
            let expected_m = 6.0 * time_s - GRAVITY_MPS2 * time_s * time_s / 2.0;
            assert!((pad.car.motion.z_m - start_m - expected_m).abs() < 0.02 * apex_m, "{level:?} at {time_s} s");
            assert_near(pad.car.motion.position.x, 30.0 * time_s, 0.002);
            assert_eq!(pad.car.wheels.down(), 0);
        }
        pad.run(3.0, Controls::default());
        assert_near(pad.landings[0].closing_mps, 6.2, 0.03);
        assert!(pad.landings[1..].iter().all(|bounce| bounce.closing_mps < 2.5), "{level:?}: {:?}", pad.landings);
        assert_eq!(pad.car.wheels.down(), 4);
    }
}

/// Of the body's height and motion. What its springs hold is left out, so this is least when they are pressed.
fn energy_j(pad: &Pad) -> f64 {
    let motion = &pad.car.motion;
    let spin_rps = DVec3::new(motion.roll_rate_rps, motion.pitch_rate_rps, motion.yaw_rate_rps);
    let speed_squared = motion.velocity.extend(motion.climb_mps).length_squared();
    pad.factors.mass_kg * (GRAVITY_MPS2 * motion.z_m + speed_squared / 2.0)
        + spin_rps.dot(spin_rps * pad.model.inertia_kg_m2.as_dvec3()) / 2.0
}

#[test]
fn no_landing_gains_energy() {
    let mut random = Pcg64Mcg::seed_from_u64(1);
    for (level, rigid) in LEVELS.into_iter().flat_map(|level| [(level, false), (level, true)]) {
        for _ in 0..60 {
            let mut spec = plain();
            spec.suspension.rigid = Some(rigid);
            let mut pad = Pad::new(&spec, level, random.random_range(0.0..30.0)).freewheeling();
            let motion = &mut pad.car.motion;
            motion.forward = DVec2::from_angle(random.random_range(-PI..PI));
            motion.z_m = random.random_range(2.2..8.0);
            motion.pitch_rad = random.random_range(-0.9..0.9);
            motion.roll_rad = random.random_range(-PI..PI) * random.random_range(0.0..1.0);
            motion.roll_rate_rps = random.random_range(-1.0..1.0);
            motion.pitch_rate_rps = random.random_range(-0.5..0.5);
            let start = *motion;
            let mut flying_j = energy_j(&pad);
            for _ in 0..ticks(5.0) {
                pad.step();
                if pad.landings.is_empty() {
                    flying_j = energy_j(&pad);
                }
                // The wheels hang in flight, and so let the body be a few millimetres higher.
                let slack_j = 0.01 * pad.factors.mass_kg * GRAVITY_MPS2;
                assert!(energy_j(&pad) < flying_j + slack_j, "{level:?}, rigid {rigid}, from {start:?}");
            }
            assert!(!pad.landings.is_empty() && pad.car.motion.z_m > 0.2, "{level:?}, rigid {rigid}, from {start:?}");
        }
    }
}

#[test]
fn a_hard_landing_costs_speed() {
    for level in LEVELS {
        let [gentle_mps, hard_mps] = [0.2, 4.0].map(|drop_m| {
            let mut pad = Pad::new(&plain(), level, 30.0).freewheeling();
            pad.car.motion.z_m += drop_m;
            pad.run(3.0, Controls::default());
            pad.car.motion.speed_mps()
        });
        assert!(hard_mps < gentle_mps - 1.0, "{level:?}: {gentle_mps} {hard_mps}");
    }
}

#[test]
fn a_parked_car_stays_still_on_any_slope() {
    let gradients =
        [DVec2::ZERO, DVec2::new(0.1, 0.4), DVec2::new(-0.6, 0.0), DVec2::new(0.0, -1.0), DVec2::new(0.6, 1.0)];
    for (level, gradient) in LEVELS.into_iter().flat_map(|level| gradients.map(|it| (level, it))) {
        let model = CarModel::new(&CarSpec::default(), &Setup::default(), level);
        let mut pad = Pad::of(model, Plane { gradient, surface: Surface::Snow }, 0.0);
        pad.run(5.0, Controls { steer: 1.0, ..Controls::default() });
        let settled = pad.car.motion;
        pad.run(20.0, pad.car.controls);
        let motion = pad.car.motion;
        assert_eq!((motion.position, motion.forward), (DVec2::ZERO, DVec2::X), "{level:?} on {gradient}");
        let moved =
            [motion.z_m - settled.z_m, motion.pitch_rad - settled.pitch_rad, motion.roll_rad - settled.roll_rad];
        assert!(moved.iter().all(|moved| moved.abs() < 1e-5), "{level:?} on {gradient}: {moved:?}");
        assert!(motion.axes()[2].dot((-gradient).extend(1.0).normalize()) > 0.998);
    }
}

#[test]
fn only_detailed_physics_rolls_a_tall_car_over() {
    for level in LEVELS {
        let mut pad = Pad::new(&CarSpec { mass_height_m: 0.9, ..plain() }, level, 30.0).freewheeling();
        pad.run(6.0, Controls { steer: 0.4, ..Controls::default() });
        assert_eq!(pad.car.motion.roll_rad.abs() > 1.2, level == PhysicsLevel::Detailed, "{:?}", pad.car.motion);
    }
}
