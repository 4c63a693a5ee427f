//! The four wheels as the lanes of a SIMD vector: front left, front right, rear left, rear right.
//!
//! Only operations that IEEE 754 defines exactly may be used on them. `wide`'s `recip`, `recip_sqrt`,
//! `mul_add` and `reduce_add` give different bits on different processors. `fast_max` and `fast_min`
//! differ only for NaN, and in the sign of a zero.

use wide::f32x4;

/// 1 for the left wheels and -1 for the right.
pub(super) const LEFT: f32x4 = f32x4::from_array([1.0, -1.0, 1.0, -1.0]);

/// The same value for both wheels of each axle.
#[inline]
pub(super) fn axles(front: f64, rear: f64) -> f32x4 {
    f32x4::from_array([front as f32, front as f32, rear as f32, rear as f32])
}

/// Each wheel's neighbour on its axle.
#[inline]
pub(super) fn across(wheels: f32x4) -> f32x4 {
    let [a, b, c, d] = wheels.to_array();
    f32x4::from_array([b, a, d, c])
}

#[inline]
pub(super) fn sum(wheels: f32x4) -> f64 {
    let [a, b, c, d] = wheels.to_array();
    f64::from((a + b) + (c + d))
}
