//! How fast each wheel turns, between the engine, its brake and the road.

use wide::f32x4;

use super::aids::{self, SlipLimits};
use super::drivetrain::{Speeds, drive_force_n};
use super::lanes::{across, axles, sum};
use super::patches::Patches;
use super::tyre::{PEAK_SLIP_RATIO, STIFFNESS};
use super::{CarFactors, CarModel, PhysicsLevel};
use crate::base::time::TICK_S;
use crate::sim::situation::CarSituation;

/// A fully locked differential moves this much force across for each m/s between its treads, for each newton of grip.
const DIFFERENTIAL_STIFFNESS: f32 = 0.35;
/// The engine's inertia makes a driven wheel this many times heavier to spin.
const DRIVEN_WHEEL_INERTIA: f32 = 4.0;
/// As a multiple of the rear tyres' grip, so that it always locks them.
const HANDBRAKE_STRENGTH: f64 = 2.0;
/// Traction control never cuts the engine's load below this share.
const LEAST_LOAD_SHARE: f64 = 0.1;

/// Moves each tread's spin towards the one at which the road balances the engine and the brake.
/// In standard physics wheels have no inertia, so they get there within a few ticks.
#[inline]
pub(super) fn spin_wheels(
    car: &mut CarSituation,
    model: &CarModel,
    factors: &CarFactors,
    patches: &Patches,
    forward_mps: f64,
    held: bool,
) {
    let spin_mps = f32x4::from_array(car.wheels.spin_mps);
    let tread_mps = patches.rolling_mps + spin_mps;
    let [_, _, rear_side_slip, _] = patches.side_slip.to_array();
    let oversteer = aids::oversteer(car, forward_mps, f64::from(rear_side_slip));
    let throttle = car.controls.throttle * f64::from(1.0 - oversteer.abs());
    let speeds = Speeds { forward_mps, tread_mps: sum(tread_mps * model.drive_share), held };
    let engine_n = drive_force_n(car, model, factors, throttle, speeds);

    let even_n = model.drive_share * engine_n as f32;
    let (drive_n, inertia_kg) = match factors.level {
        PhysicsLevel::Standard => (ideal_differential_n(even_n, patches), f32x4::ZERO),
        PhysicsLevel::Detailed => (limited_slip_n(even_n, tread_mps, model, patches), wheel_inertia_kg(model)),
    };
    let mut brake_n = aids::brake_forces_n(car, model, patches.grip_n, oversteer);
    let mut limits = aids::slip_limits(car, patches.side_slip, oversteer);
    if car.controls.handbrake {
        // It overcomes the engine and ABS too.
        brake_n += patches.grip_n * axles(0.0, HANDBRAKE_STRENGTH) + drive_n.abs() * axles(0.0, 1.0);
        limits.braking = limits.braking.fast_max(axles(0.0, f64::from(1.0 / PEAK_SLIP_RATIO)));
    }

    // Implicit in the tyre's stiffness, so it is stable at any speed.
    let unbalanced_n = drive_n - brake_n * patches.direction - patches.long_n;
    let resistance_n = inertia_kg * patches.peak_spin_mps * (1.0 / TICK_S as f32) + patches.grip_n * STIFFNESS;
    let free_mps = spin_mps + unbalanced_n * patches.peak_spin_mps / resistance_n;
    let (least_mps, most_mps) = spin_range_mps(&limits, patches, forward_mps);
    let spin_mps = free_mps.fast_max(least_mps).fast_min(most_mps);

    let wheels = &mut car.wheels;
    wheels.spin_mps = spin_mps.to_array();
    wheels.tread_mps = (patches.rolling_mps + spin_mps).to_array();
    wheels.abs_active = car.assists.abs && car.controls.brake > 0.0 && free_mps.simd_lt(least_mps).any();
    wheels.stability_control_active = oversteer != 0.0;
    wheels.traction_control_active = car.assists.traction_control && free_mps.simd_gt(most_mps).any();
    if wheels.traction_control_active && engine_n > 0.0 {
        // What the tyres can't take, the engine doesn't burn.
        car.drivetrain.load *= (sum(patches.long_n) / engine_n).clamp(LEAST_LOAD_SHARE, 1.0);
    }
}

/// Shares half of each axle's drive evenly, and sends the other half where the grip is.
#[inline]
fn ideal_differential_n(even_n: f32x4, patches: &Patches) -> f32x4 {
    even_n * (patches.grip_n / (patches.grip_n + across(patches.grip_n)) + 0.5)
}

/// Moves drive from the faster wheel of an axle to the slower. From half lock up, it can move all of it.
#[inline]
fn limited_slip_n(even_n: f32x4, tread_mps: f32x4, model: &CarModel, patches: &Patches) -> f32x4 {
    let (lock, axle_grip_n) = (model.spec.gearbox.differential_lock as f32, patches.grip_n + across(patches.grip_n));
    let per_mps_n = axle_grip_n * model.drive_share * (lock * DIFFERENTIAL_STIFFNESS);
    let most_n = even_n.abs() * (2.0 * lock).min(1.0);
    even_n + ((across(tread_mps) - tread_mps) * per_mps_n * 2.0).fast_max(-most_n).fast_min(most_n)
}

/// As felt at the tread.
#[inline]
fn wheel_inertia_kg(model: &CarModel) -> f32x4 {
    (model.drive_share * (2.0 * (DRIVEN_WHEEL_INERTIA - 1.0)) + 1.0) * model.wheel_mass_kg
}

/// The least and most spin that the aids allow. A brake can stop a wheel, but not turn it backwards.
#[inline]
fn spin_range_mps(limits: &SlipLimits, patches: &Patches, forward_mps: f64) -> (f32x4, f32x4) {
    let locked_mps = patches.rolling_mps.abs().fast_max(patches.peak_spin_mps);
    let stopping_mps = (limits.braking * patches.peak_spin_mps).fast_min(locked_mps);
    let spinning_mps = limits.driving * patches.peak_spin_mps;
    if forward_mps >= 0.0 { (-stopping_mps, spinning_mps) } else { (-spinning_mps, stopping_mps) }
}
