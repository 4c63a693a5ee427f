//! The four wheels as the lanes of a SIMD vector: front left, front right, rear left, rear right.
//!
//! Only operations that IEEE 754 defines exactly may be used on them. `wide`'s `recip`, `recip_sqrt`,
//! `mul_add` and `reduce_add` give different bits on different processors. `fast_max` and `fast_min`
//! differ only for NaN, and in the sign of a zero.

use glam::Vec3;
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

/// The sums of four sets of wheels, which cost little more than one.
#[inline]
pub(super) fn sums(sets: [f32x4; 4]) -> [f32; 4] {
    let [a, b, c, d] = f32x4::transpose(sets);
    ((a + b) + (c + d)).to_array()
}

#[inline]
pub(super) fn within(wheels: f32x4, least: f32, most: f32) -> f32x4 {
    wheels.fast_max(f32x4::splat(least)).fast_min(f32x4::splat(most))
}

/// A vector for each wheel, in the body's axes: x forward, y to the left and z up.
#[derive(Clone, Copy, Debug)]
pub(super) struct Vectors {
    pub x: f32x4,
    pub y: f32x4,
    pub z: f32x4,
}

impl Vectors {
    #[inline]
    pub fn dot(&self, other: &Self) -> f32x4 {
        self.x * other.x + self.y * other.y + self.z * other.z
    }

    #[inline]
    pub fn along(&self, axis: Vec3) -> f32x4 {
        self.x * axis.x + self.y * axis.y + self.z * axis.z
    }

    #[inline]
    pub fn times(&self, scale: f32x4) -> Self {
        Self { x: self.x * scale, y: self.y * scale, z: self.z * scale }
    }

    #[inline]
    pub fn plus(&self, other: &Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y, z: self.z + other.z }
    }
}
