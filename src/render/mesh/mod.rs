//! Triangle meshes on the CPU, and the builder that every model is made with.
//!
//! Scene space is in metres, with x east, y north and z up. Faces wind anticlockwise seen from outside,
//! and each has vertices of its own, which is what makes them flat-shaded.

mod cutting;
mod lettering;
mod modelled;
mod paint;
mod shapes;
mod simplifying;
mod textures;

pub use lettering::{ADVANCE, can_letter};
pub use paint::{Material, Paint, Rgb, from_bytes, hex};
pub use textures::Textures;

use bytemuck::{Pod, Zeroable};
use glam::{Affine3A, Mat3, Vec3};

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct Vertex {
    pub position: [f32; 3],
    /// And then, in a mesh that crumples, a number that is the same across the facet.
    pub normal: [i8; 4],
    /// Red, green, blue and opacity.
    pub colour: [u8; 4],
    pub material: u8,
    /// How brightly the floodlights shine on it at night.
    pub floodlight: u8,
    /// Its meaning depends on the [`Material`].
    pub detail: u8,
    /// Which of its mesh's [`Textures`] it shows, counted from 1, or else [`NO_LAYER`] or [`LIVERY_LAYER`].
    pub layer: u8,
    pub uv: [f32; 2],
}

impl Vertex {
    pub fn new(position: Vec3, normal: Vec3, paint: Paint) -> Self {
        Self {
            position: position.to_array(),
            normal: (normal * 127.0).extend(0.0).to_array().map(|part| part as i8),
            colour: bytes(paint.rgb.extend(paint.opacity).to_array()),
            material: paint.material as u8,
            floodlight: 0,
            detail: paint.detail,
            layer: NO_LAYER,
            uv: [0.0; 2],
        }
    }

    pub fn facing(self, normal: Vec3) -> Self {
        Self { normal: (normal * 127.0).extend(0.0).to_array().map(|part| part as i8), ..self }
    }

    pub fn normal(&self) -> Vec3 {
        Vec3::from_array([0, 1, 2].map(|axis| self.normal[axis].into())) / 127.0
    }
}

pub const NO_LAYER: u8 = 0;
/// Shows the layer that the instance asks for.
pub const LIVERY_LAYER: u8 = u8::MAX;

/// Shares from 0 to 1, as the GPU takes them.
pub fn bytes(shares: [f32; 4]) -> [u8; 4] {
    shares.map(|share| (share * 255.0 + 0.5) as u8)
}

/// A box around something, for culling.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bounds {
    pub low: Vec3,
    pub high: Vec3,
}

impl Bounds {
    pub fn around(points: impl Iterator<Item = Vec3>) -> Self {
        points.map(|point| Self { low: point, high: point }).reduce(Self::joined).unwrap_or_default()
    }

    pub fn centre(self) -> Vec3 {
        self.low.midpoint(self.high)
    }

    pub fn joined(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    pub fn range_m(self, point: Vec3) -> f32 {
        point.distance(point.clamp(self.low, self.high))
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mesh {
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u32>,
    /// Applied to whatever is added. It must not mirror.
    placement: Affine3A,
}

impl Mesh {
    /// Adds what `build` makes, moved by `placement`.
    pub fn placed(&mut self, placement: Affine3A, build: impl FnOnce(&mut Self)) {
        let outer = self.placement;
        self.placement = outer * placement;
        build(self);
        self.placement = outer;
    }

    /// Adds what `build` makes, and its reflection from left to right.
    pub fn both_sides(&mut self, build: impl FnOnce(&mut Self)) {
        let mut half = Self::default();
        build(&mut half);
        self.append(&half);
        for vertex in &mut half.vertices {
            vertex.position[1] = -vertex.position[1];
            vertex.normal[1] = -vertex.normal[1];
        }
        half.indices.reverse();
        self.append(&half);
    }

    pub fn append(&mut self, other: &Self) {
        let first = self.vertices.len() as u32;
        let placement = self.placement;
        let for_normals = Mat3::from(placement.matrix3).inverse().transpose();
        self.indices.extend(other.indices.iter().map(|index| first + index));
        self.vertices.extend(other.vertices.iter().map(|vertex| {
            let normal = (for_normals * vertex.normal()).normalize_or_zero();
            Vertex { position: placement.transform_point3(vertex.position.into()).to_array(), ..vertex.facing(normal) }
        }));
    }

    /// A convex polygon.
    pub fn face<const N: usize>(&mut self, corners: [Vec3; N], paint: Paint) {
        self.blended_face(corners.map(|corner| (corner, paint)));
    }

    /// A convex polygon whose colour runs smoothly between its corners.
    pub fn blended_face<const N: usize>(&mut self, corners: [(Vec3, Paint); N]) {
        let points = corners.map(|(corner, _)| self.placement.transform_point3(corner));
        let area: Vec3 = (2..N).map(|last| (points[last - 1] - points[0]).cross(points[last] - points[0])).sum();
        if let Some(normal) = area.try_normalize() {
            self.fan((0..N).map(|index| Vertex::new(points[index], normal, corners[index].1)));
        }
    }

    pub fn two_sided_face<const N: usize>(&mut self, mut corners: [Vec3; N], paint: Paint) {
        self.face(corners, paint);
        corners.reverse();
        self.face(corners, paint);
    }

    /// Triangles that share the first vertex. The placement is not applied.
    pub fn fan(&mut self, vertices: impl IntoIterator<Item = Vertex>) {
        let first = self.vertices.len() as u32;
        self.vertices.extend(vertices);
        self.indices.extend((first + 2..self.vertices.len() as u32).flat_map(|last| [first, last - 1, last]));
    }

    /// A copy that lacks each triangle whose middle is in the box.
    pub fn without(&self, cleared: Bounds) -> Self {
        let corner = |index: &u32| Vec3::from(self.vertices[*index as usize].position);
        let stays = |corners: &&[u32]| cleared.range_m(corners.iter().map(corner).sum::<Vec3>() / 3.0) > 0.0;
        Self { indices: self.indices.chunks(3).filter(stays).flatten().copied().collect(), ..self.clone() }
    }

    pub fn bounds(&self) -> Bounds {
        Bounds::around(self.vertices.iter().map(|vertex| vertex.position.into()))
    }
}

/// Stands something at `position`, with its x axis along the level part of `forward`.
pub fn standing(position: Vec3, forward: Vec3) -> Affine3A {
    let forward = forward.with_z(0.0).normalize_or(Vec3::X);
    Affine3A::from_cols(forward.into(), Vec3::Z.cross(forward).into(), Vec3::Z.into(), position.into())
}

/// Lays the x and y axes of something flat, such as lettering, along `right` and `up`.
pub fn facing(position: Vec3, right: Vec3, up: Vec3) -> Affine3A {
    Affine3A::from_cols(right.into(), up.into(), right.cross(up).into(), position.into())
}
