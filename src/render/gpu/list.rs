//! What one picture is made of. It is plain data, so any thread can build it.

use bytemuck::{Pod, Zeroable};
use glam::{Affine3A, Mat4, Vec3};

use crate::render::lens::Lens;
use crate::render::mesh::{Mesh, Rgb, bytes};

/// The side of each shadow map.
pub const SHADOW_TEXELS: i32 = 2048;

/// Names a mesh on the GPU. It is plain data, so any thread can put it in a draw list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct MeshId(pub(super) usize);

/// One appearance of a mesh.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct Instance {
    rows: [[f32; 4]; 3],
    /// Red, green, blue and opacity.
    pub tint: [u8; 4],
    /// Red, green and blue, and then a dented car's half-length in fiftieths of a metre.
    pub accent: [u8; 4],
    /// At a car's front, rear, left and right.
    pub dents: [u8; 4],
    /// The bits that stand for the parts of the livery's pattern, or from [`Self::FIRST_PICTURE`] on a texture's layer.
    pub pattern: u8,
    pub braking: u8,
    pub floodlight: u8,
    /// From the lowest bit up: the front left, front right, rear left and rear right.
    pub broken_lamps: u8,
}

impl Instance {
    pub const FIRST_PICTURE: u8 = 128;

    pub fn at(placement: Affine3A) -> Self {
        Self { tint: [255; 4], pattern: 1, ..Self::zeroed() }.moved_to(placement)
    }

    /// For a mesh that is in scene space already.
    pub fn in_place() -> Self {
        Self::at(Affine3A::IDENTITY)
    }

    pub fn moved_to(self, placement: Affine3A) -> Self {
        let matrix = Mat4::from(placement);
        Self { rows: [0, 1, 2].map(|row| matrix.row(row).to_array()), ..self }
    }

    pub fn placement(&self) -> Affine3A {
        let [x, y, z] = self.rows;
        Affine3A::from_mat4(Mat4::from_cols_array_2d(&[x, y, z, [0.0, 0.0, 0.0, 1.0]]).transpose())
    }

    pub fn tinted(self, rgb: Rgb, opacity: f32) -> Self {
        Self { tint: bytes(rgb.extend(opacity).to_array()), ..self }
    }
}

/// Drawn in order. Neighbours with the same mesh share a draw call.
pub type Layer = Vec<(MeshId, Instance)>;

#[derive(Clone, Copy, Debug)]
pub struct Headlight {
    pub position: Vec3,
    pub direction: Vec3,
}

/// What casts shadows into one shadow map.
#[derive(Debug, Default)]
pub struct ShadowList {
    pub lens: Lens,
    pub texel_m: f32,
    pub casters: Layer,
}

/// The layers are in drawing order.
#[derive(Debug, Default)]
pub struct DrawList {
    pub lens: Lens,
    /// Nearest first.
    pub headlights: Vec<Headlight>,
    /// The sharp map and the wide one.
    pub shadows: Option<[ShadowList; 2]>,
    pub scenery: Layer,
    /// Shows through whatever scenery hides it.
    pub silhouette: Layer,
    pub cars: Layer,
    pub sky: Layer,
    pub ghosts: Layer,
    /// Translucent, in scene space, and from the bottom layer up.
    pub effects: Mesh,
}
