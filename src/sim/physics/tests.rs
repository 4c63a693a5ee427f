//! Both physics levels against closed-form answers, and the character of each kind of drive.

use glam::DVec2;

use super::factors::AIR_KG_PER_M3;
use super::*;
use crate::base::math::GRAVITY_MPS2;
use crate::base::time::ticks;
use crate::sim::car::{AeroSpec, Assists, CarSpec, Compound, Controls, Drive, DriverInput};
use crate::sim::situation::CarSituation;
use crate::sim::track::Surface;

const LEVELS: [PhysicsLevel; 2] = [PhysicsLevel::Standard, PhysicsLevel::Detailed];

/// Hardly any air, and the same tyres all round, so that simple formulas apply.
fn plain() -> CarSpec {
    let mut spec = CarSpec::default();
    spec.aero = AeroSpec { drag_area_m2: 0.1, downforce_area_m2: 0.0, ..spec.aero };
    spec.tyres.rear_grip_share = 1.0;
    spec
}

struct Pad {
    car: CarSituation,
    model: CarModel,
    factors: CarFactors,
    ground: Ground,
}

impl Pad {
    fn new(spec: &CarSpec, level: PhysicsLevel, speed_mps: f64) -> Self {
        let (model, mut car) = (CarModel::new(spec), CarSituation::default());
        (car.motion.forward, car.motion.velocity) = (DVec2::X, DVec2::X * speed_mps);
        car.drivetrain.gear = model.best_gear(speed_mps);
        condition::fit_tyres(&mut car, Compound::Soft);
        Self { factors: CarFactors::refresh(&mut car, &model, level, 0.0), car, model, ground: Ground::default() }
    }

    fn step(&mut self) {
        step(&mut self.car, &self.model, &self.factors, &self.ground, false);
    }

    fn run(&mut self, seconds: f64, controls: Controls) {
        self.car.controls = controls;
        (0..ticks(seconds)).for_each(|_| self.step());
    }

    /// Returns the largest slide angle on the way.
    fn press(&mut self, seconds: f64, input: DriverInput) -> f64 {
        let mut ramps = KeyRamps::default();
        (0..ticks(seconds)).fold(0.0, |most_rad: f64, _| {
            self.car.controls = ramps.controls(&input, &self.car, &self.model, false);
            self.step();
            let velocity = self.car.motion.local_velocity();
            most_rad.max(if velocity.length() > 5.0 { velocity.to_angle().abs() } else { 0.0 })
        })
    }

    /// Drives anticlockwise round a banked circle, ever faster, and returns the speed at which it runs wide.
    fn fastest_round(spec: &CarSpec, level: PhysicsLevel, radius_m: f64, bank_rad: f64) -> f64 {
        let mut pad = Self::new(spec, level, 15.0);
        pad.car.motion.position = DVec2::new(0.0, -radius_m);
        for tick in 0.. {
            let (motion, wanted_mps) = (pad.car.motion, 15.0 + f64::from(tick) * 4e-4);
            let (outward, distance_m) = motion.position.normalize_and_length();
            if distance_m > radius_m + 2.0 {
                break;
            }
            pad.ground =
                Ground { gradient: outward * bank_rad.tan(), cupping_per_m: bank_rad.tan() / radius_m, ..pad.ground };
            let wide = 0.04 * (distance_m - radius_m) + 0.03 * motion.velocity.dot(outward);
            let yawing = 0.4 * (motion.speed_mps() / radius_m - motion.yaw_rate_rps);
            pad.car.controls.steer =
                (spec.wheelbase_m / radius_m + wide + yawing).clamp(-0.2, 0.2) / pad.model.lock_rad;
            pad.car.controls.throttle = (0.5 * (wanted_mps - motion.speed_mps())).clamp(0.0, 1.0);
            pad.step();
            assert!(tick < 200_000, "it never ran wide");
        }
        pad.car.motion.speed_mps()
    }
}

#[track_caller]
fn assert_near(found: f64, expected: f64, share: f64) {
    assert!((found / expected - 1.0).abs() < share, "{found} is not within {share} of {expected}");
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
        assert_near(Pad::fastest_round(&plain(), level, 60.0, 0.0), (1.2 * GRAVITY_MPS2 * 60.0).sqrt(), 0.05);
    }
}

#[test]
fn a_banked_turn_allows_the_textbook_speed() {
    let rise = 0.25_f64;
    let expected_mps = (GRAVITY_MPS2 * 60.0 * (1.2 + rise) / (1.0 - 1.2 * rise)).sqrt();
    let mut spec = plain();
    spec.engine.torque_rpm_nm = vec![(1000.0, 500.0)];
    for level in LEVELS {
        assert_near(Pad::fastest_round(&spec, level, 60.0, rise.atan()), expected_mps, 0.09);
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
        assert_near(Envelope::measure(&pad.model, level).top_speed_mps, expected_mps, 0.005);
    }
}

