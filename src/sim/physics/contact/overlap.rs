//! Cheap tests for whether a car is touching something, which decide what is looked at more closely.

use glam::DVec2;

use crate::sim::physics::CarModel;
use crate::sim::situation::Motion;

pub(super) const TOUCH_MARGIN_M: f64 = 0.005;

/// A rectangle.
#[derive(Clone, Copy)]
pub(super) struct Outline {
    centre: DVec2,
    forward: DVec2,
    half_size_m: DVec2,
}

impl Outline {
    #[inline]
    pub fn of_car(motion: &Motion, model: &CarModel) -> Self {
        Self { centre: motion.position, forward: motion.forward, half_size_m: model.half_size_m }
    }

    #[inline]
    pub fn half_extent_m(&self, axis: DVec2) -> f64 {
        self.forward.dot(axis).abs() * self.half_size_m.x + self.forward.perp_dot(axis).abs() * self.half_size_m.y
    }

    /// By separating axes.
    #[inline]
    pub fn touches(&self, other: &Self, margin_m: f64) -> bool {
        let between = other.centre - self.centre;
        [self.forward, self.forward.perp(), other.forward, other.forward.perp()]
            .into_iter()
            .all(|axis| between.dot(axis).abs() < self.half_extent_m(axis) + other.half_extent_m(axis) + margin_m)
    }

    #[inline]
    pub fn touches_segment(&self, [start, end]: [DVec2; 2], margin_m: f64) -> bool {
        let size_m = self.half_size_m + margin_m;
        let middle = self.local(start.midpoint(end) - self.centre);
        let half = self.local(end - start) * 0.5;
        middle.abs().cmplt(size_m + half.abs()).all() && middle.perp_dot(half).abs() < size_m.dot(half.perp().abs())
    }

    /// The index and ends of each segment of a chain that touches it.
    #[inline]
    pub fn touched_segments(self, chain: &[DVec2]) -> impl Iterator<Item = (usize, [DVec2; 2])> {
        chain.array_windows().copied().enumerate().filter(move |(_, ends)| self.touches_segment(*ends, TOUCH_MARGIN_M))
    }

    pub fn shrunk(&self, by_m: f64) -> Self {
        Self { half_size_m: self.half_size_m - by_m, ..*self }
    }

    #[inline]
    pub fn corners(&self) -> [DVec2; 4] {
        let ahead = self.forward * self.half_size_m.x;
        let left = self.forward.perp() * self.half_size_m.y;
        [self.centre + ahead + left, self.centre + ahead - left, self.centre - ahead + left, self.centre - ahead - left]
    }

    #[inline]
    pub fn nearest_to(&self, point: DVec2) -> DVec2 {
        self.centre + self.forward.rotate(self.local(point - self.centre).max(-self.half_size_m).min(self.half_size_m))
    }

    /// Along it and to its left.
    #[inline]
    fn local(&self, vector: DVec2) -> DVec2 {
        DVec2::new(self.forward.dot(vector), self.forward.perp_dot(vector))
    }
}

/// Whether two cars' outlines come within `margin_m` of each other.
pub fn overlap(first: (&Motion, &CarModel), second: (&Motion, &CarModel), margin_m: f64) -> bool {
    Outline::of_car(first.0, first.1).touches(&Outline::of_car(second.0, second.1), margin_m)
}
