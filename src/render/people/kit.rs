//! The meshes that people and their tools are made of, and a way to sketch with them.

use glam::{Affine3A, Quat, Vec3, vec3};

use crate::render::gpu::{Instance, Layer, MeshId, MeshStore};
use crate::render::mesh::{Material, Mesh, Paint, Rgb, hex};

/// The instance's accent, whatever its pattern.
const TRIM: Paint = Paint { detail: u8::MAX, ..Paint::new(Material::Livery, Vec3::ONE) };
const VISOR: Paint = Paint::new(Material::Glossy, hex(0x1c2836));
/// From the hips to the neck.
pub const TORSO_M: f32 = 0.56;

#[derive(Clone, Copy, Debug)]
pub struct Kit {
    /// These three are a metre across, and run a metre along z.
    bar: MeshId,
    drum: MeshId,
    /// Ignores the light, so that a signal shows at any hour.
    sheet: MeshId,
    pub torso: MeshId,
    pub helmet: MeshId,
}

impl Kit {
    pub fn new(store: &mut impl MeshStore) -> Self {
        let mut add = |build: fn(&mut Mesh)| {
            let mut mesh = Mesh::default();
            build(&mut mesh);
            store.add(&mesh)
        };
        Self {
            bar: add(|mesh| mesh.cuboid([-0.5, -0.5, 0.0], [0.5, 0.5, 1.0], Paint::TINTED)),
            drum: add(|mesh| {
                mesh.lathe(Vec3::ZERO, 10, &[(0.0, 0.0), (0.5, 0.0), (0.5, 1.0), (0.0, 1.0)], Paint::TINTED)
            }),
            sheet: add(|mesh| {
                mesh.two_sided_face(
                    [Vec3::ZERO, Vec3::X, vec3(1.0, 1.0, 0.0), Vec3::Y],
                    Paint::new(Material::Unlit, Vec3::ONE),
                )
            }),
            torso: add(torso),
            helmet: add(helmet),
        }
    }
}

/// Stands on the hips, and faces along x.
fn torso(mesh: &mut Mesh) {
    let level = |[half_depth_m, half_width_m, z]: [f32; 3]| {
        [(-1.0, -0.8), (0.0, -1.0), (1.0, -0.7), (1.0, 0.7), (0.0, 1.0), (-1.0, 0.8)]
            .map(|(x, y)| vec3(x * half_depth_m, y * half_width_m, z))
    };
    let [seat, belt, ribs, chest, neck] =
        [[0.12, 0.2, -0.1], [0.12, 0.19, 0.1], [0.14, 0.23, 0.3], [0.145, 0.26, 0.44], [0.1, 0.22, TORSO_M]].map(level);
    mesh.solid(seat, belt, TRIM);
    mesh.sleeve(belt, ribs, Paint::TINTED);
    mesh.sleeve(ribs, chest, TRIM);
    mesh.solid(chest, neck, Paint::TINTED);
}

/// Stands on the neck, and faces along x.
fn helmet(mesh: &mut Mesh) {
    mesh.lathe(Vec3::ZERO, 8, &[(0.0, 0.0), (0.12, 0.0), (0.165, 0.1), (0.165, 0.2), (0.115, 0.3), (0.0, 0.34)], TRIM);
    mesh.cuboid([0.04, -0.12, 0.11], [0.175, 0.12, 0.21], VISOR);
}

/// Lists things that are given in the space of `frame`.
pub struct Sketch<'a> {
    pub kit: &'a Kit,
    pub frame: Affine3A,
    /// Has the jacket's colour as its tint, and that of the trousers, the helmet and the trim as its accent.
    pub outfit: Instance,
    pub layer: Layer,
}

impl Sketch<'_> {
    pub fn add(&mut self, mesh: MeshId, placement: Affine3A, instance: Instance) {
        self.layer.push((mesh, instance.moved_to(self.frame * placement)));
    }

    pub fn bar(&mut self, from: Vec3, to: Vec3, thickness_m: f32, rgb: Rgb) {
        self.add(self.kit.bar, spanning(from, to, thickness_m), self.outfit.tinted(rgb, 1.0));
    }

    pub fn drum(&mut self, from: Vec3, to: Vec3, diameter_m: f32, rgb: Rgb) {
        self.add(self.kit.drum, spanning(from, to, diameter_m), self.outfit.tinted(rgb, 1.0));
    }

    /// A parallelogram with these two edges from `corner`.
    pub fn sheet(&mut self, corner: Vec3, [first, second]: [Vec3; 2], rgb: Rgb) {
        let placement = Affine3A::from_cols(first.into(), second.into(), first.cross(second).into(), corner.into());
        self.add(self.kit.sheet, placement, self.outfit.tinted(rgb, 1.0));
    }
}

fn spanning(from: Vec3, to: Vec3, thickness_m: f32) -> Affine3A {
    let turn = Quat::from_rotation_arc(Vec3::Z, (to - from).normalize_or(Vec3::Z));
    Affine3A::from_scale_rotation_translation(vec3(thickness_m, thickness_m, from.distance(to).max(0.001)), turn, from)
}
