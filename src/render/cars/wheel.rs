//! Wheels.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Affine3A, Vec3, vec3};

use super::body::Dimensions;
use super::paints::CARBON;
use crate::render::mesh::{Mesh, Paint, from_bytes, hex};
use crate::sim::car::{BodySpec, BodyStyle};

const RUBBER: Paint = Paint::matte(0x303034);
const SIDES: usize = 12;

/// Turns the z axis, which wheels are built around, to the left.
fn axle() -> Affine3A {
    Affine3A::from_rotation_x(-FRAC_PI_2)
}

/// Centred on the origin, with its outer face to the left.
pub fn detailed(size: &Dimensions, body: &BodySpec) -> Mesh {
    let (rim_share, spokes, rgb) = match body.style {
        BodyStyle::Coupe => (0.72, 5, hex(0xd8b058)),
        BodyStyle::Hatchback => (0.66, 4, hex(0xd4d6da)),
        BodyStyle::OpenWheel => (0.55, 6, hex(0xb8bcc4)),
        BodyStyle::Rally => (0.62, 6, hex(0xf2eee2)),
        BodyStyle::Stock => (0.58, 5, hex(0xe8c030)),
        BodyStyle::Classic => (0.64, 9, hex(0xd8dade)),
        BodyStyle::Fastback => (0.78, 3, hex(0xe4e8ec)),
        BodyStyle::Kart => (0.52, 3, hex(0xc8a048)),
        BodyStyle::Truck => (0.6, 8, hex(0xe0e2e6)),
    };
    let metal = Paint::from(body.rim_rgb.map_or(rgb, from_bytes));
    let radius_m = size.tyre_radius_m;
    let half_m = size.tyre_width_m / 2.0;
    let rim_m = radius_m * rim_share;
    let mut mesh = Mesh::default();
    mesh.placed(axle(), |mesh| {
        mesh.lathe(
            Vec3::ZERO,
            SIDES,
            &[(0.0, -half_m), (radius_m, -half_m), (radius_m, half_m - 0.035), (rim_m, half_m + 0.01)],
            RUBBER,
        );
        mesh.lathe(Vec3::ZERO, SIDES, &[(rim_m, half_m + 0.01), (rim_m * 0.84, half_m - 0.01)], metal);
        mesh.disc::<SIDES>(Vec3::Z * (half_m - 0.01), rim_m * 0.86, CARBON.shaded(0.7));
        let spoke = [(0.0, -1.0), (0.9, -0.7), (0.9, 0.7), (0.0, 1.0)]
            .map(|(out, across)| vec3(out * rim_m, across * rim_m / spokes as f32, half_m + 0.015 * (1.0 - out)));
        for index in 0..spokes {
            mesh.placed(Affine3A::from_rotation_z(TAU * index as f32 / spokes as f32), |mesh| mesh.face(spoke, metal));
        }
    });
    mesh
}

/// For a car in the distance.
pub fn plain(mesh: &mut Mesh, size: &Dimensions, hub: Vec3) {
    let radius_m = size.tyre_radius_m;
    let half_m = size.tyre_width_m / 2.0 + 0.01;
    mesh.placed(Affine3A::from_translation(hub) * axle(), |mesh| {
        let rim = |z: f32| {
            [0.0, 1.0, 2.0, 3.0, 4.0, 5.0]
                .map(|side: f32| (glam::Vec2::from_angle(TAU * side / 6.0) * radius_m * 1.14).extend(z))
        };
        mesh.solid(rim(-half_m), rim(half_m), RUBBER);
    });
}
