//! A car's file, worked into the constants that a tick needs.

use std::f64::consts::TAU;

use glam::{DVec2, DVec3, Vec3};
use wide::f32x4;

use super::lanes::{LEFT, Vectors, axles};
use super::level::PhysicsLevel;
use super::springs::Springs;
use super::traction::{self, Tractions};
use super::tyre::Curve;
use crate::base::math::{GRAVITY_MPS2, at_least, at_most, lerp};
use crate::base::time::TICK_S;
use crate::sim::car::{Assists, Axles, CarSpec, Chassis, Compound, Drive, Setup, Slides};
use crate::sim::situation::Motion;
use crate::sim::track::Surface;

const TORQUE_SAMPLES: usize = 64;
const DRIVELINE_EFFICIENCY: f64 = 0.9;
/// Of the torque at the current revs, with the throttle shut at the redline.
pub(super) const ENGINE_BRAKING: f64 = 0.16;
const ALL_WHEEL_FRONT_SHARE: f64 = 0.42;
/// Of the whole car. It is what a wheel's inertia feels like at its tread.
const WHEEL_MASS_SHARE: f64 = 0.012;
/// At full throttle the clutch slips to hold the revs at this share of the redline, or at the peak of torque if lower.
const LAUNCH_REVS: f64 = 0.5;
/// The longest gearing of a set-up is this many times the car's own, and the shortest as many times shorter.
const GEARING_RANGE: f64 = 1.18;
/// Standard physics lowers a tall car's mass until it takes this many times its grip to tip it.
const TIPPING_MARGIN: f64 = 1.15;
/// The roof's corners, as shares of the body's length and width.
const ROOF_SHARES: DVec2 = DVec2::new(0.6, 0.8);
/// The bodywork rises this steeply beyond the axles, so that it stays clear until the car counts as tipped.
const OVERHANG_SLOPE: f64 = 0.35;
/// How far a tyre rolls while it takes up a slip, in its own radii.
const RELAXATION_RADII: f64 = 1.0;
/// A rear-drive car with less grip than this is made to drift.
const DRIFTING_GRIP: f64 = 1.0;
/// The automatic gearbox changes up within these percentages of the red line.
const UPSHIFT_PERCENT: std::ops::Range<u32> = 60..95;

#[derive(Clone, Copy, Debug)]
pub(super) struct Gear {
    pub rpm_per_mps: f64,
    pub newtons_per_nm: f64,
    /// The road speed at which the next gear pulls harder.
    pub upshift_mps: f64,
}

/// One kind of car, with one set-up, at one level of physics.
#[derive(Clone, Debug)]
pub struct CarModel {
    pub spec: CarSpec,
    pub level: PhysicsLevel,
    /// Half the body's length and width.
    pub half_size_m: DVec2,
    /// From the middle of the body to a corner.
    pub reach_m: f64,
    /// From the centre of mass.
    pub front_axle_m: f64,
    pub rear_axle_m: f64,
    /// Of the centre of mass above level ground, at rest with an empty tank.
    pub mass_height_m: f64,
    pub lock_rad: f64,
    /// The yaw inertia for each kilogram.
    pub gyration_m2: f64,
    pub brake_force_n: f64,
    pub paved: Curve,
    pub loose: Curve,
    /// How far the centre of mass is ahead of the body's middle.
    pub(super) mass_ahead_m: f64,
    pub(super) inertia_kg_m2: Vec3,
    pub(super) per_inertia: Vec3,
    /// From the centre of mass to the bottom of each tyre at rest, and to the corners of the roof.
    pub(super) treads_m: Vectors,
    pub(super) roof_m: Vectors,
    /// And to the lower corners of the nose and the tail.
    pub(super) bumpers_m: Vectors,
    pub(super) springs: Springs,
    pub(super) tractions: Tractions,
    /// Of each wheel's top to the left, at rest.
    pub(super) lean_rad: f32x4,
    /// The share of a change of slip that a tread takes up in a tick, for each m/s.
    pub(super) relaxation_per_mps: f32,
    pub(super) aero_front_share: f32,
    /// By the set-up, above the ride height that the car's downforce is given for.
    pub(super) raised_m: f32x4,
    pub(super) per_ride_height: f32,
    pub(super) gears: Vec<Gear>,
    pub(super) launch_rpm: f64,
    pub(super) differential_lock: f32,
    pub(super) wheel_mass_kg: f32,
    pub(super) weight_share: f32x4,
    pub(super) drive_share: f32x4,
    pub(super) per_resting_load: f32x4,
    is_made_to_drift: bool,
    torque_nm: [f64; TORQUE_SAMPLES + 2],
    samples_per_rpm: f64,
}

