//! How fast each wheel turns, between the engine, its brake and the road.

use wide::f32x4;

use super::aids::{Aids, FREE_SLIP, SlipLimits};
use super::drivetrain::{Speeds, drive_force_n};
use super::lanes::{across, axles, sum};
use super::patches::Patches;
use super::{CarFactors, CarModel, PhysicsLevel};
use crate::base::time::TICK_S;
use crate::sim::situation::CarSituation;

/// A fully locked differential moves this much force across for each m/s between its treads, for each newton of grip.
const DIFFERENTIAL_STIFFNESS: f32 = 0.35;
/// The engine's inertia makes a driven wheel this many times heavier to spin.
const DRIVEN_WHEEL_INERTIA: f32 = 4.0;
/// Standard physics: the share of its inertia that a wheel keeps, for when it is off the ground.
const STANDARD_INERTIA_SHARE: f32 = 0.02;
/// There an open differential sends the first share of its drive where the grip is, and a solid axle the second.
const SEEKING_SHARES: [f32; 2] = [0.25, 0.9];
/// As a multiple of the rear tyres' grip, so that it always locks them.
const HANDBRAKE_STRENGTH: f64 = 2.0;
/// Traction control never cuts the engine's load below this share.
const LEAST_LOAD_SHARE: f64 = 0.1;
/// Less spin counts as none. A rolling wheel's would dwindle into subnormal floats, which processors are slow with.
const LEAST_SPIN_MPS: f32 = 1e-6;

/// Moves each tread's spin towards the one at which the road balances the engine and the brake.
/// In standard physics wheels have almost no inertia, so they get there within a few ticks.
#[inline(always)]
pub(super) fn spin_wheels(
    car: &mut CarSituation,
    model: &CarModel,
    factors: &CarFactors,
    (patches, aids): (&Patches, &Aids),
    forward_mps: f64,
    held: bool,
) {
    let spin_mps = f32x4::from_array(car.wheels.spin_mps);
    let tread_mps = patches.rolling_mps + spin_mps;
    let throttle = car.controls.throttle * aids.throttle_share(model);
    let speeds = Speeds { forward_mps, tread_mps: sum(tread_mps * model.drive_share), held };
    let engine_n = drive_force_n(car, model, factors, throttle, speeds);

    let even_n = model.drive_share * engine_n as f32;
    let (drive_n, inertia_kg) = match model.level {
        PhysicsLevel::Standard => {
            (ideal_differential_n(even_n, model, patches), f32x4::splat(model.wheel_mass_kg * STANDARD_INERTIA_SHARE))
        }
        PhysicsLevel::Detailed => (limited_slip_n(even_n, tread_mps, model, patches), wheel_inertia_kg(model)),
    };
    let mut brake_n = brake_forces_n(car, model);
    let mut limits = aids.slip_limits(car, model.level, patches);
    if car.controls.handbrake {
        // It overcomes the engine and ABS too.
        brake_n += patches.grip_n * axles(0.0, HANDBRAKE_STRENGTH) + drive_n.abs() * axles(0.0, 1.0);
        limits.braking = limits.braking.fast_max(axles(0.0, f64::from(FREE_SLIP)));
    }

    // Implicit in the tyre's stiffness, so it is stable at any speed.
    let unbalanced_n = drive_n - brake_n * patches.direction - patches.long_n;
    let resistance_n = inertia_kg * patches.peak_spin_mps * (1.0 / TICK_S as f32) + patches.stiffness_n;
    let free_mps = spin_mps + unbalanced_n * patches.peak_spin_mps / resistance_n;
    let (least_mps, most_mps) = spin_range_mps(&limits, patches, forward_mps);
    let spin_mps =
        free_mps.abs().simd_gt(f32x4::splat(LEAST_SPIN_MPS)) & free_mps.fast_max(least_mps).fast_min(most_mps);

    let wheels = &mut car.wheels;
    wheels.spin_mps = spin_mps.to_array();
    wheels.tread_mps = (patches.rolling_mps + spin_mps).to_array();
    wheels.abs_active = car.assists.abs && car.controls.brake > 0.0 && free_mps.simd_lt(least_mps).any();
    wheels.stability_control_active = aids.oversteer != 0.0;
    wheels.traction_control_active = car.assists.traction_control && free_mps.simd_gt(most_mps).any();
    if wheels.traction_control_active && engine_n > 0.0 {
        // What the tyres can't take, the engine doesn't burn.
        car.drivetrain.load *= (sum(patches.long_n) / engine_n).clamp(LEAST_LOAD_SHARE, 1.0);
    }
}

/// The most force that each brake can put on its tread.
#[inline]
fn brake_forces_n(car: &CarSituation, model: &CarModel) -> f32x4 {
    let own_share = model.spec.brakes.front_share;
    // The bias can't move braking to an axle that has no brakes.
    let has_both = own_share > 0.0 && own_share < 1.0;
    let front_share = if has_both { (own_share + car.setup.brake_bias).clamp(0.0, 1.0) } else { own_share };
    let each_n = car.controls.brake * model.brake_force_n / 2.0;
    axles(each_n * front_share, each_n * (1.0 - front_share))
}

/// Sends some of each axle's drive where the grip is, and shares the rest evenly.
#[inline]
fn ideal_differential_n(even_n: f32x4, model: &CarModel, patches: &Patches) -> f32x4 {
    let [open, solid] = SEEKING_SHARES;
    let seeking = open + (solid - open) * model.differential_lock;
    let neighbour_n = across(patches.grip_n);
    even_n * ((patches.grip_n - neighbour_n) * seeking / (patches.grip_n + neighbour_n + 1.0) + 1.0)
}

/// Moves drive from the faster wheel of an axle to the slower. From half lock up, it can move all of it.
#[inline]
fn limited_slip_n(even_n: f32x4, tread_mps: f32x4, model: &CarModel, patches: &Patches) -> f32x4 {
    let lock = model.differential_lock;
    let axle_grip_n = patches.grip_n + across(patches.grip_n);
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
