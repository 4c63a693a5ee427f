//! Guard rails, tyre walls, concrete walls and fences, and the posts and tape of an open road.

use glam::Vec3;

use super::layout::Barrier;
use super::stretch::Stretch;
use crate::render::mesh::{Mesh, Paint};
use crate::render::palette::{BLACK, CONCRETE, RED, STEEL, TIMBER, WHITE};
use crate::sim::track::Side;

const RAIL: [(f32, f32); 6] = [(0.1, 0.28), (0.0, 0.4), (0.09, 0.54), (0.0, 0.68), (0.12, 0.8), (0.12, 0.28)];
const PLAIN_RAIL: [(f32, f32); 3] = [(0.0, 0.2), (0.15, 0.85), (0.3, 0.2)];
const TYRE_BELT: [(f32, f32); 4] = [(0.0, 0.0), (0.05, TYRE_STACK_M), (0.75, TYRE_STACK_M), (0.8, -0.2)];
const WALL: [(f32, f32); 4] = [(0.0, 0.0), (0.08, 0.95), (0.34, 0.95), (0.4, 0.0)];
const FENCE_TOP: Vec3 = Vec3::new(0.0, 0.0, 3.3);
const TYRE_RADIUS_M: f32 = 0.42;
const TYRE_STACK_M: f32 = 0.9;
const SECTIONS_A_POST: usize = 10;
const TAPE_M: [f32; 2] = [0.78, 0.95];
const BALE_M: [f32; 3] = [1.3, 1.3, 1.0];

impl Stretch<'_> {
    pub(super) fn barriers(&self, mesh: &mut Mesh) {
        for (ends, side) in self.steps(2).flat_map(|ends| Side::BOTH.map(|side| (ends, side))) {
            let barrier = self.layout.margins[ends[0]][side].barrier;
            let feet = ends.map(|index| self.site.barrier(index, side) + self.site.outward(index, side) * 0.2);
            let banded = Paint::from([self.site.palette.trim, WHITE][ends[0] / 4 % 2]);
            let wall = if self.site.section(ends[0]).curvature_per_m.abs() > 0.008 { banded } else { CONCRETE.into() };
            match barrier {
                Barrier::Wall | Barrier::Fence => {
                    self.sweep(mesh, ends, side, &WALL, wall.shaded([1.0, 0.96][ends[0] / 2 % 2]))
                }
                Barrier::Rail if self.is_fine() => {
                    self.sweep(mesh, ends, side, &RAIL, STEEL.into());
                    mesh.block(feet[0], [0.16, 0.16, 0.86], Paint::from(STEEL).shaded(0.6));
                }
                Barrier::Tyres if self.is_fine() => {
                    self.tyre_wall(mesh, feet, self.site.outward(ends[0], side), banded)
                }
                Barrier::Timber if self.is_near() => {
                    mesh.block(feet[0], [0.2, 0.2, 1.15], Paint::from(TIMBER).shaded(0.8));
                    for up in [Vec3::Z * 0.45, Vec3::Z * 0.92] {
                        mesh.beam(feet[0] + up, feet[1] + up, 0.15, TIMBER.into());
                    }
                }
                Barrier::Posts if self.is_near() && ends[0].is_multiple_of(SECTIONS_A_POST) => {
                    marker_post(mesh, feet[0])
                }
                Barrier::Tape if self.is_near() => tape(mesh, feet),
                Barrier::Posts | Barrier::Tape => {}
                Barrier::Tyres => self.sweep(mesh, ends, side, &TYRE_BELT, banded),
                Barrier::Timber => self.sweep(mesh, ends, side, &PLAIN_RAIL, TIMBER.into()),
                Barrier::Rail => self.sweep(
                    mesh,
                    ends,
                    side,
                    &PLAIN_RAIL,
                    Paint::from(STEEL).shaded(1.05 - 0.1 * (ends[0] / 2 % 2) as f32),
                ),
            }
            if barrier == Barrier::Fence && self.is_near() {
                self.catch_fence(mesh, feet, self.site.outward(ends[0], side));
            }
        }
    }

    /// A row of bales closes each end of a stage.
    pub(super) fn road_ends(&self, mesh: &mut Mesh) {
        let topology = self.site.track().topology();
        for end in [self.sections.start, self.sections.end].into_iter().filter(|end| topology.is_end(*end)) {
            let [left, right] = Side::BOTH.map(|side| self.site.barrier(end, side));
            let bales = (left.distance(right) / BALE_M[0]).ceil();
            for bale in 0..=bales as u32 {
                let paint = Paint::matte(0xecd078).shaded([1.0, 0.92][bale as usize % 2]);
                mesh.block(left.lerp(right, bale as f32 / bales), BALE_M, paint);
            }
        }
    }

    fn tyre_wall(&self, mesh: &mut Mesh, [from, to]: [Vec3; 2], outward: Vec3, paint: Paint) {
        let stacks = (from.distance(to) / (2.0 * TYRE_RADIUS_M)).round();
        for stack in 0..stacks as u32 {
            let foot = from.lerp(to, (stack as f32 + 0.5) / stacks) + outward * 0.2;
            mesh.lathe(
                foot,
                6,
                &[(TYRE_RADIUS_M, -0.2), (TYRE_RADIUS_M, TYRE_STACK_M), (0.0, TYRE_STACK_M + 0.01)],
                paint,
            );
            mesh.disc::<6>(foot + Vec3::Z * (TYRE_STACK_M + 0.02), TYRE_RADIUS_M * 0.52, BLACK.into());
        }
    }

    fn catch_fence(&self, mesh: &mut Mesh, [from, to]: [Vec3; 2], outward: Vec3) {
        let steel = Paint::from(STEEL).shaded(0.72);
        let lean = Vec3::Z * 0.5 - outward * 0.5;
        let wires = [FENCE_TOP, FENCE_TOP * 0.52, FENCE_TOP * 0.76, FENCE_TOP + lean];
        mesh.beam(from, from + FENCE_TOP, 0.1, steel);
        if self.is_fine() {
            mesh.beam(from + FENCE_TOP, from + FENCE_TOP + lean, 0.09, steel);
        }
        // Without anti-aliasing, thin wires would only sparkle.
        let (count, thickness) = if self.is_fine() { (wires.len(), Vec3::Z * 0.035) } else { (1, Vec3::Z * 0.09) };
        for wire in wires.into_iter().take(count) {
            mesh.two_sided_face([from + wire, to + wire, to + wire + thickness, from + wire + thickness], steel);
        }
    }
}

fn marker_post(mesh: &mut Mesh, foot: Vec3) {
    mesh.block(foot - Vec3::Z * 0.3, [0.16, 0.16, 1.1], WHITE.into());
    mesh.block(foot + Vec3::Z * 0.8, [0.17, 0.17, 0.25], RED.into());
}

fn tape(mesh: &mut Mesh, [from, to]: [Vec3; 2]) {
    mesh.block(from - Vec3::Z * 0.3, [0.1, 0.1, 1.35], TIMBER.into());
    let [low, high] = TAPE_M.map(|height_m| Vec3::Z * height_m);
    for (back, front, rgb) in [(from, from.midpoint(to), RED), (from.midpoint(to), to, WHITE)] {
        mesh.two_sided_face([back + low, front + low, front + high, back + high], rgb.into());
    }
}