impl CarModel {
    /// The spec must have passed validation, and the set-up must be within its limits.
    pub fn new(spec: &CarSpec, setup: &Setup, level: PhysicsLevel) -> Self {
        let chassis = Chassis::of(spec, setup);
        let Axles { front, rear } = chassis.axles;
        let front_share = spec.front_weight_share;
        let front_axle_m = spec.wheelbase_m * (1.0 - front_share);
        let rear_axle_m = spec.wheelbase_m * front_share;
        let mass_ahead_m = spec.wheelbase_m / 2.0 - front_axle_m;
        let mass_height_m = match level {
            PhysicsLevel::Standard => chassis.mass_height_m.min(untippable_height_m(spec)),
            PhysicsLevel::Detailed => chassis.mass_height_m,
        };
        let half_size_m = DVec2::new(spec.body.length_m, spec.body.width_m) / 2.0;
        let roof_m = half_size_m * ROOF_SHARES;
        let overhang_m = half_size_m.x - spec.wheelbase_m / 2.0;
        let bumper_height_m = spec.tyres.radius_m + OVERHANG_SLOPE * overhang_m.max(0.0);
        let front_drive = match spec.drive {
            Drive::Front => 1.0,
            Drive::Rear => 0.0,
            Drive::All => ALL_WHEEL_FRONT_SHARE,
        };
        let lock = spec.gearbox.differential_lock;
        let paved = Curve::paved(&spec.tyres, level);
        let loose = Curve::loose(&spec.tyres);
        let inertia_kg_m2 = DVec3::new(chassis.roll_kg_m2, chassis.pitch_kg_m2, chassis.yaw_kg_m2).as_vec3();
        let weight_share = axles(front_share / 2.0, (1.0 - front_share) / 2.0);
        let samples_per_rpm = TORQUE_SAMPLES as f64 / spec.engine.redline_rpm;
        Self {
            spec: spec.clone(),
            level,
            half_size_m,
            reach_m: half_size_m.length(),
            front_axle_m,
            rear_axle_m,
            mass_height_m,
            lock_rad: spec.steering_lock_deg.to_radians(),
            gyration_m2: chassis.yaw_kg_m2 / spec.mass_kg,
            brake_force_n: spec.brakes.torque_nm / spec.tyres.radius_m,
            paved,
            loose,
            mass_ahead_m,
            inertia_kg_m2,
            per_inertia: Vec3::ONE / inertia_kg_m2,
            treads_m: Vectors {
                x: axles(front_axle_m, -rear_axle_m),
                y: LEFT * (spec.axle_width_m / 2.0) as f32,
                z: f32x4::splat(-mass_height_m as f32),
            },
            roof_m: Vectors {
                x: axles(roof_m.x - mass_ahead_m, -roof_m.x - mass_ahead_m),
                y: LEFT * roof_m.y as f32,
                z: f32x4::splat((spec.body.height_m - mass_height_m).max(spec.tyres.radius_m) as f32),
            },
            bumpers_m: Vectors {
                x: axles(half_size_m.x - mass_ahead_m, -half_size_m.x - mass_ahead_m),
                y: LEFT * roof_m.y as f32,
                z: f32x4::splat((bumper_height_m - mass_height_m) as f32),
            },
            springs: Springs::new(spec, &chassis, level),
            tractions: Tractions::new(&spec.tyres, &paved, &loose),
            lean_rad: LEFT * axles(front.camber_deg.to_radians(), rear.camber_deg.to_radians()),
            relaxation_per_mps: (TICK_S / (RELAXATION_RADII * spec.tyres.radius_m)) as f32,
            aero_front_share: (spec.aero.front_share + setup.wing_balance) as f32,
            raised_m: axles(front.raised_m, rear.raised_m),
            per_ride_height: (2.0 / (front.ride_height_m - front.raised_m + rear.ride_height_m - rear.raised_m)) as f32,
            gears: gears(spec, spec.gearbox.final_drive / libm::pow(GEARING_RANGE, setup.gearing)),
            launch_rpm: launch_rpm(spec),
            differential_lock: lerp(lock, f64::from(setup.differential > 0.0), setup.differential.abs()) as f32,
            wheel_mass_kg: (spec.mass_kg * WHEEL_MASS_SHARE) as f32,
            weight_share,
            drive_share: axles(front_drive / 2.0, (1.0 - front_drive) / 2.0),
            per_resting_load: f32x4::ONE / (weight_share * (spec.mass_kg * GRAVITY_MPS2) as f32),
            is_made_to_drift: spec.drive == Drive::Rear && spec.tyres.grip < DRIFTING_GRIP,
            torque_nm: std::array::from_fn(|sample| spec.engine.torque_nm(sample as f64 / samples_per_rpm)),
            samples_per_rpm,
        }
    }

