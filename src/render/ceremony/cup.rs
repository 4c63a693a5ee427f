//! The cups. Each is a metre tall, stands on the origin, and takes its metal from its instance's tint.

use glam::{Vec3, vec3};

use crate::render::mesh::{Material, Mesh, Paint};

const METAL: Paint = Paint::new(Material::Livery, Vec3::ONE);
const PLINTH: Paint = Paint::matte(0x2c2228);
const SIDES: usize = 12;
pub const DESIGNS: usize = 4;

/// Radius and height, from the foot of the stem up, and back down inside.
const PROFILES: [&[(f32, f32)]; DESIGNS] = [
    &[(0.17, 0.14), (0.05, 0.24), (0.04, 0.42), (0.09, 0.47), (0.23, 0.62), (0.28, 0.98), (0.25, 0.98), (0.0, 0.7)],
    &[(0.15, 0.14), (0.04, 0.2), (0.035, 0.6), (0.2, 0.68), (0.38, 0.84), (0.36, 0.86), (0.0, 0.74)],
    &[(0.13, 0.14), (0.06, 0.26), (0.2, 0.5), (0.22, 0.66), (0.09, 0.84), (0.16, 0.98), (0.13, 0.98), (0.0, 0.85)],
    &[
        (0.2, 0.14),
        (0.07, 0.22),
        (0.1, 0.32),
        (0.06, 0.38),
        (0.26, 0.55),
        (0.29, 0.76),
        (0.2, 0.85),
        (0.04, 0.9),
        (0.07, 0.95),
        (0.0, 1.0),
    ],
];

/// The last design is the grandest.
pub fn cup(design: usize) -> Mesh {
    let mut mesh = Mesh::default();
    mesh.block(Vec3::ZERO, [0.42, 0.42, 0.14], PLINTH);
    mesh.cuboid([-0.12, -0.215, 0.035], [0.12, -0.2, 0.105], METAL);
    mesh.lathe(Vec3::ZERO, SIDES, PROFILES[design], METAL);
    let has_handles = design != 1;
    for side in [-1.0, 1.0].into_iter().filter(|_| has_handles) {
        let handle = [(0.16, 0.8), (0.4, 0.86), (0.43, 0.72), (0.33, 0.6), (0.17, 0.54)]
            .map(|(out, z)| vec3(side * out, 0.0, z));
        handle.windows(2).for_each(|pair| mesh.beam(pair[0], pair[1].lerp(pair[0], -0.1), 0.04, METAL));
    }
    mesh
}

/// A wall that faces -y, chequered in two shades.
pub fn chequered_wall(mesh: &mut Mesh, corner: Vec3, [across, up]: [u16; 2], square_m: f32, paint: Paint) {
    for (column, row) in (0..across).flat_map(|column| (0..up).map(move |row| (column, row))) {
        let low = corner + vec3(f32::from(column), 0.0, f32::from(row)) * square_m;
        let corners = [Vec3::ZERO, Vec3::X, vec3(1.0, 0.0, 1.0), Vec3::Z].map(|step| low + step * square_m);
        mesh.face(corners, paint.shaded(if (column + row) % 2 == 0 { 1.0 } else { 0.86 }));
    }
}
