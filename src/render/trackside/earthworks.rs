//! What holds the road up: banks and retaining walls down into the terrain, and bridges.

use glam::Vec3;

use super::stretch::{Stretch, strip};
use crate::render::mesh::{Mesh, Paint};
use crate::render::palette::CONCRETE;
use crate::sim::track::{BARRIER_THICKNESS_M, Level, Side};

const LIP_M: f32 = BARRIER_THICKNESS_M as f32;
const BANK_WIDTH_M: f32 = 3.0;
const BANK_DROP_M: f32 = 1.5;
/// Walls reach this far below the lowest road nearby, which is further than the terrain ever lies.
const FOOTING_M: f32 = 9.0;
const NEARBY_M: f64 = 70.0;
const GIRDER_M: f32 = 0.9;

impl Stretch<'_> {
    pub(super) fn banks(&self, mesh: &mut Mesh) {
        let palette = &self.site.palette;
        for (ends, side) in self.steps(2).flat_map(|ends| Side::BOTH.map(|side| (ends, side))) {
            if self.is_deck(ends) {
                continue;
            }
            let ribs = ends.map(|index| self.bank_at(index, side));
            let earth = Paint::from(palette.ground[0].lerp(palette.ground[1], 0.3));
            let stone = Paint::from(palette.rock.lerp(CONCRETE, 0.4)).shaded([1.0, 0.94][ends[0] / 2 % 2]);
            for (step, paint) in [earth, earth, stone].into_iter().enumerate() {
                strip(mesh, side, ribs.map(|rib| rib[step]), ribs.map(|rib| rib[step + 1]), paint);
            }
        }
    }

    /// The barrier's foot, the lip behind it, the toe of the bank and the bottom of the wall.
    fn bank_at(&self, index: usize, side: Side) -> [Vec3; 4] {
        let foot = self.site.barrier(index, side);
        let outward = self.site.outward(index, side);
        let lip = foot + outward * LIP_M;
        let toe = lip + outward * BANK_WIDTH_M - Vec3::Z * BANK_DROP_M;
        let toe = if self.site.is_off_track(toe) { toe } else { lip };
        [foot, lip, toe, toe.with_z(self.footing_z(index))]
    }

    fn footing_z(&self, index: usize) -> f32 {
        let nearby =
            self.site.track().sections_near(self.site.section(index).centre, NEARBY_M).step_by(4).chain([index]);
        let heights = nearby.flat_map(|other| Side::BOTH.map(|side| self.site.barrier(other, side).z));
        heights.fold(f32::MAX, f32::min) - FOOTING_M
    }

    fn is_deck(&self, ends: [usize; 2]) -> bool {
        ends.iter().any(|index| self.site.section(*index).level == Level::Bridge)
    }

    /// The girders and underside of each bridge, with an abutment at either end.
    pub(super) fn decks(&self, mesh: &mut Mesh) {
        let concrete = Paint::from(CONCRETE);
        for ends in self.steps(2).filter(|ends| self.is_deck(*ends)) {
            for side in Side::BOTH {
                let girder = [(LIP_M, 0.0), (LIP_M + 0.15, 0.0), (LIP_M + 0.15, -GIRDER_M), (0.0, -GIRDER_M)];
                self.sweep(mesh, ends, side, &girder, self.site.palette.trim.into());
            }
            let [left, right] = Side::BOTH.map(|side| ends.map(|index| self.site.barrier(index, side)));
            for (drop_m, facing) in [(GIRDER_M, Side::Right), (0.25, Side::Left)] {
                let lowered = |edge: [Vec3; 2]| edge.map(|point| point - Vec3::Z * drop_m);
                strip(mesh, facing, lowered(right), lowered(left), concrete.shaded(0.8));
            }
            let step = ends[1] - ends[0];
            for (end, beyond) in [(ends[0], self.site.step(ends[0], -(step as isize))), (ends[1], ends[1] + step)] {
                if !self.is_deck([end, beyond]) {
                    let [left, right] =
                        Side::BOTH.map(|side| self.bank_at(end, side).map(|point| point - Vec3::Z * 0.05));
                    mesh.two_sided_face([left[1], left[2], left[3], right[3], right[2], right[1]], concrete);
                }
            }
        }
    }
}