#[test]
fn load_moves_forward_under_braking_and_outward_in_a_turn() {
    let spec = plain();
    for level in LEVELS {
        let mut pad = Pad::new(&spec, level, 40.0);
        pad.run(1.5, Controls { brake: 0.4, ..Controls::default() });
        let ([a, b, c, d], acceleration) = (pad.car.wheels.load_n.map(f64::from), pad.car.motion.acceleration);
        assert_near(a + b + c + d, spec.mass_kg * GRAVITY_MPS2, 1e-4);
        let gained_n = a + b - spec.mass_kg * GRAVITY_MPS2 * spec.front_weight_share;
        assert_near(gained_n, -spec.mass_kg * acceleration.x * spec.mass_height_m / spec.wheelbase_m, 0.03);

        pad.run(3.0, Controls { steer: 0.05, throttle: 0.15, ..Controls::default() });
        let ([a, b, c, d], acceleration) = (pad.car.wheels.load_n.map(f64::from), pad.car.motion.acceleration);
        assert_near(
            (b + d - a - c) / 2.0,
            spec.mass_kg * acceleration.y * spec.mass_height_m / spec.axle_width_m,
            0.03,
        );
    }
}

#[test]
fn a_car_at_rest_stays_at_rest_even_on_a_banking() {
    for (level, gradient) in
        LEVELS.into_iter().flat_map(|level| [DVec2::ZERO, DVec2::new(0.1, 0.4)].map(|it| (level, it)))
    {
        let mut pad = Pad::new(&CarSpec::default(), level, 0.0);
        pad.ground.gradient = gradient;
        pad.run(20.0, Controls { steer: 1.0, ..Controls::default() });
        assert_eq!((pad.car.motion.position, pad.car.motion.forward), (DVec2::ZERO, DVec2::X));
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
fn with_assists_no_mix_of_keys_spins_the_car_but_the_handbrake_swings_it() {
    let left = DriverInput { left: true, ..DriverInput::default() };
    let right = DriverInput { right: true, ..DriverInput::default() };
    for (level, speed_mps) in LEVELS.into_iter().flat_map(|level| [15.0, 35.0, 60.0].map(|it| (level, it))) {
        for (accelerate, brake) in [(false, false), (true, false), (false, true)] {
            let mut pad = Pad::new(&CarSpec::default(), level, speed_mps);
            for keys in [left, right, left] {
                let slide_rad = pad.press(1.0, DriverInput { accelerate, brake, ..keys });
                assert!(slide_rad < 0.3, "{slide_rad} rad at {speed_mps} m/s, {level:?}, {accelerate} {brake}");
            }
        }
        assert!(Pad::new(&CarSpec::default(), level, 20.0).press(1.2, DriverInput { handbrake: true, ..left }) > 0.4);
    }
}

#[test]
fn only_detailed_physics_lets_the_body_overshoot_and_an_open_differential_spin_one_wheel() {
    for level in LEVELS {
        let mut spec = plain();
        spec.gearbox.differential_lock = 0.0;
        let mut pad = Pad::new(&spec, level, 50.0);
        pad.car.assists.automatic_gears = false;
        let pitches: Vec<f64> = (0..100)
            .map(|_| {
                pad.run(0.01, Controls { brake: 0.3, ..Controls::default() });
                -pad.car.motion.pitch_rad / -pad.car.motion.acceleration.x
            })
            .collect();
        let overshoots = pitches.iter().any(|pitch| *pitch > 1.03 * pitches[99]);
        assert_eq!(overshoots, level == PhysicsLevel::Detailed);
    }
    let [open_mps, locked_mps] = [0.0, 1.0].map(|lock| {
        let mut spec = plain();
        spec.gearbox.differential_lock = lock;
        let mut pad = Pad::new(&spec, PhysicsLevel::Detailed, 5.0);
        (pad.car.assists.traction_control, pad.ground.surfaces[2]) = (false, Surface::Snow);
        pad.run(0.4, Controls { throttle: 0.8, ..Controls::default() });
        pad.car.wheels.tread_mps[2] - pad.car.wheels.tread_mps[3]
    });
    assert!(open_mps > 4.0 && locked_mps < open_mps / 3.0, "{open_mps} {locked_mps}");
}

#[test]
fn rain_wear_damage_fuel_and_cold_each_cost_grip() {
    let model = CarModel::new(&CarSpec::default());
    let grip = |wetness: f64, change: fn(&mut CarSituation)| {
        let mut car = CarSituation::default();
        condition::fit_tyres(&mut car, Compound::Soft);
        change(&mut car);
        CarFactors::refresh(&mut car, &model, PhysicsLevel::Detailed, wetness);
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