    /// The point of the body that rests on the road midway between the axles, which is where its mesh has its origin.
    pub fn body_origin(&self, motion: &Motion) -> DVec3 {
        let [nose, _, roof] = motion.axes();
        let centre_of_mass = (motion.position + motion.forward * self.mass_ahead_m).extend(motion.z_m);
        centre_of_mass - nose * self.mass_ahead_m - roof * self.mass_height_m
    }

    #[inline]
    pub(super) fn torque_nm(&self, rpm: f64) -> f64 {
        let at = at_most(at_least(rpm * self.samples_per_rpm, 0.0), TORQUE_SAMPLES as f64);
        let sample = at as u8;
        let below = usize::from(sample).min(TORQUE_SAMPLES);
        lerp(self.torque_nm[below], self.torque_nm[below + 1], at - f64::from(sample))
    }

    /// The gear that pulls hardest at a speed.
    pub fn best_gear(&self, speed_mps: f64) -> i8 {
        self.gears.iter().take_while(|gear| gear.upshift_mps < speed_mps).count() as i8 + 1
    }

    /// What a surface's grip is worth to this car, on a kind of tyre.
    #[inline]
    pub fn grip_on(&self, surface: Surface, tyres: Compound) -> f64 {
        traction::grip_on(surface, &self.spec.tyres, tyres)
    }

    #[inline]
    pub fn curve_on(&self, surface: Surface) -> &Curve {
        if surface.is_loose() { &self.loose } else { &self.paved }
    }

    /// Whether these aids let this car slide on a road, rather than catch it.
    #[inline]
    pub fn holds_slides(&self, assists: Assists, road: Surface) -> bool {
        match assists.slides {
            Slides::Auto => self.is_made_to_drift || road.is_loose(),
            Slides::Catch => false,
            Slides::Hold => true,
        }
    }
}

fn untippable_height_m(spec: &CarSpec) -> f64 {
    let nearer_axle_m = spec.wheelbase_m * spec.front_weight_share.min(1.0 - spec.front_weight_share);
    nearer_axle_m.min(spec.axle_width_m / 2.0)
        / (TIPPING_MARGIN * spec.tyres.grip * spec.tyres.rear_grip_share.max(1.0))
}

fn launch_rpm(spec: &CarSpec) -> f64 {
    let engine = &spec.engine;
    let highest_rpm = LAUNCH_REVS * engine.redline_rpm;
    let stronger =
        |best_rpm: f64, rpm: f64| if engine.torque_nm(rpm) >= engine.torque_nm(best_rpm) { rpm } else { best_rpm };
    let points_rpm = engine.torque_rpm_nm.iter().map(|(rpm, _)| rpm.clamp(engine.idle_rpm, highest_rpm));
    if engine.is_electric() { 0.0 } else { points_rpm.chain([highest_rpm]).fold(engine.idle_rpm, stronger) }
}

fn gears(spec: &CarSpec, final_drive: f64) -> Vec<Gear> {
    let engine = &spec.engine;
    let ratios = &spec.gearbox.ratios;
    let gear = |(index, &ratio): (usize, &f64)| {
        let turns_per_m = ratio * final_drive / spec.tyres.radius_m;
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
