//! A racing truck: a long bonnet, a tall cab with two stacks behind it, and a low deck with no trailer.

use glam::{Affine3A, Vec2, Vec3, vec3};

use super::body::{Body, Dimensions, Panels, flank_plates, plate};
use super::fittings::aerofoil;
use super::loft::{Rib, loft};
use super::paints::{ACCENT, BODY, CARBON, CHROME, GLASS, HEADLAMP, TAIL_LAMP, accent_in};
use crate::render::detail::Detail;
use crate::render::mesh::{Material, Mesh, Paint, hex};
use crate::sim::car::LiveryPattern::{self, Flanks, Nose, Roof, Stripe, TwinStripes};

/// Every figure below is in metres on a truck of this size.
const DRAWN_M: Vec3 = Vec3::new(5.9, 2.5, 2.7);
const BONNET: [Rib; 4] =
    [[0.85, 0.98, 0.5, 1.78], [1.5, 0.84, 0.5, 1.74], [2.55, 0.7, 0.5, 1.6], [2.8, 0.62, 0.5, 1.48]];
/// The back and front of the cab, its half-width, and the height: at the floor, the waist and the eaves.
const CAB: [[f32; 4]; 3] = [[-0.75, 0.95, 1.14, 0.8], [-0.75, 0.95, 1.14, 1.75], [-0.72, 0.62, 1.03, 2.42]];
const ROOF: [Rib; 3] = [[-0.8, 1.06, 2.42, 2.7], [0.1, 1.06, 2.42, 2.68], [0.66, 1.05, 2.42, 2.52]];
const PANELS: Panels = Panels { nose_m: [2.54, 0.625], tail_m: [-2.69, 0.79], side_m: [-1.11, 1.11, 0.9, 0.79] };
const MARKER_LAMP: Paint = Paint::new(Material::Window, hex(0xffa830));

pub fn build(size: &Dimensions, has_wing: bool, detail: Detail) -> Body {
    let scale = size.scale_from(DRAWN_M);
    let mut mesh = Mesh::default();
    mesh.both_sides(|half| {
        half.placed(Affine3A::from_scale(scale), |half| {
            front(half, detail);
            cab(half, detail);
            deck(half, detail);
            if has_wing {
                half.beam(vec3(-2.45, 0.4, 0.9), vec3(-2.7, 0.4, 1.78), 0.1, CARBON);
            }
        });
        for hub in size.hubs().into_iter().filter(|hub| hub.y > 0.0) {
            mudguard(half, size, hub);
        }
    });
    let least = scale.min_element();
    let mut plates = vec![plate(vec3(-0.35, 0.0, 2.705) * scale, Vec3::NEG_Y, Vec3::X, 0.4 * least)];
    plates.extend(flank_plates(vec3(0.1, 1.15, 1.3) * scale, 0.36 * least));
    let mut wing = Mesh::default();
    if has_wing {
        wing.placed(Affine3A::from_scale(scale), |wing| {
            wing.both_sides(|half| aerofoil(half, vec3(-2.95, 1.1, 1.85), 0.6, 0.4))
        });
    }
    Body { mesh, plates, wing, panels: PANELS.scaled(scale), innards: Mesh::default() }
}

/// The paint of a loft's rows, which all turn to the accent in the livery `whole`.
fn striped(row: usize, whole: LiveryPattern) -> Paint {
    match row {
        2 => accent_in(&[whole, TwinStripes]),
        3 => accent_in(&[whole, Stripe]),
        _ => accent_in(&[whole]),
    }
}

fn front(half: &mut Mesh, detail: Detail) {
    loft(half, &BONNET, Vec3::ONE, |_, row| striped(row, Nose));
    let bumper = [(2.55, 0.0), (2.95, 0.0), (2.95, 0.8), (2.72, 1.25), (2.55, 1.25)];
    let level = |z: f32| bumper.map(|(x, y)| vec3(x, y, z));
    half.solid(level(0.18), level(0.62), accent_in(&[Flanks, Nose]));
    half.cuboid([2.5, 0.7, 0.62], [2.78, 1.15, 0.88], CARBON);
    half.cuboid([2.7, 0.74, 0.67], [2.8, 1.11, 0.84], HEADLAMP);
    half.cuboid([2.78, 0.0, 0.62], [2.85, 0.54, 1.44], CHROME);
    if detail == Detail::Near {
        for low_m in [0.68, 0.87, 1.06, 1.25] {
            half.cuboid([2.84, 0.0, low_m], [2.865, 0.47, low_m + 0.13], CARBON);
        }
        half.cuboid([2.9, 0.0, 0.28], [2.96, 0.62, 0.48], CARBON);
    }
}

