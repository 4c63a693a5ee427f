//! Cabinets of cups along a wall, one shelf for each group. The camera looks along y, and glides to the chosen cup.

use glam::{Affine3A, Quat, Vec2, Vec3, vec3};
use macroquad::math::Rect;

use super::cup::{DESIGNS, chequered_wall, cup};
use crate::render::atmosphere::Atmosphere;
use crate::render::easing::settling;
use crate::render::gpu::{DrawList, Gpu, GpuMeshes, Instance, MeshId, MeshStore};
use crate::render::lens::{Lens, Shot};
use crate::render::mesh::{Material, Mesh, Paint, from_bytes, hex};

const CUP_SPACING_M: f32 = 0.82;
const SHELF_SPACING_M: f32 = 1.25;
const WOOD: Paint = Paint::matte(0x7a4c30);
const CUP_M: f32 = 0.68;
const TITLE_CUP_M: f32 = 0.95;
const GLIDE_S: f32 = 0.18;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trophy {
    /// Absent for one that is still to be won, whose place stands empty.
    pub metal_rgb: Option<[u8; 3]>,
    pub is_grand: bool,
}

pub struct TrophyRoom {
    meshes: GpuMeshes,
    room: MeshId,
    cups: [MeshId; DESIGNS],
    /// From the top down.
    shelves: Vec<Vec<Trophy>>,
    looked_at: Option<Vec3>,
}

/// The foot of a cup.
fn place(shelf: usize, index: usize) -> Vec3 {
    vec3(index as f32 * CUP_SPACING_M, 0.0, -(shelf as f32) * SHELF_SPACING_M)
}

impl TrophyRoom {
    pub fn new(gpu: &Gpu, shelves: Vec<Vec<Trophy>>) -> Self {
        let mut meshes = GpuMeshes::new(gpu);
        let cups = std::array::from_fn(|design| meshes.add(&cup(design)));
        Self { room: meshes.add(&room(&shelves)), cups, shelves, looked_at: None, meshes }
    }

    /// Marks the cup at `chosen`, by shelf and place. Without `motion`, which is the time and the frame's, nothing moves.
    pub fn draw(&mut self, viewport: Rect, chosen: [usize; 2], motion: Option<[f32; 2]>) {
        let [time_s, elapsed_s] = motion.unwrap_or([0.0, f32::MAX]);
        let foot = place(chosen[0], chosen[1]);
        let middle_m =
            self.shelves.iter().map(Vec::len).max().unwrap_or(1).saturating_sub(1) as f32 * CUP_SPACING_M / 2.0;
        let wanted = vec3(foot.x + (middle_m - foot.x).clamp(-2.4, 2.4), 0.0, foot.z + 0.1);
        let target = self.looked_at.map_or(wanted, |before| before.lerp(wanted, settling(elapsed_s, GLIDE_S)));
        self.looked_at = Some(target);
        let back_m = 7.6 * (1.7 * viewport.h / viewport.w.max(1.0)).max(1.0);
        let shot = Shot::looking_at(target + vec3(0.9, -back_m, 1.1), target, 32.0, 1.0);
        let lens = Lens::new(shot, Vec2::new(viewport.w, viewport.h));
        let mut list = DrawList { lens, scenery: vec![(self.room, Instance::in_place())], ..DrawList::default() };
        for (shelf, trophies) in self.shelves.iter().enumerate() {
            for (index, trophy) in trophies.iter().enumerate() {
                let Some(metal_rgb) = trophy.metal_rgb else { continue };
                let design = if trophy.is_grand { DESIGNS - 1 } else { (shelf + index) % (DESIGNS - 1) };
                let size = Vec3::splat(if trophy.is_grand { TITLE_CUP_M } else { CUP_M });
                let turn = Quat::from_rotation_z(if [shelf, index] == chosen { time_s } else { 0.0 });
                let placement =
                    Affine3A::from_scale_rotation_translation(size, turn, place(shelf, index) + Vec3::Z * 0.03);
                list.cars.push((self.cups[design], Instance::at(placement).tinted(from_bytes(metal_rgb), 1.0)));
            }
        }
        let light = Paint::new(Material::Glow, hex(0xffd9a0)).faded(0.75);
        list.effects.soft_spot(foot + vec3(0.0, 0.36, 0.42), [Vec3::X * 0.62, Vec3::Z * 0.75], light);
        self.meshes.gpu.draw(&list, &Atmosphere::studio(), viewport);
    }
}

fn room(shelves: &[Vec<Trophy>]) -> Mesh {
    let mut mesh = Mesh::default();
    let length_m = shelves.iter().map(Vec::len).max().unwrap_or(1) as f32 * CUP_SPACING_M;
    let [left_m, right_m] = [-0.6, length_m - CUP_SPACING_M + 0.6];
    let floor_m = place(shelves.len(), 0).z + 0.3;
    let squares = [length_m + 20.0, 6.0 - floor_m].map(|size_m| size_m.min(1000.0) as u16);
    chequered_wall(&mut mesh, vec3(-10.0, 0.5, floor_m), squares, 1.0, Paint::matte(0x2c3a5e));
    mesh.cuboid([-10.0, -12.0, floor_m - 0.1], [length_m + 10.0, 0.5, floor_m], Paint::matte(0x4a3428));
    mesh.cuboid([left_m, 0.38, floor_m], [right_m, 0.48, SHELF_SPACING_M], Paint::matte(0x3c1c26));
    mesh.cuboid([left_m, -0.4, floor_m], [right_m, 0.4, floor_m + 0.9], WOOD.shaded(0.8));
    mesh.cuboid([left_m - 0.16, -0.48, SHELF_SPACING_M - 0.1], [right_m + 0.16, 0.48, SHELF_SPACING_M + 0.08], WOOD);
    for x in [left_m - 0.1, right_m] {
        mesh.cuboid([x, -0.42, floor_m], [x + 0.1, 0.48, SHELF_SPACING_M], WOOD);
    }
    for (shelf, trophies) in shelves.iter().enumerate() {
        let top_m = place(shelf, 0).z;
        mesh.cuboid([left_m, -0.42, top_m - 0.08], [right_m, 0.4, top_m], WOOD);
        for index in 0..trophies.len() {
            mesh.lathe(place(shelf, index), 10, &[(0.27, 0.0), (0.25, 0.03), (0.0, 0.03)], Paint::matte(0x1c2030));
        }
    }
    mesh
}
