//! A kart: a bare frame with a fairing, two pods and a bumper, its driver sitting in the open beside the engine.

use std::f32::consts::FRAC_PI_2;

use glam::{Affine3A, Vec3, vec3};

use super::body::{Body, Dimensions, Panels, flank_plates, plate};
use super::fittings::{aerofoil, helmet};
use super::loft::{Rib, loft};
use super::paints::{ACCENT, BODY, CARBON, CHROME, HEADLAMP, TAIL_LAMP, accent_in};
use crate::render::detail::Detail;
use crate::render::mesh::{Mesh, Paint};
use crate::sim::car::LiveryPattern::{Flanks, Nose, Roof, Stripe, TwinStripes};

/// Every figure below is in metres on a kart of this size, with its driver's helmet.
const DRAWN_M: Vec3 = Vec3::new(1.84, 1.4, 0.95);
const NOSE: [Rib; 3] = [[0.69, 0.6, 0.04, 0.23], [0.8, 0.56, 0.04, 0.21], [0.92, 0.38, 0.04, 0.1]];
const POD: [Rib; 3] = [[-0.35, 0.14, 0.05, 0.25], [0.1, 0.14, 0.05, 0.24], [0.33, 0.09, 0.05, 0.14]];
const POD_OUT_M: f32 = 0.54;
/// The foot and the top of the panel in front of the steering wheel.
const PANEL: [Vec3; 2] = [Vec3::new(0.72, 0.0, 0.22), Vec3::new(0.36, 0.0, 0.55)];
const PANELS: Panels = Panels { nose_m: [0.685, 0.235], tail_m: [-0.695, 0.245], side_m: [-0.36, 0.34, 0.395, 0.255] };
const ALLOY: Paint = Paint::matte(0xa8acb4);

pub fn build(size: &Dimensions, has_wing: bool, detail: Detail) -> Body {
    let scale = size.scale_from(DRAWN_M);
    let mut mesh = Mesh::default();
    mesh.placed(Affine3A::from_scale(scale), |mesh| {
        mesh.both_sides(|half| {
            bodywork(half);
            driver(half, detail);
        });
        helmet(mesh, vec3(-0.24, 0.0, 0.68));
        if detail == Detail::Near {
            engine(mesh);
        }
    });
    for hub in size.hubs().into_iter().filter(|_| detail == Detail::Near) {
        mesh.beam(hub.with_y(0.0), hub, 0.04, CHROME);
    }
    let least = scale.min_element();
    let panel_middle = (PANEL[0].lerp(PANEL[1], 0.6) + Vec3::Z * 0.008) * scale;
    let mut plates = vec![plate(panel_middle, Vec3::Y, (PANEL[1] - PANEL[0]) * scale, 0.11 * least)];
    plates.extend(flank_plates(vec3(-0.12, POD_OUT_M + 0.145, 0.13) * scale, 0.075 * least));
    let mut wing = Mesh::default();
    if has_wing {
        wing.placed(Affine3A::from_scale(scale), |wing| {
            wing.both_sides(|half| aerofoil(half, vec3(-0.9, 0.45, 0.52), 0.24, 0.32))
        });
    }
    Body { mesh, plates, wing, panels: PANELS.scaled(scale), innards: Mesh::default() }
}

fn bodywork(half: &mut Mesh) {
    let nose = [&[Nose][..], &[Nose], &[Nose, TwinStripes], &[Nose, Stripe]].map(accent_in);
    loft(half, &NOSE, Vec3::ONE, |_, row| nose[row]);
    half.placed(Affine3A::from_translation(Vec3::Y * POD_OUT_M), |half| {
        half.both_sides(|pod| loft(pod, &POD, Vec3::ONE, |_, row| if row == 0 { BODY } else { accent_in(&[Flanks]) }));
    });
    let section = |top: Vec3, out_m: f32| {
        let under = vec3(-0.04, 0.0, -0.04);
        [top + under, top, top + Vec3::Y * out_m, top + under + Vec3::Y * (out_m + 0.03)]
    };
    half.solid(section(PANEL[0], 0.08), section(PANEL[1], 0.14), accent_in(&[Stripe, Roof]));
    half.cuboid([-0.72, 0.0, 0.03], [0.7, 0.27, 0.06], CARBON);
    half.cuboid([-0.3, 0.27, 0.04], [0.2, 0.42, 0.06], CARBON);
    half.cuboid([-0.9, 0.0, 0.07], [-0.72, 0.36, 0.19], CARBON);
    half.cuboid([-0.91, 0.36, 0.06], [-0.7, 0.69, 0.24], BODY);
    half.cuboid([-0.92, 0.1, 0.11], [-0.89, 0.24, 0.17], TAIL_LAMP);
    half.cuboid([0.86, 0.2, 0.07], [0.925, 0.32, 0.105], HEADLAMP);
}

