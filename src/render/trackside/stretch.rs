//! One chunk of track while it is built. The files beside this one each add their part to it.

use std::ops::Range;

use glam::Vec3;

use super::layout::Layout;
use crate::base::math::lerp;
use crate::render::detail::Detail;
use crate::render::mesh::{Mesh, Paint};
use crate::render::site::Site;
use crate::sim::track::Side;
use crate::store::Quality;

/// One chunk being built, at one level of detail.
pub(super) struct Stretch<'a> {
    pub site: &'a Site,
    pub layout: &'a Layout,
    pub sections: Range<usize>,
    pub detail: Detail,
}

impl Stretch<'_> {
    pub fn is_near(&self) -> bool {
        self.detail == Detail::Near
    }

    /// Whether to add what only `High` can afford.
    pub fn is_fine(&self) -> bool {
        self.is_near() && self.site.quality == Quality::High
    }

    /// Pairs of sections that cover the chunk, `near_step` apart, or further in the distance. They close up over a
    /// jump or a bump.
    pub fn steps(&self, near_step: usize) -> impl Iterator<Item = [usize; 2]> + use<> {
        let (step, tolerance_m) = match (self.detail, self.site.quality) {
            (Detail::Near, _) => (near_step, 0.03),
            (Detail::Far, Quality::High) => (4, 0.08),
            (Detail::Far, Quality::Low) => (6, 0.15),
        };
        let mut steps = Vec::new();
        for from in self.sections.clone().step_by(step) {
            self.follow_heights([from, (from + step).min(self.sections.end)], tolerance_m, &mut steps);
        }
        steps.into_iter()
    }

    /// Halves a step until its straight line stays within `tolerance_m` of the road's height.
    fn follow_heights(&self, [from, to]: [usize; 2], tolerance_m: f64, steps: &mut Vec<[usize; 2]>) {
        let height_m = |index: usize| self.site.section(index).height_m;
        let line_m = |index: usize| lerp(height_m(from), height_m(to), (index - from) as f64 / (to - from) as f64);
        if (from + 1..to).all(|index| (height_m(index) - line_m(index)).abs() < tolerance_m) {
            return steps.push([from, to]);
        }
        self.follow_heights([from, from.midpoint(to)], tolerance_m, steps);
        self.follow_heights([from.midpoint(to), to], tolerance_m, steps);
    }

    /// Whether a distance past the start line falls in this chunk.
    pub fn holds(&self, distance_m: f64) -> bool {
        self.sections.contains(&self.site.track().place_at(distance_m, 0.0).section)
    }

    /// Sweeps a profile along the barrier. Its points are (outwards, up), from the road's side over the top.
    pub fn sweep(&self, mesh: &mut Mesh, ends: [usize; 2], side: Side, profile: &[(f32, f32)], paint: Paint) {
        let ends = ends.map(|index| (self.site.barrier(index, side), self.site.outward(index, side)));
        for pair in profile.windows(2) {
            let edge = |(out_m, up_m): (f32, f32)| ends.map(|(foot, outward)| foot + outward * out_m + Vec3::Z * up_m);
            strip(mesh, side, edge(pair[0]), edge(pair[1]), paint);
        }
    }
}

/// A face between two edges that run along the track. It looks up if `inner` is nearer the road,
/// and at the road if `inner` is lower.
pub(super) fn strip(mesh: &mut Mesh, side: Side, inner: [Vec3; 2], outer: [Vec3; 2], paint: Paint) {
    let (right, left) = if side == Side::Left { (inner, outer) } else { (outer, inner) };
    mesh.face([right[0], right[1], left[1], left[0]], paint);
}
