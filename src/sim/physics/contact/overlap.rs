//! Cheap tests for whether a car is touching something, which decide what rapier is shown.

use glam::DVec2;

use crate::sim::physics::CarModel;
use crate::sim::situation::Motion;

pub(super) const TOUCH_MARGIN_M: f64 = 0.005;

/// A rectangle. A wall's segment is one with no width.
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
    fn half_extent_m(&self, axis: DVec2) -> f64 {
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

    /// Whether any segment of a chain touches it.
    pub fn touches_chain(&self, chain: &[DVec2], margin_m: f64) -> bool {
        let local = |point: DVec2| DVec2::new(self.forward.dot(point), self.forward.perp_dot(point));
        let size_m = self.half_size_m + margin_m;
        chain.windows(2).any(|ends| {
            let (middle, half) = (local(ends[0].midpoint(ends[1]) - self.centre), local(ends[1] - ends[0]) / 2.0);
            middle.abs().cmplt(size_m + half.abs()).all() && middle.perp_dot(half).abs() < size_m.dot(half.perp().abs())
        })
    }
}

/// Whether two cars' outlines come within `margin_m` of each other.
pub fn overlap(first: (&Motion, &CarModel), second: (&Motion, &CarModel), margin_m: f64) -> bool {
    Outline::of_car(first.0, first.1).touches(&Outline::of_car(second.0, second.1), margin_m)
}