fn driver(half: &mut Mesh, detail: Detail) {
    let level = |[back_m, front_m]: [f32; 2], out_m: f32, z: f32| {
        [vec3(back_m, 0.0, z), vec3(front_m, 0.0, z), vec3(front_m, out_m * 0.85, z), vec3(back_m, out_m, z)]
    };
    half.solid(level([-0.3, 0.02], 0.19, 0.06), level([-0.47, -0.36], 0.22, 0.46), CARBON);
    half.solid(level([-0.24, 0.04], 0.17, 0.1), level([-0.38, -0.16], 0.22, 0.58), accent_in(&[Roof, Flanks]));
    half.solid(level([-0.38, -0.16], 0.22, 0.58), level([-0.32, -0.18], 0.08, 0.65), ACCENT);
    let knee = vec3(0.28, 0.19, 0.33);
    half.beam(vec3(-0.06, 0.1, 0.15), knee, 0.13, BODY);
    half.beam(knee - Vec3::X * 0.03, vec3(0.6, 0.16, 0.12), 0.1, BODY);
    if detail == Detail::Near {
        let elbow = vec3(-0.06, 0.27, 0.42);
        let hand = vec3(0.17, 0.14, 0.52);
        half.beam(vec3(-0.27, 0.2, 0.54), elbow, 0.09, BODY);
        half.beam(elbow - Vec3::X * 0.02, hand, 0.075, ACCENT);
        half.block(vec3(0.62, 0.16, 0.06), [0.09, 0.09, 0.19], CARBON);
        let rim = [vec3(0.26, 0.0, 0.62), vec3(0.24, 0.11, 0.59), vec3(0.18, 0.15, 0.52), vec3(0.11, 0.0, 0.43)];
        rim.windows(2).for_each(|pair| half.beam(pair[0], pair[1], 0.03, CARBON));
        half.beam(vec3(0.18, 0.0, 0.52), vec3(0.5, 0.0, 0.08), 0.03, CHROME);
    }
}

/// The finned cylinder on the right, the radiator on the left, and the exhaust's swollen chamber across the back.
fn engine(mesh: &mut Mesh) {
    mesh.block(vec3(-0.3, -0.32, 0.06), [0.26, 0.16, 0.15], ALLOY.shaded(0.7));
    for fin in 0..4 {
        mesh.block(vec3(-0.28, -0.32, 0.22 + 0.04 * fin as f32), [0.17, 0.16, 0.02], ALLOY);
    }
    mesh.block(vec3(-0.28, -0.32, 0.2), [0.11, 0.1, 0.19], CARBON);
    mesh.block(vec3(-0.2, 0.33, 0.08), [0.05, 0.17, 0.36], ALLOY);
    let outlet = vec3(-0.66, -0.32, 0.29);
    mesh.beam(vec3(-0.34, -0.32, 0.26), outlet, 0.05, CHROME);
    mesh.placed(Affine3A::from_translation(outlet) * Affine3A::from_rotation_x(-FRAC_PI_2), |mesh| {
        let chamber =
            [(0.0, -0.03), (0.03, -0.02), (0.07, 0.2), (0.07, 0.34), (0.025, 0.55), (0.025, 0.66), (0.0, 0.66)];
        mesh.lathe(Vec3::ZERO, 6, &chamber, CHROME);
    });
}
