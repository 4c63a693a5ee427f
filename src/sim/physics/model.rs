//! A car's file, worked into the constants that a tick needs.

use std::f64::consts::TAU;

use glam::DVec2;
use wide::f32x4;

use super::lanes::{LEFT, axles};
use crate::base::math::{GRAVITY_MPS2, lerp};
use crate::sim::car::{CarSpec, Drive};
use crate::sim::track::Surface;

const TORQUE_SAMPLES: usize = 64;
const DRIVELINE_EFFICIENCY: f64 = 0.9;
const ALL_WHEEL_FRONT_SHARE: f64 = 0.42;
/// Stiffer rear tyres keep a car stable below the limit.
const REAR_PEAK_SLIP_SHARE: f64 = 0.75;
/// The undriven axle takes this much more than its share of the roll, which keeps the driven tyres loaded.
const ROLL_BIAS: f64 = 0.07;
const PITCH_PER_ROLL: f64 = 0.55;
/// Of the whole car. It is what a wheel's inertia feels like at its tread.
const WHEEL_MASS_SHARE: f64 = 0.012;
/// The yaw inertia, as a share of what it would be with all the mass on the axles.
const YAW_INERTIA_SHARE: f64 = 0.9;
/// The automatic gearbox changes up within these percentages of the red line.
const UPSHIFT_PERCENT: std::ops::Range<u32> = 60..95;

#[derive(Clone, Copy, Debug)]
pub(super) struct Gear {
    pub rpm_per_mps: f64,
    pub newtons_per_nm: f64,
    /// The road speed at which the next gear pulls harder.
    pub upshift_mps: f64,
}

#[derive(Clone, Debug)]
pub struct CarModel {
    pub spec: CarSpec,
    /// Half the body's length and width.
    pub half_size_m: DVec2,
    /// From the middle of the body to a corner.
    pub reach_m: f64,
    /// From the centre of mass.
    pub front_axle_m: f64,
    pub rear_axle_m: f64,
    pub lock_rad: f64,
    /// Of the front tyres, and then the rear.
    pub peak_slip_rad: [f64; 2],
    /// The yaw inertia for each kilogram.
    pub gyration_m2: f64,
    pub brake_force_n: f64,
    /// How far the centre of mass is ahead of the body's middle.
    pub(super) mass_ahead_m: f64,
    pub(super) gears: Vec<Gear>,
    pub(super) roll_rad_per_mps2: f64,
    pub(super) pitch_rad_per_mps2: f64,
    pub(super) wheel_mass_kg: f32,
    pub(super) wheel_ahead_m: f32x4,
    pub(super) wheel_left_m: f32x4,
    pub(super) weight_share: f32x4,
    pub(super) drive_share: f32x4,
    pub(super) per_peak_slip: f32x4,
    pub(super) per_resting_load: f32x4,
    /// The load that each wheel gains for each kilogram of car and radian of pitch or roll.
    pub(super) pitch_load: f32x4,
    pub(super) roll_load: f32x4,
    torque_nm: [f64; TORQUE_SAMPLES + 2],
    samples_per_rpm: f64,
}

