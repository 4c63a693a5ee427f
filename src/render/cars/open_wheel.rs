//! A single-seater: a slim tub with side pods, an air box, and a wing at each end.

use glam::{Vec3, vec3};

use super::body::{Body, Dimensions, Panels, flank_plates, plate};
use super::fittings::{aerofoil, helmet};
use super::loft::{Rib, loft};
use super::paints::{ACCENT, BODY, CARBON, HEADLAMP, TAIL_LAMP, accent_in};
use crate::render::detail::Detail;
use crate::render::mesh::{Mesh, Paint};
use crate::sim::car::LiveryPattern::{Flanks, Nose, Roof, Stripe, TwinStripes};

/// Places run from -1 at the tail to 1 at the nose, and the rest are shares of the car's size.
const TUB: [Rib; 7] = [
    [-0.88, 0.1, 0.22, 0.4],
    [-0.55, 0.24, 0.08, 0.52],
    [-0.12, 0.38, 0.08, 0.6],
    [0.24, 0.34, 0.08, 0.62],
    [0.6, 0.24, 0.2, 0.55],
    [0.85, 0.16, 0.2, 0.4],
    [0.99, 0.08, 0.17, 0.24],
];
const PODS: [Rib; 4] =
    [[-0.52, 0.3, 0.08, 0.22], [-0.3, 0.62, 0.08, 0.4], [0.0, 0.76, 0.08, 0.5], [0.16, 0.74, 0.14, 0.49]];
const AIR_BOX: [Rib; 4] =
    [[-0.72, 0.02, 0.4, 0.6], [-0.42, 0.13, 0.45, 0.8], [-0.18, 0.2, 0.5, 1.0], [-0.09, 0.16, 0.5, 0.98]];

pub fn build(size: &Dimensions, has_wing: bool, detail: Detail) -> Body {
    let scale = vec3(size.half_length_m, size.half_width_m, size.height_m);
    let at = |x, y, z| vec3(x, y, z) * scale;
    let mut mesh = Mesh::default();
    let mut wing = Mesh::default();
    mesh.both_sides(|half| {
        let nose = |place: f32| if place > 0.55 { accent_in(&[Nose]).detail } else { 0 };
        let striped = [BODY, BODY, accent_in(&[TwinStripes]), accent_in(&[Stripe])];
        loft(half, &TUB, scale, |place, row| Paint { detail: striped[row].detail | nose(place), ..BODY });
        loft(half, &PODS, scale, |_, row| if row == 0 { BODY } else { accent_in(&[Flanks]) });
        loft(half, &AIR_BOX, scale, |_, row| Paint { detail: striped[row].detail | accent_in(&[Roof]).detail, ..BODY });
        half.cuboid(at(-0.46, 0.0, 0.05).into(), at(0.26, 0.84, 0.08).into(), CARBON);
        half.cuboid(at(-0.09, 0.0, 0.55).into(), at(0.2, 0.22, 0.625).into(), CARBON);
        half.cuboid(at(-0.92, 0.0, 0.28).into(), at(-0.86, 0.1, 0.44).into(), TAIL_LAMP);
        aerofoil(half, at(1.0, 0.92, 0.0) + vec3(-0.5, 0.0, 0.2), 0.46, 0.13);
        if has_wing {
            wing.both_sides(|wing| aerofoil(wing, at(-1.0, 0.56, 0.96), 0.5, size.height_m * 0.5));
            half.beam(at(-0.8, 0.03, 0.36), at(-0.9, 0.03, 0.88), 0.06, CARBON);
        }
        if detail == Detail::Near {
            suspension(half, size);
            half.block(at(0.22, 0.46, 0.6), [0.08, 0.16, 0.07], ACCENT);
            half.block(at(0.94, 0.1, 0.22), [0.14, 0.08, 0.06], HEADLAMP);
            half.beam(at(-0.09, 0.24, 0.66), at(0.12, 0.2, 0.8), 0.04, CARBON);
            half.beam(at(0.12, 0.2, 0.8), at(0.24, 0.0, 0.62), 0.04, CARBON);
        }
    });
    helmet(&mut mesh, at(0.0, 0.0, 0.62));
    let bonnet_slope = at(0.6, 0.0, 0.55) - at(0.24, 0.0, 0.62);
    let mut plates = vec![plate(at(0.42, 0.0, 0.597), Vec3::NEG_Y, bonnet_slope, size.half_width_m * 0.22)];
    plates.extend(flank_plates(at(0.06, 0.77, 0.27), size.height_m * 0.15));
    // The nose goes with its wing, the sides are the pods, and the tail has only its wing to lose.
    let mut panels =
        Panels { nose_m: [1.0, 0.5], tail_m: [-0.93, 0.5], side_m: [-0.34, 0.27, 0.45, 0.52] }.scaled(scale);
    panels.nose_m[0] -= 0.54;
    Body { mesh, plates, wing, panels, innards: Mesh::default() }
}

fn suspension(mesh: &mut Mesh, size: &Dimensions) {
    for hub in size.hubs().into_iter().filter(|hub| hub.y > 0.0) {
        for (along_m, up_m) in [(-0.3, 0.08), (0.25, 0.04), (0.0, -0.1)] {
            let inner = vec3(hub.x + along_m, 0.1, hub.z + up_m);
            mesh.beam(inner, hub + vec3(0.0, size.tyre_width_m / 2.0 - 0.1, up_m), 0.04, CARBON);
        }
    }
}
