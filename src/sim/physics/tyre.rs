//! The tyre, with combined slip, for four wheels at once.
//!
//! Slip is measured in units of the slip at peak grip, so one curve serves along and across the
//! tread. The force points against the slip, so braking and cornering share one circle of grip.

use wide::f32x4;

use super::PhysicsLevel;

/// The slip ratio at which a tyre brakes or drives best.
pub(super) const PEAK_SLIP_RATIO: f32 = 0.1;
/// Below this speed slip is measured against it instead, which keeps a 2 ms step stable.
pub(super) const CRAWL_MPS: f32 = 2.5;
/// The curve's slope at zero slip.
pub(super) const STIFFNESS: f32 = 2.0;
/// The share of its friction that a tyre loses for each extra resting load upon it.
const LOAD_SENSITIVITY: f32 = 0.07;
/// Past this many resting loads it loses no more.
const HEAVIEST_LOAD: f32 = 5.0;
/// The square of the slip past the peak at which half of a slide's loss has come.
const SLIDE_ONSET: f32 = 4.0;

/// How much grip a fully sliding tyre has lost.
#[inline]
pub(super) fn slide_loss(level: PhysicsLevel) -> f32 {
    match level {
        PhysicsLevel::Standard => 0.08,
        PhysicsLevel::Detailed => 0.16,
    }
}

/// The share of its nominal friction that a tyre has under a multiple of its resting load.
#[inline]
pub(super) fn load_effect(relative_load: f32x4) -> f32x4 {
    f32x4::splat(1.0 + LOAD_SENSITIVITY) - relative_load.fast_min(f32x4::splat(HEAVIEST_LOAD)) * LOAD_SENSITIVITY
}

/// The share of full grip that a combined slip gives, for each unit of that slip.
/// The curve is a parabola up to its peak, and then sinks gently by `slide_loss`.
#[inline]
pub(super) fn force_per_slip(slip: f32x4, slide_loss: f32) -> f32x4 {
    let beyond = slip.fast_max(f32x4::ONE);
    let excess = (beyond - 1.0) * (beyond - 1.0);
    let rising = f32x4::splat(STIFFNESS) - slip.fast_min(f32x4::ONE);
    rising * (excess * (1.0 - slide_loss) + SLIDE_ONSET) / ((excess + SLIDE_ONSET) * beyond)
}

/// The sideways slip that makes a tyre corner with one share of its grip while it brakes or drives with another.
#[inline]
pub fn cornering_slip(cornering_share: f64, lengthwise_share: f64) -> f64 {
    let used = (cornering_share * cornering_share + lengthwise_share * lengthwise_share).sqrt();
    cornering_share / (1.0 + (1.0 - used).max(0.0).sqrt())
}
