//! The ground between the barriers: the road with its rubbered line, kerbs, verges and traps.

use glam::Vec3;

use super::stretch::{Stretch, strip};
use crate::base::math::ramp;
use crate::render::dice::Dice;
use crate::render::mesh::{Material, Mesh, Paint, Rgb};
use crate::render::palette::WHITE;
use crate::sim::track::{Edge, Side, Surface, TRAP_SETBACK_M};

const EDGE_LINE_M: f64 = 0.22;
/// Offsets from the racing line, each with how worn the road is there.
const WEAR: [(f64, f32); 7] = [(-99.0, 0.0), (-2.3, 0.0), (-0.8, 1.0), (0.0, 0.6), (0.8, 1.0), (2.3, 0.0), (99.0, 0.0)];
const MOWN_STRIPE_SECTIONS: usize = 4;
const KERB_BAND: usize = 2;
const SETT_WIDTH_M: f64 = 0.7;
const RELIEF_SHADE_PER_M: f32 = 0.9;
const MOST_RELIEF_SHADE: f32 = 0.12;

/// How far out a band of the roadside reaches, and its paint.
type Band = (fn(&Edge) -> f64, Paint);

pub fn paving(rgb: Rgb) -> Paint {
    Paint::new(Material::Road, rgb)
}

impl Stretch<'_> {
    pub(super) fn road(&self, mesh: &mut Mesh) {
        for ends in self.steps(1) {
            if self.is_near() && self.site.section(ends[0]).surface == Surface::Cobbles {
                self.cobbles(mesh, ends);
            } else {
                self.carriageway(mesh, ends);
            }
            Side::BOTH.into_iter().for_each(|side| self.roadside(mesh, ends, side));
        }
    }

    /// A point of a section. Beyond the road it heads for the barrier, which may be gathered into a fold.
    fn ground_at(&self, index: usize, offset_m: f64) -> Vec3 {
        let section = self.site.section(index);
        let side = Side::of(offset_m);
        let edge = section.edge(side);
        let paved_m = offset_m.abs().min(edge.road_m).min(edge.unfolded_m) * side.sign();
        let on_road = self.site.point(section.position_at(paved_m), section.height_at(paved_m));
        on_road.lerp(self.site.barrier(index, side), ramp(edge.road_m, edge.barrier_m, offset_m.abs()) as f32)
    }

    /// Keeps an offset between the edge lines.
    fn within_lines(&self, index: usize, offset_m: f64) -> f64 {
        let [left_m, right_m] = self.site.section(index).edges.both().map(|edge| edge.road_m - EDGE_LINE_M);
        offset_m.clamp(-right_m, left_m)
    }

    fn carriageway(&self, mesh: &mut Mesh, ends: [usize; 2]) {
        let surface = self.site.section(ends[0]).surface;
        let slab =
            if surface == Surface::Concrete { Dice::new(&[ends[0] as i64 / 3]).between(0.96, 1.03) } else { 1.0 };
        let plain = paving(self.site.palette.road(surface) * slab);
        let plan = self.site.prepared.plan_of(0);
        let rib = |index: usize| {
            let index = self.site.step(index, 0);
            let ahead = self.site.step(index, 5);
            let effort = (self.site.section(index).curvature_per_m.abs() * 40.0)
                .max((plan.speeds_mps[index] - plan.speeds_mps[ahead]) / 3.0);
            let darkening = 0.11 + 0.1 * effort.min(1.0) as f32;
            let plain = plain.shaded(self.relief_shade(index));
            WEAR.map(|(beside_m, wear)| {
                let offset_m = self.within_lines(index, plan.offsets_m[index] + beside_m);
                (self.ground_at(index, offset_m), plain.shaded(1.0 - wear * darkening))
            })
        };
        let [from, to] = ends.map(rib);
        let columns: &[usize] = if self.is_fine() {
            &[0, 1, 2, 3, 4, 5, 6]
        } else if self.is_near() {
            &[0, 1, 2, 4, 5, 6]
        } else {
            &[0, 3, 6]
        };
        for pair in columns.windows(2) {
            mesh.blended_face([from[pair[0]], to[pair[0]], to[pair[1]], from[pair[1]]]);
        }
        if self.is_fine() {
            grain(mesh, &from, &to, surface, &mut Dice::new(&[ends[0] as i64]));
        }
    }

    /// Lighter on a crest and darker in a hollow, or the light alone would hardly show a bump.
    fn relief_shade(&self, index: usize) -> f32 {
        let [behind_m, here_m, ahead_m] =
            [-2, 0, 2].map(|steps| self.site.section(self.site.step(index, steps)).height_m);
        let proud_m = (here_m - behind_m.midpoint(ahead_m)) as f32;
        1.0 + (proud_m * RELIEF_SHADE_PER_M).clamp(-MOST_RELIEF_SHADE, MOST_RELIEF_SHADE)
    }

    fn cobbles(&self, mesh: &mut Mesh, ends: [usize; 2]) {
        let mut dice = Dice::new(&[ends[0] as i64]);
        let [left_m, right_m] = self.site.section(ends[0]).edges.both().map(|edge| edge.road_m + 1.0);
        for (row, stagger) in [([0.0, 0.5], 0.0), ([0.5, 1.0], 0.5)] {
            let edge = |column: i32| {
                let offset_m = (f64::from(column) + stagger) * SETT_WIDTH_M;
                let [from, to] = ends.map(|index| self.ground_at(index, self.within_lines(index, offset_m)));
                row.map(|share| from.lerp(to, share))
            };
            for column in (-right_m / SETT_WIDTH_M) as i32 - 1..=(left_m / SETT_WIDTH_M) as i32 {
                let paint = paving(self.site.palette.surface(Surface::Cobbles) * dice.between(0.92, 1.06));
                strip(mesh, Side::Left, edge(column), edge(column + 1), paint);
            }
        }
    }

    /// Lays bands side by side, from the edge line out to the barrier.
    fn roadside(&self, mesh: &mut Mesh, ends: [usize; 2], side: Side) {
        let palette = &self.site.palette;
        let section = self.site.section(ends[0]);
        let verge = section.edge(side).verge;
        let ground = |surface: Surface| {
            let is_striped = self.site.track().has_barriers && (ends[0] / MOWN_STRIPE_SECTIONS).is_multiple_of(2);
            let rgb = palette.surface(surface) * if is_striped { stripe_shade(surface) } else { 1.0 };
            if surface.is_loose() { Paint::from(rgb) } else { paving(rgb) }
        };
        let (line, shoulder) = match section.surface.is_loose() {
            true => (paving(palette.road(section.surface) * 0.94), ground(section.surface).shaded(1.08)),
            false => (paving(WHITE), if verge == Surface::Grass { ground(verge).shaded(0.86) } else { ground(verge) }),
        };
        let bands: [Band; 6] = [
            (|edge| edge.road_m, line),
            (|edge| edge.apron_m, paving(palette.surface(Surface::Asphalt) * 1.1)),
            (|edge| edge.road_m + edge.kerb_width_m, paving(WHITE.lerp(palette.trim, 0.6))),
            (|edge| edge.road_m + edge.kerb_width_m + 0.45, shoulder),
            (|edge| if edge.trap { edge.road_m + TRAP_SETBACK_M } else { edge.barrier_m }, ground(verge)),
            (|edge| edge.barrier_m, ground(Surface::Gravel)),
        ];
        let edges = ends.map(|index| self.site.section(index).edge(side));
        let mut dice = Dice::new(&[ends[0] as i64, side as i64]);
        let mut inner_m = edges.map(|edge| edge.road_m - EDGE_LINE_M);
        for (band, (reach_m, paint)) in bands.into_iter().enumerate() {
            let outer_m = [0, 1].map(|end| reach_m(edges[end]).min(edges[end].barrier_m).max(inner_m[end]));
            let across = |out_m: [f64; 2]| [0, 1].map(|end| self.ground_at(ends[end], out_m[end] * side.sign()));
            if band == KERB_BAND && outer_m != inner_m && self.is_near() {
                self.kerb(mesh, ends[0], side, across(inner_m), across(outer_m));
            } else if outer_m != inner_m {
                strip(mesh, side, across(inner_m), across(outer_m), paint);
                if self.is_fine() && paint.material == Material::Matte {
                    speckle(mesh, across(inner_m), across(outer_m), paint, &mut dice);
                }
            }
            inner_m = outer_m;
        }
    }
}