impl CarModel {
    /// The spec must have passed validation.
    pub fn new(spec: &CarSpec) -> Self {
        let front_share = spec.front_weight_share;
        let (front_axle_m, rear_axle_m) = (spec.wheelbase_m * (1.0 - front_share), spec.wheelbase_m * front_share);
        let half_size_m = DVec2::new(spec.body.length_m, spec.body.width_m) / 2.0;
        let (front_drive, front_roll) = match spec.drive {
            Drive::Front => (1.0, front_share - ROLL_BIAS),
            Drive::Rear => (0.0, front_share + ROLL_BIAS),
            Drive::All => (ALL_WHEEL_FRONT_SHARE, front_share),
        };
        let peak_slip_rad = [1.0, REAR_PEAK_SLIP_SHARE].map(|share| spec.tyres.peak_slip_deg.to_radians() * share);
        let roll_rad_per_mps2 = spec.roll_deg_per_g.to_radians() / GRAVITY_MPS2;
        let pitch_rad_per_mps2 = roll_rad_per_mps2 * PITCH_PER_ROLL;
        let pitch_load = spec.mass_height_m / spec.wheelbase_m / 2.0 / pitch_rad_per_mps2;
        let roll_load = spec.mass_height_m / spec.axle_width_m / roll_rad_per_mps2;
        let weight_share = axles(front_share / 2.0, (1.0 - front_share) / 2.0);
        let samples_per_rpm = TORQUE_SAMPLES as f64 / spec.engine.redline_rpm;
        Self {
            spec: spec.clone(),
            half_size_m,
            reach_m: half_size_m.length(),
            front_axle_m,
            rear_axle_m,
            lock_rad: spec.steering_lock_deg.to_radians(),
            peak_slip_rad,
            gyration_m2: YAW_INERTIA_SHARE * front_axle_m * rear_axle_m,
            brake_force_n: spec.brakes.torque_nm / spec.tyres.radius_m,
            mass_ahead_m: spec.wheelbase_m / 2.0 - front_axle_m,
            gears: gears(spec),
            roll_rad_per_mps2,
            pitch_rad_per_mps2,
            wheel_mass_kg: (spec.mass_kg * WHEEL_MASS_SHARE) as f32,
            wheel_ahead_m: axles(front_axle_m, -rear_axle_m),
            wheel_left_m: LEFT * (spec.axle_width_m / 2.0) as f32,
            weight_share,
            drive_share: axles(front_drive / 2.0, (1.0 - front_drive) / 2.0),
            per_peak_slip: axles(1.0 / peak_slip_rad[0], 1.0 / peak_slip_rad[1]),
            per_resting_load: f32x4::ONE / (weight_share * (spec.mass_kg * GRAVITY_MPS2) as f32),
            pitch_load: axles(-pitch_load, pitch_load),
            roll_load: -LEFT * axles(roll_load * front_roll, roll_load * (1.0 - front_roll)),
            torque_nm: std::array::from_fn(|sample| spec.engine.torque_nm(sample as f64 / samples_per_rpm)),
            samples_per_rpm,
        }
    }

    #[inline]
    pub(super) fn torque_nm(&self, rpm: f64) -> f64 {
        let at = (rpm * self.samples_per_rpm).min(TORQUE_SAMPLES as f64);
        let sample = (at as u32 as usize).min(TORQUE_SAMPLES);
        lerp(self.torque_nm[sample], self.torque_nm[sample + 1], at - sample as f64)
    }

    /// The gear that pulls hardest at a speed.
    pub fn best_gear(&self, speed_mps: f64) -> i8 {
        self.gears.iter().take_while(|gear| gear.upshift_mps < speed_mps).count() as i8 + 1
    }

    /// What a surface's grip is worth to this car's tyres.
    #[inline]
    pub fn grip_on(&self, surface: Surface) -> f64 {
        if surface.is_loose() { surface.grip() * self.spec.tyres.loose_grip_share } else { surface.grip() }
    }
}

fn gears(spec: &CarSpec) -> Vec<Gear> {
    let (engine, ratios) = (&spec.engine, &spec.gearbox.ratios);
    let gear = |(index, &ratio): (usize, &f64)| {
        let turns_per_m = ratio * spec.gearbox.final_drive / spec.tyres.radius_m;
        let rpm_per_mps = turns_per_m * 60.0 / TAU;
        let upshift_mps = ratios.get(index + 1).map_or(f64::MAX, |next| {
            let next_pulls_harder =
                |rpm: &f64| engine.torque_nm(rpm * next / ratio) * next > engine.torque_nm(*rpm) * ratio;
            let mut revs = UPSHIFT_PERCENT.map(|percent| engine.redline_rpm * f64::from(percent) / 100.0);
            let latest_rpm = engine.redline_rpm * (f64::from(UPSHIFT_PERCENT.end) / 100.0);
            revs.find(next_pulls_harder).unwrap_or(latest_rpm) / rpm_per_mps
        });
        Gear { rpm_per_mps, newtons_per_nm: turns_per_m * DRIVELINE_EFFICIENCY, upshift_mps }
    };
    ratios.iter().enumerate().map(gear).collect()
}
