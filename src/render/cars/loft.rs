//! A rounded shape, skinned over ribs.

use glam::{Vec3, vec3};

use super::paints::CARBON;
use crate::render::mesh::{Mesh, Paint};

/// Its place along the car, then its half-width, bottom and top, all to be multiplied by a scale.
pub type Rib = [f32; 4];

/// The left half of a rounded shape. `paint` takes a place and a row, counted from the bottom.
pub fn loft(mesh: &mut Mesh, ribs: &[Rib], scale: Vec3, paint: impl Fn(f32, usize) -> Paint) {
    let outline = |[x, width, bottom, top]: Rib| {
        let shoulder = bottom + 0.72 * (top - bottom);
        [(0.9, bottom), (1.0, shoulder), (0.72, top - 0.01), (0.3, top), (0.0, top), (0.0, bottom)]
            .map(|(y, z)| vec3(x, y * width, z) * scale)
    };
    for pair in ribs.windows(2) {
        let back = outline(pair[0]);
        let front = outline(pair[1]);
        for row in 0..4 {
            mesh.face([back[row], back[row + 1], front[row + 1], front[row]], paint(pair[0][0], row));
        }
        mesh.face([back[5], back[0], front[0], front[5]], CARBON);
    }
    mesh.two_sided_face(outline(ribs[0]), CARBON);
    mesh.face(outline(ribs[ribs.len() - 1]), CARBON);
}
