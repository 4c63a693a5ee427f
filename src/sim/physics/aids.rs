//! ABS, traction control and stability control. They only ever take away drive or move braking about.

use wide::f32x4;

use super::CarModel;
use super::lanes::{LEFT, axles};
use crate::base::math::ramp;
use crate::sim::situation::CarSituation;

/// Where nothing limits it, a wheel's slip stops here: far past the peak, and still quick to recover.
const FREE_SLIP: f32 = 12.0;
/// Stability control starts and is fully on at these rear slips, where 1 is the peak.
const STABILITY_SLIPS: [f64; 2] = [0.85, 1.7];
const STABILITY_MIN_MPS: f64 = 5.0;
/// Of the outer front tyre's grip.
const STABILITY_BRAKING: f32 = 0.55;
/// The share of their braking that it takes off the inner wheels.
const STABILITY_RELIEF: f32 = 0.8;
/// The rear tyres keep a reserve, so that the car stays straight.
const ABS: Allowance = Allowance { combined: [1.05, 0.62], least: [0.6, 0.14] };
const TRACTION_CONTROL: Allowance = Allowance { combined: [1.05, 0.92], least: [0.4, 0.2] };

/// The slip that an aid allows the front tyres and the rear, in units of the peak.
struct Allowance {
    combined: [f64; 2],
    /// Lengthwise, however hard the tyre is cornering.
    least: [f64; 2],
}

impl Allowance {
    #[inline]
    fn lengthwise(&self, side_slip: f32x4) -> f32x4 {
        let [combined, least] = [self.combined, self.least].map(|[front, rear]| axles(front, rear));
        (combined * combined - side_slip * side_slip).fast_max(least * least).sqrt()
    }
}

/// The lengthwise slip that the aids allow each tyre, in units of its peak.
pub(super) struct SlipLimits {
    pub braking: f32x4,
    pub driving: f32x4,
}

/// Each tyre may use what cornering leaves of its circle of grip.
#[inline]
pub(super) fn slip_limits(car: &CarSituation, side_slip: f32x4, oversteer: f32) -> SlipLimits {
    let mut limits = SlipLimits { braking: f32x4::splat(FREE_SLIP), driving: f32x4::splat(FREE_SLIP) };
    if car.assists.abs {
        let inner_relief = (LEFT * oversteer).fast_max(f32x4::ZERO) * STABILITY_RELIEF;
        limits.braking = ABS.lengthwise(side_slip) * (f32x4::ONE - inner_relief);
    }
    if car.assists.traction_control {
        limits.driving = TRACTION_CONTROL.lengthwise(side_slip);
    }
    limits
}

/// How hard stability control acts, from -1 to 1, positive when the car is spinning to the left.
#[inline]
pub(super) fn oversteer(car: &CarSituation, forward_mps: f64, rear_side_slip: f64) -> f32 {
    let acts = car.assists.stability_control && !car.controls.handbrake && forward_mps > STABILITY_MIN_MPS;
    if !acts || rear_side_slip.abs() < STABILITY_SLIPS[0] {
        return 0.0;
    }
    ramp(STABILITY_SLIPS[0], STABILITY_SLIPS[1], rear_side_slip.abs()).copysign(rear_side_slip) as f32
}

/// The most force that each brake can put on its tread.
#[inline]
pub(super) fn brake_forces_n(car: &CarSituation, model: &CarModel, grip_n: f32x4, oversteer: f32) -> f32x4 {
    let front_share = model.spec.brakes.front_share + car.setup.brake_bias;
    let each_n = car.controls.brake * model.brake_force_n / 2.0;
    let outer_front = (-LEFT * oversteer).fast_max(f32x4::ZERO) * axles(1.0, 0.0);
    axles(each_n * front_share, each_n * (1.0 - front_share)) + outer_front * grip_n * STABILITY_BRAKING
}
