//! Simple solids.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, vec3};

use super::{Mesh, Paint, Vertex};
use crate::render::dice::Dice;

/// The direction of one of `count` corners, evenly spaced around the z axis.
fn spoke(index: usize, count: usize) -> Vec3 {
    Vec2::from_angle(TAU * (index % count) as f32 / count as f32).extend(0.0)
}

impl Mesh {
    /// A box between two opposite corners, the lower in every axis first.
    pub fn cuboid(&mut self, low: [f32; 3], high: [f32; 3], paint: Paint) {
        let level = |z| {
            [(low[0], low[1]), (high[0], low[1]), (high[0], high[1]), (low[0], high[1])].map(|(x, y)| vec3(x, y, z))
        };
        self.solid(level(low[2]), level(high[2]), paint);
    }

    /// A box that stands on `foot`, without the floor that nobody sees.
    pub fn block(&mut self, foot: Vec3, size: [f32; 3], paint: Paint) {
        let corner = |(x, y): (f32, f32)| foot + vec3(x * size[0], y * size[1], 0.0);
        let bottom = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)].map(corner);
        let top = bottom.map(|corner| corner + Vec3::Z * size[2]);
        self.sleeve(bottom, top, paint);
        self.face(top, paint);
    }

    /// Joins two outlines and closes both. They wind anticlockwise seen from beyond `to`.
    pub fn solid<const N: usize>(&mut self, mut from: [Vec3; N], to: [Vec3; N], paint: Paint) {
        self.sleeve(from, to, paint);
        self.face(to, paint);
        from.reverse();
        self.face(from, paint);
    }

    /// The sides of a [`solid`](Self::solid).
    pub fn sleeve<const N: usize>(&mut self, from: [Vec3; N], to: [Vec3; N], paint: Paint) {
        for index in 0..N {
            let next = (index + 1) % N;
            self.face([from[index], from[next], to[next], to[index]], paint);
        }
    }

    /// A square bar with open ends.
    pub fn beam(&mut self, from: Vec3, to: Vec3, thickness_m: f32, paint: Paint) {
        let along = (to - from).normalize_or(Vec3::Z);
        let across = Vec3::Z.cross(along).normalize_or(Vec3::X) * thickness_m / 2.0;
        let above = along.cross(across);
        let outline = [across + above, above - across, -across - above, across - above];
        self.sleeve(outline.map(|offset| from + offset), outline.map(|offset| to + offset), paint);
    }

    /// Turns a profile of (radius, height) pairs, from the bottom up, around an upright axis.
    pub fn lathe(&mut self, foot: Vec3, sides: usize, profile: &[(f32, f32)], paint: Paint) {
        for pair in profile.windows(2) {
            for side in 0..sides {
                let at = |ring: usize, side| foot + spoke(side, sides) * pair[ring].0 + Vec3::Z * pair[ring].1;
                match (pair[0].0 > 0.0, pair[1].0 > 0.0) {
                    (true, true) => self.face([at(0, side), at(0, side + 1), at(1, side + 1), at(1, side)], paint),
                    (true, false) => self.face([at(0, side), at(0, side + 1), at(1, side)], paint),
                    (false, _) => self.face([at(0, side), at(1, side + 1), at(1, side)], paint),
                }
            }
        }
    }

    /// A level polygon that faces up.
    pub fn disc<const N: usize>(&mut self, centre: Vec3, radius_m: f32, paint: Paint) {
        self.face::<N>(std::array::from_fn(|index| centre + spoke(index, N) * radius_m), paint);
    }

    /// An ellipse with the given half-axes that fades out from its middle, lit as level ground is.
    pub fn soft_spot(&mut self, centre: Vec3, [right, up]: [Vec3; 2], paint: Paint) {
        // A frame has thousands of these, so the octagon's corners are written out.
        const SLANT: f32 = std::f32::consts::FRAC_1_SQRT_2;
        const COSINES: [f32; 8] = [1.0, SLANT, 0.0, -SLANT, -1.0, -SLANT, 0.0, SLANT];
        let corner = |index: usize| centre + right * COSINES[index % 8] + up * COSINES[(index + 6) % 8];
        let clear = Vertex::new(centre, Vec3::Z, paint.faded(0.0));
        let rim = (0..=COSINES.len()).map(|index| Vertex { position: corner(index).to_array(), ..clear });
        self.fan([Vertex::new(centre, Vec3::Z, paint)].into_iter().chain(rim));
    }

    /// An uneven ball of 20 faces, darker underneath.
    pub fn lump(&mut self, centre: Vec3, radii: Vec3, dice: &mut Dice, paint: Paint) {
        let mut corner = |direction: Vec3| centre + direction * radii * dice.between(0.82, 1.14);
        let top = corner(Vec3::Z);
        let bottom = corner(-Vec3::Z);
        let belt: [Vec3; 10] =
            std::array::from_fn(|index| corner(spoke(index, 10) * 0.9 + Vec3::Z * [0.45, -0.45][index % 2]));
        for index in (0..10).step_by(2) {
            let [upper, lower, next_upper, next_lower] = [0, 1, 2, 3].map(|step| belt[(index + step) % 10]);
            self.face([upper, next_upper, top], paint);
            self.face([upper, lower, next_upper], paint.shaded(0.95));
            self.face([lower, next_lower, next_upper], paint.shaded(0.9));
            self.face([next_lower, lower, bottom], paint.shaded(0.8));
        }
    }

    /// A pitched roof on `foot`, with its ridge along x.
    pub fn gable(&mut self, foot: Vec3, [length_m, width_m, rise_m]: [f32; 3], roof: Paint, ends: Paint) {
        const EAVES_M: f32 = 0.45;
        let end = |x, grow: f32| {
            let half_m = width_m / 2.0 + grow;
            let drop_m = grow * rise_m / width_m * 2.0;
            [vec3(x, -half_m, -drop_m), vec3(x, half_m, -drop_m), vec3(x, 0.0, rise_m)].map(|at| foot + at)
        };
        self.solid(end(-length_m / 2.0, 0.0), end(length_m / 2.0, 0.0), ends);
        let [back, front] =
            [-1.0, 1.0].map(|way| end(way * (length_m / 2.0 + EAVES_M), EAVES_M).map(|at| at + Vec3::Z * 0.1));
        self.two_sided_face([back[0], front[0], front[2], back[2]], roof);
        self.two_sided_face([front[1], back[1], back[2], front[2]], roof);
    }
}
