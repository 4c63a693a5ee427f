//! Wheels.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use glam::{Affine3A, FloatExt, Vec2, Vec3, vec3};

use super::body::Dimensions;
use super::paints::CARBON;
use crate::render::gpu::Instance;
use crate::render::mesh::{Mesh, Paint, from_bytes, hex};
use crate::sim::car::{BodySpec, BodyStyle, Compound};

const RUBBER: Paint = Paint::matte(0x303034);
const SIDES: usize = 12;
const BAND_SIDES: usize = 4;

/// A wheel's instance, with its bands in a compound's colour.
pub fn in_compound(mut wheel: Instance, compound: Compound) -> Instance {
    let rgb = match compound {
        Compound::Soft => [0xe8, 0x38, 0x30],
        Compound::Hard => [0xf2, 0xee, 0xe2],
        Compound::Wet => [0x30, 0x90, 0xf8],
        Compound::Rally => [0xf8, 0xc8, 0x28],
    };
    wheel.tint[..3].copy_from_slice(&rgb);
    wheel
}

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
            &[(radius_m, -half_m), (radius_m, half_m - 0.035), (rim_m, half_m + 0.01)],
            RUBBER,
        );
        mesh.placed(Affine3A::from_rotation_x(PI), |mesh| mesh.disc::<SIDES>(Vec3::Z * half_m, radius_m, RUBBER));
        // Two bands on the wall take the compound's colour.
        for side in (0..SIDES).filter(|side| side % (SIDES / 2) < BAND_SIDES) {
            let at = |side: usize, share: f32| {
                let way = Vec2::from_angle(TAU * side as f32 / SIDES as f32);
                (way * rim_m.lerp(radius_m, share)).extend((half_m + 0.01).lerp(half_m - 0.035, share) + 0.004)
            };
            mesh.face([at(side, 0.3), at(side, 0.72), at(side + 1, 0.72), at(side + 1, 0.3)], Paint::TINTED);
        }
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
                .map(|side: f32| (Vec2::from_angle(TAU * side / 6.0) * radius_m * 1.14).extend(z))
        };
        mesh.solid(rim(-half_m), rim(half_m), RUBBER);
    });
}