fn cab(half: &mut Mesh, detail: Detail) {
    let [floor, waist, eaves] = CAB.map(|[back_m, front_m, out_m, z]| {
        [vec3(back_m, 0.0, z), vec3(front_m + 0.1, 0.0, z), vec3(front_m, out_m, z), vec3(back_m, out_m, z)]
    });
    half.solid(floor, waist, BODY);
    half.sleeve(waist, eaves, BODY);
    loft(half, &ROOF, Vec3::ONE, |_, row| striped(row, Roof));
    // Each wall above the waist, from one corner to the next, and the shares of its length that are glass.
    for (corner, glazed) in [(1, [0.03, 0.93]), (2, [0.05, 0.62]), (3, [0.4, 1.0])] {
        let next = (corner + 1) % 4;
        let proud = (waist[next] - waist[corner]).cross(Vec3::Z).normalize() * 0.015;
        let at = |along: f32, up: f32| {
            waist[corner].lerp(waist[next], along).lerp(eaves[corner].lerp(eaves[next], along), up) + proud
        };
        half.face([at(glazed[0], 0.12), at(glazed[1], 0.12), at(glazed[1], 0.9), at(glazed[0], 0.9)], GLASS);
    }
    half.lathe(vec3(-0.95, 0.92, 0.8), 6, &[(0.15, 0.0), (0.15, 1.1), (0.09, 1.16), (0.09, 1.9)], CHROME);
    half.disc::<6>(vec3(-0.95, 0.92, 2.69), 0.09, CARBON);
    if detail == Detail::Near {
        let visor = [vec3(0.66, 0.0, 2.4), vec3(0.92, 0.0, 2.33), vec3(0.64, 0.0, 2.5)];
        half.solid(visor.map(|at| at + vec3(-0.06, 1.05, 0.0)), visor, ACCENT);
        half.block(vec3(0.78, 1.24, 1.8), [0.08, 0.16, 0.42], CARBON);
        for out_m in [0.2, 0.7] {
            half.block(vec3(0.55, out_m, 2.52), [0.12, 0.12, 0.07], MARKER_LAMP);
        }
    }
}

fn deck(half: &mut Mesh, detail: Detail) {
    half.cuboid([-2.85, 0.0, 0.4], [2.55, 0.55, 0.92], CARBON);
    half.cuboid([-1.1, 0.5, 0.2], [1.1, 1.22, 0.82], accent_in(&[Flanks]));
    half.cuboid([-2.92, 0.0, 0.42], [-2.7, 1.2, 0.78], BODY);
    half.cuboid([-2.95, 0.7, 0.52], [-2.9, 1.12, 0.7], TAIL_LAMP);
    half.cuboid([-2.935, 0.62, 0.46], [-2.9, 1.18, 0.76], CARBON);
    if detail == Detail::Near {
        // The coupling for a trailer, and the stays of the roll cage.
        half.lathe(vec3(-1.85, 0.0, 0.92), 8, &[(0.36, 0.0), (0.48, 0.14), (0.0, 0.15)], Paint::matte(0x70747c));
        half.beam(vec3(-0.74, 0.7, 2.3), vec3(-1.55, 0.5, 0.9), 0.08, ACCENT);
    }
}

/// An arch over a left wheel, with room for it to rise.
fn mudguard(half: &mut Mesh, size: &Dimensions, hub: Vec3) {
    const ANGLES_DEG: [f32; 6] = [-8.0, 32.0, 70.0, 110.0, 148.0, 188.0];
    let inner_m = size.half_width_m * 0.45;
    let section = |angle_deg: f32| {
        let out = Vec2::from_angle(angle_deg.to_radians()) * size.tyre_radius_m;
        let at = |radii: f32, y: f32| vec3(hub.x + out.x * radii, y, hub.z + out.y * radii);
        [at(1.26, inner_m), at(1.26, size.half_width_m), at(1.4, size.half_width_m - 0.03), at(1.46, inner_m)]
    };
    for pair in ANGLES_DEG.windows(2) {
        half.solid(section(pair[0]), section(pair[1]), if hub.x > 0.0 { accent_in(&[Nose]) } else { BODY });
    }
}
