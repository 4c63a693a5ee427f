//! The road between each section and the next, as smooth curves that are quick to read.
//!
//! The curves are cubic B-splines of the sections' values. Their curvature has no steps, so the joints can't be felt.

use glam::{DVec2, Vec2};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use wide::f32x4;

use super::section::Section;
use super::side::Side;
use super::surface::Surface;
use super::texture;
use crate::base::math::Topology;

/// The unevenness is a property of the road, so every race has the same.
const UNEVENNESS_SEED: u64 = 0x6275_6d70;
/// It differs between left and right by as much again, this far from the centre line.
const UNEVEN_WIDTH_M: f64 = 6.0;
/// No wheel is more sections than this from its car's.
const WHEEL_REACH: isize = 3;

#[derive(Clone, Copy, Debug)]
pub(super) struct Strip {
    /// The coefficients of the share of the way along the strip, from the constant up. Heights are from `base_m`.
    pub height_m: f32x4,
    pub cross_slope: f32x4,
    pub base_m: f64,
    /// The road's direction at the start, and how much it changes by the end.
    pub forward: Vec2,
    pub forward_change: Vec2,
    pub curvature_per_m: f32,
    /// A wheel of a car on this strip is on the road if its offset is between these.
    pub road_m: [f32; 2],
    pub surface: Surface,
    /// Whether that is the road's surface under any wheel of such a car.
    pub is_one_surface: bool,
}

pub(super) fn build(sections: &[Section], topology: Topology, spacing_m: f64) -> Vec<Strip> {
    let mut random = Pcg64Mcg::seed_from_u64(UNEVENNESS_SEED);
    let uneven_m: Vec<DVec2> = (sections.iter())
        .map(|section| {
            DVec2::from([(); 2].map(|()| random.random_range(-1.0..1.0))) * texture::unevenness_m(section.surface)
        })
        .collect();
    let strip = |index: usize| {
        let section = &sections[index];
        let next = &sections[topology.next(index)];
        let around = [-1, 0, 1, 2].map(|steps| topology.step(index, steps));
        let near = || (-WHEEL_REACH..=WHEEL_REACH).map(|steps| &sections[topology.step(index, steps)]);
        let narrowest_m = |side: Side| near().map(|it| it.edge(side).road_m).fold(f64::MAX, f64::min) as f32;
        Strip {
            height_m: spline(around.map(|at| sections[at].height_m - section.height_m + uneven_m[at].x)),
            cross_slope: spline(around.map(|at| sections[at].cross_slope + uneven_m[at].y / UNEVEN_WIDTH_M)),
            base_m: section.height_m,
            forward: section.forward.as_vec2(),
            forward_change: (next.forward - section.forward).as_vec2(),
            curvature_per_m: (section.forward.perp_dot(next.forward) / spacing_m) as f32,
            road_m: [-narrowest_m(Side::Right), narrowest_m(Side::Left)],
            surface: section.surface,
            is_one_surface: near().all(|it| it.surface == section.surface),
        }
    };
    (0..topology.count).map(strip).collect()
}

/// The piece that runs from the second value to the third.
fn spline([a, b, c, d]: [f64; 4]) -> f32x4 {
    let coefficients = [(a + 4.0 * b + c) / 6.0, (c - a) / 2.0, (a + c) / 2.0 - b, (d - a) / 6.0 + (b - c) / 2.0];
    f32x4::from_array(coefficients.map(|it| it as f32))
}

/// The value and the rise for each strip of four strips' curves, each at its own share of the way.
#[inline]
pub(super) fn follow(curves: [f32x4; 4], share: f32x4) -> (f32x4, f32x4) {
    let [constant, linear, square, cube] = f32x4::transpose(curves);
    let share_squared = share * share;
    (
        (constant + linear * share) + (square + cube * share) * share_squared,
        (linear + square * (share + share)) + cube * (share_squared * 3.0),
    )
}
