//! The tyre, with combined slip, for four wheels at once.
//!
//! Slip is measured in units of the slip at peak grip, so one curve serves along and across the
//! tread. The force points against the slip, so braking and cornering share one circle of grip.

use wide::f32x4;

use super::lanes::axles;
use super::level::PhysicsLevel;
use crate::sim::car::{Axles, TyreSpec};

/// A parabola's slope at zero slip. A curve's `bite` adds to it.
pub(super) const STIFFNESS: f32 = 2.0;
/// The share of its friction that a tyre loses for each extra resting load upon it.
const LOAD_SENSITIVITY: f32 = 0.07;
/// Past this many resting loads it loses no more.
const HEAVIEST_LOAD: f32 = 5.0;
/// The square of the slip past the peak at which half of a slide's loss has come.
const SLIDE_ONSET: f32 = 4.0;
/// Stiffer rear tyres keep a car stable below the limit.
const PAVED_REAR_PEAK_SHARE: f64 = 0.75;
/// On loose ground the peak comes this much later. It is a tangent, and makes about 30° in all.
const LOOSE_EXTRA_PEAK: f64 = 0.42;
/// There the ground gives way before the rubber does, so the rear tyres keep only this much of their advantage.
const LOOSE_REAR_ADVANTAGE: f64 = 0.1;

/// How a car's tyres answer slip on one kind of ground.
#[derive(Clone, Copy, Debug)]
pub struct Curve {
    /// The tangent of the slip angle at which each axle grips best.
    pub peak_slip: Axles<f64>,
    /// The slip ratio at which a tyre brakes or drives best.
    pub(super) peak_spin: f64,
    /// Steepens the start of the curve, and so leaves a long shoulder before its peak.
    pub(super) bite: f64,
    /// How much grip a fully sliding tyre has lost.
    pub(super) slide_loss: f64,
    /// Below this speed slip is measured against it instead, which keeps a 2 ms step stable.
    pub(super) crawl_mps: f64,
    /// Multiplies the rear tyres' grip.
    pub(super) rear_share: f64,
}

impl Curve {
    pub(super) fn paved(tyres: &TyreSpec, level: PhysicsLevel) -> Self {
        let front = tyres.peak_slip_deg.to_radians();
        let slide_loss = match level {
            PhysicsLevel::Standard => 0.08,
            PhysicsLevel::Detailed => 0.16,
        };
        let rear = tyres.rear_peak_slip_deg.map_or(front * PAVED_REAR_PEAK_SHARE, f64::to_radians);
        let peak_slip = Axles { front, rear };
        Self { peak_slip, peak_spin: 0.1, bite: 0.0, slide_loss, crawl_mps: 2.5, rear_share: 1.0 }
    }

    /// A tyre digs in, and grips by the wedge of ground that it pushes ahead of it.
    pub(super) fn loose(tyres: &TyreSpec) -> Self {
        let peak = tyres.peak_slip_deg.to_radians() + LOOSE_EXTRA_PEAK;
        let peak_slip = Axles { front: peak, rear: peak };
        let rear_share = (1.0 + (tyres.rear_grip_share - 1.0) * LOOSE_REAR_ADVANTAGE) / tyres.rear_grip_share;
        Self { peak_slip, peak_spin: 0.35, bite: 3.0, slide_loss: 0.03, crawl_mps: 1.3, rear_share }
    }

    /// The sideways slip that makes a tyre corner with one share of its grip while it brakes or drives with another.
    #[inline]
    pub fn cornering_slip(&self, cornering_share: f64, lengthwise_share: f64) -> f64 {
        let used = (cornering_share * cornering_share + lengthwise_share * lengthwise_share).sqrt().min(1.0);
        let middle = 1.0 + (1.0 - used) * self.bite / 2.0;
        cornering_share / (middle + (middle * middle - used).sqrt())
    }
}

/// The share of its nominal friction that a tyre has under a multiple of its resting load.
#[inline]
pub(super) fn load_effect(relative_load: f32x4) -> f32x4 {
    f32x4::splat(1.0 + LOAD_SENSITIVITY) - relative_load.fast_min(f32x4::splat(HEAVIEST_LOAD)) * LOAD_SENSITIVITY
}

/// The share of full grip that a combined slip gives, for each unit of that slip.
/// The curve is short of its peak by `(1 - slip)² / (1 + bite · slip)`, and past it sinks gently by `slide_loss`.
#[inline]
pub(super) fn force_per_slip(slip: f32x4, bite: f32x4, slide_loss: f32x4) -> f32x4 {
    let before = slip.fast_min(f32x4::ONE);
    let beyond = slip.fast_max(f32x4::ONE);
    let excess = (beyond - 1.0) * (beyond - 1.0);
    let rising = (bite + STIFFNESS) - before;
    rising * (excess * (f32x4::ONE - slide_loss) + SLIDE_ONSET)
        / ((excess + SLIDE_ONSET) * (beyond * (bite * before + 1.0)))
}

/// A [`Curve`] for each wheel.
#[derive(Clone, Copy, Debug)]
pub(super) struct Curves {
    pub per_peak_slip: f32x4,
    pub peak_spin: f32x4,
    pub per_peak_spin: f32x4,
    pub bite: f32x4,
    pub slide_loss: f32x4,
    pub crawl_mps: f32x4,
}

impl Curves {
    pub fn all(curve: &Curve) -> Self {
        let even = |value: f64| f32x4::splat(value as f32);
        Self {
            per_peak_slip: axles(1.0 / curve.peak_slip.front, 1.0 / curve.peak_slip.rear),
            peak_spin: even(curve.peak_spin),
            per_peak_spin: even(1.0 / curve.peak_spin),
            bite: even(curve.bite),
            slide_loss: even(curve.slide_loss),
            crawl_mps: even(curve.crawl_mps),
        }
    }

    /// The other's curves for the wheels of a mask.
    #[inline]
    pub fn mixed_with(&self, other: &Self, mask: f32x4) -> Self {
        Self {
            per_peak_slip: mask.select(other.per_peak_slip, self.per_peak_slip),
            peak_spin: mask.select(other.peak_spin, self.peak_spin),
            per_peak_spin: mask.select(other.per_peak_spin, self.per_peak_spin),
            bite: mask.select(other.bite, self.bite),
            slide_loss: mask.select(other.slide_loss, self.slide_loss),
            crawl_mps: mask.select(other.crawl_mps, self.crawl_mps),
        }
    }
}
