//! A model in memory.

use glam::{Mat3, Vec2, Vec3};
use image::RgbaImage;

/// glTF has z forward, x to the left and y up.
pub(super) const FROM_GLTF: Mat3 = Mat3::from_cols(Vec3::Y, Vec3::Z, Vec3::X);

#[derive(Clone, Debug, Default)]
pub struct Model {
    pub parts: Vec<Part>,
    pub pictures: Vec<RgbaImage>,
}

/// Triangles of one material, which wind anticlockwise seen from outside.
#[derive(Clone, Debug, Default)]
pub struct Part {
    /// Of the node above and of its own, or else of its mesh, in lower case.
    pub name: String,
    pub surface: Surface,
    pub has_uvs: bool,
    pub corners: Vec<Corner>,
    pub indices: Vec<u32>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Surface {
    /// In lower case.
    pub name: String,
    /// It multiplies each corner's colour.
    pub rgb: Vec3,
    /// Among the model's.
    pub picture: Option<usize>,
    pub is_two_sided: bool,
    pub is_see_through: bool,
    pub is_shiny: bool,
    pub glows: bool,
}

/// Colours are as the screen shows them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Corner {
    pub position: Vec3,
    pub normal: Vec3,
    pub uv: Vec2,
    pub rgb: Vec3,
}

/// glTF's colours are amounts of light, which is what the screen shows raised to this power.
pub(super) const GAMMA: f32 = 2.2;
