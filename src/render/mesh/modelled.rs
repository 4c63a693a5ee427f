//! Turns the parts of a glTF model into a mesh, and a mesh into such parts.

use std::collections::BTreeMap;

use glam::Vec3;

use super::paint::from_bytes;
use super::{Material, Mesh, NO_LAYER, Paint, Vertex};
use crate::content::model::{Corner, Part, Surface};

impl Mesh {
    /// `paint` is multiplied by each corner's colour. Without normals of its own, it is flat-shaded.
    pub fn of_part(part: &Part, paint: Paint) -> Self {
        let layer = part.surface.picture.map_or(NO_LAYER, |picture| picture as u8 + 1);
        let vertex = |corner: &Corner| {
            let plain = Vertex::new(corner.position, corner.normal, Paint { rgb: paint.rgb * corner.rgb, ..paint });
            Vertex { layer, uv: corner.uv.into(), ..plain }
        };
        let smooth = Self {
            vertices: part.corners.iter().map(vertex).collect(),
            indices: part.indices.clone(),
            ..Self::default()
        };
        let has_normals = part.corners.iter().all(|corner| corner.normal != Vec3::ZERO);
        let mut mesh = if has_normals { smooth } else { smooth.flat_shaded() };
        if part.surface.is_two_sided {
            let mut back = mesh.clone();
            back.vertices.iter_mut().for_each(|vertex| *vertex = vertex.facing(-vertex.normal()));
            back.indices.reverse();
            mesh.append(&back);
        }
        mesh
    }

    fn flat_shaded(&self) -> Self {
        let mut flat = Self::default();
        for triangle in self.triangles() {
            let [a, b, c] = triangle.map(|vertex| Vec3::from(vertex.position));
            flat.fan(triangle.map(|vertex| vertex.facing((b - a).cross(c - a).normalize_or(Vec3::Z))));
        }
        flat
    }

    /// One for each material, under the name by which the game knows it again. What takes a tint is given `tint`.
    pub fn to_parts(&self, tint: Vec3) -> Vec<Part> {
        let mut parts: BTreeMap<&str, Part> = BTreeMap::new();
        for triangle in self.triangles() {
            let (name, rgb) = surface_of(&triangle[0], tint);
            let surface = || Surface { name: name.into(), rgb, is_shiny: name != "matte", ..Surface::default() };
            let has_uvs = triangle[0].material == Material::Livery as u8;
            let part = parts.entry(name).or_insert_with(|| Part { surface: surface(), has_uvs, ..Part::default() });
            part.indices.extend(part.corners.len() as u32..part.corners.len() as u32 + 3);
            part.corners.extend(triangle.map(|vertex| {
                let [red, green, blue, _] = vertex.colour;
                let rgb = from_bytes([red, green, blue]);
                Corner { position: vertex.position.into(), normal: vertex.normal(), uv: vertex.uv.into(), rgb }
            }));
        }
        parts.into_values().collect()
    }
}

fn surface_of(vertex: &Vertex, tint: Vec3) -> (&'static str, Vec3) {
    let is = |material: Material| vertex.material == material as u8;
    match () {
        () if is(Material::Livery) && vertex.detail == u8::MAX => ("accent", Vec3::ONE),
        () if is(Material::Livery) || is(Material::Tinted) => ("paint", tint),
        () if is(Material::Lamp) => ("headlight", Vec3::ONE),
        () if is(Material::BrakeLight) => ("brake_light", Vec3::ONE),
        () if is(Material::Window) => ("window", Vec3::ONE),
        () if is(Material::Glossy) || is(Material::Water) => ("gloss", Vec3::ONE),
        () => ("matte", Vec3::ONE),
    }
}