/// Stripes across the verge give a sense of speed.
fn stripe_shade(surface: Surface) -> f32 {
    match surface {
        Surface::Grass => 0.94,
        Surface::Asphalt => 1.0,
        _ => 0.975,
    }
}

/// Flecks and streaks a shade off the road's own colour, which show the speed on a plain surface.
fn grain(mesh: &mut Mesh, from: &[(Vec3, Paint)], to: &[(Vec3, Paint)], surface: Surface, dice: &mut Dice) {
    let (count, contrast) = if surface.is_loose() { (7, 0.1) } else { (4, 0.07) };
    for _ in 0..count {
        let column = dice.pick(&[0, 0, 1, 2, 3, 4, 5, 5]);
        let across = dice.between(0.05, 0.95);
        let [back, front] = [from, to].map(|rib| rib[column].0.lerp(rib[column + 1].0, across) + Vec3::Z * 0.012);
        let left = (from[column + 1].0 - from[column].0).clamp_length_max(dice.between(0.05, 0.14));
        let rgb = from[column].1.rgb.lerp(from[column + 1].1.rgb, across) * (1.0 + dice.pick(&[-contrast, contrast]));
        let [back, front] = [dice.between(0.0, 0.35), dice.between(0.6, 1.0)].map(|share| back.lerp(front, share));
        mesh.face([back, back.midpoint(front) - left, front, back.midpoint(front) + left], paving(rgb));
    }
}

/// Blades and pebbles, which give a verge or a trap some texture.
fn speckle(mesh: &mut Mesh, inner: [Vec3; 2], outer: [Vec3; 2], paint: Paint, dice: &mut Dice) {
    const PER_M: f32 = 0.6;
    for _ in 0..(inner[0].distance(outer[0]) * PER_M) as u32 {
        let along = dice.share();
        let across = dice.between(0.05, 0.95);
        let size_m = dice.between(0.1, 0.26);
        let middle = inner[0].lerp(inner[1], along).lerp(outer[0].lerp(outer[1], along), across) + Vec3::Z * 0.02;
        let ahead = (inner[1] - inner[0]).normalize_or_zero();
        let out = (outer[0] - inner[0]).normalize_or_zero();
        let left = out * ahead.cross(out).z.signum();
        let corners =
            [ahead * 1.4, left * dice.between(0.4, 1.0) - ahead * dice.share(), -left * 0.7 - ahead * dice.share()];
        mesh.face(corners.map(|corner| middle + corner * size_m), paint.shaded(dice.pick(&[0.9, 0.93, 1.07])));
    }
}
