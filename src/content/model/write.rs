//! Writes glTF.

use std::borrow::Cow;

use data_encoding::BASE64;
use glam::{Affine3A, Mat4, Vec3};
use gltf::binary::{Glb, Header};
use serde_json::{Value, json};

use super::shape::{Corner, FROM_GLTF, GAMMA, Part, Surface};

const FLOAT: u32 = 5126;
const UNSIGNED_INT: u32 = 5125;
const FOR_CORNERS: u32 = 34962;
const FOR_INDICES: u32 = 34963;

/// A scene that is being put together. Pictures are left out.
#[derive(Default)]
pub struct Export {
    data: Vec<u8>,
    views: Vec<Value>,
    accessors: Vec<Value>,
    surfaces: Vec<Surface>,
    meshes: Vec<Value>,
    nodes: Vec<Value>,
}

impl Export {
    /// Gives its number, unless it is empty.
    pub fn add_mesh(&mut self, name: &str, parts: &[Part]) -> Option<usize> {
        let drawn = parts.iter().filter(|part| !part.indices.is_empty());
        let primitives: Vec<Value> = drawn.map(|part| self.primitive(part)).collect();
        (!primitives.is_empty()).then(|| {
            self.meshes.push(json!({"name": name, "primitives": primitives}));
            self.meshes.len() - 1
        })
    }

    pub fn place(&mut self, name: &str, mesh: Option<usize>, placement: Affine3A) {
        let Some(mesh) = mesh else { return };
        let axes = Mat4::from_mat3(FROM_GLTF);
        let (scale, turn, position) = (axes.transpose() * Mat4::from(placement) * axes).to_scale_rotation_translation();
        self.nodes.push(json!({
            "name": name, "mesh": mesh,
            "translation": position.to_array(), "rotation": turn.normalize().to_array(), "scale": scale.to_array(),
        }));
    }

    pub fn to_glb(&self) -> Vec<u8> {
        let json = self.json(json!({"byteLength": self.data.len()})).to_string().into_bytes();
        let header = Header { magic: *b"glTF", version: 2, length: 0 };
        Glb { header, json: json.into(), bin: Some(Cow::Borrowed(&self.data)) }
            .to_vec()
            .expect("memory can be written to")
    }

    /// One file, with its data inside.
    pub fn to_gltf(&self) -> Vec<u8> {
        let uri = format!("data:application/octet-stream;base64,{}", BASE64.encode(&self.data));
        self.json(json!({"byteLength": self.data.len(), "uri": uri})).to_string().into_bytes()
    }

    fn json(&self, buffer: Value) -> Value {
        json!({
            "asset": {"version": "2.0", "generator": "Twincam"},
            "scene": 0,
            "scenes": [{"nodes": (0..self.nodes.len()).collect::<Vec<_>>()}],
            "nodes": self.nodes,
            "meshes": self.meshes,
            "materials": self.surfaces.iter().map(material).collect::<Vec<_>>(),
            "accessors": self.accessors,
            "bufferViews": self.views,
            "buffers": [buffer],
        })
    }

    fn primitive(&mut self, part: &Part) -> Value {
        let to_gltf = FROM_GLTF.transpose();
        let positions = || part.corners.iter().map(|corner| to_gltf * corner.position);
        let mut attributes = json!({
            "POSITION": self.attribute(part, |corner| (to_gltf * corner.position).to_array()),
            "NORMAL": self.attribute(part, |corner| (to_gltf * corner.normal).normalize_or(Vec3::Y).to_array()),
            "COLOR_0": self.attribute(part, |corner| as_light(corner.rgb).to_array()),
        });
        let first = self.accessors.len() - 3;
        self.accessors[first]["min"] = json!(positions().fold(Vec3::MAX, Vec3::min).to_array());
        self.accessors[first]["max"] = json!(positions().fold(Vec3::MIN, Vec3::max).to_array());
        if part.has_uvs {
            attributes["TEXCOORD_0"] = json!(self.attribute(part, |corner| corner.uv.to_array()));
        }
        let bytes = part.indices.iter().flat_map(|index| index.to_le_bytes());
        let indices = self.accessor(
            bytes,
            FOR_INDICES,
            json!({"componentType": UNSIGNED_INT, "type": "SCALAR", "count": part.indices.len()}),
        );
        let material = self.surfaces.iter().position(|known| *known == part.surface).unwrap_or_else(|| {
            self.surfaces.push(part.surface.clone());
            self.surfaces.len() - 1
        });
        json!({"attributes": attributes, "indices": indices, "material": material})
    }

    fn attribute<const N: usize>(&mut self, part: &Part, value: impl Fn(&Corner) -> [f32; N]) -> usize {
        let bytes = part.corners.iter().flat_map(value).flat_map(f32::to_le_bytes);
        self.accessor(
            bytes,
            FOR_CORNERS,
            json!({"componentType": FLOAT, "type": format!("VEC{N}"), "count": part.corners.len()}),
        )
    }

    fn accessor(&mut self, bytes: impl Iterator<Item = u8>, target: u32, mut accessor: Value) -> usize {
        let offset = self.data.len();
        self.data.extend(bytes);
        accessor["bufferView"] = json!(self.views.len());
        self.views
            .push(json!({"buffer": 0, "byteOffset": offset, "byteLength": self.data.len() - offset, "target": target}));
        self.accessors.push(accessor);
        self.accessors.len() - 1
    }
}

fn as_light(rgb: Vec3) -> Vec3 {
    rgb.clamp(Vec3::ZERO, Vec3::ONE).powf(GAMMA)
}

fn material(surface: &Surface) -> Value {
    json!({
        "name": surface.name,
        "pbrMetallicRoughness": {
            "baseColorFactor": as_light(surface.rgb).extend(1.0).to_array(),
            "metallicFactor": 0,
            "roughnessFactor": if surface.is_shiny { 0.2 } else { 0.9 },
        },
    })
}
