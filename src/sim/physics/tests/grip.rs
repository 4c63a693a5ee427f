//! Braking, cornering and driving against closed-form answers, and the character of each kind of drive.

use glam::DVec2;
use wide::f32x4;

use super::pad::{LEVELS, Pad, assert_near, plain};
use crate::base::math::{AIR_KG_PER_M3, GRAVITY_MPS2};
use crate::sim::car::{Assists, CarSpec, Compound, Controls, Drive, Setup};
use crate::sim::physics::{CarFactors, CarModel, Envelope, Footing, PhysicsLevel, condition, stand, step};
use crate::sim::situation::CarSituation;
use crate::sim::track::{Ground, Plane, Probe, Surface, Terrain};

/// A banking round the origin.
struct Cone {
    rise: f64,
}

impl Terrain for Cone {
    fn ground(&self, probe: &Probe) -> Ground {
        let ahead_m = probe.ahead_m + probe.position.dot(probe.forward) as f32;
        let left_m = probe.left_m + probe.forward.perp_dot(probe.position) as f32;
        let radius_m = (ahead_m * ahead_m + left_m * left_m).sqrt();
        let rise = f32x4::splat(self.rise as f32);
        Ground {
            height_m: radius_m * rise - probe.base_m as f32,
            slope_ahead: rise * ahead_m / radius_m,
            slope_left: rise * left_m / radius_m,
            ..Plane::default().ground(probe)
        }
    }
}

/// Drives anticlockwise round a banked circle, ever faster, and returns the speed at which it runs wide.
fn fastest_round(spec: &CarSpec, level: PhysicsLevel, radius_m: f64, rise: f64) -> f64 {
    let cone = Cone { rise };
    let Pad { mut car, model, factors, .. } = Pad::new(spec, level, 15.0);
    car.motion.position = DVec2::new(0.0, -radius_m);
    stand(&mut car, &model, &cone);
    for tick in 0.. {
        let motion = car.motion;
        let wanted_mps = 15.0 + f64::from(tick) * 4e-4;
        let (outward, distance_m) = motion.position.normalize_and_length();
        if distance_m > radius_m + 2.0 {
            break;
        }
        let wide = 0.04 * (distance_m - radius_m) + 0.03 * motion.velocity.dot(outward);
        let yawing = 0.4 * (motion.speed_mps() / radius_m - motion.yaw_rate_rps);
        car.controls.steer = (spec.wheelbase_m / radius_m + wide + yawing).clamp(-0.2, 0.2) / model.lock_rad;
        car.controls.throttle = (0.5 * (wanted_mps - motion.speed_mps())).clamp(0.0, 1.0);
        let footing = Footing::of(&car, &model, &cone);
        step(&mut car, &model, &factors, (&cone, &footing), false);
        assert!(tick < 200_000, "it never ran wide");
    }
    car.motion.speed_mps()
}

/// Level asphalt, with snow under the left rear wheel.
struct IcyPatch;

impl Terrain for IcyPatch {
    fn ground(&self, probe: &Probe) -> Ground {
        let mut ground = Plane::default().ground(probe);
        ground.surfaces[2] = Surface::Snow;
        ground
    }
}

#[test]
fn braking_distance_follows_from_friction() {
    for level in LEVELS {
        let mut pad = Pad::new(&plain(), level, 40.0);
        pad.run(8.0, Controls { brake: 1.0, ..Controls::default() });
        assert_eq!(pad.car.motion.speed_mps(), 0.0);
        assert_near(pad.car.motion.position.x, 40.0 * 40.0 / (2.0 * 1.2 * GRAVITY_MPS2), 0.07);
    }
}

#[test]
fn without_abs_the_wheels_lock_and_the_stop_is_longer() {
    for level in LEVELS {
        let [with_m, without_m] = [true, false].map(|abs| {
            let mut spec = plain();
            spec.brakes.torque_nm = 12_000.0;
            let mut pad = Pad::new(&spec, level, 40.0);
            pad.car.assists.abs = abs;
            pad.run(1.0, Controls { brake: 1.0, ..Controls::default() });
            assert_eq!(pad.car.wheels.tread_mps[0].abs() < 0.1, !abs);
            pad.run(7.0, pad.car.controls);
            pad.car.motion.position.x
        });
        assert!(without_m > 1.02 * with_m);
    }
}

#[test]
fn skid_pad_speed_follows_from_friction() {
    for level in LEVELS {
        assert_near(fastest_round(&plain(), level, 60.0, 0.0), (1.2 * GRAVITY_MPS2 * 60.0).sqrt(), 0.05);
    }
}

