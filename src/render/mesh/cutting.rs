//! Takes a finished mesh apart, and makes it fine enough to bend.

use glam::{Vec2, Vec3};

use super::{Bounds, Mesh, Paint, Vertex};
use crate::render::dice::Dice;

/// A mesh with this many is fine enough, whatever their size.
const MOST_FACETS: usize = 60_000;

type Triangle = [Vertex; 3];

fn point(vertex: &Vertex) -> Vec3 {
    vertex.position.into()
}

/// Both ends are of one face, so only the position and the place in the picture differ.
fn between(from: &Vertex, to: &Vertex, share: f32) -> Vertex {
    let uv = Vec2::from(from.uv).lerp(to.uv.into(), share).into();
    Vertex { position: point(from).lerp(point(to), share).into(), uv, ..*from }
}

/// The part of a convex polygon where `depth` is positive.
fn clipped(polygon: &[Vertex], depth: impl Fn(Vec3) -> f32) -> Vec<Vertex> {
    let mut kept = Vec::new();
    for (from, to) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
        let [from_m, to_m] = [from, to].map(|vertex| depth(point(vertex)));
        if from_m >= 0.0 {
            kept.push(*from);
        }
        if from_m * to_m < 0.0 {
            kept.push(between(from, to, from_m / (from_m - to_m)));
        }
    }
    kept
}

impl Mesh {
    pub fn triangles(&self) -> impl Iterator<Item = Triangle> {
        self.indices.as_chunks().0.iter().map(|corners: &[u32; 3]| corners.map(|index| self.vertices[index as usize]))
    }

    /// Removes what lies within `region`, and returns it.
    pub fn cut_out(&mut self, region: Bounds) -> Self {
        let mut inside = Self::default();
        for triangle in std::mem::take(self).triangles() {
            let bounds = Bounds::around(triangle.iter().map(point));
            if bounds.low.cmpge(region.high).any() || bounds.high.cmple(region.low).any() {
                self.fan(triangle);
                continue;
            }
            let mut polygon = triangle.to_vec();
            let walls = Vec3::AXES.into_iter().flat_map(|axis| [(region.low, axis), (region.high, -axis)]);
            for (corner, inward) in walls {
                self.polygon(clipped(&polygon, |at| (corner - at).dot(inward)));
                polygon = clipped(&polygon, |at| (at - corner).dot(inward));
            }
            inside.polygon(polygon);
        }
        inside
    }

    fn polygon(&mut self, corners: Vec<Vertex>) {
        if corners.len() >= 3 {
            self.fan(corners);
        }
    }

    /// Halves each edge until none is longer than `longest_m`, and gives each facet a number of its own by chance.
    pub fn faceted(&self, longest_m: f32) -> Self {
        let mut fine = Self::default();
        let mut dice = Dice::new(&[self.indices.len() as i64]);
        let mut waiting: Vec<Triangle> = self.triangles().collect();
        while let Some(mut triangle) = waiting.pop() {
            let edge_m = |index: &usize| point(&triangle[*index]).distance(point(&triangle[(index + 1) % 3]));
            let longest = (0..3).max_by(|a, b| edge_m(a).total_cmp(&edge_m(b))).unwrap_or(0);
            if edge_m(&longest) > longest_m && fine.indices.len() / 3 + waiting.len() < MOST_FACETS {
                triangle.rotate_left(longest);
                let [from, to, apex] = triangle;
                let middle = between(&from, &to, 0.5);
                waiting.extend([[from, middle, apex], [middle, to, apex]]);
            } else {
                let facet = dice.between(-127.0, 127.0) as i8;
                triangle.iter_mut().for_each(|vertex| vertex.normal[3] = facet);
                fine.fan(triangle);
            }
        }
        fine
    }

    /// Gives a back to each face that has a corner where `is_wanted`.
    pub fn line(&mut self, paint: Paint, is_wanted: impl Fn(Vec3) -> bool) {
        let faces: Vec<_> = self.triangles().map(|triangle| triangle.each_ref().map(point)).collect();
        for [first, second, third] in faces.into_iter().filter(|corners| corners.iter().any(|at| is_wanted(*at))) {
            self.face([third, second, first], paint);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn area_m2(mesh: &Mesh) -> f32 {
        let corners = mesh.triangles().map(|triangle| triangle.each_ref().map(point));
        corners.map(|[a, b, c]| (b - a).cross(c - a).length() / 2.0).sum()
    }

    #[test]
    fn cutting_and_faceting_lose_no_surface() {
        let mut cube = Mesh::default();
        cube.cuboid([0.0; 3], [2.0; 3], Paint::TINTED);
        let corner = cube.cut_out(Bounds { low: Vec3::splat(1.5), high: Vec3::splat(9.0) });
        assert!((area_m2(&corner) - 0.75).abs() < 1e-3 && (area_m2(&cube.faceted(0.3)) - 23.25).abs() < 1e-2);
    }
}