#[test]
fn a_banked_turn_allows_the_textbook_speed() {
    let rise = 0.25_f64;
    let expected_mps = (GRAVITY_MPS2 * 60.0 * (1.2 + rise) / (1.0 - 1.2 * rise)).sqrt();
    let mut spec = plain();
    spec.engine.torque_rpm_nm = vec![(1000.0, 500.0)];
    for level in LEVELS {
        assert_near(fastest_round(&spec, level, 60.0, rise), expected_mps, 0.09);
    }
}

#[test]
fn top_speed_is_where_drag_uses_all_the_power() {
    let mut spec = plain();
    spec.aero.drag_area_m2 = 1.2;
    spec.engine.torque_rpm_nm = vec![(1000.0, 250.0)];
    let pull_n =
        250.0 * 3.5 * 0.9 / spec.tyres.radius_m - Surface::Asphalt.rolling_drag() * spec.mass_kg * GRAVITY_MPS2;
    let expected_mps = (2.0 * pull_n / (AIR_KG_PER_M3 * 1.2)).sqrt();
    for level in LEVELS {
        let mut pad = Pad::new(&spec, level, 0.0);
        pad.run(120.0, Controls { throttle: 1.0, ..Controls::default() });
        assert_near(pad.car.motion.speed_mps(), expected_mps, 0.005);
        assert_near(Envelope::measure(&pad.model).top_speed_mps, expected_mps, 0.005);
    }
}

#[test]
fn power_in_a_turn_pushes_front_drive_wide_and_swings_rear_drive_round() {
    for level in LEVELS {
        let [front, all, rear] = [Drive::Front, Drive::All, Drive::Rear].map(|drive| {
            let mut pad = Pad::new(&CarSpec { drive, ..CarSpec::default() }, level, 13.0);
            pad.car.assists = Assists { automatic_gears: true, ..Assists::all(false) };
            pad.run(1.0, Controls { steer: 0.3, throttle: 0.25, ..Controls::default() });
            pad.run(0.8, Controls { steer: 0.3, throttle: 1.0, ..Controls::default() });
            pad.car.motion
        });
        assert!(front.acceleration.y < all.acceleration.y && all.acceleration.y < rear.acceleration.y);
        assert!(rear.yaw_rate_rps > 2.0 * front.yaw_rate_rps.max(all.yaw_rate_rps));
        assert!(all.speed_mps() > front.speed_mps().max(rear.speed_mps()));
    }
}

#[test]
fn an_open_differential_spins_one_wheel_in_detailed_physics() {
    let [open_mps, locked_mps] = [0.0, 1.0].map(|lock| {
        let mut spec = plain();
        spec.gearbox.differential_lock = lock;
        let mut pad = Pad::new(&spec, PhysicsLevel::Detailed, 5.0);
        pad.car.assists.traction_control = false;
        pad.car.controls.throttle = 0.8;
        for _ in 0..200 {
            let footing = Footing::of(&pad.car, &pad.model, &IcyPatch);
            step(&mut pad.car, &pad.model, &pad.factors, (&IcyPatch, &footing), false);
        }
        pad.car.wheels.tread_mps[2] - pad.car.wheels.tread_mps[3]
    });
    assert!(open_mps > 4.0 && locked_mps < open_mps / 3.0, "{open_mps} {locked_mps}");
}

#[test]
fn rain_wear_damage_fuel_and_cold_each_cost_grip() {
    let model = CarModel::new(&CarSpec::default(), &Setup::default(), PhysicsLevel::Detailed);
    let grip = |wetness: f64, change: fn(&mut CarSituation)| {
        let mut car = CarSituation::default();
        condition::fit_tyres(&mut car, Compound::Soft);
        change(&mut car);
        CarFactors::refresh(&mut car, &model, wetness);
        car.condition.grip_share
    };
    let changes: [fn(&mut CarSituation); 7] = [
        |car| car.condition.tyre_wear = [0.5; 4],
        |car| car.condition.damage = 0.3,
        |car| car.condition.fuel_l = 60.0,
        |car| car.condition.tyre_temperature_c = [30.0; 4],
        |car| car.condition.tyre_pressure_kpa = [150.0; 4],
        |car| condition::fit_tyres(car, Compound::Hard),
        |car| condition::fit_tyres(car, Compound::Wet),
    ];
    assert!(changes.iter().all(|change| grip(0.0, *change) < grip(0.0, |_| ())));
    assert!(grip(1.0, |_| ()) < grip(1.0, changes[6]) && grip(1.0, changes[6]) < grip(0.0, changes[6]));
}
